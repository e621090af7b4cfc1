/* The library, as the editor calls it. */
#include "tests/validate/harness.h"
#include "validate/verify.h"

static CwCaveResult *verify_text(const char *text, CwVerifyOptions options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = cw_pack_new_from_text(text, &error);
    g_assert_no_error(error);
    return cw_verify_cave(pack, 0, &options);
}

static void assert_codes(const CwCaveResult *result, const char *expected)
{
    g_autoptr(GString) codes = g_string_new(NULL);
    for (guint i = 0; i < result->findings->len; i++)
        g_string_append_printf(codes, "%s%s", i > 0 ? " " : "",
                               ((const CwFinding *)result->findings->pdata[i])->code);
    g_assert_cmpstr(codes->str, ==, expected);
}

typedef struct {
    const char *name;
    const char *pack;
    CwOutcome outcome;
    CwVerdict verdict;
    CwCaveStatus status;
    const char *codes;
} ReplayCase;

#define PLAYS(keys, moves) PACK(CAVE("CaveTime=20\n", REPLAY(keys, moves)))

static const ReplayCase replay_cases[] = {
    {"honest-win", PACK(PROVEN_CAVE), CW_OUTCOME_EXITED, CW_VERDICT_OK, CW_CAVE_PROVEN, ""},
    {"no-claims", PLAYS("", WINNING_MOVES), CW_OUTCOME_EXITED, CW_VERDICT_OK, CW_CAVE_PROVEN, ""},
    {"zero-checksum", PLAYS("CheckSum=0\n", WINNING_MOVES), CW_OUTCOME_EXITED, CW_VERDICT_OK,
     CW_CAVE_PROVEN, ""},
    {"wrong-score", PLAYS("Score=0\n", WINNING_MOVES), CW_OUTCOME_EXITED, CW_VERDICT_DRIFTED,
     CW_CAVE_PROVEN, "drifted-replay"},
    {"wrong-checksum", PLAYS("CheckSum=5\n", WINNING_MOVES), CW_OUTCOME_EXITED, CW_VERDICT_DRIFTED,
     CW_CAVE_PROVEN, "drifted-replay"},
    {"denied-win", PLAYS("Success=false\n", WINNING_MOVES), CW_OUTCOME_EXITED, CW_VERDICT_DRIFTED,
     CW_CAVE_PROVEN, "drifted-replay"},
    {"honest-loss", PLAYS("Success=false\n", ".30"), CW_OUTCOME_UNFINISHED, CW_VERDICT_OK,
     CW_CAVE_UNPROVEN, "unproven-cave"},
    {"stops-short", PLAYS("Success=true\nScore=3\n", ".30 r1"), CW_OUTCOME_UNFINISHED,
     CW_VERDICT_BROKEN, CW_CAVE_UNPROVEN, "broken-replay"},
    {"dies", PLAYS("Success=true\n", ".30 k .2"), CW_OUTCOME_DEAD, CW_VERDICT_BROKEN,
     CW_CAVE_UNPROVEN, "broken-replay"},
    {"times-out", PLAYS("Success=true\n", ".900"), CW_OUTCOME_TIMEOUT, CW_VERDICT_BROKEN,
     CW_CAVE_UNPROVEN, "broken-replay"},
    {"decorative", PACK(CAVE("Decorative=true\n", FALSE_WIN)), CW_OUTCOME_UNFINISHED,
     CW_VERDICT_BROKEN, CW_CAVE_EXCUSED, "broken-replay"},
};

static void test_replay(gconstpointer data)
{
    const ReplayCase *expected = data;
    g_autoptr(CwCaveResult) result = verify_text(expected->pack, CW_VERIFY_OPTIONS_DEFAULT);
    const CwReplayResult *played = &g_array_index(result->replays, CwReplayResult, 0);
    g_assert_cmpint(played->run.outcome, ==, expected->outcome);
    g_assert_cmpint(played->verdict, ==, expected->verdict);
    g_assert_cmpint(result->status, ==, expected->status);
    assert_codes(result, expected->codes);
}

static void test_unreadable_outranks_all(void)
{
    g_autoptr(CwCaveResult) result = verify_text(
        PACK(CAVE("Decorative=true\nRandomFill=BOLDER 30\n", WIN)), CW_VERIFY_OPTIONS_DEFAULT);
    g_assert_cmpint(result->status, ==, CW_CAVE_UNREADABLE);
    g_assert_cmpuint(result->replays->len, ==, 0);
    g_assert_cmphex(cw_cave_result_find_levels(result, CW_PROOF_UNCHECKED), ==, CW_ALL_LEVELS);
}

static void test_wins_are_borrowed_only_where_they_win(void)
{
    CwVerifyOptions options = CW_VERIFY_OPTIONS_DEFAULT;
    options.require = CW_REQUIRE_LEVEL;
    options.lint = FALSE;
    g_autoptr(CwCaveResult) result = verify_text(PACK(TIGHT_CAVE), options);
    g_assert_cmphex(cw_cave_result_find_levels(result, CW_PROOF_PROVEN), ==, 0x0f);
    g_assert_false(result->levels[0].borrowed);
    g_assert_true(result->levels[3].borrowed);
    g_assert_cmpfloat_with_epsilon(cw_run_get_spare_seconds(&result->levels[0].run) - 20,
                                   cw_run_get_spare_seconds(&result->levels[3].run), 1e-6);
    assert_codes(result, "unproven-level");
    g_assert_cmphex(((CwFinding *)result->findings->pdata[0])->levels, ==, cw_level_bit(5));

    g_autoptr(CwCaveResult) fewer = verify_text(PACK_WITH("Levels=4\n", TIGHT_CAVE), options);
    g_assert_cmpint(fewer->levels[4].proof, ==, CW_PROOF_UNCHECKED);
    assert_codes(fewer, "");
}

