#include "tests/render/suite.h"

#include <stdlib.h>

CwPack *make_pack(const char *lines)
{
    g_autofree char *text =
        g_strdup_printf("[BDCFF]\n[game]\n[cave]\n%s\n[/cave]\n[/game]\n[/BDCFF]\n", lines);
    CwPack *pack = cw_pack_new_from_text(text, NULL);
    g_assert_true(cw_pack_get_cave(pack, 0)->readable);
    return pack;
}

cairo_surface_t *make_image(int width, int height)
{
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
}

cairo_surface_t *render_scene(const CwScene *scene, int size)
{
    CwScheme scheme = cw_scheme_from_settings(NULL);
    g_autoptr(CwTiles) tiles = cw_tiles_new(&scheme, size);
    return cw_tiles_render(tiles, scene, cw_grid_get_box(scene->grid));
}

guint32 get_pixel(cairo_surface_t *image, int x, int y)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_stride(image) / 4 + x] & 0xffffff;
}

/* The largest difference in any channel. */
static int colour_distance(guint32 a, guint32 b)
{
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8)
        distance = MAX(distance, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return distance;
}

int count_differences(cairo_surface_t *a, cairo_surface_t *b, int tolerance)
{
    int width = cairo_image_surface_get_width(a);
    int height = cairo_image_surface_get_height(a);
    g_assert_cmpint(cairo_image_surface_get_width(b), ==, width);
    g_assert_cmpint(cairo_image_surface_get_height(b), ==, height);
    int count = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            count += colour_distance(get_pixel(a, x, y), get_pixel(b, x, y)) > tolerance;
    return count;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_element_tests();
    add_painting_tests();
    add_prop_tests();
    add_export_tests();
    return g_test_run();
}
