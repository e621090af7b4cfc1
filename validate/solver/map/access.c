#include "validate/solver/map/access.h"

void cw_access_init(CwAccess *access, const CwView *view)
{
    access->view = view;
    for (int i = 0; i < CW_MAX_LAYERS; i++) {
        access->layers[i].reach = cw_board_new(view->chart);
        access->layers[i].fresh = cw_board_new(view->chart);
    }
    access->ground = cw_board_new(view->chart);
    access->scratch[0] = cw_board_new(view->chart);
    access->scratch[1] = cw_board_new(view->chart);
}

const CwLayer *cw_access_begin(CwAccess *access)
{
    const CwView *view = access->view;
    CwLayer *layer = &access->layers[0];
    access->count = 1;
    cw_board_copy(view->chart, access->ground, view->boards[CW_CLASS_GROUND]);
    cw_board_set_only(view->chart, layer->reach, view->player);
    cw_board_flood(view->chart, layer->reach, access->ground);
    cw_board_copy(view->chart, layer->fresh, layer->reach);
    return layer;
}

/* The rocks that can be undermined, pushed or rolled away from within `reach`, and the slime and
 * amoeba that time may clear. */
static gboolean find_loose(const CwView *view, const guint64 *reach, CwBoard loose)
{
    const guint64 *open = view->boards[CW_CLASS_OPEN];
    int down = view->down;
    int side = view->side;
    guint64 any = 0;
    CW_EACH_WORD (view->chart, i) {
        guint64 left = cw_board_look(reach, i, side);
        guint64 right = cw_board_look(reach, i, -side);
        guint64 pushed = (left & (right | cw_board_look(open, i, -side))) |
                         (right & cw_board_look(open, i, side));
        guint64 rolled = cw_board_look(view->boards[CW_CLASS_ROUND], i, down) &
                         ((left & cw_board_look(reach, i, down + side)) |
                          (right & cw_board_look(reach, i, down - side)));
        guint64 rocks =
            view->boards[CW_CLASS_ROCK][i] & (cw_board_look(reach, i, down) | pushed | rolled);
        guint64 amoeba = view->boards[CW_CLASS_AMOEBA][i] & cw_board_around(view->chart, reach, i);
        loose[i] = (rocks | amoeba) & ~reach[i];
        any |= loose[i];
    }
    return any != 0;
}

static gboolean find_breakable(const CwView *view, const guint64 *reach, CwBoard breakable)
{
    guint64 any = 0;
    cw_board_step(view->chart, breakable, reach);
    CW_EACH_WORD (view->chart, i) {
        breakable[i] &=
            ~reach[i] & (view->boards[CW_CLASS_WALL][i] | view->boards[CW_CLASS_ROCK][i]);
        any |= breakable[i];
    }
    return any != 0;
}

/* Beyond a wall, only a rock that stands on something solid counts as another obstacle. */
static void overlook_light_rocks(CwAccess *access)
{
    const CwView *view = access->view;
    CW_EACH_WORD (view->chart, i)
        access->ground[i] |= view->boards[CW_CLASS_AMOEBA][i] |
                             (view->boards[CW_CLASS_ROCK][i] &
                              cw_board_look(view->boards[CW_CLASS_GROUND], i, view->down));
}

const CwLayer *cw_access_deepen(CwAccess *access)
{
    const CwView *view = access->view;
    const CwLayer *last = &access->layers[access->count - 1];
    CwLayer *layer = &access->layers[access->count];
    CwDepth depth = last->depth;
    if (depth.walls == CW_WALL_LAYERS)
        return NULL;
    if (depth.rocks < CW_ROCK_LAYERS && find_loose(view, last->reach, layer->fresh)) {
        layer->depth = (CwDepth){depth.rocks + 1, 0};
    } else if (find_breakable(view, last->reach, layer->fresh)) {
        layer->depth = (CwDepth){CW_ROCK_LAYERS, depth.walls + 1};
        if (depth.walls == 0)
            overlook_light_rocks(access);
    } else {
        return NULL;
    }

    CW_EACH_WORD (view->chart, i)
        layer->reach[i] = last->reach[i] | layer->fresh[i];
    cw_board_flood(view->chart, layer->reach, access->ground);
    CW_EACH_WORD (view->chart, i)
        layer->fresh[i] = layer->reach[i] & ~last->reach[i];
    access->count++;
    return layer;
}

void cw_access_find_breach(CwAccess *access, const guint64 *goals, CwBoard breach)
{
    const CwChart *chart = access->view->chart;
    const guint64 *ground = access->view->boards[CW_CLASS_GROUND];
    CwBoard way = access->scratch[0];
    CwBoard within = access->scratch[1];
    cw_board_clear(chart, breach);
    for (int index = access->count - 1; index > 0; index--) {
        const CwLayer *layer = &access->layers[index];
        CW_EACH_WORD (chart, i) {
            way[i] = layer->fresh[i] & (goals[i] | cw_board_around(chart, breach, i));
            within[i] = layer->fresh[i] & access->ground[i];
        }
        cw_board_flood(chart, way, within);
        /* Walls that lie behind other walls are not to be worked on yet. */
        guint64 kept = layer->depth.walls > 0 ? 0 : G_MAXUINT64;
        CW_EACH_WORD (chart, i)
            breach[i] = (breach[i] & kept) |
                        (layer->fresh[i] & ~ground[i] & (way[i] | cw_board_around(chart, way, i)));
    }
}
