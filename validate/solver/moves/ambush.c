/* The ambush: dig a shaft under a rock, wait until a fly comes by, and then go back in time to let
 * the rock go at just the right moment. */
#include "validate/solver/moves/macros.h"

enum { MAX_SHAFT = 7, MAX_WATCH = 300, MAX_LEAD = 12, PUSH_FRAMES = 5, TRIALS = 14 };

typedef struct {
    int top;  /* where the rock will start to fall */
    int push; /* the offset by which it is pushed there, or 0 if the player holds it up */
    CwClass victim;
} Trap;

/* Makes the targets those cells that have a rock over them, with only ground between. */
static void target_shafts(CwWalker *walker, int depth)
{
    const CwView *view = walker->view;
    CwBoard row = walker->scratch;
    CwBoard lower = walker->reach;
    cw_board_copy(view->chart, row, view->boards[CW_CLASS_ROCK]);
    cw_board_clear(view->chart, walker->targets);
    for (; depth > 0; depth--) {
        CW_EACH_WORD (view->chart, i)
            lower[i] = cw_board_look(row, i, -view->down) & view->boards[CW_CLASS_GROUND][i];
        CW_EACH_WORD (view->chart, i) {
            row[i] = lower[i];
            walker->targets[i] |= lower[i];
        }
    }
}

/* How far below `top` a fly is in the open shaft, or 0. */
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

/* Waits by the rock until a fly is in the shaft or has caught the player. Returns the fly's
 * depth, or -1 if none came. */
static int watch(CwWalker *walker, int top)
{
    int patience = cw_dice_between(walker->dice, 20, MAX_WATCH);
    int unwatched = cw_dice_percent(walker->dice, 75) ? 1 : cw_dice_below(walker->dice, patience);
    for (int frame = 0; frame < patience; frame++) {
        if (!cw_walker_step(walker, CW_INPUT_NONE))
            return walker->fate == CW_FATE_LOST ? 0 : -1;
        int depth = frame >= unwatched ? find_fly_below(walker, top) : 0;
        if (depth > 0)
            return depth;
    }
    return -1;
}

static void let_go(CwWalker *walker, const Trap *trap, int frames)
{
    int side = trap->push ? -trap->push : cw_macros_pick_side(walker);
    if (trap->push)
        cw_walker_advance(
            walker, (CwStep){cw_macros_direction(walker, trap->push), trap->top - trap->push});
    if (!cw_view_peek(walker->view, walker->state, cw_walker_get_spot(walker) + side,
                      CW_CLASS_GROUND))
        side = -side;
    CwDirection aside = cw_macros_direction(walker, side);
    cw_walker_step(walker, aside);
    for (int i = cw_dice_between(walker->dice, 1, 3); i > 0; i--)
        cw_walker_step(
            walker, cw_dice_percent(walker->dice, 65) ? aside : cw_walker_pick_direction(walker));
    cw_walker_repeat(walker, CW_INPUT_NONE, frames);
}

/* Tries moments round the sighting until fewer than `count` victims are left. */
static void spring_trap(CwWalker *walker, const Trap *trap, int depth, int count)
{
    int sighting = (int)walker->inputs->len;
    cw_walker_rewind(walker, sighting - MAX(depth + 3, 6) - (trap->push ? PUSH_FRAMES : 0));
    cw_walker_set_checkpoint(walker);
    int earliest = (int)walker->inputs->len;
    int span = sighting - earliest + MAX(depth - 3, 1);
    int first = cw_dice_below(walker->dice, span);
    for (int trial = 0; trial < MIN(2 * span, TRIALS); trial++) {
        cw_walker_repeat(walker, CW_INPUT_NONE, (first + trial) % span);
        let_go(walker, trap, depth);
        if (walker->fate == CW_FATE_WON ||
            (walker->fate == CW_FATE_ALIVE && cw_walker_look(walker)->counts[trap->victim] < count))
            return;
        cw_walker_rewind(walker, earliest);
    }
}

static void man_trap(CwWalker *walker, const Trap *trap)
{
    if (!cw_walker_pause(walker) ||
        !cw_view_is(cw_walker_look(walker),
                    trap->top - (trap->push ? trap->push : walker->view->down), CW_CLASS_ROCK))
        return;
    int count = walker->view->counts[trap->victim];
    int arrival = (int)walker->inputs->len;
    int depth = watch(walker, trap->top);
    if (depth >= 0)
        spring_trap(walker, trap, depth, count);
    else if (walker->fate == CW_FATE_ALIVE)
        cw_walker_rewind(walker, arrival);
}

