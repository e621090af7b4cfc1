/* The macro that follows the run's guide. */
#include "validate/solver/moves/guide.h"
#include "validate/solver/moves/macros.h"

enum { MIN_STRETCH = 4, MAX_STRETCH = 255, MAX_LEGS = 6, NEAR = 3 };

static const CwGuideStep *step_at(const CwWalker *walker, guint index)
{
    return &g_array_index(walker->guide, CwGuideStep, index);
}

/* One of the moments at which the guide came near where the player is, or else its start. */
static guint find_meeting(CwWalker *walker)
{
    guint meeting = 0;
    int meetings = 0;
    cw_board_set_box(walker->view->chart, walker->scratch, walker->view->player, NEAR);
    for (guint i = 0; i < walker->guide->len; i += NEAR)
        if (cw_board_has(walker->scratch, step_at(walker, i)->from) &&
            cw_dice_below(walker->dice, ++meetings) == 0)
            meeting = i;
    return meeting;
}

/* The next step that clears something which is still there and can be walked up to. */
static guint find_undone(CwWalker *walker, guint index, gboolean gems_only)
{
    const CwView *view = cw_walker_look(walker);
    cw_macros_find_reach(walker);
    for (; index < walker->guide->len; index++) {
        const CwGuideStep *step = step_at(walker, index);
        if (step->target != CW_NO_SPOT && (!gems_only || step->kind == CW_CLASS_GEM) &&
            cw_view_is(view, step->target, step->kind) && cw_board_has(walker->reach, step->from))
            break;
    }
    return index;
}

/* Does as the guide did up to `end`, and returns the step at which that stopped. */
static guint imitate(CwWalker *walker, guint index, guint end, gboolean keeps_time)
{
    for (; index < end; index++) {
        const CwGuideStep *step = step_at(walker, index);
        CwStep move = {step->input & CW_INPUT_DIRECTION, step->to};
        gboolean is_idle = step->from == step->to && step->target == CW_NO_SPOT;
        if (is_idle && (!keeps_time || step->is_shove))
            continue;
        if (step->from != step->to ? !cw_walker_advance(walker, move)
                                   : !cw_walker_step(walker, is_idle ? CW_INPUT_NONE : step->input))
            break;
        if (!cw_walker_pause_if_due(walker))
            break;
    }
    return index;
}

void cw_macro_retrace(CwWalker *walker)
{
    if (walker->guide->len == 0)
        return;
    CwDice *dice = walker->dice;
    cw_walker_look(walker);
    guint index = cw_dice_percent(dice, 50) ? find_meeting(walker) : 0;
    gboolean gems_only = cw_dice_percent(dice, 25);
    gboolean keeps_time = cw_dice_percent(dice, 70);
    for (int legs = cw_dice_between(dice, 1, MAX_LEGS); legs > 0; legs--) {
        index = find_undone(walker, index, gems_only);
        if (index >= walker->guide->len ||
            !cw_walker_go_to(walker, step_at(walker, index)->from, CW_ARRIVE_STEP))
            return;
        guint end = index + MIN_STRETCH + cw_dice_magnitude(dice, MAX_STRETCH);
        index = imitate(walker, index, MIN(end, walker->guide->len), keeps_time);
        if (!cw_walker_dodge(walker))
            return;
    }
}

void cw_guide_follow(CwWalker *walker, guint index)
{
    guint end = walker->guide->len;
    gboolean is_exact = cw_dice_percent(walker->dice, 50);
    for (guint failed = end; index < end && cw_walker_dodge(walker); is_exact = FALSE) {
        if (!is_exact)
            index = find_undone(walker, index, FALSE);
        if (index < end && cw_walker_go_to(walker, step_at(walker, index)->from, CW_ARRIVE_STEP))
            index = imitate(walker, index, end, TRUE);
        /* A step gets a second try, since something may just have been falling past. */
        if (index == failed)
            index++;
        else
            failed = index;
    }
    cw_walker_dodge(walker);
}
