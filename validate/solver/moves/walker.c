#include "validate/solver/moves/walker.h"

#include "validate/solver/moves/guide.h"

enum { MAX_DODGES = 5, MAX_SETBACKS = 6, MAX_SHOVES = 16, DODGE_DEPTH = 3 };

CwWalker *cw_walker_new(const CwState *start, CwAppraisal *appraisal, CwDice *dice)
{
    CwWalker *walker = g_new0(CwWalker, 1);
    walker->state = cw_state_copy(start);
    walker->checkpoint = cw_state_copy(start);
    walker->inputs = g_byte_array_new();
    walker->guide = g_array_new(FALSE, FALSE, sizeof(CwGuideStep));
    walker->appraisal = appraisal;
    walker->view = appraisal->view;
    walker->route = cw_route_new(appraisal->view);
    walker->dice = dice;
    walker->targets = cw_board_new(appraisal->view->chart);
    walker->reach = cw_board_new(appraisal->view->chart);
    walker->focus = cw_board_new(appraisal->view->chart);
    walker->scratch = cw_board_new(appraisal->view->chart);
    return walker;
}

void cw_walker_free(CwWalker *walker)
{
    cw_state_free(walker->state);
    cw_state_free(walker->checkpoint);
    g_byte_array_unref(walker->inputs);
    g_array_unref(walker->guide);
    cw_route_free(walker->route);
    g_free(walker);
}

void cw_walker_begin(CwWalker *walker, const CwState *state)
{
    cw_state_assign(walker->checkpoint, state);
    walker->checkpoint_length = walker->pause_length = 0;
    walker->has_focus = FALSE;
    cw_walker_rewind(walker, 0);
}

void cw_walker_set_checkpoint(CwWalker *walker)
{
    cw_state_assign(walker->checkpoint, walker->state);
    walker->checkpoint_length = walker->inputs->len;
}

void cw_walker_rewind(CwWalker *walker, int length)
{
    guint kept = MAX(length, (int)walker->checkpoint_length);
    cw_state_assign(walker->state, walker->checkpoint);
    for (guint i = walker->checkpoint_length; i < kept; i++)
        cw_state_step(walker->state, walker->inputs->data[i]);
    cw_meter_spend(walker->appraisal->meter, 1 + kept - walker->checkpoint_length);
    g_byte_array_set_size(walker->inputs, kept);
    walker->fate = CW_FATE_ALIVE;
    walker->is_viewed = FALSE;
}

gboolean cw_walker_step(CwWalker *walker, CwInput input)
{
    if (walker->fate != CW_FATE_ALIVE)
        return FALSE;
    CwMeter *meter = walker->appraisal->meter;
    cw_state_step(walker->state, input);
    cw_meter_spend(meter, 1);
    g_byte_array_append(walker->inputs, &input, 1);
    walker->is_viewed = FALSE;
    walker->fate = cw_state_get_fate(walker->state);
    if (cw_state_get_variables(walker->state)->frame > walker->last_frame ||
        (meter->stopped && walker->fate == CW_FATE_ALIVE))
        walker->fate = CW_FATE_LOST;
    return walker->fate == CW_FATE_ALIVE;
}

gboolean cw_walker_repeat(CwWalker *walker, CwInput input, int frames)
{
    while (frames > 0 && cw_walker_step(walker, input))
        frames--;
    return walker->fate == CW_FATE_ALIVE;
}

gboolean cw_walker_pause(CwWalker *walker)
{
    if (walker->fate != CW_FATE_ALIVE || walker->inputs->len == walker->pause_length)
        return walker->fate == CW_FATE_ALIVE;
    walker->pause_length = walker->inputs->len;
    cw_walker_set_checkpoint(walker);
    if (!walker->on_pause)
        return TRUE;
    if (!walker->on_pause(walker->pause_data))
        walker->fate = CW_FATE_LOST;
    walker->is_viewed = walker->appraisal->state == walker->state;
    return walker->fate == CW_FATE_ALIVE;
}

gboolean cw_walker_pause_if_due(CwWalker *walker)
{
    return walker->inputs->len < walker->pause_length + walker->appraisal->tactics->pause_frames ||
           cw_walker_pause(walker);
}

const CwView *cw_walker_look(CwWalker *walker)
{
    if (!walker->is_viewed)
        cw_view_look(walker->view, walker->state);
    walker->is_viewed = TRUE;
    return walker->view;
}

int cw_walker_get_spot(const CwWalker *walker)
{
    return cw_chart_spot(walker->view->chart, cw_state_get_player(walker->state));
}

CwDirection cw_walker_pick_direction(CwWalker *walker)
{
    return CW_DIRECTION_UP + (walker->view->chart->diagonals ? cw_dice_below(walker->dice, 8)
                                                             : 2 * cw_dice_below(walker->dice, 4));
}

