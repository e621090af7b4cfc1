/* Macros that move a rock along: a little way, or all the way to where it is needed. */
#include "validate/solver/moves/macros.h"

enum { MAX_PUSHES = 7, MAX_LEGS = 8, MAX_FALL = 24, CANDIDATES = 6, MAX_RANGE = 32 };

static gboolean has_rock(const CwWalker *walker, int spot)
{
    return cw_view_peek(walker->view, walker->state, spot, CW_CLASS_ROCK);
}

static void push_along(CwWalker *walker, int side, int count)
{
    CwStep step = {cw_macros_direction(walker, side), 0};
    for (; count > 0; count--) {
        step.spot = cw_walker_get_spot(walker) + side;
        if (!has_rock(walker, step.spot))
            return;
        if (count == 1 && cw_dice_percent(walker->dice, walker->appraisal->tactics->snaps)) {
            for (int i = 0; i < MAX_PUSHES && has_rock(walker, step.spot); i++)
                cw_walker_step(walker, step.direction | CW_INPUT_FIRE);
        } else if (!cw_walker_advance(walker, step)) {
            return;
        }
    }
}

/* A place to stand from which a rock lies ahead, with a cell of this class beyond it. */
static int aim_at_rock(CwWalker *walker, int side, CwClass beyond)
{
    const CwView *view = cw_walker_look(walker);
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] = cw_board_look(view->boards[CW_CLASS_ROCK], i, side) &
                             cw_board_look(view->boards[beyond], i, 2 * side);
    return cw_macros_aim(walker);
}

void cw_macro_push(CwWalker *walker)
{
    int side = cw_macros_pick_side(walker);
    if (cw_walker_go_to(walker, aim_at_rock(walker, side, CW_CLASS_OPEN), CW_ARRIVE_STEP))
        push_along(walker, side, cw_dice_magnitude(walker->dice, MAX_PUSHES));
}

/* Digs a lane in front of a rock, goes round and pushes it along, as far as there is a floor.
 * Returns the end of the lane. */
static int carry(CwWalker *walker, int rock, int side, int wish)
{
    const CwView *view = cw_walker_look(walker);
    int length = 1;
    while (length < wish && cw_view_is(view, rock + (length + 1) * side, CW_CLASS_GROUND) &&
           !cw_view_is(view, rock + length * side + view->down, CW_CLASS_OPEN))
        length++;
    cw_walker_spare(walker, rock);
    for (int ahead = 0; ahead <= length; ahead++)
        if (!cw_view_is(view, rock + ahead * side + view->down, CW_CLASS_OPEN))
            cw_walker_spare(walker, rock + ahead * side + view->down);

    gboolean is_clear = TRUE;
    for (int spot = rock + length * side; is_clear && spot != rock; spot -= side)
        is_clear = !cw_view_peek(view, walker->state, spot, CW_CLASS_GROUND) ||
                   cw_view_peek(view, walker->state, spot, CW_CLASS_OPEN) ||
                   cw_walker_go_to(walker, spot, CW_ARRIVE_STEP);
    if (is_clear && cw_walker_go_to(walker, rock - side, CW_ARRIVE_STEP))
        push_along(walker, side, length);
    cw_walker_spare_nothing(walker);
    return rock + length * side;
}

void cw_macro_carry(CwWalker *walker)
{
    int side = cw_macros_pick_side(walker);
    int behind = aim_at_rock(walker, side, CW_CLASS_GROUND);
    if (behind != CW_NO_SPOT)
        carry(walker, behind + side, side, cw_dice_between(walker->dice, 1, MAX_PUSHES));
}

/* Takes away the floor from the side, and returns the cell that the rock falls into. */
static int lower(CwWalker *walker, int rock)
{
    int floor = rock + walker->view->down;
    cw_walker_spare(walker, rock);
    cw_walker_spare(walker, floor + walker->view->down);
    if (cw_walker_go_to(walker, floor, CW_ARRIVE_SNAP))
        cw_walker_step(walker, CW_INPUT_NONE);
    cw_walker_spare_nothing(walker);
    return floor;
}

