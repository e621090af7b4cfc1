#include "sim/game/solutions.h"

#include "config.h"

#include <string.h>

#include "sim/settings.h"

#define RECORDER "Cavewright"

enum {
    SPARE_PERCENT = 25,
    LEAST_SPARE_SECONDS = 3,
    ROUND_SECONDS = 5,
};

void cw_replay_sign(CwReplay *replay, const char *player)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_free(replay->player);
    g_free(replay->date);
    g_free(replay->recorded_with);
    replay->player = g_strdup(player);
    replay->date = g_date_time_format(now, "%F");
    replay->recorded_with = g_strdup(RECORDER " " CW_VERSION);
}

gboolean cw_replay_is_by(const CwReplay *replay, const char *player)
{
    return player && g_strcmp0(replay->player, player) == 0 && replay->recorded_with &&
           g_str_has_prefix(replay->recorded_with, RECORDER);
}

/* Positive if `a` has more time to spare. Where the clock does not run down, the quicker has. */
static int compare_wins(const CwRun *a, const CwRun *b)
{
    if (a->end.time_left_ms != b->end.time_left_ms)
        return a->end.time_left_ms - b->end.time_left_ms;
    return b->end.time_played_ms - a->end.time_played_ms;
}

typedef enum { OLD_STAYS, OLD_GOES, OLD_IS_BETTER } Contest;

static Contest hold_contest(const CwCave *cave, const CwReplay *old, const CwReplay *win,
                            const CwRun *win_run, const char *user)
{
    gboolean solvers = cw_replay_is_by(old, CW_SOLVER_NAME);
    gboolean winners = cw_replay_is_by(old, win->player);
    if (old->level != win->level || old->is_demo || !(solvers || cw_replay_is_by(old, user)))
        return OLD_STAYS;
    if (solvers && !winners)
        return OLD_GOES;

    CwRun run = cw_replay_play(old, cave, NULL, NULL);
    if (run.outcome != CW_OUTCOME_EXITED)
        return solvers || old->success ? OLD_GOES : OLD_STAYS;
    if (!winners)
        return OLD_STAYS;
    gboolean drifted = old->score != run.score || old->checksum != run.checksum;
    int lead = compare_wins(win_run, &run);
    return lead > 0 || (lead == 0 && drifted) ? OLD_GOES : OLD_IS_BETTER;
}

CwPack *cw_pack_keep_win(CwPack *pack, guint cave, const CwReplay *win, const CwRun *run,
                         const char *user, GError **error)
{
    const CwCave *old_cave = cw_pack_get_cave(pack, cave);
    g_autoptr(CwPack) result = cw_pack_ref(pack);

    for (guint i = old_cave->replays->len; i-- > 0;) {
        Contest contest = hold_contest(old_cave, old_cave->replays->pdata[i], win, run, user);
        if (contest == OLD_IS_BETTER)
            return cw_pack_ref(pack);
        if (contest == OLD_GOES) {
            g_autoptr(CwPack) before = g_steal_pointer(&result);
            result = cw_pack_remove_replay(before, cave, i);
        }
    }
    g_autoptr(CwReplay) stamped = cw_replay_copy(win);
    cw_replay_stamp(stamped, run);
    return cw_pack_add_replay(result, cave, stamped, error);
}

typedef struct {
    int seconds;
    int diamonds;
} Goal;

static void note_least_time(const CwState *state, gpointer data)
{
    int *least_ms = data;
    *least_ms = MIN(*least_ms, cw_state_get_variables(state)->time_left_ms);
}

/* Clocks give time back, so what counts is the lowest that the time ever gets. */
static int choose_time(const CwSettings *settings, const CwRun *run, int least_ms)
{
    if (!cw_settings_has_time_limit(settings))
        return settings->cave_time;
    int used = settings->cave_time - least_ms / run->end.second_ms;
    int wanted = used + MAX(used * SPARE_PERCENT / 100, LEAST_SPARE_SECONDS);
    int rounded = (wanted + ROUND_SECONDS - 1) / ROUND_SECONDS * ROUND_SECONDS;
    return MIN(rounded, MAX(settings->max_time, settings->cave_time));
}

static CwPack *set_goal(const CwPack *pack, guint cave, guint levels, Goal goal, GError **error)
{
    CwSettings settings[CW_N_LEVELS];
    memcpy(settings, cw_pack_get_cave(pack, cave)->settings, sizeof settings);
    for (int i = 0; i < CW_N_LEVELS; i++) {
        if (levels & cw_level_bit(i + 1)) {
            settings[i].cave_time = goal.seconds;
            settings[i].diamonds_required = goal.diamonds;
        }
    }
    return cw_pack_set_cave_settings(pack, cave, settings, error);
}

/* The levels that have the same goal as the win's, and on which it would meet the new one. */
static guint find_levels_to_fit(const CwPack *pack, guint index, const CwReplay *win, Goal goal)
{
    const CwCave *cave = cw_pack_get_cave(pack, index);
    const CwSettings *own = cw_cave_get_settings(cave, win->level);
    g_autoptr(CwPack) trial = set_goal(pack, index, CW_ALL_LEVELS, goal, NULL);
    CwReplay moved = *win;
    guint levels = 0;
    for (moved.level = 1; trial && moved.level <= CW_N_LEVELS; moved.level++) {
        const CwSettings *other = cw_cave_get_settings(cave, moved.level);
        if (other->cave_time == own->cave_time &&
            other->diamonds_required == own->diamonds_required &&
            cw_replay_play(&moved, cw_pack_get_cave(trial, index), NULL, NULL).outcome ==
                CW_OUTCOME_EXITED)
            levels |= cw_level_bit(moved.level);
    }
    return levels;
}

CwPack *cw_pack_fit_to_win(CwPack *pack, guint cave, const CwReplay *win, GError **error)
{
    const CwSettings *settings = cw_cave_get_settings(cw_pack_get_cave(pack, cave), win->level);
    int least_ms = G_MAXINT;
    CwRun run = cw_replay_play(win, cw_pack_get_cave(pack, cave), note_least_time, &least_ms);
    int seconds = choose_time(settings, &run, least_ms);

    /* No diamonds at all cannot be asked for, as 0 means every one. And an exit that opens later
     * can change the run, so the old number is the second choice. */
    const Goal goals[] = {
        {seconds, run.end.diamonds > 0 ? run.end.diamonds : settings->diamonds_required},
        {seconds, settings->diamonds_required},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(goals); i++) {
        guint levels = find_levels_to_fit(pack, cave, win, goals[i]);
        if (levels & cw_level_bit(win->level))
            return set_goal(pack, cave, levels, goals[i], error);
    }
    return cw_pack_ref(pack);
}
