#include "validate/report/report.h"

#include <glib/gi18n-lib.h>

const char *cw_level_result_get_mark(const CwLevelResult *level)
{
    static const char *const marks[] = {[CW_PROOF_UNCHECKED] = " ",
                                        [CW_PROOF_UNPROVEN] = "·",
                                        [CW_PROOF_BROKEN] = "✗",
                                        [CW_PROOF_PROVEN] = "✓"};
    return level->borrowed ? "=" : marks[level->proof];
}

const char *cw_level_marks_get_legend(void)
{
    return _("Levels: ✓ won, = won by another level’s replay, ✗ broken replay, · no win");
}

char *cw_summary_describe(const CwSummary *summary)
{
    guint excused = summary->by_status[CW_CAVE_EXCUSED];
    guint unreadable = summary->by_status[CW_CAVE_UNREADABLE];
    guint errors = summary->by_severity[CW_SEVERITY_ERROR];
    guint warnings = summary->by_severity[CW_SEVERITY_WARNING];

    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%u of %u cave proven", "%u of %u caves proven", summary->caves),
                    summary->by_status[CW_CAVE_PROVEN], summary->caves);
    if (excused > 0)
        g_string_append_printf(text, ngettext(", %u excused", ", %u excused", excused), excused);
    if (unreadable > 0)
        g_string_append_printf(text, ngettext(", %u unreadable", ", %u unreadable", unreadable),
                               unreadable);
    g_string_append_printf(text,
                           ngettext(", %u replay played", ", %u replays played", summary->replays),
                           summary->replays);
    if (errors > 0)
        g_string_append_printf(text, ngettext(", %u error", ", %u errors", errors), errors);
    if (warnings > 0)
        g_string_append_printf(text, ngettext(", %u warning", ", %u warnings", warnings), warnings);
    return g_string_free(text, FALSE);
}

char *cw_finding_explain(const CwFinding *finding, const CwCaveResult *cave)
{
    g_autofree char *description = cw_finding_describe(finding, cave != NULL ? cave->name : NULL);
    GString *text = g_string_new(NULL);
    cw_append_printable(text, description);
    if (finding->advice != NULL)
        g_string_append_printf(text, "\n%s", finding->advice);
    return g_string_free(text, FALSE);
}

char *cw_path_relative(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *whole = g_canonicalize_filename(path, here);
    gsize length = strlen(here);
    gboolean is_inside = g_str_has_prefix(whole, here) && whole[length] == G_DIR_SEPARATOR;
    return g_strdup(is_inside ? whole + length + 1 : whole);
}

void cw_append_markup(GString *out, const char *words)
{
    g_autoptr(GString) printable = g_string_new(NULL);
    cw_append_printable(printable, words);
    g_autofree char *escaped = g_markup_escape_text(printable->str, -1);
    g_string_append(out, escaped);
}
