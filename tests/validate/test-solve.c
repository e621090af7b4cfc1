/* cavecheck solve, as people run it. */
#include "tests/validate/harness.h"

#define NO_EXIT_CAVE "[cave]\nSize=5 3\n[map]\nWWWWW\nWP.dW\nWWWWW\n[/map]\n[/cave]\n"
#define HOPELESS_CAVE                                                            \
    "[cave]\nSize=12 5\nDiamondsRequired=1\n[map]\nWWWWWWWWWWWW\nWP.r....WWWW\n" \
    "W.......rrdW\nW......XWWWW\nWWWWWWWWWWWW\n[/map]\n[/cave]\n"

static void test_report(void)
{
    write_file("mixed.bd",
               PACK_WITH("Levels=1\n", UNPROVEN_CAVE PROVEN_CAVE NO_EXIT_CAVE HOPELESS_CAVE));
    g_autoptr(json_object) report = run_for_json("solve mixed.bd --frames 50000 --jobs 1", 1);
    g_assert_cmpstr(get_string(report, "/packs/0/caves/0/levels/0/result"), ==, "solved");
    g_assert_cmpint(get_int(report, "/packs/0/caves/0/levels/0/frames"), ==, 30);
    g_assert_cmpstr(get_string(report, "/packs/0/caves/1/levels/0/source"), ==, "pack");
    g_assert_cmpstr(get_string(report, "/packs/0/caves/2/levels/0/result"), ==, "impossible");
    g_assert_cmpstr(get_string(report, "/packs/0/caves/3/levels/0/result"), ==, "not-found");
    g_autoptr(json_object) fresh = run_for_json("solve mixed.bd --cave 2 --fresh", 0);
    g_assert_cmpstr(get_string(fresh, "/packs/0/caves/0/levels/0/source"), ==, "search");
}

static void test_saving(void)
{
    write_file("open.bd", PACK(UNPROVEN_CAVE));
    g_assert_cmpint(get_status("solve open.bd -o copy.bd"), ==, 0);
    g_assert_cmpint(get_status("verify --require level copy.bd"), ==, 0);
    g_autofree char *untouched = read_file("open.bd");
    g_assert_cmpstr(untouched, ==, PACK(UNPROVEN_CAVE));

    g_assert_cmpint(get_status("solve open.bd --write"), ==, 0);
    g_autofree char *once = read_file("open.bd");
    assert_contains(once, "Player=solver");
    g_assert_cmpint(get_status("solve open.bd --write"), ==, 0);
    g_autofree char *twice = read_file("open.bd");
    g_assert_cmpstr(twice, ==, once);
}

/* The signal is sent once the first cave is reported; the second would take an hour. */
static void test_interrupt(void)
{
    write_file("long.bd", PACK_WITH("Levels=1\n", UNPROVEN_CAVE HOPELESS_CAVE));
    g_auto(Result) result =
        run_shell("sh -c 'echo $$; exec cavecheck solve long.bd --write --time 3600' | "
                  "{ read -r pid; read -r path; read -r first; kill -INT \"$pid\"; cat; }");
    assert_contains(result.out, "Interrupted");
    g_assert_cmpint(get_status("verify long.bd --cave 1"), ==, 0);
}

static void test_unwritable_pack_is_refused_at_once(void)
{
    write_file("long.bd", PACK(HOPELESS_CAVE));
    g_assert_cmpint(get_status("solve long.bd --time 3600 -o no/such.bd"), ==, 2);
    g_auto(Result) result =
        run_shell("chmod a-w long.bd; cavecheck solve long.bd --time 3600 --write");
    g_assert_cmpint(result.status, ==, 2);
    assert_contains(result.err, "Permission denied");
}

/* The pipe has lost its only reader before the search begins. */
static void test_closed_pipe_loses_no_win(void)
{
    write_file("open.bd", PACK(UNPROVEN_CAVE));
    g_auto(Result) result =
        run_shell("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; cavecheck solve open.bd --write >&4");
    assert_contains(result.err, "Broken pipe");
    g_assert_cmpint(get_status("verify open.bd"), ==, 0);
}

static void test_misuse(void)
{
    static const char *const wrong[] = {"--time 0",        "--frames -1", "--memory 1",
                                        "--write -o x.bd", "-o -",        "one.bd -o x.bd"};
    write_file("one.bd", PACK(UNPROVEN_CAVE));
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *arguments = g_strconcat("solve one.bd ", wrong[i], NULL);
        g_assert_cmpint(get_status(arguments), ==, 2);
    }
}

void add_solve_tests(void)
{
    g_test_add_func("/cavecheck/solve/report", test_report);
    g_test_add_func("/cavecheck/solve/saving", test_saving);
    g_test_add_func("/cavecheck/solve/interrupt", test_interrupt);
    g_test_add_func("/cavecheck/solve/unwritable-pack-is-refused-at-once",
                    test_unwritable_pack_is_refused_at_once);
    g_test_add_func("/cavecheck/solve/closed-pipe-loses-no-win", test_closed_pipe_loses_no_win);
    g_test_add_func("/cavecheck/solve/misuse", test_misuse);
}
