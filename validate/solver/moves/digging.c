/* Macros that set rocks and creatures moving. */
#include "validate/solver/moves/macros.h"

enum { MAX_SWEEP = 63, MILL_RANGE = 12 };

/* Digs under a rock or a diamond, or beside one so that it rolls. */
void cw_macro_undermine(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    int side = cw_macros_pick_side(walker);
    gboolean is_rolling = cw_dice_percent(walker->dice, 35);
    CwBoard loads = walker->scratch;
    CW_EACH_WORD (view->chart, i)
        loads[i] =
            (view->boards[CW_CLASS_ROCK][i] | view->boards[CW_CLASS_GEM][i]) &
            (is_rolling ? cw_board_look(view->boards[CW_CLASS_ROUND], i, view->down) : G_MAXUINT64);
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] =
            view->boards[CW_CLASS_SOIL][i] &
            (is_rolling ? cw_board_look(loads, i, side) | cw_board_look(loads, i, side - view->down)
                        : cw_board_look(loads, i, -view->down));
    int spot = cw_macros_aim(walker);
    if (!cw_walker_go_to(walker, spot, CW_ARRIVE_EITHER) || cw_walker_get_spot(walker) != spot)
        return;
    if (cw_dice_percent(walker->dice, 50)) {
        if (cw_dice_percent(walker->dice, 50))
            cw_walker_repeat(walker, cw_macros_direction(walker, view->down),
                             cw_dice_magnitude(walker->dice, 3));
        cw_walker_step(walker, cw_macros_direction(walker, side));
    }
}

void cw_macros_find_haunt(CwWalker *walker, CwClass kind)
{
    const CwView *view = walker->view;
    CwBoard haunt = walker->scratch;
    cw_board_copy(view->chart, haunt, view->boards[kind]);
    cw_board_flood(view->chart, haunt, view->boards[CW_CLASS_OPEN]);
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] =
            view->boards[CW_CLASS_SOIL][i] & cw_board_around(view->chart, haunt, i);
}

/* Digs at the edge of where flies roam or amoeba grows. */
void cw_macro_release(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    CwClass kind = view->counts[CW_CLASS_AMOEBA] > 0 && cw_dice_percent(walker->dice, 40)
                       ? CW_CLASS_AMOEBA
                       : CW_CLASS_FLY;
    if (view->counts[kind] == 0)
        return;
    cw_macros_find_haunt(walker, kind);
    cw_walker_go_to(walker, cw_macros_aim(walker), CW_ARRIVE_EITHER);
}

/* Clears soil from a shaft or a funnel over or under magic walls and slime. Mostly a lid stays. */
void cw_macro_tend_mill(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    const CwChart *chart = view->chart;
    if (view->counts[CW_CLASS_SIEVE] == 0)
        return;
    int towards = cw_dice_percent(walker->dice, 50) ? view->down : -view->down;
    int nearest = towards == view->down ? 1 + cw_dice_percent(walker->dice, 70) : 1;
    int farthest = nearest + cw_dice_magnitude(walker->dice, MILL_RANGE) - 1;
    CwBoard row = walker->scratch;
    CwBoard zone = walker->reach;
    cw_board_copy(chart, row, view->boards[CW_CLASS_SIEVE]);
    cw_board_clear(chart, zone);
    int flare = cw_dice_percent(walker->dice, 50) ? view->side : 0;
    for (int distance = 1; distance <= farthest; distance++) {
        CW_EACH_WORD (chart, i)
            walker->targets[i] =
                (cw_board_look(row, i, towards) | cw_board_look(row, i, towards + flare) |
                 cw_board_look(row, i, towards - flare)) &
                (view->boards[CW_CLASS_GROUND][i] | view->boards[CW_CLASS_ROCK][i]);
        cw_board_copy(chart, row, walker->targets);
        CW_EACH_WORD (chart, i)
            zone[i] |= distance >= nearest ? row[i] : 0;
    }
    for (int count = cw_dice_magnitude(walker->dice, MAX_SWEEP); count > 0; count--) {
        cw_walker_look(walker);
        CW_EACH_WORD (chart, i)
            walker->targets[i] = zone[i] & view->boards[CW_CLASS_SOIL][i];
        if (!cw_walker_go(walker, walker->targets,
                          cw_dice_percent(walker->dice, 70) ? CW_ARRIVE_STEP : CW_ARRIVE_EITHER) ||
            !cw_walker_pause_if_due(walker))
            return;
    }
}

/* Lays a bomb, fires a rocket or hammers, next to a wall. */
void cw_macro_use_tool(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    if (!cw_view_is(view, view->player, CW_CLASS_EXPLOSIVE) &&
        !cw_state_get_variables(walker->state)->has_hammer)
        return;
    cw_board_copy(view->chart, walker->targets, view->boards[CW_CLASS_WALL]);
    cw_board_widen(view->chart, walker->targets);
    if (!cw_walker_go_to(walker, cw_macros_aim(walker), CW_ARRIVE_SNAP))
        return;
    cw_walker_repeat(walker, cw_walker_pick_direction(walker), 2);
    cw_walker_repeat(walker, CW_INPUT_NONE, 8);
}
