/* "Impossible" must be true of every seed and every input. */
#include "tests/solver/tests.h"
#include "validate/solver/search/proof.h"

static gboolean is_exhausted(const CwPack *pack)
{
    CwSolveOptions options = TEST_OPTIONS;
    CwJob job;
    cw_job_init(&job, &options);
    job.cave = cw_pack_get_cave(pack, 0);
    job.level = 1;
    g_autoptr(CwState) start = cw_job_new_start(&job, 0);
    CwMeter meter = cw_meter_start(&job, start);
    g_autofree char *proof = cw_prove_by_exhaustion(&meter, 100000, options.memory);
    cw_job_clear(&job);
    return proof != NULL;
}

static void test_static_check(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=1\n", "P.d..|");
    g_autoptr(CwSolution) solution = solve(pack, NULL, TEST_OPTIONS);
    g_assert_cmpint(solution->result, ==, CW_SOLVE_IMPOSSIBLE);
    g_assert_cmpuint(solution->frames, ==, 0);
}

/* The diamond and the exit are each near enough, but not both. */
static void test_exhaustion(void)
{
    g_autoptr(CwPack) pack =
        make_pack("DiamondsRequired=1\nCaveTime=3\nFrameTime=200\n", "d      P     X|");
    g_assert_true(is_exhausted(pack));
    g_autoptr(CwSolution) solution = solve(pack, NULL, TEST_OPTIONS);
    g_assert_cmpint(solution->result, ==, CW_SOLVE_IMPOSSIBLE);
}

static void test_chance_forbids_a_proof(void)
{
    g_autoptr(CwPack) blocked = make_pack("DiamondsRequired=1\nCaveTime=2\nFrameTime=200\n"
                                          "PushingBoulderProb=0.000001 1\n",
                                          "XPr d|WWW W|");
    g_assert_false(is_exhausted(blocked));
}

static void test_lost_attempt(void)
{
    g_autoptr(CwPack) pack = make_pack("DiamondsRequired=1\nCaveTime=9\n", "P.d.X|");
    g_autoptr(CwState) state = cw_state_new(cw_pack_get_cave(pack, 0), 1, 0, CW_START_DEFAULT);
    for (int i = 0; i < 30; i++)
        cw_state_step(state, CW_INPUT_SUICIDE);
    g_autoptr(CwSolution) solution = cw_solve_state(state, &TEST_OPTIONS);
    g_assert_cmpint(solution->result, ==, CW_SOLVE_IMPOSSIBLE);
}

/* Whatever the search wins is never proven impossible, and the other way round. */
static void test_random_caves(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    static const char cells[] = "    ..rddwqb";
    int wins = 0;
    int proofs = 0;
    for (int round = 0; round < 60; round++) {
        char map[] = "P???|????|???X|";
        for (char *cell = map; (cell = strchr(cell, '?'));)
            *cell = cells[g_rand_int_range(random, 0, sizeof cells - 1)];
        g_autoptr(CwPack) pack =
            make_pack("DiamondsRequired=2\nCaveTime=3\nFrameTime=200\nHatchingDelay=1\n", map);
        CwSolveOptions options = TEST_OPTIONS;
        options.frames = 10000;
        g_autoptr(CwSolution) solution = solve(pack, NULL, options);
        gboolean is_proven = is_exhausted(pack);
        g_assert_false(is_proven && solution->replay);
        wins += solution->replay != NULL;
        proofs += is_proven;
    }
    g_assert_cmpint(wins, >, 3);
    g_assert_cmpint(proofs, >, 3);
}

void add_proof_tests(void)
{
    g_test_add_func("/solver/impossible/static-check", test_static_check);
    g_test_add_func("/solver/impossible/exhaustion", test_exhaustion);
    g_test_add_func("/solver/impossible/not-with-chance", test_chance_forbids_a_proof);
    g_test_add_func("/solver/impossible/lost-attempt", test_lost_attempt);
    g_test_add_func("/solver/impossible/random-caves", test_random_caves);
}
