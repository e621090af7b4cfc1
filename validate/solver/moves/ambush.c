/* The ambush: dig a shaft under a rock, wait until a fly comes by, and then go back in time to let
 * the rock go at just the right moment. */
#include "validate/solver/moves/macros.h"

enum { MAX_SHAFT = 6, MAX_WATCH = 200, MAX_LEAD = 12, TRIALS = 8 };

/* A cell with a rock over it and only ground between. */
static int aim_at_shaft(CwWalker *walker)
{
    const CwView *view = walker->view;
    CwBoard row = walker->scratch;
    CwBoard lower = walker->reach;
    cw_board_copy(view->chart, row, view->boards[CW_CLASS_ROCK]);
    cw_board_clear(view->chart, walker->targets);
    for (int depth = cw_dice_between(walker->dice, 2, MAX_SHAFT); depth > 0; depth--) {
        CW_EACH_WORD (view->chart, i)
            lower[i] = cw_board_look(row, i, -view->down) & view->boards[CW_CLASS_GROUND][i];
        CW_EACH_WORD (view->chart, i) {
            row[i] = lower[i];
            walker->targets[i] |= lower[i];
        }
    }
    return cw_macros_aim(walker);
}

/* Frames until a rock let go at `top` would hit a fly that is in the shaft now, or 0. */
static int find_fly_below(const CwWalker *walker, int top)
{
    const CwView *view = walker->view;
    for (int depth = 1; depth < MAX_LEAD; depth++) {
        if (!cw_view_peek(view, walker->state, top + depth * view->down, CW_CLASS_OPEN))
            break;
        if (cw_view_peek(view, walker->state, top + depth * view->down, CW_CLASS_FLY))
            return depth;
    }
    return 0;
}

/* Waits under the rock until a fly is in the shaft or has caught the player. Returns the fly's
 * depth, or -1 if none came. */
static int watch(CwWalker *walker, int top)
{
    int patience = cw_dice_between(walker->dice, 10, MAX_WATCH);
    int unwatched = cw_dice_percent(walker->dice, 60) ? 1 : cw_dice_below(walker->dice, patience);
    for (int frame = 0; frame < patience; frame++) {
        if (!cw_walker_step(walker, CW_INPUT_NONE))
            return walker->fate == CW_FATE_LOST ? 0 : -1;
        int depth = frame >= unwatched ? find_fly_below(walker, top) : 0;
        if (depth > 0)
            return depth;
    }
    return -1;
}

static void run_for_cover(CwWalker *walker, int frames)
{
    CwDirection aside = cw_macros_direction(walker, cw_macros_pick_side(walker));
    cw_walker_step(walker, aside);
    for (int i = cw_dice_between(walker->dice, 1, 3); i > 0; i--)
        cw_walker_step(
            walker, cw_dice_percent(walker->dice, 65) ? aside : cw_walker_pick_direction(walker));
    cw_walker_repeat(walker, CW_INPUT_NONE, frames);
}

static void spring_trap(CwWalker *walker, int depth, int flies)
{
    int sighting = (int)walker->inputs->len;
    cw_walker_rewind(walker, sighting - MAX(depth + 4, 6));
    cw_walker_set_checkpoint(walker);
    int earliest = (int)walker->inputs->len;
    for (int trial = 0; trial < TRIALS; trial++) {
        cw_walker_repeat(walker, CW_INPUT_NONE,
                         cw_dice_below(walker->dice, MAX(sighting - earliest, 1)));
        run_for_cover(walker, depth);
        if (walker->fate == CW_FATE_WON ||
            (walker->fate == CW_FATE_ALIVE && cw_walker_look(walker)->counts[CW_CLASS_FLY] < flies))
            return;
        cw_walker_rewind(walker, earliest);
    }
}

void cw_macro_ambush(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    if (view->counts[CW_CLASS_FLY] == 0)
        return;
    int bottom = aim_at_shaft(walker);
    if (bottom == CW_NO_SPOT)
        return;
    int top = bottom;
    while (!cw_view_is(view, top - view->down, CW_CLASS_ROCK))
        top -= view->down;
    if (cw_dice_percent(walker->dice, 40))
        cw_macro_release(walker);
    if (!cw_walker_go_to(walker, bottom, CW_ARRIVE_STEP) ||
        !cw_walker_repeat(walker, cw_macros_direction(walker, -view->down),
                          (bottom - top) / view->down) ||
        cw_walker_get_spot(walker) != top || !cw_walker_pause(walker))
        return;

    int flies = cw_walker_look(walker)->counts[CW_CLASS_FLY];
    int arrival = (int)walker->inputs->len;
    int depth = watch(walker, top);
    if (depth >= 0)
        spring_trap(walker, depth, flies);
    else if (walker->fate == CW_FATE_ALIVE)
        cw_walker_rewind(walker, arrival);
}
