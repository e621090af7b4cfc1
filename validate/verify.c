#include "validate/verify.h"

#include <glib/gi18n-lib.h>

#include "validate/assess.h"
#include "validate/lint/lint.h"
#include "validate/selection.h"

enum { N_PLAY_SEEDS = 65535 }; /* a game picks its seeds below this */

typedef struct {
    const CwCave *cave;
    const CwVerifyOptions *options;
    CwCaveResult *result;
    GArray *wins; /* CwReplayResult, of levels that are not reported too */
} Trial;

static gboolean is_cancelled(const CwVerifyOptions *options)
{
    return options->is_cancelled != NULL && options->is_cancelled(options->cancel_data);
}

static CwRun play_elsewhere(const Trial *trial, int number, int level, gint32 seed)
{
    CwReplay moved = *(const CwReplay *)trial->cave->replays->pdata[number - 1];
    moved.level = level;
    moved.seed = seed;
    return cw_replay_play(&moved, trial->cave, NULL, NULL);
}

static void try_other_seeds(const Trial *trial, CwReplayResult *win)
{
    while (win->seeds_tried < trial->options->seeds && !is_cancelled(trial->options)) {
        gint32 seed = ((guint32)win->seed % N_PLAY_SEEDS + ++win->seeds_tried) % N_PLAY_SEEDS;
        CwRun run = play_elsewhere(trial, win->number, win->level, seed);
        win->seeds_won += run.outcome == CW_OUTCOME_EXITED;
    }
}

/* A level keeps the win with the most time left, and failing that the first broken replay. */
static void offer(CwLevelResult *level, CwLevelResult candidate)
{
    gboolean is_faster = candidate.proof == CW_PROOF_PROVEN &&
                         candidate.run.end.time_left_ms > level->run.end.time_left_ms;
    if (level->proof != CW_PROOF_UNCHECKED && (candidate.proof > level->proof || is_faster))
        *level = candidate;
}

static void play_replay(const Trial *trial, int number)
{
    const CwReplay *replay = trial->cave->replays->pdata[number - 1];
    gboolean is_reported = (trial->options->levels & cw_level_bit(replay->level)) != 0;
    if (!is_reported && !trial->options->borrow)
        return;
    CwReplayResult played = {.number = number, .level = replay->level, .seed = replay->seed};
    played.run = cw_replay_play(replay, trial->cave, NULL, NULL);
    played.verdict = cw_replay_judge(replay, &played.run);
    gboolean wins = played.run.outcome == CW_OUTCOME_EXITED;
    if (wins)
        g_array_append_val(trial->wins, played);
    if (!is_reported)
        return;

    if (wins) {
        trial->result->status = CW_CAVE_PROVEN;
        try_other_seeds(trial, &played);
    }
    if (wins || played.verdict == CW_VERDICT_BROKEN)
        offer(&trial->result->levels[replay->level - 1],
              (CwLevelResult){wins ? CW_PROOF_PROVEN : CW_PROOF_BROKEN, number, FALSE, played.run});
    g_array_append_val(trial->result->replays, played);
}

static void borrow_wins(const Trial *trial)
{
    int first_alike[CW_N_LEVELS];
    cw_lint_group_levels(trial->cave, first_alike);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        CwLevelResult *slot = &trial->result->levels[level - 1];
        if (slot->proof == CW_PROOF_UNCHECKED || slot->proof == CW_PROOF_PROVEN)
            continue;
        for (guint i = 0; i < trial->wins->len && !is_cancelled(trial->options); i++) {
            const CwReplayResult *win = &g_array_index(trial->wins, CwReplayResult, i);
            CwRun run = first_alike[win->level - 1] == first_alike[level - 1]
                            ? win->run
                            : play_elsewhere(trial, win->number, level, win->seed);
            if (run.outcome != CW_OUTCOME_EXITED)
                continue;
            offer(slot, (CwLevelResult){CW_PROOF_PROVEN, win->number, TRUE, run});
            trial->result->status = CW_CAVE_PROVEN;
        }
    }
}

