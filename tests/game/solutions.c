#include "tests/game/tests.h"

#include "sim/game/solutions.h"

#define FAST ".7 r4"
#define SLOW ".30 r4"
#define LOSING ".7 l4"

static CwReplay *signed_win(const CwPack *pack, const char *player, int level, const char *moves)
{
    CwReplay *replay = sample_replay(level, moves);
    CwRun run = cw_replay_play(replay, cw_pack_get_cave(pack, 0), NULL, NULL);
    cw_replay_sign(replay, player);
    cw_replay_stamp(replay, &run);
    replay->success = TRUE;
    return replay;
}

typedef struct {
    const char *name;
    const char *old_player;
    const char *old_moves;
    const char *new_player;
    const char *new_moves;
    gboolean old_stays;
    gboolean new_is_added;
    int old_level; /* 0 for the same */
    gboolean old_is_foreign;
} Contest;

static const Contest contests[] = {
    {"solvers-goes", "solver", FAST, "me", SLOW, FALSE, TRUE},
    {"own-slower-goes", "me", SLOW, "me", FAST, FALSE, TRUE},
    {"own-faster-stays", "me", FAST, "me", SLOW, TRUE, FALSE},
    {"own-equal-stays", "me", FAST, "me", FAST, TRUE, FALSE},
    {"own-broken-goes", "me", LOSING, "me", SLOW, FALSE, TRUE},
    {"others-slower-stays", "you", SLOW, "me", FAST, TRUE, TRUE},
    {"others-broken-stays", "you", LOSING, "me", FAST, TRUE, TRUE},
    {"other-level-stays", "me", SLOW, "me", FAST, TRUE, TRUE, 2},
    {"other-programs-stays", "me", SLOW, "me", FAST, TRUE, TRUE, 0, TRUE},
    {"solver-spares-own-win", "me", SLOW, "solver", FAST, TRUE, TRUE},
    {"solver-mends-own-broken", "me", LOSING, "solver", FAST, FALSE, TRUE},
    {"solver-improves-itself", "solver", SLOW, "solver", FAST, FALSE, TRUE},
};

static void assert_moves(const CwReplay *replay, const char *expected)
{
    g_autofree char *moves = cw_replay_format_moves(replay);
    g_assert_cmpstr(moves, ==, expected);
}

static void test_contest(gconstpointer data)
{
    const Contest *test = data;
    g_autoptr(CwPack) bare = sample_pack(CAVE("", CORRIDOR));
    g_autoptr(CwReplay) old =
        signed_win(bare, test->old_player, MAX(test->old_level, 1), test->old_moves);
    g_autoptr(CwReplay) win = signed_win(bare, test->new_player, 1, test->new_moves);
    if (test->old_is_foreign)
        g_clear_pointer(&old->recorded_with, g_free);
    g_autoptr(CwPack) before = cw_pack_add_replay(bare, 0, old, NULL);
    CwRun run = cw_replay_play(win, cw_pack_get_cave(before, 0), NULL, NULL);
    g_autoptr(CwPack) after = cw_pack_keep_win(before, 0, win, &run, "me", NULL);

    const GPtrArray *replays = cw_pack_get_cave(after, 0)->replays;
    g_assert_cmpuint(replays->len, ==, test->old_stays + test->new_is_added);
    if (test->old_stays)
        assert_moves(replays->pdata[0], test->old_moves);
    if (test->new_is_added)
        assert_moves(replays->pdata[replays->len - 1], test->new_moves);
}

typedef struct {
    const char *name;
    const char *cave;
    const char *moves;
    int seconds;
    int diamonds;
    int seconds_on_level_2;
} Fitting;

#define RICH "WWWWWWWW\nWPddd.XW\nWWWWWWWW\n"

static const Fitting fittings[] = {
    {"all-levels", CAVE("CaveTime=150\n", RICH), ".200 r5", 30, 3, 30},
    {"this-level", CAVE("CaveTime=150 140\n", RICH), ".7 r5", 5, 3, 140},
    {"more-time", CAVE("CaveTime=21\n", RICH), ".200 r5", 30, 3, 30},
    {"slower-level", CAVE("CaveTime=150\nFrameTime=100 500\n", RICH), ".200 r5", 30, 3, 150},
};

static void test_fitting(gconstpointer data)
{
    const Fitting *test = data;
    g_autoptr(CwPack) pack = sample_pack(test->cave);
    g_autoptr(CwReplay) win = sample_replay(1, test->moves);
    g_autoptr(CwPack) fitted = cw_pack_fit_to_win(pack, 0, win, NULL);

    const CwCave *cave = cw_pack_get_cave(fitted, 0);
    g_assert_cmpint(cave->settings[0].cave_time, ==, test->seconds);
    g_assert_cmpint(cave->settings[0].diamonds_required, ==, test->diamonds);
    g_assert_cmpint(cave->settings[1].cave_time, ==, test->seconds_on_level_2);
    g_assert_cmpint(cw_replay_play(win, cave, NULL, NULL).outcome, ==, CW_OUTCOME_EXITED);
}

void add_solution_tests(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(contests); i++) {
        g_autofree char *path = g_strconcat("/game/keep/", contests[i].name, NULL);
        g_test_add_data_func(path, &contests[i], test_contest);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(fittings); i++) {
        g_autofree char *path = g_strconcat("/game/fit/", fittings[i].name, NULL);
        g_test_add_data_func(path, &fittings[i], test_fitting);
    }
}
