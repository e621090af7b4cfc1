/* What a finding carries besides its code, and its page in the manual. */
#include "tests/lint/tests.h"

static void assert_on_line(const CwPack *pack, const CwFinding *finding, const char *expected)
{
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(pack);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_assert_cmpstr(lines[finding->line - 1], ==, expected);
}

static void test_sealed_on_some_levels(void)
{
    g_autoptr(CwPack) pack =
        sample_new("[objects]\n[Level=2,4]\nPoint=3 1 WALL\n[/Level]\n[/objects]", "XP.d/");
    g_autoptr(GPtrArray) findings = cw_lint_cave(pack, 0, CW_ALL_LEVELS, 0);
    g_assert_cmpuint(findings->len, ==, 1);
    const CwFinding *finding = findings->pdata[0];
    g_assert_true(cw_lint_find_check(finding->code) == cw_lint_find_check("diamonds-sealed"));
    g_assert_cmphex(finding->levels, ==, cw_level_bit(2) | cw_level_bit(4));
    g_assert_cmpint(finding->cave, ==, 0);
    g_assert_cmpuint(finding->cells->len, ==, 1);
    g_assert_true(cw_point_equal(g_array_index(finding->cells, CwPoint, 0), (CwPoint){4, 1}));
    g_assert_nonnull(finding->advice);
    assert_on_line(pack, finding, "WXP.dW");

    g_assert_null(cw_lint_prove_impossible(cw_pack_get_cave(pack, 0), 1));
    CwFinding *proof = cw_lint_prove_impossible(cw_pack_get_cave(pack, 0), 2);
    g_assert_cmpstr(proof->message, ==, finding->message);
    cw_finding_free(proof);
}

static void test_lines(void)
{
    g_autoptr(CwPack) pack =
        sample_new("DiamondsRequired=5\n[objects]\nPoint=5 1 OUTBOX\n[/objects]", "P.dW./");
    g_autoptr(GPtrArray) findings = cw_lint_cave(pack, 0, CW_ALL_LEVELS, 0);
    g_assert_cmpuint(findings->len, ==, 2);
    assert_on_line(pack, findings->pdata[0], "Point=5 1 OUTBOX");
    assert_on_line(pack, findings->pdata[1], "DiamondsRequired=5");
}

static void test_guess_is_no_proof(void)
{
    g_autoptr(CwPack) pack = sample_new("", "QP.dXW./WWWWWWa/");
    g_assert_null(cw_lint_prove_impossible(cw_pack_get_cave(pack, 0), 1));
    g_autoptr(GPtrArray) findings = cw_lint_cave(pack, 0, cw_level_bit(1), cw_level_bit(1));
    g_assert_cmpuint(findings->len, ==, 0);
}

static void test_boilerplate_is_not_noted(void)
{
    g_autoptr(CwPack) pack =
        cw_pack_new_from_text("[cave]\nAmoebaTime=5\n[cave]\nAmoebaTime=5\nBonusTime=7\n", NULL);
    g_autoptr(GPtrArray) findings = cw_lint_cave(pack, 1, CW_ALL_LEVELS, CW_ALL_LEVELS);
    g_assert_cmpuint(findings->len, ==, 1);
    const CwFinding *note = findings->pdata[0];
    g_assert_null(strstr(note->message, "AmoebaTime"));
    assert_on_line(pack, note, "BonusTime=7");
}

static void test_manual(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", "checks.md", NULL);
    g_autofree char *manual = NULL;
    g_assert_true(g_file_get_contents(path, &manual, NULL, NULL));

    guint count = 0;
    const CwLintCheck *checks = cw_lint_checks(&count);
    for (guint i = 0; i < count; i++) {
        g_autofree char *opening = g_strdup_printf("\n### %s\n\nSeverity: %s.", checks[i].code,
                                                   cw_severity_get_name(checks[i].severity));
        if (strstr(manual, opening) == NULL)
            g_test_fail_printf("docs/checks.md has no section for %s with its severity",
                               checks[i].code);
    }
}

void add_finding_tests(void)
{
    g_test_add_func("/lint/finding/sealed-on-some-levels", test_sealed_on_some_levels);
    g_test_add_func("/lint/finding/lines", test_lines);
    g_test_add_func("/lint/finding/guess-is-no-proof", test_guess_is_no_proof);
    g_test_add_func("/lint/finding/boilerplate-is-not-noted", test_boilerplate_is_not_noted);
    g_test_add_func("/lint/manual", test_manual);
}
