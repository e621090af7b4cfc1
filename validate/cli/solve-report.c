#include "validate/cli/solve-report.h"

#include <glib/gi18n-lib.h>

#include "validate/verify.h"

gboolean cw_solve_report_open(CwSolveReport *report, gboolean as_json)
{
    *report = (CwSolveReport){.as_json = as_json};
    if (!cw_output_open(&report->output, NULL))
        return FALSE;
    if (as_json)
        cw_json_write_head(report->output.text.out);
    return TRUE;
}

void cw_solve_report_begin_pack(CwSolveReport *report, const char *path, const CwPack *pack)
{
    report->path = path;
    if (report->as_json) {
        report->pack_entry = cw_json_new_pack(path, pack);
        report->caves = cw_json_add_array(report->pack_entry, "caves");
    }
}

void cw_solve_report_begin_cave(CwSolveReport *report, guint index, const CwCave *cave)
{
    report->index = index;
    report->cave = cave;
    if (report->as_json)
        report->levels = cw_json_add_array(
            cw_json_append_cave(report->caves, index, cave->texts.name), "levels");
}

static void add_json_level(const CwSolveReport *report, int level, const CwSolution *solution,
                           CwSolveSource source)
{
    static const char *const sources[] = {
        [CW_SOURCE_SEARCH] = "search", [CW_SOURCE_PACK] = "pack", [CW_SOURCE_ALIKE] = "alike"};
    json_object *entry = cw_json_append_object(report->levels);
    cw_json_add_int(entry, "level", level);
    cw_json_add_string(entry, "result", cw_solve_result_get_name(solution->result));
    cw_json_add_real(entry, "seconds", source == CW_SOURCE_ALIKE ? 0 : solution->seconds);
    cw_json_add_string(entry, "source", sources[source]);
    if (!solution->replay) {
        cw_json_add_string(entry, "reason", solution->reason);
        return;
    }
    g_autofree char *moves = cw_replay_format_moves(solution->replay);
    cw_json_add_int(entry, "seed", solution->replay->seed);
    cw_json_add_string(entry, "moves", moves);
    cw_json_add_int(entry, "frames", solution->run.end.frame);
    cw_json_add_int(entry, "time_left_ms", solution->run.end.time_left_ms);
}

static void add_text_result(const CwText *text, const CwSolution *solution, CwSolveSource source)
{
    int frames = solution->run.end.frame;
    if (source == CW_SOURCE_PACK) {
        cw_text_add(text, CW_STYLE_FAINT, _("already proven"));
    } else if (solution->replay) {
        cw_text_printf(text, CW_STYLE_GOOD,
                       ngettext("solved in %.2f s: %d frame, %.0f s to spare",
                                "solved in %.2f s: %d frames, %.0f s to spare", frames),
                       solution->seconds, frames, cw_run_get_spare_seconds(&solution->run));
    } else if (solution->result == CW_SOLVE_IMPOSSIBLE) {
        cw_text_printf(text, CW_STYLE_ERROR, _("impossible: %s"), solution->reason);
    } else {
        cw_text_printf(text, CW_STYLE_WARNING, _("not found in %.1f s: %s"), solution->seconds,
                       solution->reason);
    }
}

static void add_text_level(CwSolveReport *report, int level, const CwSolution *solution,
                           CwSolveSource source)
{
    const CwText *text = &report->output.text;
    if (report->path) {
        cw_text_add(text, CW_STYLE_BOLD, g_steal_pointer(&report->path));
        cw_text_end_line(text);
    }
    g_autofree char *title = cw_cave_title(report->index, report->cave->texts.name);
    /* Translators: the first is such as: cave 3 “Gates”. The result follows. */
    cw_text_printf(text, CW_STYLE_PLAIN, _("  %s, level %d: "), title, level);
    add_text_result(text, solution, source);
    cw_text_end_line(text);
    cw_output_flush(&report->output);
}

void cw_solve_report_add_level(CwSolveReport *report, int level, const CwSolution *solution,
                               CwSolveSource source)
{
    report->solved += solution->replay != NULL;
    report->unsolved += solution->replay == NULL;
    report->new_wins += solution->replay != NULL && source == CW_SOURCE_SEARCH;
    if (report->as_json)
        add_json_level(report, level, solution, source);
    else if (source != CW_SOURCE_ALIKE)
        add_text_level(report, level, solution, source);
}

void cw_solve_report_end_pack(CwSolveReport *report)
{
    g_autoptr(json_object) entry = g_steal_pointer(&report->pack_entry);
    if (entry)
        cw_json_write_item(report->output.text.out, entry, report->packs++);
    cw_output_flush(&report->output);
}

static void add_summary(const CwSolveReport *report, gboolean is_saved, gboolean is_interrupted)
{
    const CwText *text = &report->output.text;
    guint levels = report->solved + report->unsolved;
    if (is_interrupted) {
        cw_text_add(text, CW_STYLE_WARNING, _("Interrupted; the other levels were not tried."));
        cw_text_end_line(text);
    }
    cw_text_printf(text, CW_STYLE_BOLD, _("Levels with a win: %u of %u."), report->solved, levels);
    cw_text_end_line(text);
    if (report->new_wins > 0 && !is_saved) {
        cw_text_add(text, CW_STYLE_NOTE, _("Nothing was saved; --write or -o keeps the wins."));
        cw_text_end_line(text);
    }
}

gboolean cw_solve_report_close(CwSolveReport *report, gboolean is_saved, gboolean is_interrupted)
{
    if (report->as_json)
        cw_json_write_tail(report->output.text.out, NULL);
    else if (is_interrupted || report->solved + report->unsolved > 0)
        add_summary(report, is_saved, is_interrupted);
    return cw_output_close(&report->output);
}
