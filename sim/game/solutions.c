#include "sim/game/solutions.h"

#include "config.h"
#include "sim/game/attempt.h"

#include <string.h>

#define RECORDER "Cavewright"

enum {
    SPARE_PERCENT = 25,
    LEAST_SPARE_SECONDS = 3,
    ROUND_SECONDS = 5,
    MAX_DIAMONDS_GIVEN_UP = 8,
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

CwPack *cw_pack_keep_win(CwPack *pack, guint cave, const CwReplay *win, const char *user,
                         GError **error)
{
    const CwCave *old_cave = cw_pack_get_cave(pack, cave);
    CwRun run = cw_replay_play(win, old_cave, NULL, NULL);
    g_autoptr(CwPack) result = cw_pack_ref(pack);

    for (guint i = old_cave->replays->len; i-- > 0;) {
        Contest contest = hold_contest(old_cave, old_cave->replays->pdata[i], win, &run, user);
        if (contest == OLD_IS_BETTER)
            return cw_pack_ref(pack);
        if (contest == OLD_GOES) {
            g_autoptr(CwPack) before = g_steal_pointer(&result);
            result = cw_pack_remove_replay(before, cave, i);
        }
    }
    return cw_pack_add_replay(result, cave, win, error);
}

static void note_least_time(const CwState *state, gpointer data)
{
    int *least_ms = data;
    *least_ms = MIN(*least_ms, cw_state_get_variables(state)->time_left_ms);
}

/* Clocks give time back, so what counts is the lowest that the time ever gets. */
static int choose_time(const CwSettings *settings, const CwRun *run, int least_ms)
{
    if (settings->no_time_limit || settings->clock_counts_up)
        return settings->cave_time;
    int used = settings->cave_time - least_ms / run->end.second_ms;
    int wanted = used + MAX(used * SPARE_PERCENT / 100, LEAST_SPARE_SECONDS);
    int rounded = (wanted + ROUND_SECONDS - 1) / ROUND_SECONDS * ROUND_SECONDS;
    return MIN(rounded, MAX(settings->max_time, settings->cave_time));
}

static CwPack *set_goal(const CwPack *pack, guint index, int level, int seconds, int diamonds,
                        GError **error)
{
    const CwCave *cave = cw_pack_get_cave(pack, index);
    CwSettings settings[CW_N_LEVELS];
    memcpy(settings, cave->settings, sizeof settings);
    for (int other = 1; other <= CW_N_LEVELS; other++) {
        if (cw_cave_levels_are_twins(cave, level, other)) {
            settings[other - 1].cave_time = seconds;
            settings[other - 1].diamonds_required = diamonds;
        }
    }
    return cw_pack_set_cave_settings(pack, index, settings, error);
}

CwPack *cw_pack_fit_to_win(CwPack *pack, guint cave, const CwReplay *win, GError **error)
{
    const CwSettings *settings = cw_cave_get_settings(cw_pack_get_cave(pack, cave), win->level);
    int least_ms = G_MAXINT;
    CwRun run = cw_replay_play(win, cw_pack_get_cave(pack, cave), note_least_time, &least_ms);
    int seconds = choose_time(settings, &run, least_ms);

    /* An exit that opens only with the last diamond may open a frame too late for these moves. No
     * diamonds at all cannot be asked for: 0 means every one. */
    for (int fewer = 0; fewer <= MAX_DIAMONDS_GIVEN_UP; fewer++) {
        int diamonds = run.end.diamonds - fewer;
        if (diamonds < 1 || fewer == MAX_DIAMONDS_GIVEN_UP)
            diamonds = settings->diamonds_required;
        g_autoptr(CwPack) fitted = set_goal(pack, cave, win->level, seconds, diamonds, error);
        if (!fitted || cw_replay_play(win, cw_pack_get_cave(fitted, cave), NULL, NULL).outcome ==
                           CW_OUTCOME_EXITED)
            return g_steal_pointer(&fitted);
    }
    return cw_pack_ref(pack);
}