/* Seed 0 draws dirt in the corridor on both levels; seed 1 draws steel there on level 2. */
static void test_wins_are_replayed_on_random_grids(void)
{
    g_autoptr(CwCaveResult) result = verify_text(
        PACK_WITH("Levels=2\n",
                  CAVE("FrameTime=200\nHatchingDelay=5\nCaveTime=60\n",
                       "[objects]\n[Level=1]\nRandomFill=4 1 4 1 -1 -1 -1 -1 -1 DIRT\n"
                       "[Level=2]\nRandomFill=4 1 4 1 -1 -1 -1 -1 -1 STEELWALL DIRT 64\n"
                       "[/objects]\n" REPLAY("RandomSeed=1\n", WINNING_MOVES))),
        CW_VERIFY_OPTIONS_DEFAULT);
    g_assert_cmpint(result->levels[0].proof, ==, CW_PROOF_PROVEN);
    g_assert_cmpint(result->levels[1].proof, ==, CW_PROOF_UNPROVEN);
}

static void test_level_keeps_its_best_win(void)
{
    g_autoptr(CwCaveResult) result =
        verify_text(PACK(CAVE("", FALSE_WIN REPLAY("", ".60 r5") WIN REPLAY("", ".50 r5"))),
                    CW_VERIFY_OPTIONS_DEFAULT);
    g_assert_cmpint(result->levels[0].proof, ==, CW_PROOF_PROVEN);
    g_assert_cmpint(result->levels[0].replay, ==, 3);
    assert_codes(result, "broken-replay");
}

#define NO_EXIT(keys) \
    "[cave]\nSize=5 3\nDiamondsRequired=1\n" keys "[map]\nWWWWW\nWP.dW\nWWWWW\n[/map]\n[/cave]\n"

static void test_silenced_error_still_leaves_the_cave_unproven(void)
{
    CwVerifyOptions options = CW_VERIFY_OPTIONS_DEFAULT;
    g_autoptr(CwCaveResult) plain = verify_text(PACK(NO_EXIT("")), options);
    assert_codes(plain, "no-exit");
    g_autoptr(CwCaveResult) by_cave =
        verify_text(PACK(NO_EXIT("Ignore=limit, no-exit map-cut\n")), options);
    assert_codes(by_cave, "unproven-cave");
    g_autoptr(CwCaveResult) by_both =
        verify_text(PACK_WITH("Ignore=no-exit\n", NO_EXIT("Ignore=unproven-cave\n")), options);
    assert_codes(by_both, "");
    options.ignored = "no,exit,no-exit-here ; no-exit";
    g_autoptr(CwCaveResult) by_parts = verify_text(PACK(NO_EXIT("")), options);
    assert_codes(by_parts, "no-exit");
}

static void test_pal_seconds_are_longer(void)
{
    g_autoptr(CwCaveResult) result =
        verify_text(PACK(CAVE("PALTiming=true\nCaveTime=100\n", REPLAY("", ".300 r5"))),
                    CW_VERIFY_OPTIONS_DEFAULT);
    const CwRun *run = &result->levels[0].run;
    g_assert_cmpfloat_with_epsilon(cw_run_get_cave_seconds(run) + cw_run_get_spare_seconds(run),
                                   100, 1e-6);
    g_assert_cmpfloat_with_epsilon(cw_run_get_spare_share(run), cw_run_get_spare_seconds(run) / 100,
                                   1e-6);
    g_assert_cmpfloat(run->real_ms / 1000.0, >, 1.19 * cw_run_get_cave_seconds(run));
}

static gboolean say_yes(gpointer)
{
    return TRUE;
}

static void test_cancelling_gives_no_verdict(void)
{
    CwVerifyOptions options = CW_VERIFY_OPTIONS_DEFAULT;
    options.is_cancelled = say_yes;
    g_assert_null(verify_text(PACK(PROVEN_CAVE), options));
}

static void test_levels_are_written_as_ranges(void)
{
    static const struct {
        guint levels;
        const char *text;
    } cases[] = {{0x01, "1"}, {0x03, "1-2"}, {0x15, "1,3,5"}, {0x1d, "1,3-5"}, {0x1b, "1-2,4-5"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = cw_levels_format(cases[i].levels);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

void add_verdict_tests(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(replay_cases); i++) {
        g_autofree char *path = g_strconcat("/verdicts/replay/", replay_cases[i].name, NULL);
        g_test_add_data_func(path, &replay_cases[i], test_replay);
    }
    g_test_add_func("/verdicts/unreadable-outranks-all", test_unreadable_outranks_all);
    g_test_add_func("/verdicts/wins-are-borrowed-only-where-they-win",
                    test_wins_are_borrowed_only_where_they_win);
    g_test_add_func("/verdicts/wins-are-replayed-on-random-grids",
                    test_wins_are_replayed_on_random_grids);
    g_test_add_func("/verdicts/level-keeps-its-best-win", test_level_keeps_its_best_win);
    g_test_add_func("/verdicts/silenced-error-still-leaves-the-cave-unproven",
                    test_silenced_error_still_leaves_the_cave_unproven);
    g_test_add_func("/verdicts/pal-seconds-are-longer", test_pal_seconds_are_longer);
    g_test_add_func("/verdicts/cancelling-gives-no-verdict", test_cancelling_gives_no_verdict);
    g_test_add_func("/verdicts/levels-are-written-as-ranges", test_levels_are_written_as_ranges);
}