gboolean cw_walker_dodge(CwWalker *walker)
{
    int fatal = (int)walker->inputs->len;
    if (walker->fate != CW_FATE_LOST || fatal == (int)walker->checkpoint_length ||
        cw_state_get_variables(walker->state)->status == CW_STATUS_TIMEOUT)
        return walker->fate == CW_FATE_ALIVE;
    for (int attempt = 0; attempt < MAX_DODGES && walker->fate == CW_FATE_LOST; attempt++) {
        int back = 1 + attempt * DODGE_DEPTH / MAX_DODGES;
        cw_walker_rewind(walker, fatal - back);
        CwInput input =
            cw_dice_percent(walker->dice, 25) ? CW_INPUT_NONE : cw_walker_pick_direction(walker);
        cw_walker_repeat(walker, input, fatal - (int)walker->inputs->len);
        fatal = (int)walker->inputs->len;
    }
    return walker->fate == CW_FATE_ALIVE;
}

gboolean cw_walker_advance(CwWalker *walker, CwStep step)
{
    const CwView *view = walker->view;
    int offset = view->chart->offsets[step.direction];
    for (int shoves = 0; shoves < MAX_SHOVES && cw_walker_step(walker, step.direction); shoves++) {
        int spot = cw_walker_get_spot(walker);
        if (spot == step.spot)
            return TRUE;
        if (ABS(offset) != ABS(view->side) ||
            !cw_view_peek(view, walker->state, spot + offset, CW_CLASS_ROCK) ||
            !cw_view_peek(view, walker->state, spot + 2 * offset, CW_CLASS_OPEN))
            break;
    }
    return FALSE;
}

void cw_walker_spare(CwWalker *walker, int spot)
{
    if (cw_chart_holds(walker->view->chart, spot))
        cw_board_add(walker->route->spared, spot);
}

void cw_walker_spare_nothing(CwWalker *walker)
{
    cw_board_clear(walker->view->chart, walker->route->spared);
}

static gboolean follow_route(CwWalker *walker, gboolean snap)
{
    const GArray *steps = walker->route->steps;
    for (guint i = 0; i < steps->len; i++) {
        CwStep step = g_array_index(steps, CwStep, i);
        gboolean is_last = i + 1 == steps->len;
        if (is_last && snap)
            return cw_walker_step(walker, step.direction | CW_INPUT_FIRE);
        if (is_last && cw_view_peek(walker->view, walker->state, step.spot, CW_CLASS_DEVICE))
            return cw_walker_step(walker, step.direction);
        if (!cw_walker_advance(walker, step))
            return FALSE;
        if (!is_last && !cw_walker_pause_if_due(walker))
            return FALSE;
    }
    return TRUE;
}

static CwRouteFlags pick_flags(CwWalker *walker)
{
    int care = walker->appraisal->tactics->care;
    return (cw_dice_percent(walker->dice, 70) ? CW_ROUTE_PUSH : 0) |
           (cw_dice_percent(walker->dice, care) ? CW_ROUTE_CAREFUL : 0) |
           (cw_dice_percent(walker->dice, care) ? CW_ROUTE_SHY : 0) |
           (cw_dice_percent(walker->dice, care / 4) ? CW_ROUTE_NO_DIGGING : 0);
}

gboolean cw_walker_go(CwWalker *walker, const guint64 *targets, CwArrival arrival)
{
    CwRouteFlags flags = pick_flags(walker);
    gboolean snap = arrival == CW_ARRIVE_SNAP ||
                    (arrival == CW_ARRIVE_EITHER &&
                     cw_dice_percent(walker->dice, walker->appraisal->tactics->snaps));
    for (int setbacks = 0; setbacks < MAX_SETBACKS && walker->fate == CW_FATE_ALIVE; setbacks++) {
        cw_walker_look(walker);
        if (!cw_route_find(walker->route, targets, flags, walker->dice)) {
            if (flags == CW_ROUTE_PUSH)
                return FALSE;
            flags = CW_ROUTE_PUSH;
        } else if (follow_route(walker, snap)) {
            return TRUE;
        } else {
            cw_walker_dodge(walker);
        }
    }
    return FALSE;
}

gboolean cw_walker_go_to(CwWalker *walker, int spot, CwArrival arrival)
{
    if (spot == CW_NO_SPOT || spot == cw_walker_get_spot(walker))
        return spot != CW_NO_SPOT && walker->fate == CW_FATE_ALIVE;
    cw_board_set_only(walker->view->chart, walker->targets, spot);
    return cw_walker_go(walker, walker->targets, arrival);
}
