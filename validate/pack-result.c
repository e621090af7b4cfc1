#include "validate/pack-result.h"

#include "validate/checks.h"

CwPackResult *cw_pack_result_new(const char *path)
{
    CwPackResult *result = g_new(CwPackResult, 1);
    *result = (CwPackResult){
        .path = g_strdup(path),
        .caves = g_ptr_array_new_with_free_func((GDestroyNotify)cw_cave_result_free),
        .findings = cw_findings_new(),
    };
    return result;
}

void cw_pack_result_free(CwPackResult *result)
{
    g_free(result->path);
    g_clear_pointer(&result->pack, cw_pack_unref);
    g_ptr_array_unref(result->caves);
    g_ptr_array_unref(result->findings);
    g_free(result);
}

void cw_pack_result_add_trouble(CwPackResult *result, const GError *error)
{
    CwFinding *finding =
        cw_check_new_finding(CW_CHECK_FILE_ERROR, g_utf8_make_valid(error->message, -1));
    g_ptr_array_add(result->findings, finding);
    result->trouble = finding;
}

static void check_ignore_line(CwPackResult *result, const CwVerifyOptions *options)
{
    char *mistake = cw_codes_find_mistake(cw_pack_get_texts(result->pack)->ignored_checks);
    if (mistake == NULL)
        return;
    CwFinding *finding = cw_check_new_finding(CW_CHECK_UNKNOWN_CODE, mistake);
    finding->line = cw_pack_find_attribute_line(result->pack, cw_pack_attribute("ignored_checks"));
    if (cw_finding_is_ignored(finding, result->pack, options))
        cw_finding_free(finding);
    else
        g_ptr_array_add(result->findings, finding);
}

void cw_pack_result_add_diagnostics(CwPackResult *result, const CwVerifyOptions *options)
{
    if (result->caves->len == 0)
        return;
    check_ignore_line(result, options);
    g_autofree CwCaveResult **by_index = g_new0(CwCaveResult *, cw_pack_count_caves(result->pack));
    for (guint i = 0; i < result->caves->len; i++) {
        CwCaveResult *cave = result->caves->pdata[i];
        by_index[cave->index] = cave;
    }
    g_autoptr(GPtrArray) diagnostics = cw_pack_list_diagnostics(result->pack);
    for (guint i = 0; i < diagnostics->len; i++) {
        CwFinding *finding = cw_finding_new_from_diagnostic(diagnostics->pdata[i]);
        const CwCaveResult *cave = finding->cave >= 0 ? by_index[finding->cave] : NULL;
        /* The reader's errors say why there is no verdict, so they cannot be silenced. */
        gboolean is_silenced = finding->severity != CW_SEVERITY_ERROR &&
                               cw_finding_is_ignored(finding, result->pack, options);
        if (is_silenced || (finding->cave >= 0 && cave == NULL))
            cw_finding_free(finding);
        else
            g_ptr_array_add(cave != NULL ? cave->findings : result->findings, finding);
    }
    for (guint i = 0; i < result->caves->len; i++)
        cw_findings_sort(((CwCaveResult *)result->caves->pdata[i])->findings);
}

void cw_pack_result_for_each_finding(const CwPackResult *result, CwFindingFunc func, gpointer data)
{
    for (guint i = 0; i < result->findings->len; i++)
        func(result, NULL, result->findings->pdata[i], data);
    for (guint i = 0; i < result->caves->len; i++) {
        const CwCaveResult *cave = result->caves->pdata[i];
        for (guint k = 0; k < cave->findings->len; k++)
            func(result, cave, cave->findings->pdata[k], data);
    }
}

static void count_finding(const CwPackResult *, const CwCaveResult *, const CwFinding *finding,
                          gpointer data)
{
    CwSummary *summary = data;
    summary->by_severity[finding->severity]++;
}

void cw_summary_add(CwSummary *summary, const CwPackResult *result)
{
    summary->packs++;
    summary->packs_in_trouble += result->trouble != NULL;
    summary->caves += result->caves->len;
    for (guint i = 0; i < result->caves->len; i++) {
        const CwCaveResult *cave = result->caves->pdata[i];
        summary->by_status[cave->status]++;
        summary->replays += cave->replays->len;
        for (guint k = 0; k < cave->replays->len; k++)
            summary->frames += g_array_index(cave->replays, CwReplayResult, k).run.end.frame;
    }
    cw_pack_result_for_each_finding(result, count_finding, summary);
}

gboolean cw_summary_has_trouble(const CwSummary *summary)
{
    return summary->packs_in_trouble > 0 || summary->by_status[CW_CAVE_UNREADABLE] > 0;
}

gboolean cw_summary_fails(const CwSummary *summary, gboolean strict)
{
    for (CwSeverity severity = 0; severity < G_N_ELEMENTS(summary->by_severity); severity++)
        if (summary->by_severity[severity] > 0 && cw_severity_fails(severity, strict))
            return TRUE;
    return cw_summary_has_trouble(summary);
}
