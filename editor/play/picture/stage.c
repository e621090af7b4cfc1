#include "editor/play/picture/stage.h"

#include "render/props.h"
#include "render/tiles.h"
#include "sim/game/motion.h"

#include <math.h>
#include <string.h>

enum {
    CLASSIC_COLUMNS = 24,
    CLASSIC_ROWS = 14,
    SMALLEST_CELL = 10,
    COMFORTABLE_CELL = 24,
    LARGEST_CELL = 96,
    CAMERA_LAG_US = 160 * 1000,
    CAMERA_JUMP_CELLS = 48,
};

struct CwStagePicture {
    const CwState *state;
    int frame;
    CwBox box;
    gboolean slides;
    CwGrid *before;
    CwGrid *after;
    CwGrid *ground; /* `after` without the things that are on their way */
    CwPoint player_before;
    CwPoint player_after;
    GArray *prop_cells_before; /* CwPoint */
    GArray *prop_cells_after;
    GArray *motions;
    CwScheme scheme;
    CwTiles *tiles;

    gint64 camera_time_us; /* 0 until it has been aimed */
    double camera_x;
    double camera_y;
};

CwStagePicture *cw_stage_picture_new(void)
{
    CwStagePicture *picture = g_new0(CwStagePicture, 1);
    picture->motions = g_array_new(FALSE, FALSE, sizeof(CwMotion));
    picture->prop_cells_before = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    picture->prop_cells_after = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    return picture;
}

void cw_stage_picture_reset(CwStagePicture *picture)
{
    g_clear_pointer(&picture->before, cw_grid_free);
    g_clear_pointer(&picture->after, cw_grid_free);
    g_clear_pointer(&picture->ground, cw_grid_free);
    picture->state = NULL;
    picture->camera_time_us = 0;
}

void cw_stage_picture_free(CwStagePicture *picture)
{
    cw_stage_picture_reset(picture);
    g_clear_pointer(&picture->tiles, cw_tiles_free);
    g_array_unref(picture->motions);
    g_array_unref(picture->prop_cells_before);
    g_array_unref(picture->prop_cells_after);
    g_free(picture);
}

static void read_prop_cells(const CwState *state, GArray *cells)
{
    const CwProps *props = cw_state_get_props(state);
    g_array_set_size(cells, props ? props->props->len : 0);
    for (guint i = 0; i < cells->len; i++)
        g_array_index(cells, CwPoint, i) = cw_state_peek_props(state)[i].cell;
}

/* What was the latest frame becomes the one before. */
static void turn_over(CwStagePicture *picture)
{
    CwGrid *grid = picture->before;
    GArray *prop_cells = picture->prop_cells_before;
    picture->before = picture->after;
    picture->after = grid;
    picture->prop_cells_before = picture->prop_cells_after;
    picture->prop_cells_after = prop_cells;
    picture->player_before = picture->player_after;
}

void cw_stage_picture_show(CwStagePicture *picture, const CwState *state)
{
    const CwSettings *settings = cw_state_get_settings(state);
    int frame = cw_state_get_variables(state)->frame;
    if (!picture->after || picture->after->width != settings->width ||
        picture->after->height != settings->height) {
        cw_stage_picture_reset(picture);
        picture->before = cw_grid_new(settings->width, settings->height, CW_ELEMENT_SPACE);
        picture->after = cw_grid_copy(picture->before);
        picture->ground = cw_grid_copy(picture->before);
        picture->slides = FALSE;
    } else if (frame != picture->frame) {
        turn_over(picture);
        picture->slides = ABS(frame - picture->frame) == 1;
    }
    if (!cw_box_equal(cw_attempt_get_view(state), picture->box)) {
        picture->slides = FALSE;
        picture->camera_time_us = 0;
    }
    picture->state = state;
    picture->box = cw_attempt_get_view(state);
    picture->frame = frame;
    picture->player_after = cw_state_get_player(state);
    picture->scheme = cw_scheme_from_settings(settings);
    cw_state_read_grid(state, picture->after);
    read_prop_cells(state, picture->prop_cells_after);
}

CwBox cw_stage_picture_get_box(const CwStagePicture *picture)
{
    return picture->box;
}

static double between(int from, int to, double progress)
{
    return from + (to - from) * progress;
}

static double keep_within(double middle, double span, int first, int last)
{
    if (span >= last + 1 - first)
        return (first + last + 1) / 2.0;
    return CLAMP(middle, first + span / 2, last + 1 - span / 2);
}

void cw_stage_picture_aim(CwStagePicture *picture, const CwInstant *instant, double columns,
                          double rows, double *x, double *y)
{
    CwBox box = cw_stage_picture_get_box(picture);
    CwPoint to = picture->player_after;
    CwPoint from = picture->slides ? picture->player_before : to;
    double dx = between(from.x, to.x, instant->progress) + 0.5 - picture->camera_x;
    double dy = between(from.y, to.y, instant->progress) + 0.5 - picture->camera_y;

    double pull = 1 - exp((double)(picture->camera_time_us - instant->time_us) / CAMERA_LAG_US);
    if (picture->camera_time_us == 0 || hypot(dx, dy) > CAMERA_JUMP_CELLS)
        pull = 1;
    picture->camera_time_us = instant->time_us;
    picture->camera_x += dx * pull;
    picture->camera_y += dy * pull;
    *x = keep_within(picture->camera_x, columns, box.left, box.right);
    *y = keep_within(picture->camera_y, rows, box.top, box.bottom);
}

