/* The forms of the report, and what each does with awkward names. */
#include "tests/validate/harness.h"

#define AWKWARD_NAME "100% <b>&\"{0}[a](1)]]>\033[2J"
#define AWKWARD_PATH "'a b,c:%.bd'"

static void write_awkward_pack(void)
{
    write_file("a b,c:%.bd", PACK(CAVE("Name=" AWKWARD_NAME "\n", FALSE_WIN) PROVEN_CAVE CAVE(
                                 "Decorative=true\n", "") UNREADABLE_CAVE CAVE("", STALE_WIN)));
}

static void test_text_is_one_line_when_all_is_well(void)
{
    write_file("a.bd", PACK(PROVEN_CAVE));
    g_auto(Result) result = run_cavecheck("a.bd");
    g_assert_cmpstr(result.out, ==, "1 of 1 cave proven, 1 replay played\n");
    g_assert_cmpstr(result.err, ==, "");
}

static void test_solving_is_not_advised_in_vain(void)
{
    write_file("a.bd", PACK(CAVE("", FALSE_WIN WIN)));
    g_auto(Result) result = run_cavecheck("a.bd");
    assert_contains(result.out, "Another replay wins this level, so delete this one");
    g_assert_null(strstr(result.out, "cavecheck solve"));
}

static void test_text_explains_each_fault(void)
{
    write_awkward_pack();
    g_auto(Result) result = run_cavecheck(AWKWARD_PATH);
    assert_contains(result.out, "a b,c:%.bd:16: error: cave 1 ");
    assert_contains(result.out, "frame 31");
    assert_contains(result.out, "still shut: 0 of 1");
    assert_contains(result.out, "cavecheck solve --write");
    assert_contains(result.out, ":12: error: cave 4: ");
    assert_contains(result.out, " | RandomFill=BOLDER 30\n      |            ^\n");
    assert_contains(result.out, "✗  ·  ·  ·  ·  unproven");
    assert_contains(result.out, "✓  =  =  =  =  proven");
    assert_lacks(result.out, "\033");
}

static void test_long_line_is_cut_round_its_fault(void)
{
    g_autofree char *padding = g_strnfill(5000, ' ');
    g_autofree char *text =
        g_strdup_printf(PACK(CAVE("", REPLAY("", "r%s?%sr"))), padding, padding);
    write_file("a.bd", text);
    g_auto(Result) result = run_cavecheck("info a.bd");
    g_assert_cmpuint(strlen(result.err), <, 600);
    g_auto(GStrv) lines = g_strsplit(result.err, "\n", -1);
    g_assert_cmpint(g_utf8_pointer_to_offset(lines[1], strchr(lines[1], '?')), ==,
                    strchr(lines[2], '^') - lines[2]);
}

/* script(1) gives the program a terminal. */
static void test_colour_is_for_terminals_that_want_it(void)
{
    g_autofree char *script = g_find_program_in_path("script");
    if (script == NULL) {
        g_test_skip("there is no script(1)");
        return;
    }
    write_file("a.bd", PACK(UNPROVEN_CAVE));
    g_auto(Result) coloured =
        run_shell("NO_COLOR= TERM=xterm script -qc 'cavecheck a.bd' /dev/null");
    assert_contains(coloured.out, "\033[1;31merror");
    g_auto(Result) plain = run_shell("NO_COLOR=1 TERM=xterm script -qc 'cavecheck a.bd' /dev/null");
    assert_contains(plain.out, "error");
    assert_lacks(plain.out, "\033[1");
}

static void test_json_has_the_figures_of_a_win(void)
{
    write_file("a.bd", PACK_WITH("Name=A pack\n",
                                 CAVE("CaveTime=60\nTimeValue=1\nFrameTime=100\n",
                                      REPLAY("Level=2\nRandomSeed=7\n", WINNING_MOVES " l9"))
                                     CAVE("", FALSE_WIN)));
    g_autoptr(json_object) report = run_for_json("a.bd", 1);
    g_assert_cmpstr(get_string(report, "/packs/0/name"), ==, "A pack");
    json_object *win = get_value(report, "/packs/0/caves/0/replays/0");
    g_assert_cmpint(get_int(win, "/level"), ==, 2);
    g_assert_cmpint(get_int(win, "/seed"), ==, 7);
    g_assert_cmpint(get_int(win, "/frames"), ==, 35);
    g_assert_cmpint(get_int(win, "/score"), ==, 10 + (get_int(win, "/time_left_ms") + 999) / 1000);
    g_assert_cmpstr(get_string(win, "/timings/real_seconds"), ==, "3.500");
    g_assert_cmpint(get_int(win, "/timings/exit_open_frame"), ==, 32);
    g_assert_cmpint(get_int(win, "/timings/slowest_frame_ms"), ==, 100);
    g_assert_cmpint(get_int(report, "/packs/0/findings/0/cave"), ==, 2);
    g_assert_cmpint(get_int(report, "/packs/0/findings/0/cells/0/x"), ==, 2);
    g_assert_cmpint(get_int(report, "/summary/frames"), ==, 35 + 31);
    g_assert_cmpint(get_int(report, "/summary/errors"), ==, 1);
}