/* Waits until the rock at the spot or under it has landed, and returns where, or CW_NO_SPOT. */
static int await_landing(CwWalker *walker, int spot)
{
    const CwView *view = walker->view;
    for (int i = 0; i < MAX_FALL && walker->fate == CW_FATE_ALIVE; i++) {
        if (cw_view_peek(view, walker->state, spot, CW_CLASS_OPEN))
            spot += view->down;
        else if (!has_rock(walker, spot))
            break;
        else if (cw_view_peek(view, walker->state, spot + view->down, CW_CLASS_OPEN))
            cw_walker_step(walker, CW_INPUT_NONE);
        else
            return spot;
    }
    return CW_NO_SPOT;
}

/* How many steps by this offset lead from one spot to the level of another. */
static int count_steps(const CwWalker *walker, int from, int to, int offset)
{
    const CwChart *chart = walker->view->chart;
    CwPoint gap = cw_point_subtract(cw_chart_point(chart, to), cw_chart_point(chart, from));
    CwPoint step = cw_direction_step(cw_macros_direction(walker, offset));
    return gap.x * step.x + gap.y * step.y;
}

/* A near rock that the player can get at, and that lies to one side of the goal and no lower. */
static int pick_load(CwWalker *walker, int goal)
{
    const CwView *view = cw_walker_look(walker);
    cw_macros_find_reach(walker);
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] =
            view->boards[CW_CLASS_ROCK][i] & cw_board_around(view->chart, walker->reach, i);
    for (int range = cw_dice_between(walker->dice, 2, 5); range <= MAX_RANGE; range *= 2) {
        cw_board_set_box(view->chart, walker->scratch, goal, range);
        for (int i = 0; i < CANDIDATES; i++) {
            int rock = cw_board_pick(view->chart, walker->targets, walker->scratch, walker->dice);
            if (rock == CW_NO_SPOT)
                break;
            if (count_steps(walker, rock, goal, view->down) >= 0 &&
                count_steps(walker, rock, goal, view->side) != 0)
                return rock;
            cw_board_flip(walker->targets, rock);
        }
    }
    return CW_NO_SPOT;
}

int cw_macros_haul(CwWalker *walker, int goal)
{
    int rock = goal == CW_NO_SPOT ? CW_NO_SPOT : pick_load(walker, goal);
    for (int legs = 0; legs < MAX_LEGS && rock != CW_NO_SPOT; legs++) {
        const CwView *view = cw_walker_look(walker);
        int across = count_steps(walker, rock, goal, view->side);
        int height = count_steps(walker, rock, goal, view->down);
        int side = across > 0 ? view->side : -view->side;
        if (across == 0 || height < 0)
            return height < 0 ? CW_NO_SPOT : rock;
        if (cw_view_is(view, rock + side, CW_CLASS_GROUND) &&
            cw_view_is(view, rock - side, CW_CLASS_GROUND))
            rock = await_landing(walker, carry(walker, rock, side, ABS(across)));
        else if (height > 0 && cw_view_is(view, rock + view->down, CW_CLASS_GROUND))
            rock = await_landing(walker, lower(walker, rock));
        else
            break;
    }
    return CW_NO_SPOT;
}

/* Brings a rock over a magic wall or slime. Mostly a lid stays between them. */
void cw_macro_stock_mill(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    if (view->counts[CW_CLASS_MILL] == 0)
        return;
    gboolean keeps_lid = cw_dice_percent(walker->dice, 70);
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] = cw_board_look(view->boards[CW_CLASS_MILL], i, view->down);
    int lid = cw_macros_aim(walker);
    if (lid == CW_NO_SPOT)
        return;
    int above = lid - view->down;
    gboolean has_room =
        cw_view_is(view, above, CW_CLASS_GROUND) || cw_view_is(view, above, CW_CLASS_ROCK);
    cw_macros_haul(walker, keeps_lid && has_room ? above : lid);
}

/* Brings a rock into the gap through which the amoeba would get out. */
void cw_macro_plug(CwWalker *walker)
{
    CwAppraisal *appraisal = walker->appraisal;
    const CwView *view = cw_walker_look(walker);
    if (view->counts[CW_CLASS_AMOEBA] == 0)
        return;
    cw_appraisal_take_stock(appraisal, walker->state);
    if (appraisal->from_amoeba == 0 || appraisal->amoeba_ring == 0)
        return;
    int gap =
        cw_board_pick(view->chart, appraisal->amoeba_gap, appraisal->amoeba_gap, walker->dice);
    int rock = cw_macros_haul(walker, gap);
    while (rock != CW_NO_SPOT && count_steps(walker, rock, gap, view->down) > 0)
        rock = await_landing(walker, lower(walker, rock));
}
