/* The moves of replays and demos, read and written. */
#include "tests/bdcff/tests.h"

static void assert_reads_as(const char *text, gboolean run_together, const char *expected)
{
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    g_autoptr(GError) error = NULL;
    gsize column = 0;
    cw_replay_parse_moves(replay, text, -1, run_together, &column, &error);
    g_assert_no_error(error);
    g_autofree char *written = cw_replay_format_moves(replay);
    g_assert_cmpstr(written, ==, expected);
}

static void test_movements(void)
{
    assert_reads_as(".21 r5 U d2 F k", FALSE, ".21 r5 U d2 F k");
    assert_reads_as("r r2\tr0 u0 ; no further", FALSE, "r3");
    assert_reads_as("ru cld2 uR rF 3l4", FALSE, "ur dl2 UR R l3");
    assert_reads_as("ud lr udl udlr", FALSE, "u l dl ur");
}

static void test_demos(void)
{
    assert_reads_as(".30ur7", TRUE, ".30 u r7");
    assert_reads_as("cur2dCDL l1t40f2r", TRUE, "ur2 d DL l r");
}

static void test_stray_letter(void)
{
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    g_autoptr(GError) error = NULL;
    gsize column = 0;
    g_assert_false(cw_replay_parse_moves(replay, "r2 uö3", -1, FALSE, &column, &error));
    g_assert_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE);
    g_assert_cmpuint(column, ==, 4);
    g_assert_true(g_str_has_prefix(error->message, "“ö” is not a move"));
}

static void test_limit_spans_lines(void)
{
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    g_autoptr(GError) error = NULL;
    g_autofree char *longest = g_strdup_printf(".%d", CW_MAX_REPLAY_FRAMES);
    gsize column = 0;
    g_assert_false(
        cw_replay_parse_moves(replay, ".99999999999999999999", -1, FALSE, &column, NULL));
    g_assert_true(cw_replay_parse_moves(replay, longest, -1, FALSE, &column, NULL));
    g_assert_false(cw_replay_parse_moves(replay, "r", -1, FALSE, &column, &error));
    g_assert_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT);
    g_assert_cmpuint(cw_replay_count_frames(replay), ==, CW_MAX_REPLAY_FRAMES);
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    CwInput inputs[2000];
    for (gsize i = 0; i < sizeof inputs; i++) {
        CwInput fresh = g_rand_int_range(random, 0, CW_N_DIRECTIONS) |
                        (g_rand_int(random) & (CW_INPUT_FIRE | CW_INPUT_SUICIDE));
        inputs[i] = i > 0 && g_rand_boolean(random) ? inputs[i - 1] : fresh;
    }
    g_autoptr(CwReplay) recorded = cw_replay_new(1, 0);
    cw_replay_append_inputs(recorded, inputs, sizeof inputs);
    g_autoptr(CwReplay) copy = cw_replay_copy(recorded);
    g_autofree char *text = cw_replay_format_moves(copy);

    g_autoptr(CwReplay) read = cw_replay_new(1, 0);
    gsize column = 0;
    g_assert_true(cw_replay_parse_moves(read, text, -1, FALSE, &column, NULL));
    g_autoptr(GByteArray) played = cw_replay_dup_inputs(read);
    g_assert_cmpmem(played->data, played->len, inputs, sizeof inputs);
}

void add_move_tests(void)
{
    g_test_add_func("/moves/movements", test_movements);
    g_test_add_func("/moves/demos", test_demos);
    g_test_add_func("/moves/stray-letter", test_stray_letter);
    g_test_add_func("/moves/limit-spans-lines", test_limit_spans_lines);
    g_test_add_func("/moves/round-trip", test_round_trip);
}
