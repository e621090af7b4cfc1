/* The chart of time to spare: a column for each cave, with a bar for each level that is won. */
#include <glib/gi18n-lib.h>

#include "validate/pictures/html.h"

static void add_column(const CwHtmlPage *page, const CwCaveResult *cave)
{
    GString *out = page->out;
    cw_html_add(out, "<a href=\"#p%uc%u\"><span>", page->pack_number, cave->index + 1);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        const CwLevelResult *best = &cave->levels[level - 1];
        if (best->proof == CW_PROOF_UNCHECKED)
            continue;
        if (best->proof != CW_PROOF_PROVEN) {
            g_string_append(out, "<i></i>");
            continue;
        }
        double percent = 100 * cw_run_get_spare_share(&best->run);
        g_autofree char *tip =
            g_strdup_printf(_("%s, level %d: %.1f s to spare (%.0f%%)"), cave->name, level,
                            cw_run_get_spare_seconds(&best->run), percent);
        cw_html_add(out, "<i class=level%d style=\"height:%.1f%%\" title=\"%s\"></i>", level,
                    percent, tip);
    }
    cw_html_add(out, "</span>%u</a>", cave->index + 1);
}

void cw_html_add_chart(const CwHtmlPage *page, const CwPackResult *result)
{
    guint won_levels = 0;
    for (guint i = 0; i < result->caves->len; i++)
        won_levels |= cw_cave_result_find_levels(result->caves->pdata[i], CW_PROOF_PROVEN);
    if (won_levels == 0)
        return;

    GString *out = page->out;
    cw_html_add(out, "<figure class=chart><figcaption><b>%s</b> <small>%s</small><span>",
                _("Time to spare"), _("The share of each cave’s time that its best win leaves"));
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        if (!(won_levels & cw_level_bit(level)))
            continue;
        cw_html_add(out, "<i class=level%d></i>", level);
        cw_html_add(out, _("Level %d"), level);
    }
    g_string_append(out, "</span></figcaption><div class=plot><div class=axis>"
                         "<span>100%</span><span>50%</span><span>0%</span></div><div class=bars>");
    for (guint i = 0; i < result->caves->len; i++)
        add_column(page, result->caves->pdata[i]);
    g_string_append(out, "</div></div></figure>\n");
}
