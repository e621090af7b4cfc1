/* `cavecheck trace` and `cavecheck info`. */
#include "tests/validate/harness.h"

static void test_trace_lists_changes_until_the_exit(void)
{
    write_file("a.bd", PACK(UNPROVEN_CAVE CAVE("CaveTime=60\n", REPLAY("", WINNING_MOVES " l9"))));
    g_auto(Result) result = run_cavecheck("trace --cells a.bd");
    g_assert_cmpint(result.status, ==, 0);
    g_auto(GStrv) lines = g_strsplit(result.out, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 36 + 1);
    g_assert_cmpstr(lines[0], ==, "cave 2 replay 1");
    g_assert_true(g_regex_match_simple("^0 unborn 0 0 60000 \\d+ [0-9a-f]{8}( \\d,\\d=[A-Z]+){32}$",
                                       lines[1], 0, 0));
    g_assert_true(g_regex_match_simple("^30 alive 0 0 \\d+ \\d+ [0-9a-f]{8}$", lines[31], 0, 0));
    g_assert_true(g_str_has_suffix(lines[32], " 1,1=SPACE 2,1=GUY"));
    g_assert_true(g_str_has_prefix(lines[36], "35 exited 10 1 "));
}

static void test_trace_outlasts_playback(void)
{
    write_file("a.bd", PACK(CAVE("", REPLAY("", ".30 k .20 F .9"))));
    g_auto(Result) trace = run_cavecheck("trace a.bd");
    assert_contains(trace.out, "\n61 dead ");
    g_autoptr(json_object) report = run_for_json("a.bd", 1);
    g_assert_cmpint(get_int(report, "/packs/0/caves/0/replays/0/frames"), ==, 52);
}

static void test_trace_skips_what_is_left_out_or_unreadable(void)
{
    write_file("a.bd", PACK(UNREADABLE_CAVE CAVE("", WIN REPLAY("Level=3\n", "r"))));
    g_auto(Result) result = run_cavecheck("trace a.bd --level 3");
    g_assert_cmpint(result.status, ==, 2);
    assert_contains(result.err, "BOLDER");
    g_assert_true(g_str_has_prefix(result.out, "cave 2 replay 2\n"));
}

static void test_info_hashes_the_grid_as_a_trace_does(void)
{
    write_file("a.bd",
               PACK(CAVE("", "[objects]\n[Level=2]\nPoint=2 2 WALL\n[/Level]\n[/objects]\n" WIN)));
    g_autoptr(json_object) report = run_for_json("info a.bd", 0);
    json_object *cave = get_value(report, "/packs/0/caves/0");
    g_assert_cmpint(get_int(cave, "/width"), ==, 8);
    g_assert_cmpint(get_int(cave, "/height"), ==, 4);
    g_assert_cmpint(get_length(cave, "/levels"), ==, 5);
    const char *hash = get_string(cave, "/levels/0/grid_hash");
    g_assert_cmpstr(hash, !=, get_string(cave, "/levels/1/grid_hash"));
    g_assert_cmpstr(hash, ==, get_string(cave, "/levels/2/grid_hash"));
    g_auto(Result) trace = run_cavecheck("trace a.bd");
    g_auto(GStrv) lines = g_strsplit(trace.out, "\n", 3);
    g_assert_true(g_str_has_suffix(lines[1], hash));
}

static void test_info_lines_its_columns_up(void)
{
    write_file("a.bd", PACK_WITH("Author=Me\nLevels=2\n",
                                 CAVE("Name=洞窟\nCaveTime=60 50\n", WIN)
                                     CAVE("Name=Title\nDecorative=true\nCaveTime=9\n", "")));
    g_auto(Result) result = run_cavecheck("info a.bd");
    g_assert_cmpstr(result.out, ==,
                    "a.bd\n"
                    "  Author: Me\n"
                    "  Cave  Name   Size  Diamonds  Time   Replays\n"
                    "     1  洞窟    8×4  1         60 50        1\n"
                    "     2  Title   8×4  1         9            0  decorative\n");
}

void add_describing_tests(void)
{
    g_test_add_func("/describing/trace-lists-changes-until-the-exit",
                    test_trace_lists_changes_until_the_exit);
    g_test_add_func("/describing/trace-outlasts-playback", test_trace_outlasts_playback);
    g_test_add_func("/describing/trace-skips-what-is-left-out-or-unreadable",
                    test_trace_skips_what_is_left_out_or_unreadable);
    g_test_add_func("/describing/info-hashes-the-grid-as-a-trace-does",
                    test_info_hashes_the_grid_as_a_trace_does);
    g_test_add_func("/describing/info-lines-its-columns-up", test_info_lines_its_columns_up);
}
