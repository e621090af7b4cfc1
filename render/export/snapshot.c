#include "render/snapshot.h"

#include "bdcff/drawing.h"
#include "render/props.h"
#include "render/tiles.h"
#include "render/trail.h"
#include "render/vector.h"
#include "sim/playback.h"

#include <math.h>

static int get_level(const CwSnapshot *snapshot)
{
    return snapshot->replay ? snapshot->replay->level : snapshot->level;
}

static CwGrid *draw_grid(const CwSnapshot *snapshot)
{
    gint32 seed = snapshot->replay ? snapshot->replay->seed : snapshot->seed;
    return cw_cave_draw(snapshot->cave, get_level(snapshot), seed, NULL);
}

static CwScene make_scene(const CwSnapshot *snapshot, const CwGrid *grid)
{
    return (CwScene){grid, snapshot->look,
                     cw_cave_get_settings(snapshot->cave, get_level(snapshot))};
}

static void move_to_grid(const CwSnapshot *snapshot, cairo_t *cr, double cell_size)
{
    CwBox box = cw_cave_get_visible_box(snapshot->cave);
    cairo_translate(cr, -box.left * cell_size, -box.top * cell_size);
}

static void draw_overlays(const CwSnapshot *snapshot, cairo_t *cr, double cell_size)
{
    CwPropScene props = cw_prop_scene_from_cave(snapshot->cave, snapshot->look, 0);
    cw_draw_props(cr, &props, cell_size);
    if (!snapshot->replay)
        return;
    CwRun run;
    g_autoptr(GArray) trail = cw_replay_dup_trail(snapshot->replay, snapshot->cave, &run);
    cw_draw_trail(cr, (const CwPoint *)trail->data, trail->len, cell_size);
    if (run.outcome != CW_OUTCOME_EXITED && run.death.cause != CW_DEATH_NONE)
        cw_draw_death_marker(cr, run.death.place, cell_size);
}

cairo_surface_t *cw_snapshot_render(const CwSnapshot *snapshot, int cell_size)
{
    g_autoptr(CwGrid) grid = draw_grid(snapshot);
    CwScene scene = make_scene(snapshot, grid);
    CwScheme scheme = cw_scheme_from_settings(scene.settings);
    g_autoptr(CwTiles) tiles = cw_tiles_new(&scheme, cell_size);
    cairo_surface_t *image =
        cw_tiles_render(tiles, &scene, cw_cave_get_visible_box(snapshot->cave));
    cairo_t *cr = cairo_create(image);
    move_to_grid(snapshot, cr, cell_size);
    draw_overlays(snapshot, cr, cell_size);
    cairo_destroy(cr);
    return image;
}

cairo_surface_t *cw_snapshot_render_to_fit(const CwSnapshot *snapshot, int width, int height)
{
    CwBox box = cw_cave_get_visible_box(snapshot->cave);
    double fit = MIN((double)width / cw_box_width(box), (double)height / cw_box_height(box));
    int cell_size = CLAMP((int)ceil(fit), 1, CW_MAX_TILE_SIZE);
    cairo_surface_t *whole = cw_snapshot_render(snapshot, cell_size);
    if (cell_size == fit)
        return whole;

    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, MAX(1, (int)lround(fit * cw_box_width(box))),
                                   MAX(1, (int)lround(fit * cw_box_height(box))));
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, fit / cell_size, fit / cell_size);
    cairo_set_source_surface(cr, whole, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    if (fit >= 1)
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(whole);
    return image;
}

void cw_snapshot_draw(const CwSnapshot *snapshot, cairo_t *cr, double cell_size)
{
    g_autoptr(CwGrid) grid = draw_grid(snapshot);
    CwScene scene = make_scene(snapshot, grid);
    CwScheme scheme = cw_scheme_from_settings(scene.settings);
    cairo_save(cr);
    move_to_grid(snapshot, cr, cell_size);
    cw_draw_scene(cr, &scheme, &scene, cw_cave_get_visible_box(snapshot->cave), cell_size);
    draw_overlays(snapshot, cr, cell_size);
    cairo_restore(cr);
}
