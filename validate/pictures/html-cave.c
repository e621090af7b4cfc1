/* One cave's card on the web page. */
#include <glib/gi18n-lib.h>

#include "render/export.h"
#include "validate/pictures/html.h"
#include "validate/report/timings.h"

enum { PICTURE_SIDE = 560, MAX_CELL_SIZE = 24, MAX_BROKEN_PICTURES = 3 };

/* `played` is the replay whose trail is drawn, or NULL. */
static void add_picture(CwHtmlPage *page, const CwCave *cave, int level,
                        const CwReplayResult *played, const char *caption)
{
    if (page->pictures_left == 0)
        return;
    page->pictures_left--;
    CwBox box = cw_cave_get_visible_box(cave);
    int cell_size = PICTURE_SIDE / MAX(cw_box_width(box), cw_box_height(box));
    const CwSnapshot snapshot = {cave, level, 0, CW_LOOK_EDIT,
                                 played != NULL ? cave->replays->pdata[played->number - 1] : NULL};
    g_autoptr(GBytes) png = cw_export_png(&snapshot, CLAMP(cell_size, 1, MAX_CELL_SIZE), NULL);
    if (png == NULL)
        return;
    g_autofree char *data = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_string_append_printf(page->out, "<figure><img src=\"data:image/png;base64,%s\"", data);
    cw_html_add(page->out, " alt=\"%s\"><figcaption>%s</figcaption></figure>", caption, caption);
}

/* The first win and the first few broken replays or, with neither, the start. */
static void add_pictures(CwHtmlPage *page, const CwCave *cave, const CwCaveResult *result)
{
    guint wins = 0;
    guint broken = 0;
    for (guint i = 0; i < result->replays->len; i++) {
        const CwReplayResult *played = &g_array_index(result->replays, CwReplayResult, i);
        g_autofree char *caption = NULL;
        if (played->run.outcome == CW_OUTCOME_EXITED && wins++ == 0) {
            caption = g_strdup_printf(_("Replay %d wins level %d"), played->number, played->level);
        } else if (played->verdict == CW_VERDICT_BROKEN && broken++ < MAX_BROKEN_PICTURES) {
            g_autofree char *ending = cw_run_describe(&played->run);
            caption = g_strdup_printf(_("Replay %d fails on level %d: %s"), played->number,
                                      played->level, ending);
        }
        if (caption != NULL)
            add_picture(page, cave, played->level, played, caption);
    }
    if (wins > 0 || broken > 0)
        return;
    guint checked = CW_ALL_LEVELS & ~cw_cave_result_find_levels(result, CW_PROOF_UNCHECKED);
    int level = MAX(1, g_bit_nth_lsf(checked, -1) + 1);
    g_autofree char *caption = g_strdup_printf(_("The start of level %d"), level);
    add_picture(page, cave, level, NULL, caption);
}

static void add_levels(GString *out, const CwCaveResult *result)
{
    g_string_append(out, "<p class=levels>");
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        const CwLevelResult *best = &result->levels[level - 1];
        if (best->proof == CW_PROOF_UNCHECKED)
            continue;
        const char *tone = best->proof == CW_PROOF_PROVEN   ? "good"
                           : best->proof == CW_PROOF_BROKEN ? "error"
                                                            : "idle";
        cw_html_add(out, "<span class=%s title=\"%s\">%d %s</span>", tone,
                    best->borrowed ? _("won by another level’s replay")
                                   : _(cw_proof_get_name(best->proof)),
                    level, cw_level_result_get_mark(best));
    }
    g_string_append(out, "</p>");
}

static void add_wins(GString *out, const CwCaveResult *result)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (guint i = 0; i < result->replays->len; i++) {
        const CwReplayResult *played = &g_array_index(result->replays, CwReplayResult, i);
        if (played->run.outcome != CW_OUTCOME_EXITED)
            continue;
        g_auto(GStrv) titles = cw_win_list_titles(played->seeds_tried > 0);
        g_auto(GStrv) figures = cw_win_list_figures(played);
        gboolean is_first = rows->len == 0;
        for (char **title = titles; is_first && *title != NULL; title++)
            cw_html_add(rows, "<th>%s", *title);
        g_string_append(rows, "<tr>");
        for (char **figure = figures; *figure != NULL; figure++)
            cw_html_add(rows, "<td>%s", *figure);
    }
    if (rows->len > 0)
        g_string_append_printf(out, "<div class=wins><table><tr>%s</table></div>", rows->str);
}

void cw_html_add_cave(CwHtmlPage *page, const CwPack *pack, const CwCaveResult *result)
{
    GString *out = page->out;
    guint number = result->index + 1;
    cw_html_add(
        out,
        "<article class=%s id=p%uc%u><h3><b>%u</b><span>%s</span><em class=\"%s\">%s</em></h3>",
        cw_html_get_tone(result), page->pack_number, number, number, result->name,
        result->status == CW_CAVE_PROVEN ? "good" : "", _(cw_cave_status_get_name(result->status)));
    if (result->status != CW_CAVE_UNREADABLE)
        add_pictures(page, cw_pack_get_cave(pack, result->index), result);
    add_levels(out, result);
    add_wins(out, result);
    cw_html_add_findings(out, result->findings);
    g_string_append(out, "</article>\n");
}
