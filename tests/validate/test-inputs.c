/* The command line, and the files that it names. */
#include "tests/validate/harness.h"

static void test_wrong_usage_names_its_cause(void)
{
    static const char *const cases[][2] = {
        {"", "Usage"},
        {"verify", "name a pack"},
        {"a.bd --frobnicate", "--frobnicate"},
        {"a.bd --format yaml", "yaml"},
        {"info a.bd --format junit", "text|json"},
        {"a.bd --require all", "cave|level|none"},
        {"a.bd --cave 0", "--cave"},
        {"a.bd --cave 2-1", "--cave"},
        {"a.bd --cave 1,", "--cave"},
        {"a.bd --cave ''", "--cave"},
        {"a.bd --cave 1,3", "no cave 3"},
        {"trace a.bd --cave 3", "no cave 3"},
        {"a.bd --level 6", "--level"},
        {"a.bd --level 3", "from 1 to 2"},
        {"a.bd --jobs 0", "--jobs"},
        {"a.bd --shard 3/2", "--shard"},
        {"a.bd --shard 2", "--shard"},
        {"a.bd --seeds -1", "--seeds"},
        {"a.bd --seeds 0x10", "0x10"},
        {"a.bd --jobs 99999999999", "--jobs"},
        {"a.bd --min-spare soon", "soon"},
        {"a.bd --max-spare nan", "nan"},
        {"a.bd --min-spare 9 --max-spare 8", "--max-spare"},
        {"a.bd --ignore map-cut,NO-EXIT --ignore no-exti", "Did you mean “no-exit”"},
        {"a.bd --ignore misspelt-key", "can be ignored"},
        {"- --update < a.bd", "standard input"},
        {"a.bd -o no/such/folder", "no/such/folder"},
        {"a.bd -o /dev/full", "No space"},
        {"verfy a.bd", "Did you mean “verify”"},
    };
    write_file("a.bd", PACK_WITH("Levels=2\n", PROVEN_CAVE PROVEN_CAVE));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Result) result = run_cavecheck(cases[i][0]);
        assert_contains(result.err, cases[i][1]);
        g_assert_cmpint(result.status, ==, 2);
    }
}

static void test_options_stand_anywhere(void)
{
    static const char *const spellings[] = {
        "verify --require none a.bd",  "verify a.bd --require=none", "--require none verify a.bd",
        "--require none a.bd",         "a.bd --require none",        "--require none -- a.bd",
        "-o info --require none a.bd", "--require none - < a.bd",
    };
    write_file("a.bd", PACK(UNPROVEN_CAVE));
    g_assert_cmpint(get_status("a.bd"), ==, 1);
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_assert_cmpint(get_status(spellings[i]), ==, 0);
}

static void test_numbers_are_decimal(void)
{
    write_file("a.bd", PACK(PROVEN_CAVE));
    g_autoptr(json_object) report = run_for_json("a.bd --seeds 010 --jobs 08", 0);
    g_assert_cmpint(get_int(report, "/packs/0/caves/0/replays/0/other_seeds/tried"), ==, 10);
}

static void test_bad_files_do_not_hide_good_ones(void)
{
    write_file("empty.bd", "");
    write_file("binary.bd", "\x7f\x01\x02\x03\x04\x05");
    write_file("good.bd", PACK(UNREADABLE_CAVE PROVEN_CAVE UNPROVEN_CAVE));
    g_auto(Result) result = run_cavecheck("missing.bd empty.bd binary.bd good.bd");
    g_assert_cmpint(result.status, ==, 2);
    assert_contains(result.err, "missing.bd");
    assert_contains(result.err, "empty.bd");
    assert_contains(result.err, "binary.bd");
    assert_contains(result.out, "1 of 3 caves proven, 1 unreadable");

    g_autoptr(json_object) report = run_for_json("empty.bd good.bd", 2);
    g_assert_cmpstr(get_string(report, "/packs/0/findings/0/code"), ==, "file-error");
    g_assert_cmpstr(get_string(report, "/packs/1/caves/0/status"), ==, "unreadable");
    g_assert_cmpint(get_status("good.bd --cave 2"), ==, 0);
    g_assert_cmpint(get_status("good.bd --ignore unknown-element --require none"), ==, 2);
}

