/* A whole pack is refused when it is past a limit, and read when it is within them. */
#include "tests/bdcff/tests.h"

typedef struct {
    const char *name;
    const char *head;
    const char *repeated;
    guint times;
    const char *refusal; /* NULL if the pack is read */
} Bulk;

static const Bulk bulks[] = {
    {"ten-thousand-caves", "", "[cave]\n", 10000, NULL},
    {"a-million-frames", "[cave]\nSize=512 512\n[replay]\n", "r500 l500\n", 1000, NULL},
    {"caves", "", "[cave]\n", CW_MAX_CAVES + 1, "caves"},
    {"cells", "Size=1024 1024\n", "[cave]\n", 200, "cells in all caves"},
    {"replays", "[cave]\n", "[demo]\n", CW_MAX_REPLAYS + 1, "replays"},
    {"faults", "[cave]\n", "?\n", CW_MAX_FAULTS + 1, "not understood"},
    {"errors", "[cave]\n", "Size=x\n", CW_MAX_MISTAKES + 1, "errors"},
    {"drawing", "[cave]\nSize=1024 1024\n", "[demo]\n", 3000, "to draw"},
    {"playing", "[cave]\nSize=1024 1024\n", "[demo]\n.2000000\n", 1, "to play"},
};

static void test_bulk(gconstpointer data)
{
    const Bulk *row = data;
    g_autoptr(GString) text = g_string_new(row->head);
    for (guint i = 0; i < row->times; i++)
        g_string_append(text, row->repeated);
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = cw_pack_new_from_text(text->str, &error);
    if (row->refusal == NULL) {
        g_assert_no_error(error);
        g_assert_true(cw_pack_get_cave(pack, 0)->readable);
    } else {
        g_assert_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT);
        g_assert_nonnull(strstr(error->message, row->refusal));
    }
}

static void test_wide_map(void)
{
    g_autofree char *row = g_strnfill(CW_MAX_SIDE + 1, '.');
    g_autofree char *text = g_strconcat("[cave]\n[map]\n", row, NULL);
    g_autoptr(CwPack) pack = load_text(text);
    g_autofree char *faults = describe_faults(pack);
    g_assert_cmpstr(faults, ==, "3:1025 error limit");
}

static void test_long_name(void)
{
    g_autofree char *name = g_strnfill(CW_MAX_TEXT_BYTES + 1, 'x');
    g_autofree char *text = g_strconcat("[cave]\nName=", name, NULL);
    g_autoptr(CwPack) pack = load_text(text);
    g_autofree char *faults = describe_faults(pack);
    g_assert_cmpstr(faults, ==, "2:0 warning limit");
    g_assert_null(cw_pack_set_cave_text(pack, 0, cw_cave_attribute("name"), name, NULL));
}

void add_limit_tests(void)
{
    ADD_TABLE("/limits", bulks, test_bulk);
    g_test_add_func("/limits/long-name", test_long_name);
    g_test_add_func("/limits/wide-map", test_wide_map);
}