int cw_stage_picture_choose_cell_size(const CwStagePicture *picture, int width, int height,
                                      gboolean follow)
{
    CwBox box = cw_stage_picture_get_box(picture);
    int size = MIN(width / cw_box_width(box), height / cw_box_height(box));
    if (follow)
        size = MAX(size, MIN(width / CLASSIC_COLUMNS, height / CLASSIC_ROWS));
    if (size < SMALLEST_CELL)
        size = COMFORTABLE_CELL;
    return MIN(size, LARGEST_CELL);
}

/* The cells in the clip, and those from which something may be sliding into it. */
static CwBox find_cells_to_draw(const CwStagePicture *picture, cairo_t *cr, int cell_size)
{
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    return (CwBox){MAX((int)(left / cell_size) - 1, 0), MAX((int)(top / cell_size) - 1, 0),
                   MIN((int)(right / cell_size) + 1, picture->after->width - 1),
                   MIN((int)(bottom / cell_size) + 1, picture->after->height - 1)};
}

/* What is being dug or collected stays until the digger is half way there. */
static void lift_movers(CwStagePicture *picture, double progress)
{
    CwGrid *ground = picture->ground;
    memcpy(ground->cells, picture->after->cells, cw_grid_count(ground) * sizeof *ground->cells);
    for (guint i = 0; i < picture->motions->len; i++) {
        CwPoint to = g_array_index(picture->motions, CwMotion, i).to;
        CwElement was =
            progress < 0.5 ? cw_grid_get(picture->before, to.x, to.y) : CW_ELEMENT_SPACE;
        cw_grid_set(ground, to.x, to.y, was);
    }
    for (guint i = 0; i < picture->motions->len; i++) {
        CwPoint from = g_array_index(picture->motions, CwMotion, i).from;
        if (cw_grid_get(ground, from.x, from.y) != cw_grid_get(picture->after, from.x, from.y))
            cw_grid_set(ground, from.x, from.y, CW_ELEMENT_SPACE);
    }
}

static void draw_movers(CwStagePicture *picture, cairo_t *cr, const CwScene *scene, double progress,
                        int cell_size)
{
    for (guint i = 0; i < picture->motions->len; i++) {
        CwMotion motion = g_array_index(picture->motions, CwMotion, i);
        cw_tiles_paint_figure(picture->tiles, cr, scene, motion.to,
                              round(between(motion.from.x, motion.to.x, progress) * cell_size),
                              round(between(motion.from.y, motion.to.y, progress) * cell_size),
                              cell_size);
    }
}

static void draw_props(const CwStagePicture *picture, cairo_t *cr, guint tick, double progress,
                       int cell_size)
{
    CwPropScene scene = cw_prop_scene_from_state(picture->state, tick);
    scene.bounds = picture->box;
    scene.progress = progress;
    if (picture->slides && picture->prop_cells_before->len == picture->prop_cells_after->len)
        scene.previous = (const CwPoint *)(void *)picture->prop_cells_before->data;
    cw_draw_props(cr, &scene, cell_size);
}

void cw_stage_picture_draw(CwStagePicture *picture, cairo_t *cr, const CwInstant *instant,
                           int cell_size, int scale)
{
    CwBox box = cw_stage_picture_get_box(picture);
    cairo_save(cr);
    cairo_rectangle(cr, box.left * cell_size, box.top * cell_size, cw_box_width(box) * cell_size,
                    cw_box_height(box) * cell_size);
    cairo_clip(cr);

    CwBox cells = find_cells_to_draw(picture, cr, cell_size);
    CwScene scene = {
        .grid = picture->after,
        .look = CW_LOOK_PLAY,
        .settings = cw_state_get_settings(picture->state),
        .variables = cw_state_get_variables(picture->state),
        .tick = (guint)(instant->time_us / G_TIME_SPAN_MILLISECOND / CW_TICK_MS),
        .flash = instant->flash,
        .sparkle = instant->sparkle,
        .covered = instant->covered,
    };
    g_array_set_size(picture->motions, 0);
    if (picture->slides && instant->progress < 1 && !instant->covered)
        cw_find_motions(picture->before, picture->after, scene.variables, cells, picture->motions);

    CwScene ground = scene;
    if (picture->motions->len > 0) {
        lift_movers(picture, instant->progress);
        ground.grid = picture->ground;
    }
    cw_tiles_ensure(&picture->tiles, &picture->scheme, MIN(cell_size * scale, CW_MAX_TILE_SIZE));
    cw_tiles_paint(picture->tiles, cr, &ground, cells, cell_size);
    draw_movers(picture, cr, &scene, instant->progress, cell_size);
    if (!instant->covered)
        draw_props(picture, cr, scene.tick, instant->progress, cell_size);
    cairo_restore(cr);
}