static void test_folders_are_searched_in_order(void)
{
    write_file("packs/b.BD", PACK(PROVEN_CAVE));
    write_file("packs/a/deep.Bdcff", PACK(PROVEN_CAVE));
    write_file("packs/c.bd", PACK(PROVEN_CAVE));
    write_file("packs/renamed.txt", "\xef\xbb\xbf; mine\n" PACK(UNPROVEN_CAVE));
    write_file("packs/._c.bd", "attributes");
    write_file("packs/readme.txt", "About [BDCFF]");
    g_auto(Result) result =
        run_shell("ln -s .. packs/a/loop && mkfifo packs/pipe && cavecheck packs");
    g_assert_cmpint(result.status, ==, 0);
    assert_contains(result.err, "renamed.txt: note");
    assert_lacks(result.err, "readme.txt");

    g_autoptr(json_object) report = run_for_json("packs", 0);
    g_assert_cmpint(get_length(report, "/packs"), ==, 3);
    g_assert_cmpstr(get_string(report, "/packs/0/path"), ==, "packs/a/deep.Bdcff");
    g_assert_cmpstr(get_string(report, "/packs/2/path"), ==, "packs/c.bd");
}

static void test_folder_without_packs_is_trouble(void)
{
    write_file("docs/readme.txt", "");
    g_auto(Result) result = run_cavecheck("docs");
    g_assert_cmpint(result.status, ==, 2);
    assert_contains(result.err, "no pack found");
}

static void test_report_never_replaces_a_pack(void)
{
    write_file("a.bd", PACK(PROVEN_CAVE));
    write_file("b.txt", PACK(PROVEN_CAVE));
    g_assert_cmpint(get_status("-o a.bd b.txt"), ==, 2);
    g_assert_cmpint(get_status("info b.txt -o b.txt"), ==, 2);
    g_autofree char *first = read_file("a.bd");
    g_autofree char *second = read_file("b.txt");
    g_assert_cmpstr(first, ==, PACK(PROVEN_CAVE));
    g_assert_cmpstr(second, ==, PACK(PROVEN_CAVE));
}

static void test_failed_save_leaves_nothing_behind(void)
{
    write_file("packs/a.bd", PACK(PROVEN_CAVE));
    g_auto(Result) result = run_shell(
        "(ulimit -f 0; cavecheck fmt --write packs 2>&1; echo \"status $?\") | cat; ls -A packs");
    assert_contains(result.out, "too large\n");
    assert_contains(result.out, "\nstatus 2\na.bd\n");
    g_autofree char *kept = read_file("packs/a.bd");
    g_assert_cmpstr(kept, ==, PACK(PROVEN_CAVE));
}

#define HEAVY_CAVE "[cave]\nSize=512 512\n" REPLAY("", ".1000000") "[/cave]\n"

static void test_work_is_bounded_for_the_whole_pack(void)
{
    write_file("heavy.bd", PACK(HEAVY_CAVE HEAVY_CAVE));
    write_file("light.bd", PACK(PROVEN_CAVE));
    g_autoptr(json_object) report = run_for_json("heavy.bd light.bd", 2);
    g_assert_cmpstr(get_string(report, "/packs/0/findings/0/code"), ==, "file-error");
    g_assert_cmpint(get_int(report, "/summary/proven"), ==, 1);
    g_auto(Result) trace = run_cavecheck("trace heavy.bd");
    g_assert_cmpint(trace.status, ==, 2);
    assert_contains(trace.err, "limit");
}

void add_input_tests(void)
{
    g_test_add_func("/inputs/wrong-usage-names-its-cause", test_wrong_usage_names_its_cause);
    g_test_add_func("/inputs/options-stand-anywhere", test_options_stand_anywhere);
    g_test_add_func("/inputs/numbers-are-decimal", test_numbers_are_decimal);
    g_test_add_func("/inputs/bad-files-do-not-hide-good-ones",
                    test_bad_files_do_not_hide_good_ones);
    g_test_add_func("/inputs/folders-are-searched-in-order", test_folders_are_searched_in_order);
    g_test_add_func("/inputs/folder-without-packs-is-trouble",
                    test_folder_without_packs_is_trouble);
    g_test_add_func("/inputs/report-never-replaces-a-pack", test_report_never_replaces_a_pack);
    g_test_add_func("/inputs/failed-save-leaves-nothing-behind",
                    test_failed_save_leaves_nothing_behind);
    g_test_add_func("/inputs/work-is-bounded-for-the-whole-pack",
                    test_work_is_bounded_for_the_whole_pack);
}
