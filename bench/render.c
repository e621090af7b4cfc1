/* How long painting takes, from a cold cache and from a warm one. */
#include "bdcff/drawing.h"
#include "bdcff/pack.h"
#include "bench/stopwatch.h"
#include "render/props.h"
#include "render/snapshot.h"
#include "render/tiles.h"

#include <stdio.h>

enum { TRIES = 30, WINDOW_WIDTH = 1920, WINDOW_HEIGHT = 1080 };

typedef struct {
    const CwCave *cave;
    CwScene scene;
    int size;
    CwTiles *tiles;
    cairo_t *window;
} Painting;

static CwPack *make_pack(int width, int height, int props)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "[BDCFF]\n[game]\n[cave]\nSize=%d %d\n"
                    "RandomFill=SPACE 110 BOULDER 60 DIAMOND 24 FIREFLYl 4\n",
                    width, height);
    for (int i = 0; i < props; i++)
        g_string_append_printf(text, "Prop=p%d %s %d %d\n", i, i % 2 ? "NOT" : "DRAGON", i % width,
                               i / width);
    g_string_append(text, "[/cave]\n[/game]\n[/BDCFF]\n");
    return cw_pack_new_from_text(text->str, NULL);
}

static void paint_warm(gpointer data)
{
    Painting *painting = data;
    CwScheme scheme = cw_scheme_from_settings(painting->cave->settings);
    cw_tiles_paint(cw_tiles_ensure(&painting->tiles, &scheme, painting->size), painting->window,
                   &painting->scene, cw_cave_get_visible_box(painting->cave), painting->size);
    CwPropScene props = cw_prop_scene_from_cave(painting->cave, CW_LOOK_EDIT, 0);
    cw_draw_props(painting->window, &props, painting->size);
}

static void paint_cold(gpointer data)
{
    Painting *painting = data;
    g_clear_pointer(&painting->tiles, cw_tiles_free);
    paint_warm(painting);
}

static void time_painting(int width, int height, int size, int props)
{
    g_autoptr(CwPack) pack = make_pack(width, height, props);
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    g_autoptr(CwGrid) grid = cw_cave_draw(cave, 1, 0, NULL);
    cairo_surface_t *window =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WINDOW_WIDTH, WINDOW_HEIGHT);
    Painting painting = {cave, {grid, CW_LOOK_EDIT}, size, NULL, cairo_create(window)};
    double cold = time_best_of(TRIES, paint_cold, &painting);
    double warm = time_best_of(TRIES, paint_warm, &painting);
    printf("%3d x %3d cells of %2d pixels, %4d props: %5.1f ms cold, %5.1f ms warm\n", width,
           height, size, props, cold * 1e3, warm * 1e3);
    cw_tiles_free(painting.tiles);
    cairo_destroy(painting.window);
    cairo_surface_destroy(window);
}

static void make_thumbnail(gpointer pack)
{
    cairo_surface_destroy(
        cw_snapshot_render_to_fit(&(CwSnapshot){cw_pack_get_cave(pack, 0), 1}, 150, 88));
}

int main(void)
{
    time_painting(40, 22, 24, 0);
    time_painting(40, 22, 48, 0);
    time_painting(512, 512, 2, 0);
    time_painting(512, 512, 3, 0);
    time_painting(512, 512, 7, 0);
    time_painting(512, 512, 12, 0);
    time_painting(64, 64, 16, 4096);
    g_autoptr(CwPack) pack = make_pack(40, 22, 0);
    printf("thumbnail of 40 x 22 cells: %.2f ms\n",
           time_best_of(TRIES, make_thumbnail, pack) * 1e3);
    return 0;
}