static void test_boulder_caves_dialect_gets_a_note(void)
{
    write_file("a.bd", PACK(CAVE("TargetFps=8\n", WIN)));
    g_auto(Result) result = run_cavecheck("a.bd --require none --no-lint --strict");
    g_assert_cmpint(result.status, ==, 0);
    assert_contains(result.out, "[untraced-dialect]");
}

static void test_junit_counts_and_escapes(void)
{
    write_awkward_pack();
    g_auto(Result) result = run_cavecheck("--format junit -o out.xml " AWKWARD_PATH);
    g_assert_cmpint(result.status, ==, 2);
    g_autofree char *xml = read_file("out.xml");
    assert_contains(xml, "tests=\"5\" failures=\"1\" errors=\"1\" skipped=\"1\"");
    assert_contains(xml, "<failure type=\"broken-replay\"");
    g_auto(Result) name = run_shell("xmllint --xpath 'string(//testcase[1]/@name)' out.xml");
    assert_contains(name.out, "100% <b>&\"{0}[a](1)]]>");

    g_auto(Result) strict = run_cavecheck("--format junit --strict " AWKWARD_PATH);
    assert_contains(strict.out, "<failure type=\"drifted-replay\"");
}

static void test_sarif_has_a_rule_for_each_result(void)
{
    write_awkward_pack();
    g_auto(Result) result = run_cavecheck("--format sarif \"$PWD\"/" AWKWARD_PATH);
    g_autoptr(json_object) log = json_tokener_parse(result.out);
    g_assert_cmpstr(get_string(log, "/version"), ==, "2.1.0");
    g_assert_cmpint(get_length(log, "/runs/0/results"), ==, 3);
    for (int i = 0; i < 3; i++) {
        json_object *entry = json_object_array_get_idx(get_value(log, "/runs/0/results"), i);
        g_autofree char *rule =
            g_strdup_printf("/runs/0/tool/driver/rules/%d/id", get_int(entry, "/ruleIndex"));
        g_assert_cmpstr(get_string(log, rule), ==, get_string(entry, "/ruleId"));
    }
    json_object *place = get_value(log, "/runs/0/results/0/locations/0/physicalLocation");
    g_assert_cmpstr(get_string(place, "/artifactLocation/uri"), ==, "a%20b%2Cc%3A%25.bd");
    g_assert_cmpint(get_int(place, "/region/startLine"), ==, 16);
    assert_contains(get_string(log, "/runs/0/results/0/message/text"), "{{0}}[a] (1)");
}

static void test_github_commands_stay_on_their_lines(void)
{
    write_awkward_pack();
    write_file("x\n::error::y.bd", PACK(UNPROVEN_CAVE));
    g_auto(Result) result = run_cavecheck("--format github .");
    g_auto(GStrv) lines = g_strsplit(result.out, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 4 + 2);
    assert_contains(lines[0],
                    "::error file=a b%2Cc%3A%25.bd,line=16,title=broken-replay::cave 1 “100%25 ");
    assert_contains(lines[1], ",col=12,");
    g_assert_true(g_str_has_prefix(lines[2], "::warning "));
    assert_contains(lines[3], "file=x%0A%3A%3Aerror%3A%3Ay.bd,");
}

static void test_html_stands_alone_and_keeps_names_as_text(void)
{
    write_awkward_pack();
    write_file("b.bd", PACK_WITH("Name=<script>\n", PROVEN_CAVE));
    g_auto(Result) result = run_cavecheck("--format html .");
    g_assert_cmpint(result.status, ==, 2);
    assert_contains(result.out, "100% &lt;b&gt;&amp;&quot;");
    assert_contains(result.out, "Replay 1 fails on level 1");
    assert_contains(result.out, "class=chart");
    assert_contains(result.out, "prefers-color-scheme: dark");
    assert_lacks(result.out, "<script");
    assert_lacks(result.out, "http:");
    assert_lacks(result.out, "https:");
    g_auto(GStrv) parts = g_strsplit(result.out, "<img src=\"data:image/png;base64,iVBOR", -1);
    g_assert_cmpuint(g_strv_length(parts) - 1, ==, 5);
}

void add_report_tests(void)
{
    g_test_add_func("/reports/text-is-one-line-when-all-is-well",
                    test_text_is_one_line_when_all_is_well);
    g_test_add_func("/reports/text-explains-each-fault", test_text_explains_each_fault);
    g_test_add_func("/reports/solving-is-not-advised-in-vain", test_solving_is_not_advised_in_vain);
    g_test_add_func("/reports/long-line-is-cut-round-its-fault",
                    test_long_line_is_cut_round_its_fault);
    g_test_add_func("/reports/colour-is-for-terminals-that-want-it",
                    test_colour_is_for_terminals_that_want_it);
    g_test_add_func("/reports/json-has-the-figures-of-a-win", test_json_has_the_figures_of_a_win);
    g_test_add_func("/reports/boulder-caves-dialect-gets-a-note",
                    test_boulder_caves_dialect_gets_a_note);
    g_test_add_func("/reports/junit-counts-and-escapes", test_junit_counts_and_escapes);
    g_test_add_func("/reports/sarif-has-a-rule-for-each-result",
                    test_sarif_has_a_rule_for_each_result);
    g_test_add_func("/reports/github-commands-stay-on-their-lines",
                    test_github_commands_stay_on_their_lines);
    g_test_add_func("/reports/html-stands-alone-and-keeps-names-as-text",
                    test_html_stands_alone_and_keeps_names_as_text);
}
