/* What the solver promises besides finding wins. */
#include "sim/game/solutions.h"
#include "tests/solver/tests.h"

#define FIELD "P..r..d...r..d|.r.d.r..r...r.|d..r....d.r...|..r...d...r..X|"

/* The second diamond lies under a boulder that nothing can shift, and he may roam for ever. */
static CwPack *make_hopeless_pack(void)
{
    return make_pack("DiamondsRequired=2\n", "P.r......WWW|.........rrd|d.......XWWW|");
}

static GPtrArray *list_replay(const char *moves)
{
    CwReplay *replay = cw_replay_new(1, 7);
    gsize column;
    g_assert_true(cw_replay_parse_moves(replay, moves, -1, FALSE, &column, NULL));
    replay->success = TRUE;
    GPtrArray *replays = g_ptr_array_new_with_free_func((GDestroyNotify)cw_replay_free);
    g_ptr_array_add(replays, replay);
    return replays;
}

static void test_repeatable(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=6\n", FIELD);
    g_autoptr(CwSolution) first = solve(pack, NULL, TEST_OPTIONS);
    g_autoptr(CwSolution) second = solve(pack, NULL, TEST_OPTIONS);
    g_autofree char *first_moves = cw_replay_format_moves(first->replay);
    g_autofree char *second_moves = cw_replay_format_moves(second->replay);
    g_assert_cmpstr(first_moves, ==, second_moves);
    g_assert_cmpuint(first->frames, ==, second->frames);
    g_assert_true(cw_replay_is_by(first->replay, CW_SOLVER_NAME));
}

static void test_threads(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=6\n", FIELD);
    CwSolveOptions options = TEST_OPTIONS;
    options.threads = 4;
    g_autoptr(CwSolution) solution = solve(pack, NULL, options);
    g_assert_cmpint(solution->result, ==, CW_SOLVE_SOLVED);
}

static void test_little_memory(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=4\n", FIELD);
    CwSolveOptions options = TEST_OPTIONS;
    options.memory = 1;
    g_autoptr(CwSolution) solution = solve(pack, NULL, options);
    g_assert_cmpint(solution->result, ==, CW_SOLVE_SOLVED);
}

static void test_shortfall(void)
{
    g_autoptr(CwPack) pack = make_hopeless_pack();
    CwSolveOptions options = TEST_OPTIONS;
    options.frames = 50000;
    g_autoptr(CwSolution) solution = solve(pack, NULL, options);
    g_assert_cmpint(solution->result, ==, CW_SOLVE_NOT_FOUND);
    g_assert_cmpstr(solution->reason, ==, "1 of 2 diamonds; the last, at 12,2, was never reached");
    g_assert_cmpuint(solution->frames, <, 60000);
}

static void note_progress(const CwSolveProgress *progress, gpointer data)
{
    if (progress->diamonds == 1 && progress->diamonds_needed == 2)
        g_atomic_int_set((gint *)data, TRUE);
}

static gboolean is_set(gpointer data)
{
    return g_atomic_int_get((gint *)data);
}

static void test_cancel(void)
{
    g_autoptr(CwPack) pack = make_hopeless_pack();
    gint cancelled = FALSE;
    CwSolveOptions options = TEST_OPTIONS;
    options.frames = G_MAXINT64;
    options.on_progress = note_progress;
    options.is_cancelled = is_set;
    options.progress_data = options.cancel_data = &cancelled;
    g_autoptr(CwSolution) solution = solve(pack, NULL, options);
    g_assert_true(cancelled);
    g_assert_cmpint(solution->result, ==, CW_SOLVE_NOT_FOUND);
}

static void test_known_win_is_shortened(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=1\n", "P..d..X|.......|.......|");
    g_autoptr(GPtrArray) direct = list_replay(".25 r6");
    g_autoptr(GPtrArray) rambling = list_replay(".60 d2 r2 u2 .9 r2 l3 r5");
    CwRun best = cw_replay_play(direct->pdata[0], cw_pack_get_cave(pack, 0), NULL, NULL);
    g_autoptr(CwSolution) solution = solve(pack, rambling, TEST_OPTIONS);
    g_assert_cmpint(best.outcome, ==, CW_OUTCOME_EXITED);
    g_assert_cmpint(solution->replay->seed, ==, 7);
    g_assert_cmpint(solution->run.end.frame, ==, best.end.frame);
}

static void test_broken_replay_is_mended(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=1\n", "P..d.wX|.......|");
    g_autoptr(GPtrArray) broken = list_replay(".25 r6");
    g_autoptr(CwSolution) solution = solve(pack, broken, TEST_OPTIONS);
    g_assert_cmpint(solution->replay->seed, ==, 7);
}

/* No shortcut turns the way by the far diamond into the way by the near one. */
static void test_optimize(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=1\n", "d.........P.X|WWWWWWWWWWdWW|");
    g_autoptr(GPtrArray) slow = list_replay(".25 l10 r12");
    CwSolveOptions options = TEST_OPTIONS;
    options.frames = 100000;
    g_autoptr(CwSolution) plain = solve(pack, slow, options);
    options.optimize = TRUE;
    g_autoptr(CwSolution) fast = solve(pack, slow, options);
    g_assert_cmpint(plain->run.end.frame, >, 40);
    g_assert_cmpint(fast->run.end.frame, ==, 28);
}

static void test_from_mid_play(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=4\n", FIELD);
    g_autoptr(CwState) state = cw_state_new(cw_pack_get_cave(pack, 0), 1, 5, CW_START_DEFAULT);
    for (int i = 0; i < 28; i++)
        cw_state_step(state, CW_DIRECTION_DOWN);
    g_autoptr(CwSolution) solution = cw_solve_state(state, &TEST_OPTIONS);
    g_assert_cmpint(cw_state_get_variables(state)->frame, ==, 28);
    g_assert_cmpint(cw_state_play(state, solution->replay, NULL, NULL).outcome, ==,
                    CW_OUTCOME_EXITED);
}

void add_promise_tests(void)
{
    g_test_add_func("/solver/repeatable", test_repeatable);
    g_test_add_func("/solver/threads", test_threads);
    g_test_add_func("/solver/little-memory", test_little_memory);
    g_test_add_func("/solver/shortfall", test_shortfall);
    g_test_add_func("/solver/cancel", test_cancel);
    g_test_add_func("/solver/known-win-is-shortened", test_known_win_is_shortened);
    g_test_add_func("/solver/broken-replay-is-mended", test_broken_replay_is_mended);
    g_test_add_func("/solver/optimize", test_optimize);
    g_test_add_func("/solver/from-mid-play", test_from_mid_play);
}