/* Digs through to a fly, unless one can already come to where the player is. */
static void lure(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    CwBoard haunt = walker->scratch;
    cw_macros_find_haunt(walker, CW_CLASS_FLY);
    if (cw_board_around(view->chart, haunt, view->player >> 6) >> (view->player & 63) & 1 &&
        cw_dice_percent(walker->dice, 70))
        return;
    if (cw_dice_percent(walker->dice, 50))
        cw_macro_release(walker);
    else
        cw_walker_go(walker, walker->targets, CW_ARRIVE_EITHER);
}

static void lie_in_wait(CwWalker *walker, int bottom, int lure_percent, CwClass victim)
{
    const CwView *view = walker->view;
    if (bottom == CW_NO_SPOT)
        return;
    int top = bottom;
    while (!cw_view_is(view, top - view->down, CW_CLASS_ROCK))
        top -= view->down;
    cw_walker_spare(walker, top);
    cw_walker_spare(walker, top - view->down);
    /* A tunnel that is dug beforehand takes the fly straight to the shaft. */
    if (cw_dice_percent(walker->dice, lure_percent)) {
        if (top != bottom && cw_dice_percent(walker->dice, 50))
            cw_walker_go_to(walker, bottom, CW_ARRIVE_STEP);
        lure(walker);
    }
    gboolean has_come = cw_walker_go_to(walker, bottom, CW_ARRIVE_STEP);
    cw_walker_spare_nothing(walker);
    if (has_come &&
        cw_walker_repeat(walker, cw_macros_direction(walker, -view->down),
                         (bottom - top) / view->down) &&
        cw_walker_get_spot(walker) == top)
        man_trap(walker, &(Trap){top, 0, victim});
}

void cw_macro_ambush(CwWalker *walker)
{
    if (cw_walker_look(walker)->counts[CW_CLASS_FLY] == 0)
        return;
    target_shafts(walker, cw_dice_between(walker->dice, 2, MAX_SHAFT));
    lie_in_wait(walker, cw_macros_aim(walker), 40, CW_CLASS_FLY);
}

/* Brings a rock a little way above the site, which may be CW_NO_SPOT. */
static gboolean haul_over(CwWalker *walker, int site)
{
    int goal = site - walker->view->down * cw_dice_between(walker->dice, 1, 3);
    return site != CW_NO_SPOT && cw_chart_holds(walker->view->chart, goal) &&
           cw_macros_haul(walker, goal) != CW_NO_SPOT;
}

/* An ambush next to a wall that is in the way. */
void cw_macro_demolish(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    if (view->counts[CW_CLASS_FLY] == 0 || walker->appraisal->deepest_wall == 0)
        return;
    cw_appraisal_take_stock(walker->appraisal, walker->state);
    const guint64 *sites = cw_appraisal_get_blast_sites(walker->appraisal);
    if (!sites)
        return;
    target_shafts(walker, 2 * MAX_SHAFT);
    int bottom = cw_board_pick(view->chart, walker->targets, sites, walker->dice);
    if (bottom == CW_NO_SPOT || cw_dice_percent(walker->dice, 25)) {
        bottom = cw_board_pick(view->chart, sites, sites, walker->dice);
        if (!haul_over(walker, bottom))
            return;
        cw_walker_look(walker);
        target_shafts(walker, 2 * MAX_SHAFT);
        if (!cw_board_has(walker->targets, bottom))
            bottom = CW_NO_SPOT;
    }
    /* The fly may have to come up from below the site. */
    for (int extra = cw_dice_below(walker->dice, 3);
         bottom != CW_NO_SPOT && extra > 0 &&
         cw_view_is(view, bottom + view->down, CW_CLASS_GROUND);
         extra--)
        bottom += view->down;
    lie_in_wait(walker, bottom, 85, CW_CLASS_WALL);
}

/* An ambush with a rock that is pushed off a ledge. */
void cw_macro_topple(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    const guint64 *ground = view->boards[CW_CLASS_GROUND];
    int side = cw_macros_pick_side(walker);
    if (view->counts[CW_CLASS_FLY] == 0)
        return;
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] = cw_board_look(view->boards[CW_CLASS_ROCK], i, side) &
                             cw_board_look(ground, i, 2 * side) &
                             cw_board_look(view->boards[CW_CLASS_OPEN], i, 2 * side + view->down);
    int behind = cw_macros_aim(walker);
    int top = behind + 2 * side;
    if (behind == CW_NO_SPOT ||
        (!cw_view_is(view, top, CW_CLASS_OPEN) && !cw_walker_go_to(walker, top, CW_ARRIVE_EITHER)))
        return;
    if (cw_dice_percent(walker->dice, 30))
        lure(walker);
    if (cw_walker_go_to(walker, behind, CW_ARRIVE_STEP))
        man_trap(walker, &(Trap){top, side, CW_CLASS_FLY});
}