static void play_cave(CwCaveResult *result, const CwPack *pack, const CwVerifyOptions *options)
{
    g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(CwReplayResult));
    const Trial trial = {cw_pack_get_cave(pack, result->index), options, result, wins};
    result->status = CW_CAVE_UNPROVEN;
    for (int level = 1; level <= CW_N_LEVELS; level++)
        if (options->levels & cw_pack_get_levels(pack) & cw_level_bit(level))
            result->levels[level - 1].proof = CW_PROOF_UNPROVEN;

    for (guint number = 1; number <= trial.cave->replays->len && !is_cancelled(options); number++)
        play_replay(&trial, number);
    if (options->borrow && wins->len > 0)
        borrow_wins(&trial);
    if (trial.cave->settings->decorative)
        result->status = CW_CAVE_EXCUSED;
}

CwCaveResult *cw_verify_cave(const CwPack *pack, guint index, const CwVerifyOptions *options)
{
    const CwCave *cave = cw_pack_get_cave(pack, index);
    g_autoptr(CwCaveResult) result = g_new(CwCaveResult, 1);
    *result = (CwCaveResult){
        .index = index,
        .name = g_strdup(cave->texts.name),
        .line = cw_pack_get_cave_line(pack, index),
        .status = CW_CAVE_UNREADABLE,
        .replays = g_array_new(FALSE, FALSE, sizeof(CwReplayResult)),
        .findings = cw_findings_new(),
    };
    if (cave->readable) {
        play_cave(result, pack, options);
        if (!is_cancelled(options))
            cw_assess_cave(result, pack, options);
    }
    return is_cancelled(options) ? NULL : g_steal_pointer(&result);
}

void cw_cave_result_free(CwCaveResult *result)
{
    g_free(result->name);
    g_array_unref(result->replays);
    g_ptr_array_unref(result->findings);
    g_free(result);
}

guint cw_cave_result_find_levels(const CwCaveResult *result, CwProof proof)
{
    guint levels = 0;
    for (int level = 1; level <= CW_N_LEVELS; level++)
        if (result->levels[level - 1].proof == proof)
            levels |= cw_level_bit(level);
    return levels;
}

double cw_run_get_cave_seconds(const CwRun *run)
{
    return (double)run->end.time_played_ms / run->end.second_ms;
}

double cw_run_get_spare_seconds(const CwRun *run)
{
    return (double)run->end.time_left_ms / run->end.second_ms;
}

/* Clocks add time, so the whole is not CaveTime. */
double cw_run_get_spare_share(const CwRun *run)
{
    double whole = (double)run->end.time_left_ms + run->end.time_played_ms;
    return whole > 0 ? run->end.time_left_ms / whole : 0;
}

const char *cw_verdict_get_name(CwVerdict verdict)
{
    static const char *const names[] = {
        [CW_VERDICT_OK] = "ok", [CW_VERDICT_DRIFTED] = "drifted", [CW_VERDICT_BROKEN] = "broken"};
    return names[verdict];
}

const char *cw_proof_get_name(CwProof proof)
{
    static const char *const names[] = {[CW_PROOF_UNCHECKED] = N_("unchecked"),
                                        [CW_PROOF_UNPROVEN] = N_("unproven"),
                                        [CW_PROOF_BROKEN] = N_("broken"),
                                        [CW_PROOF_PROVEN] = N_("proven")};
    return names[proof];
}

const char *cw_cave_status_get_name(CwCaveStatus status)
{
    static const char *const names[] = {[CW_CAVE_UNPROVEN] = N_("unproven"),
                                        [CW_CAVE_PROVEN] = N_("proven"),
                                        [CW_CAVE_EXCUSED] = N_("excused"),
                                        [CW_CAVE_UNREADABLE] = N_("unreadable")};
    return names[status];
}
