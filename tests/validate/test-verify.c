/* The options of `cavecheck verify`. */
#include "tests/validate/harness.h"

static void test_exit_statuses(void)
{
    static const struct {
        const char *pack;
        const char *options;
        int status;
    } cases[] = {
        {PACK(PROVEN_CAVE), "--strict --require level", 0},
        {PACK(PROVEN_CAVE UNPROVEN_CAVE), "", 1},
        {PACK(PROVEN_CAVE UNPROVEN_CAVE), "--cave 1", 0},
        {PACK(PROVEN_CAVE UNPROVEN_CAVE), "--cave 1 --cave 2", 1},
        {PACK(PROVEN_CAVE UNPROVEN_CAVE), "--ignore no-exit,unproven-cave", 0},
        {PACK(CAVE("Decorative=true\n", "")), "--require level", 0},
        {PACK(CAVE("", WIN FALSE_WIN)), "--require none", 1},
        {PACK(CAVE("", STALE_WIN)), "", 0},
        {PACK(CAVE("", STALE_WIN)), "--strict", 1},
        {PACK(CAVE("DiamondsRequired=9\n", "")), "--require none", 1},
        {PACK(CAVE("DiamondsRequired=9\n", "")), "--require none --no-lint", 0},
        {PACK(CAVE("", REPLAY("Level=6\n", WINNING_MOVES))), "", 2},
        {PACK(TIGHT_CAVE), "--no-lint", 0},
        {PACK(TIGHT_CAVE), "--no-lint --require level", 1},
        {PACK(TIGHT_CAVE), "--no-lint --require level --level 2-4", 0},
        {PACK(TIGHT_CAVE), "--no-lint --level 5", 1},
        {PACK(TIGHT_CAVE), "--no-lint --min-spare 50 --max-spare 60", 0},
        {PACK(TIGHT_CAVE), "--no-lint --min-spare 59.9", 1},
        {PACK(TIGHT_CAVE), "--no-lint --max-spare 50", 1},
        {PACK(TIGHT_CAVE), "--no-lint --min-spare 50 --level 4", 1},
        {PACK(CAVE("CaveTime=60\n", REPLAY("", ".250 r5") WIN)), "--min-spare 50", 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %u: %s", i, cases[i].options);
        write_file("a.bd", cases[i].pack);
        g_autofree char *arguments = g_strconcat("a.bd ", cases[i].options, NULL);
        g_assert_cmpint(get_status(arguments), ==, cases[i].status);
    }
}

/* Packs of very different lengths, so that threads finish them out of order. */
static guint write_random_packs(void)
{
    static const char *const caves[] = {PROVEN_CAVE,
                                        UNPROVEN_CAVE,
                                        UNREADABLE_CAVE,
                                        TIGHT_CAVE,
                                        CAVE("", STALE_WIN FALSE_WIN),
                                        CAVE("", REPLAY("", ".4000"))};
    g_autoptr(GRand) random = g_rand_new_with_seed(1984);
    guint total = 0;
    for (int i = 0; i < 30; i++) {
        g_autoptr(GString) text = g_string_new("[BDCFF]\nVersion=0.5\n[game]\n");
        for (int count = 1 << g_rand_int_range(random, 0, 6); count > 0; count--, total++)
            g_string_append(text, caves[g_rand_int_range(random, 0, G_N_ELEMENTS(caves))]);
        g_string_append(text, "[/game]\n[/BDCFF]\n");
        g_autofree char *name = g_strdup_printf("packs/%02d.bd", i);
        write_file(name, text->str);
    }
    return total;
}

static void test_threads_do_not_change_the_report(void)
{
    write_random_packs();
    write_file("packs/10-empty.bd", "");
    g_auto(Result) alone = run_cavecheck("packs --verbose --shard 1/2 --jobs 1");
    assert_contains(alone.out, "packs/28.bd");
    for (int jobs = 2; jobs <= 32; jobs *= 4) {
        g_autofree char *arguments = g_strdup_printf("packs --verbose --shard 1/2 --jobs %d", jobs);
        g_auto(Result) together = run_cavecheck(arguments);
        g_assert_cmpstr(together.out, ==, alone.out);
        g_assert_cmpstr(together.err, ==, alone.err);
    }
}

static void test_shards_are_equal_and_cover_all(void)
{
    enum { SHARDS = 3 };
    guint total = write_random_packs();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int shard = 1; shard <= SHARDS; shard++) {
        g_autofree char *arguments =
            g_strdup_printf("packs --no-lint --shard %d/%d", shard, SHARDS);
        g_autoptr(json_object) report = run_for_json(arguments, 2);
        g_assert_cmpuint(get_int(report, "/summary/caves") - total / SHARDS, <=, 1);
        for (int i = 0; i < get_length(report, "/packs"); i++) {
            json_object *pack = json_object_array_get_idx(get_value(report, "/packs"), i);
            for (int k = 0; k < get_length(pack, "/caves"); k++) {
                json_object *cave = json_object_array_get_idx(get_value(pack, "/caves"), k);
                g_assert_true(
                    g_hash_table_add(seen, GINT_TO_POINTER(100 * i + get_int(cave, "/number"))));
            }
        }
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, total);
}

static void test_empty_shard_passes(void)
{
    write_file("a.bd", PACK(UNPROVEN_CAVE));
    g_assert_cmpint(get_status("a.bd --shard 1/2"), ==, 1);
    g_assert_cmpint(get_status("a.bd --shard 2/2"), ==, 0);
}

