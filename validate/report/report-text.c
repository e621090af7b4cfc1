/* The report for people at a terminal: one line when all is well. */
#include <glib/gi18n-lib.h>

#include "validate/report/report.h"
#include "validate/report/table.h"
#include "validate/report/timings.h"

typedef struct {
    const CwText *text;
    GHashTable *advised; /* each piece of advice is given once for a pack */
} Printer;

static void print_finding(const CwPackResult *pack, const CwCaveResult *cave,
                          const CwFinding *finding, gpointer data)
{
    const Printer *printer = data;
    if (finding == pack->trouble)
        return; /* it has been said on standard error */
    cw_text_add_finding(printer->text, pack->path, finding, cave != NULL ? cave->name : NULL);
    if (finding->advice != NULL && g_hash_table_add(printer->advised, (gpointer)finding->advice))
        cw_text_add_advice(printer->text, finding->advice);
}

static void add_proof(CwTable *table, const CwLevelResult *level)
{
    CwStyle style = level->proof == CW_PROOF_PROVEN   ? CW_STYLE_GOOD
                    : level->proof == CW_PROOF_BROKEN ? CW_STYLE_ERROR
                                                      : CW_STYLE_FAINT;
    cw_table_add(table, style, "%s", cw_level_result_get_mark(level));
}

static void print_proofs(const CwText *text, const CwPackResult *result)
{
    static const CwStyle styles[] = {[CW_CAVE_UNPROVEN] = CW_STYLE_WARNING,
                                     [CW_CAVE_PROVEN] = CW_STYLE_GOOD,
                                     [CW_CAVE_EXCUSED] = CW_STYLE_FAINT,
                                     [CW_CAVE_UNREADABLE] = CW_STYLE_ERROR};
    const char *const titles[] = {_("Cave"), _("Name"), "1", "2", "3", "4", "5", _("Status"), NULL};
    g_autoptr(CwTable) table = cw_table_new(titles, "rlllllll");
    for (guint i = 0; i < result->caves->len; i++) {
        const CwCaveResult *cave = result->caves->pdata[i];
        cw_table_add(table, CW_STYLE_PLAIN, "%u", cave->index + 1);
        cw_table_add(table, CW_STYLE_PLAIN, "%s", cave->name);
        for (int level = 0; level < CW_N_LEVELS; level++)
            add_proof(table, &cave->levels[level]);
        cw_table_add(table, styles[cave->status], "%s", _(cw_cave_status_get_name(cave->status)));
    }
    cw_table_write(table, text);
    cw_text_printf(text, CW_STYLE_FAINT, "  %s", cw_level_marks_get_legend());
    cw_text_end_line(text);
}

static void add_timing(CwTable *table, const CwCaveResult *cave, const CwReplayResult *win)
{
    g_auto(GStrv) figures = cw_win_list_figures(win);
    cw_table_add(table, CW_STYLE_PLAIN, "%u", cave->index + 1);
    for (char **figure = figures; *figure != NULL; figure++)
        cw_table_add(table, CW_STYLE_PLAIN, "%s", *figure);
}

static void print_timings(const CwReport *report, const CwPackResult *result)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) win_titles = cw_win_list_titles(report->options->seeds > 0);
    g_strv_builder_add(builder, _("Cave"));
    g_strv_builder_addv(builder, (const char **)win_titles);
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    g_autofree char *alignments = g_strnfill(g_strv_length(titles), 'r');
    g_autoptr(CwTable) table = cw_table_new((const char *const *)titles, alignments);
    guint wins = 0;
    for (guint i = 0; i < result->caves->len; i++) {
        const CwCaveResult *cave = result->caves->pdata[i];
        for (guint k = 0; k < cave->replays->len; k++) {
            const CwReplayResult *played = &g_array_index(cave->replays, CwReplayResult, k);
            if (played->run.outcome == CW_OUTCOME_EXITED) {
                add_timing(table, cave, played);
                wins++;
            }
        }
    }
    if (wins == 0)
        return;
    cw_text_end_line(report->text);
    cw_table_write(table, report->text);
}

static void add_pack(CwReport *report, const CwPackResult *result)
{
    const CwText *text = report->text;
    g_autoptr(GHashTable) advised = g_hash_table_new(NULL, NULL);
    Printer printer = {text, advised};
    cw_pack_result_for_each_finding(result, print_finding, &printer);

    CwSummary summary = {};
    cw_summary_add(&summary, result);
    gboolean wants_timings = report->verbose || report->options->seeds > 0;
    gboolean lacks_proofs =
        summary.by_severity[CW_SEVERITY_ERROR] > 0 && report->options->require != CW_REQUIRE_NONE;
    if (summary.caves == 0 || !(wants_timings || lacks_proofs))
        return;
    if (text->out->len > 0)
        cw_text_end_line(text);
    cw_text_add(text, CW_STYLE_BOLD, result->path);
    cw_text_end_line(text);
    print_proofs(text, result);
    if (wants_timings)
        print_timings(report, result);
    cw_text_end_line(text);
}

static void end(CwReport *report)
{
    const CwSummary *summary = &report->summary;
    if (summary->packs == summary->packs_in_trouble && summary->caves == 0)
        return;
    CwStyle style = summary->by_severity[CW_SEVERITY_ERROR] > 0     ? CW_STYLE_ERROR
                    : summary->by_severity[CW_SEVERITY_WARNING] > 0 ? CW_STYLE_WARNING
                                                                    : CW_STYLE_GOOD;
    g_autofree char *description = cw_summary_describe(summary);
    cw_text_add(report->text, style, description);
    cw_text_end_line(report->text);
}

const CwReportForm cw_text_report = {"text", NULL, add_pack, end};
