/* `cavecheck fmt`. The tidy form itself is tested with the reader. */
#include "tests/validate/harness.h"

#define UNTIDY "; mine\r\n[Cave]\r\n cavetime = 5"

static void assert_file(const char *name, const char *expected)
{
    g_autofree char *contents = read_file(name);
    g_assert_cmpstr(contents, ==, expected);
}

static void test_check_then_write(void)
{
    write_file("a.bd", UNTIDY);
    g_auto(Result) printed = run_cavecheck("fmt a.bd");
    assert_contains(printed.out, "; mine\n[cave]\nCaveTime=5\n");
    g_assert_cmpint(get_status("fmt --check a.bd"), ==, 1);
    assert_file("a.bd", UNTIDY);

    g_assert_cmpint(get_status("fmt --write a.bd"), ==, 0);
    assert_file("a.bd", printed.out);
    g_assert_cmpint(get_status("fmt --check a.bd"), ==, 0);
}

static void test_keep_copies_even_a_faulty_pack(void)
{
    write_file("a.bd", UNTIDY "O");
    g_assert_cmpint(get_status("fmt --keep a.bd -o b.bd"), ==, 0);
    assert_file("b.bd", UNTIDY "O");

    g_auto(Result) result = run_cavecheck("fmt a.bd");
    g_assert_cmpint(result.status, ==, 2);
    assert_contains(result.err, "a.bd:3:13: error");
    assert_contains(result.out, "CaveTime=5O\n");
}

static void test_names_what_gdash_lacks(void)
{
    write_file("a.bd", PACK(CAVE("Rules=broadribb\n", "")));
    g_auto(Result) result = run_cavecheck("fmt a.bd");
    g_assert_cmpint(result.status, ==, 0);
    assert_contains(result.err, "Rules");
}

static void test_flatten_names_broken_replays(void)
{
    write_file("a.bd", PACK(CAVE("", "[objects]\n[Level=2]\nPoint=4 1 WALL\n[/objects]\n" WIN)));
    g_auto(Result) first = run_cavecheck("fmt --flatten a.bd");
    g_assert_cmpstr(first.err, ==, "");
    assert_lacks(first.out, "[objects]");

    g_auto(Result) second = run_cavecheck("fmt --flatten --level 2 a.bd");
    assert_contains(second.out, "\nWP.dw.XW\n");
    assert_contains(second.err, "breaks replay 1");
}

static void test_misuse_writes_nothing(void)
{
    static const char *const commands[] = {
        "fmt --write --check a.bd",
        "fmt a.bd a.bd",
        "fmt --write --cave 1 a.bd",
        "fmt --write --flatten --cave 2 a.bd",
        "fmt --write --flatten --level 1,2 a.bd",
        "fmt --write - <a.bd",
    };
    write_file("a.bd", UNTIDY);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_assert_cmpint(get_status(commands[i]), ==, 2);
    assert_file("a.bd", UNTIDY);
}

void add_fmt_tests(void)
{
    g_test_add_func("/fmt/check-then-write", test_check_then_write);
    g_test_add_func("/fmt/keep-copies-even-a-faulty-pack", test_keep_copies_even_a_faulty_pack);
    g_test_add_func("/fmt/names-what-gdash-lacks", test_names_what_gdash_lacks);
    g_test_add_func("/fmt/flatten-names-broken-replays", test_flatten_names_broken_replays);
    g_test_add_func("/fmt/misuse-writes-nothing", test_misuse_writes_nothing);
}
