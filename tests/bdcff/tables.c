/* The tables of attributes and elements have no gaps and no doubles. */
#include "bdcff/read/keys.h"
#include "bdcff/text/value.h"
#include "tests/bdcff/tests.h"

static void check_rows(const CwAttribute *table, guint count, CwScope scope)
{
    for (const CwAttribute *row = table; row < table + count; row++) {
        g_assert_cmpstr(row->label, !=, "");
        g_assert_true(g_str_has_suffix(row->help, "."));
        g_assert_nonnull(cw_attribute_topic_get_label(row->topic));
        for (int level = 0; level < CW_N_LEVELS && !cw_attribute_is_text(row); level++)
            g_assert_true(cw_value_is_valid(row->type, row->defaults[level]));
        if (row->key == NULL)
            continue;
        const CwKey *key = cw_key_find(row->key, scope);
        g_assert_true(key->attributes[row->position - 1] == row);
        for (guint position = 0; position < key->count; position++)
            g_assert_nonnull(key->attributes[position]);
    }
}

static void test_rows(void)
{
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    check_rows(table, count, CW_SCOPE_CAVE);
    table = cw_pack_attributes(&count);
    check_rows(table, count, CW_SCOPE_GAME);
}

static void test_applies(void)
{
    gboolean present[CW_N_ELEMENTS] = {FALSE};
    CwSettings settings[CW_N_LEVELS];
    cw_settings_init(settings);
    g_assert_true(cw_attribute_applies(cw_cave_attribute("cave_time"), settings, present));
    g_assert_true(cw_attribute_applies(cw_cave_attribute("frame_ms"), settings, present));
    g_assert_false(cw_attribute_applies(cw_cave_attribute("cave_delay"), settings, present));
    g_assert_false(cw_attribute_applies(cw_cave_attribute("slime_pass_mask"), settings, present));

    present[CW_ELEMENT_SLIME] = present[CW_ELEMENT_FIREFLY_DOWN] = TRUE;
    g_assert_true(cw_attribute_applies(cw_cave_attribute("slime_pass_mask"), settings, present));
    g_assert_false(cw_attribute_applies(cw_cave_attribute("slime_pass_chance"), settings, present));
    g_assert_true(cw_attribute_applies(cw_cave_attribute("firefly_blast"), settings, present));
    g_assert_false(cw_attribute_applies(cw_cave_attribute("butterfly_blast"), settings, present));
}

static void test_families(void)
{
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        CwElement head = cw_element_family(element);
        g_assert_cmpint(cw_element_family(head), ==, head);
        g_assert_cmpint(cw_element_family(element | CW_ELEMENT_MARK), ==, head);
        if (cw_element_has(element, CW_TRAIT_FALLING))
            g_assert_cmpint(head, ==, element - 1);
        if (cw_direction_is_orthogonal(cw_elements[element].facing))
            g_assert_cmpint(head, ==, cw_element_facing(element, CW_DIRECTION_UP));
    }
}

void add_table_tests(void)
{
    g_test_add_func("/tables/families", test_families);
    g_test_add_func("/tables/rows", test_rows);
    g_test_add_func("/tables/applies", test_applies);
}
