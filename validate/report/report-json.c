/* The report for programs. docs/cavecheck.schema.json describes it. */
#include "validate/report/json-build.h"
#include "validate/report/report.h"

static void add_timings(json_object *entry, const CwRun *run)
{
    json_object *timings = cw_json_add_object(entry, "timings");
    cw_json_add_real(timings, "cave_seconds", cw_run_get_cave_seconds(run));
    cw_json_add_real(timings, "real_seconds", run->real_ms / 1000.0);
    cw_json_add_real(timings, "spare_seconds", cw_run_get_spare_seconds(run));
    cw_json_add_real(timings, "spare_share", cw_run_get_spare_share(run));
    cw_json_add_int(timings, "exit_open_frame", run->exit_open_frame);
    cw_json_add_int(timings, "fastest_frame_ms", run->fastest_frame_ms);
    cw_json_add_int(timings, "slowest_frame_ms", run->slowest_frame_ms);
}

static void add_replay(json_object *replays, const CwReplayResult *played)
{
    const CwRun *run = &played->run;
    json_object *entry = cw_json_append_object(replays);
    cw_json_add_int(entry, "number", played->number);
    cw_json_add_int(entry, "level", played->level);
    cw_json_add_int(entry, "seed", played->seed);
    cw_json_add_string(entry, "outcome", cw_outcome_get_name(run->outcome));
    cw_json_add_string(entry, "verdict", cw_verdict_get_name(played->verdict));
    cw_json_add_int(entry, "score", run->score);
    cw_json_add_int(entry, "checksum", run->checksum);
    cw_json_add_int(entry, "frames", run->end.frame);
    cw_json_add_int(entry, "time_left_ms", run->end.time_left_ms);
    if (run->outcome == CW_OUTCOME_EXITED)
        add_timings(entry, run);
    if (played->seeds_tried > 0) {
        json_object *seeds = cw_json_add_object(entry, "other_seeds");
        cw_json_add_int(seeds, "tried", played->seeds_tried);
        cw_json_add_int(seeds, "won", played->seeds_won);
        cw_json_add_real(seeds, "share", (double)played->seeds_won / played->seeds_tried);
    }
    cw_json_seal_last(replays);
}

static void add_levels(json_object *levels, const CwCaveResult *cave)
{
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        const CwLevelResult *result = &cave->levels[level - 1];
        if (result->proof == CW_PROOF_UNCHECKED)
            continue;
        json_object *entry = cw_json_append_object(levels);
        cw_json_add_int(entry, "level", level);
        cw_json_add_string(entry, "status", cw_proof_get_name(result->proof));
        if (result->replay > 0)
            cw_json_add_int(entry, "replay", result->replay);
        if (result->proof == CW_PROOF_PROVEN)
            cw_json_add_real(entry, "spare_seconds", cw_run_get_spare_seconds(&result->run));
    }
}

static void add_place(json_object *entry, const CwFinding *finding)
{
    if (finding->line > 0)
        cw_json_add_int(entry, "line", finding->line);
    if (finding->column > 0)
        cw_json_add_int(entry, "column", finding->column);
    if (finding->cave >= 0)
        cw_json_add_int(entry, "cave", finding->cave + 1);
    if (finding->levels != 0) {
        cw_json_add_int(entry, "level", g_bit_nth_lsf(finding->levels, -1) + 1);
        json_object *levels = cw_json_add_array(entry, "levels");
        for (int level = 1; level <= CW_N_LEVELS; level++)
            if (finding->levels & cw_level_bit(level))
                json_object_array_add(levels, json_object_new_int(level));
    }
    if (finding->replay > 0)
        cw_json_add_int(entry, "replay", finding->replay);
    if (finding->cells == NULL)
        return;
    json_object *cells = cw_json_add_array(entry, "cells");
    for (guint i = 0; i < finding->cells->len; i++) {
        json_object *cell = cw_json_append_object(cells);
        cw_json_add_int(cell, "x", g_array_index(finding->cells, CwPoint, i).x);
        cw_json_add_int(cell, "y", g_array_index(finding->cells, CwPoint, i).y);
    }
}

static void add_finding(const CwPackResult *, const CwCaveResult *, const CwFinding *finding,
                        gpointer findings)
{
    json_object *entry = cw_json_append_object(findings);
    cw_json_add_string(entry, "code", finding->code);
    cw_json_add_string(entry, "severity", cw_severity_get_name(finding->severity));
    add_place(entry, finding);
    cw_json_add_string(entry, "message", finding->message);
    if (finding->advice != NULL)
        cw_json_add_string(entry, "advice", finding->advice);
    cw_json_seal_last(findings);
}

static void begin(CwReport *report)
{
    cw_json_write_head(report->text->out);
}

static void add_pack(CwReport *report, const CwPackResult *result)
{
    g_autoptr(json_object) pack = cw_json_new_pack(result->path, result->pack);
    json_object *caves = cw_json_add_array(pack, "caves");
    for (guint i = 0; i < result->caves->len; i++) {
        const CwCaveResult *cave = result->caves->pdata[i];
        json_object *entry = cw_json_append_cave(caves, cave->index, cave->name);
        cw_json_add_int(entry, "line", cave->line);
        cw_json_add_string(entry, "status", cw_cave_status_get_name(cave->status));
        json_object *replays = cw_json_add_array(entry, "replays");
        for (guint k = 0; k < cave->replays->len; k++)
            add_replay(replays, &g_array_index(cave->replays, CwReplayResult, k));
        if (result->has_borrowed)
            add_levels(cw_json_add_array(entry, "levels"), cave);
        cw_json_seal_last(caves);
    }
    cw_pack_result_for_each_finding(result, add_finding, cw_json_add_array(pack, "findings"));
    cw_json_write_item(report->text->out, pack, report->summary.packs);
}

static void end(CwReport *report)
{
    const CwSummary *summary = &report->summary;
    g_autoptr(json_object) entry = json_object_new_object();
    cw_json_add_int(entry, "packs", summary->packs);
    cw_json_add_int(entry, "caves", summary->caves);
    for (CwCaveStatus status = 0; status < G_N_ELEMENTS(summary->by_status); status++)
        cw_json_add_int(entry, cw_cave_status_get_name(status), summary->by_status[status]);
    cw_json_add_int(entry, "replays", summary->replays);
    cw_json_add_int(entry, "frames", summary->frames);
    cw_json_add_int(entry, "errors", summary->by_severity[CW_SEVERITY_ERROR]);
    cw_json_add_int(entry, "warnings", summary->by_severity[CW_SEVERITY_WARNING]);
    cw_json_add_int(entry, "notes", summary->by_severity[CW_SEVERITY_NOTE]);
    cw_json_write_tail(report->text->out, entry);
}

const CwReportForm cw_json_report = {"json", begin, add_pack, end};
