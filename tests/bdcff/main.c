#include "tests/bdcff/tests.h"

CwPack *load_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    CwPack *pack = cw_pack_new_from_text(text, &error);
    g_assert_no_error(error);
    return pack;
}

char *dup_text(const CwPack *pack)
{
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(pack);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

void assert_text(const CwPack *pack, const char *expected)
{
    g_assert_nonnull(pack);
    g_autofree char *text = dup_text(pack);
    g_assert_cmpstr(text, ==, expected);
}

gint32 get_value(const CwPack *pack, const char *id, int level)
{
    return cw_attribute_get(cw_cave_attribute(id),
                            cw_cave_get_settings(cw_pack_get_cave(pack, 0), level));
}

char *describe_faults(const CwPack *pack)
{
    static const char *const severities[] = {"note", "warning", "error"};
    g_autoptr(GPtrArray) diagnostics = cw_pack_list_diagnostics(pack);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < diagnostics->len; i++) {
        const CwDiagnostic *fault = diagnostics->pdata[i];
        g_string_append_printf(text, "%s%d:%d %s %s", i > 0 ? " | " : "", fault->line,
                               fault->column, severities[fault->severity], fault->code);
    }
    return g_string_free(text, FALSE);
}

void add_table(const char *path, gconstpointer rows, gsize size, gsize count, GTestDataFunc test)
{
    for (gsize i = 0; i < count; i++) {
        gconstpointer row = (const char *)rows + i * size;
        g_autofree char *name = g_strconcat(path, "/", *(const char *const *)row, NULL);
        g_test_add_data_func(name, row, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_table_tests();
    add_value_tests();
    add_object_tests();
    add_move_tests();
    add_prop_tests();
    add_generator_tests();
    add_reading_tests();
    add_fault_tests();
    add_limit_tests();
    add_editing_tests();
    add_saving_tests();
    add_tidy_tests();
    add_property_tests();
    return g_test_run();
}
