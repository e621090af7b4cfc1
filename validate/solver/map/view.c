#include "validate/solver/map/view.h"

#include "validate/solver/map/portals.h"

enum { BLOCK = 16 };

CwView *cw_view_new(const CwState *start)
{
    const CwSettings *settings = cw_state_get_settings(start);
    CwView *view = g_new0(CwView, 1);
    view->chart = cw_chart_new(settings->width, settings->height, settings->diagonals_allowed);
    cw_chart_find_portals(view->chart, start);
    for (CwClass kind = 0; kind < CW_N_CLASSES; kind++)
        view->boards[kind] = cw_board_new(view->chart);
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++)
        view->classes[element] = cw_classify(element, start);

    /* Empty boards show a cave of steel, which is in no class. */
    view->cells = g_new(guint32, settings->width * settings->height);
    for (int i = 0; i < settings->width * settings->height; i++)
        view->cells[i] = CW_ELEMENT_STEEL;
    cw_view_look(view, start);
    return view;
}

void cw_view_free(CwView *view)
{
    cw_chart_free(view->chart);
    g_free(view->cells);
    g_free(view);
}

static void show(CwView *view, int index, CwElement element)
{
    int width = view->chart->width;
    int spot = cw_chart_spot(view->chart, (CwPoint){index % width, index / width});
    guint32 classes = view->classes[element];
    guint32 changed = classes ^ view->classes[view->cells[index]];
    view->cells[index] = element;
    if (changed >> CW_CLASS_ROCK & 1)
        view->rock_hash ^= cw_scramble(spot + 1);
    for (; changed; changed &= changed - 1) {
        int kind = __builtin_ctz(changed);
        cw_board_flip(view->boards[kind], spot);
        view->counts[kind] += (int)(classes >> kind & 1) * 2 - 1;
    }
}

static void show_range(CwView *view, const guint32 *cells, int first, int count)
{
    guint32 changed = 0;
    for (int i = 0; i < count; i++)
        changed |= (guint32)((cells[first + i] & CW_CELL_ELEMENT) != view->cells[first + i]) << i;
    for (; changed; changed &= changed - 1) {
        int index = first + __builtin_ctz(changed);
        show(view, index, cells[index] & CW_CELL_ELEMENT);
    }
}

/* A door is ground while its key is held, and a wall otherwise. */
static void follow_keys(CwView *view, const CwVariables *variables)
{
    for (guint kind = 0; kind < G_N_ELEMENTS(variables->keys); kind++) {
        if ((variables->keys[kind] > 0) == (view->keys >> kind & 1))
            continue;
        CwElement door = CW_ELEMENT_DOOR_1 + kind;
        for (int i = 0; i < view->chart->width * view->chart->height; i++)
            if (view->cells[i] == door)
                show(view, i, CW_ELEMENT_STEEL);
        view->classes[door] ^= 1U << CW_CLASS_GROUND | 1U << CW_CLASS_WALL;
        view->keys ^= 1U << kind;
    }
}

void cw_view_look_ahead(CwView *view, const CwState *state)
{
    const CwChart *chart = view->chart;
    const CwVariables *variables = cw_state_get_variables(state);
    const guint32 *cells = cw_state_peek_cells(state);
    int count = chart->width * chart->height;
    follow_keys(view, variables);

    int first = 0;
    for (; first + BLOCK <= count; first += BLOCK) {
        guint32 difference = 0;
#pragma GCC unroll 4
        for (int i = first; i < first + BLOCK; i++)
            difference |= cells[i] ^ view->cells[i];
        if (difference & CW_CELL_ELEMENT)
            show_range(view, cells, first, BLOCK);
    }
    show_range(view, cells, first, count - first);

    CwDirection gravity =
        cw_direction_is_orthogonal(variables->gravity) ? variables->gravity : CW_DIRECTION_DOWN;
    view->down = chart->offsets[gravity];
    view->side = chart->offsets[cw_direction_clockwise(gravity)];
}

void cw_view_look(CwView *view, const CwState *state)
{
    cw_view_look_ahead(view, state);
    view->player = cw_chart_spot(view->chart, cw_state_get_player(state));
}

gboolean cw_view_peek(const CwView *view, const CwState *state, int spot, CwClass kind)
{
    CwPoint point = cw_chart_point(view->chart, spot);
    if (spot < 0 || point.x >= view->chart->width || point.y >= view->chart->height)
        return FALSE;
    return view->classes[cw_element_plain(cw_state_get_element(state, point.x, point.y))] >> kind &
           1;
}