/* Under some seeds a wall stands in the corridor. */
#define CHANCY_OBJECTS "[objects]\nRandomFill=4 1 4 1 -1 -1 -1 -1 -1 DIRT WALL 128\n[/objects]\n"
#define UNDER_SEED(seed) REPLAY("RandomSeed=" #seed "\n", WINNING_MOVES)

static void test_seeds_tell_luck_from_skill(void)
{
    write_file("a.bd", PACK(PROVEN_CAVE CAVE("", CHANCY_OBJECTS UNDER_SEED(1) UNDER_SEED(2)
                                                     UNDER_SEED(3) UNDER_SEED(4))));
    g_autoptr(json_object) report = run_for_json("a.bd --seeds 40 --no-lint", 0);
    g_assert_cmpint(get_int(report, "/packs/0/caves/0/replays/0/other_seeds/won"), ==, 40);
    g_assert_cmpstr(get_string(report, "/packs/0/findings/0/code"), ==, "lucky-win");
    g_autofree char *pointer = g_strdup_printf("/packs/0/caves/1/replays/%d/other_seeds/won",
                                               get_int(report, "/packs/0/findings/0/replay") - 1);
    g_assert_cmpint(get_int(report, pointer), >, 5);
    g_assert_cmpint(get_int(report, pointer), <, 35);
    g_auto(Result) text = run_cavecheck("a.bd --seeds 40");
    assert_contains(text.out, "40/40 (100%)");
}

static void test_update_touches_only_drifted_wins(void)
{
#define UPDATED(win) PACK(CAVE("; mine\n", win REPLAY("Score=5\n", ".30")) CAVE("", WIN FALSE_WIN))
    write_file("a.bd", UPDATED(STALE_WIN));
    g_autoptr(json_object) report = run_for_json("a.bd --update", 1);
    g_assert_cmpstr(get_string(report, "/packs/0/findings/0/code"), ==, "updated-replay");
    g_assert_cmpstr(get_string(report, "/packs/0/caves/0/replays/0/verdict"), ==, "ok");
    g_assert_cmpstr(get_string(report, "/packs/0/caves/0/replays/1/verdict"), ==, "drifted");

    g_autofree char *expected =
        g_strdup_printf(UPDATED(REPLAY("Success=true\nScore=10\nCheckSum=%d\n", WINNING_MOVES)),
                        get_int(report, "/packs/0/caves/0/replays/0/checksum"));
    g_autofree char *saved = read_file("a.bd");
    g_assert_cmpstr(saved, ==, expected);
}

static void test_update_satisfies_strict(void)
{
    write_file("a.bd", PACK(CAVE("", STALE_WIN REPLAY("Success=false\n", WINNING_MOVES))));
    g_assert_cmpint(get_status("a.bd --strict"), ==, 1);
    g_assert_cmpint(get_status("a.bd --strict --update"), ==, 0);
    g_assert_cmpint(get_status("a.bd --strict"), ==, 0);
}

/* The pack is read from a pipe, which an edited file has replaced before the pipe ends. */
static void test_update_spares_a_file_that_changed(void)
{
    write_file("old", PACK(CAVE("", STALE_WIN)));
    write_file("new", PACK(CAVE("; edited\n", STALE_WIN)));
    g_auto(Result) result =
        run_shell("mkfifo a.bd; { cat old; mv new a.bd; } > a.bd & cavecheck --update a.bd");
    g_assert_cmpint(result.status, ==, 2);
    assert_contains(result.err, "changed");
    g_autofree char *kept = read_file("a.bd");
    g_assert_cmpstr(kept, ==, PACK(CAVE("; edited\n", STALE_WIN)));
    g_assert_cmpint(get_status("--update a.bd a.bd"), ==, 0);
}

static void test_mistyped_ignore_lines_are_told(void)
{
    write_file("a.bd",
               PACK_WITH("Ignore=lucky-win, no-exti\n", CAVE("Ignore=map-cat ; why\n", WIN)));
    g_auto(Result) result = run_cavecheck("a.bd");
    g_assert_cmpint(result.status, ==, 0);
    assert_contains(result.out, "a.bd:4: warning");
    assert_contains(result.out, "Did you mean “no-exit”");
    assert_contains(result.out, "a.bd:10: warning");
    assert_contains(result.out, "Did you mean “map-cut”");
    g_assert_cmpint(get_status("a.bd --strict --ignore unknown-code"), ==, 0);
}

void add_verify_tests(void)
{
    g_test_add_func("/verify/exit-statuses", test_exit_statuses);
    g_test_add_func("/verify/threads-do-not-change-the-report",
                    test_threads_do_not_change_the_report);
    g_test_add_func("/verify/shards-are-equal-and-cover-all", test_shards_are_equal_and_cover_all);
    g_test_add_func("/verify/empty-shard-passes", test_empty_shard_passes);
    g_test_add_func("/verify/seeds-tell-luck-from-skill", test_seeds_tell_luck_from_skill);
    g_test_add_func("/verify/update-touches-only-drifted-wins",
                    test_update_touches_only_drifted_wins);
    g_test_add_func("/verify/update-spares-a-file-that-changed",
                    test_update_spares_a_file_that_changed);
    g_test_add_func("/verify/mistyped-ignore-lines-are-told", test_mistyped_ignore_lines_are_told);
    g_test_add_func("/verify/update-satisfies-strict", test_update_satisfies_strict);
}
