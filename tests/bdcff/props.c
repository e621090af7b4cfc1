/* Reading and writing the lines of props. */
#include "tests/bdcff/tests.h"

/* The first of the lines is line 4 of the file. */
static CwPack *read_lines(const char *lines)
{
    g_autofree char *text = g_strdup_printf(
        "[BDCFF]\n[cave]\nSize=12 8\n%s\n[objects]\nPoint=1 1 GUY\n[/objects]\n[/cave]\n", lines);
    return load_text(text);
}

static void test_faults(void)
{
    static const struct {
        const char *lines;
        const char *code;
        int line;
        const char *advice;
    } cases[] = {
        {"Prop=a DRAGN 1 1", "unknown-prop-kind", 4, "DRAGON"},
        {"Prop=a DRAGON 1 1 paec:2", "unknown-prop-option", 4, "pace"},
        {"Prop=a KEY 1 1 pace:2", "unknown-prop-option", 4, "KEY"},
        {"Prop=a DRAGON 1 1 pace:0", "bad-prop-value", 4, "limit"},
        {"Prop=a DRAGON 1 1 fears:swrod\nProp=sword SWORD 1 1", "unknown-prop", 4, "sword"},
        {"Prop=a BOOT 1 1 facing:north", "bad-prop-value", 4, "right"},
        {"Prop=a SENSOR 1 1 sees:BOLDER", "bad-prop-value", 4, "BOULDER"},
        {"Prop=a KEY 1 1 takable:maybe", "bad-prop-value", 4, "true"},
        {"Prop=a KEY 1", "bad-prop-value", 4, "missing"},
        {"Prop=a KEY 12 1", "prop-outside", 4, "11,7"},
        {"Prop=a KEY 1 1\nProp=A KEY 2 2", "bad-prop-name", 5, "taken"},
        {"Prop=a.b KEY 1 1", "bad-prop-name", 4, "one word"},
        {"Prop=a KEY 1 1 on:b\nProp=b KEY 1 1 on:a", "loop-of-masters", 4, "itself"},
        {"Prop=a NOT 1 1\nWire=a b", "wire-to-nowhere", 5, "no prop"},
        {"Prop=a NOT 1 1\nProp=k KEY 1 1\nWire=a k", "wire-to-nowhere", 6, "no input"},
        {"Prop=a BOOT 1 1\nWire=a a", "wire-to-nowhere", 5, "no output"},
        {"Prop=a AND 1 1\nWire=a a.set", "wire-to-nowhere", 5, "“b”"},
        {"Prop=a NOT 1 1\nWire=a a\nWire=a a", "two-sources", 6, "OR"},
        {"Room=a 0 0 3 3 Yelow", "bad-prop-value", 4, "colour"},
        {"Room=hall 0 0 3 3\nLink=hall up hal", "unknown-room", 5, "hall"},
        {"Room=a 0 0 3 3\nLink=a up a\nLink=a up a", "two-links", 6, "same side"},
        {"Room=a 0 0 3 3\nLink=a up a too", "bad-prop-value", 5, "should end"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CwPack) pack = read_lines(cases[i].lines);
        g_autoptr(GPtrArray) faults = cw_pack_list_diagnostics(pack);
        g_assert_false(cw_pack_get_cave(pack, 0)->readable);
        g_assert_cmpuint(faults->len, ==, 1);
        const CwDiagnostic *fault = faults->pdata[0];
        g_assert_cmpstr(fault->code, ==, cases[i].code);
        g_assert_cmpint(fault->line, ==, cases[i].line);
        g_assert_nonnull(strstr(fault->message, cases[i].advice));
    }
}

static void assert_lines(const CwProps *props, CwPropList list, const char *expected)
{
    g_auto(GStrv) values = cw_props_format(props, list);
    g_autofree char *joined = g_strjoinv("\n", values);
    g_assert_cmpstr(joined, ==, expected);
}

static void test_only_changed_lines_are_respelled(void)
{
    g_autoptr(CwPack) pack = read_lines(
        "Prop=a  lever 1 1 works:belt direction ; mine\nProp=b key 2 2 COLOR:red\nProp=c BLOB 1 1\n"
        "Prop=s SIGN 3 3 text:Up; then\\nleft");
    g_autoptr(CwProps) props = cw_props_copy(cw_pack_get_cave(pack, 0)->props);
    g_assert_cmpint(cw_props_prop(props, 0)->works, ==, CW_ELEMENT_CONVEYOR_DIRECTION_SWITCH);
    g_assert_cmpstr(cw_props_prop(props, 2)->text, ==, "Up; then\nleft");
    cw_props_prop(props, 1)->position.x = 5;
    assert_lines(props, CW_LIST_PROP,
                 "a  lever 1 1 works:belt direction ; mine\nb KEY 5 2 colour:Red\ns SIGN 3 3 "
                 "text:Up; then\\nleft\nc BLOB 1 1");
}

void add_prop_tests(void)
{
    g_test_add_func("/props/faults", test_faults);
    g_test_add_func("/props/only-changed-lines-are-respelled",
                    test_only_changed_lines_are_respelled);
}
