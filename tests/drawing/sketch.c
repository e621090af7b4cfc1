#include "tests/drawing/tests.h"

CwPack *sketch_new(const char *attributes, const char *objects)
{
    g_autofree char *text =
        g_strdup_printf("[BDCFF]\nVersion=0.5\n[game]\n[cave]\n%s\n[objects]\n%s\n"
                        "[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n",
                        attributes, objects);
    g_autoptr(GError) error = NULL;
    CwPack *pack = cw_pack_new_from_text(text, &error);
    g_assert_no_error(error);
    g_assert_true(cw_pack_get_cave(pack, 0)->readable);
    return pack;
}

CwGrid *sketch_draw(const char *attributes, const char *objects, gint32 seed)
{
    g_autoptr(CwPack) pack = sketch_new(attributes, objects);
    return cw_cave_draw(cw_pack_get_cave(pack, 0), 1, seed, NULL);
}

char *sketch_describe(const CwGrid *grid)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < cw_grid_count(grid); i++) {
        if (i > 0 && i % grid->width == 0)
            g_string_append_c(text, '/');
        g_string_append_c(text, cw_element_info(grid->cells[i])->map_code);
    }
    return g_string_free(text, FALSE);
}
