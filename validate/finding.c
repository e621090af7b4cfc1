#include "validate/finding.h"

#include <glib/gi18n-lib.h>

#include "bdcff/bounds.h"

CwFinding *cw_finding_new(const char *code, CwSeverity severity, char *message)
{
    CwFinding *finding = g_new(CwFinding, 1);
    *finding = (CwFinding){.code = code, .severity = severity, .cave = -1, .message = message};
    return finding;
}

CwFinding *cw_finding_new_from_diagnostic(const CwDiagnostic *diagnostic)
{
    CwFinding *finding =
        cw_finding_new(diagnostic->code, diagnostic->severity, g_strdup(diagnostic->message));
    finding->cave = diagnostic->cave;
    finding->line = diagnostic->line;
    finding->column = diagnostic->column;
    finding->source = g_strdup(diagnostic->source);
    return finding;
}

CwFinding *cw_finding_copy(const CwFinding *finding)
{
    CwFinding *copy = g_memdup2(finding, sizeof *finding);
    copy->message = g_strdup(finding->message);
    copy->source = g_strdup(finding->source);
    copy->cells = finding->cells ? g_array_copy(finding->cells) : NULL;
    return copy;
}

void cw_finding_free(CwFinding *finding)
{
    g_free(finding->message);
    g_free(finding->source);
    g_clear_pointer(&finding->cells, g_array_unref);
    g_free(finding);
}

GPtrArray *cw_findings_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cw_finding_free);
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (*(CwFinding *const *)a)->line - (*(CwFinding *const *)b)->line;
}

void cw_findings_sort(GPtrArray *findings)
{
    g_ptr_array_sort(findings, compare_lines);
}

void cw_finding_add_cell(CwFinding *finding, CwPoint cell)
{
    if (finding->cells == NULL)
        finding->cells = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    g_array_append_val(finding->cells, cell);
}

const char *cw_severity_get_name(CwSeverity severity)
{
    static const char *const names[] = {
        [CW_SEVERITY_NOTE] = N_("note"),
        [CW_SEVERITY_WARNING] = N_("warning"),
        [CW_SEVERITY_ERROR] = N_("error"),
    };
    return names[severity];
}

const char *cw_severity_get_label(CwSeverity severity)
{
    return _(cw_severity_get_name(severity));
}

char *cw_levels_format(guint levels)
{
    GString *text = g_string_new(NULL);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        if (!(levels & cw_level_bit(level)))
            continue;
        gboolean follows = level > 1 && (levels & cw_level_bit(level - 1));
        if (!follows)
            g_string_append_printf(text, "%s%d", text->len > 0 ? "," : "", level);
        else if (!(levels & cw_level_bit(level + 1)))
            g_string_append_printf(text, "-%d", level);
    }
    return g_string_free(text, FALSE);
}
