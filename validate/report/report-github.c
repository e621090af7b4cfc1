/* Workflow commands, which GitHub Actions shows beside the lines of a change. */
#include "validate/report/report.h"

/* A message may not hold % or a line end, and a property no colon or comma either. */
static void append_escaped(GString *out, const char *words, const char *special)
{
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    for (const char *at = valid; *at != '\0'; at++) {
        if (strchr(special, *at) != NULL)
            g_string_append_printf(out, "%%%02X", *at);
        else
            g_string_append_c(out, *at);
    }
}

static void add_finding(const CwPackResult *pack, const CwCaveResult *cave,
                        const CwFinding *finding, gpointer out)
{
    g_autofree char *path = cw_path_relative(pack->path);
    g_autofree char *message = cw_finding_explain(finding, cave);
    CwSeverity severity = finding->severity;
    g_string_append_printf(
        out,
        "::%s file=", severity == CW_SEVERITY_NOTE ? "notice" : cw_severity_get_name(severity));
    append_escaped(out, path, "%\r\n:,");
    if (finding->line > 0)
        g_string_append_printf(out, ",line=%d", finding->line);
    if (finding->column > 0)
        g_string_append_printf(out, ",col=%d", finding->column);
    g_string_append_printf(out, ",title=%s::", finding->code);
    append_escaped(out, message, "%\r\n");
    g_string_append_c(out, '\n');
}

static void add_pack(CwReport *report, const CwPackResult *result)
{
    cw_pack_result_for_each_finding(result, add_finding, report->text->out);
}

static void end(CwReport *report)
{
    g_autofree char *description = cw_summary_describe(&report->summary);
    g_string_append_printf(report->text->out, "%s\n", description);
}

const CwReportForm cw_github_report = {"github", NULL, add_pack, end};
