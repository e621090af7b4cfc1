/* Macros that go and get something, and those that move with no aim. */
#include "sim/props.h"
#include "validate/solver/moves/macros.h"

enum { MAX_HAUL = 8, MAX_BURST = 8, MAX_DASH = 24, MAX_WAIT = 255, MAX_VIGIL = 1200 };

/* Mostly the nearest diamond, but one with a bounty on it before others. */
static gboolean collect_one(CwWalker *walker, gboolean is_first)
{
    const CwView *view = cw_walker_look(walker);
    const guint64 *gems = view->boards[CW_CLASS_GEM];
    const guint64 *bounty = walker->appraisal->bounty;
    if (view->counts[CW_CLASS_GEM] == 0 || cw_state_get_variables(walker->state)->exit_open)
        return FALSE;
    gboolean is_hunting =
        cw_board_meets(view->chart, gems, bounty) && cw_dice_percent(walker->dice, 50);
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] = gems[i] & (is_hunting ? bounty[i] : G_MAXUINT64);
    if (is_first && cw_dice_percent(walker->dice, 20))
        return cw_walker_go_to(walker, cw_macros_aim(walker), CW_ARRIVE_EITHER);
    return cw_walker_go(walker, walker->targets, CW_ARRIVE_EITHER);
}

void cw_macro_collect(CwWalker *walker)
{
    int count = cw_dice_magnitude(walker->dice, MAX_HAUL - 1);
    for (int i = 0; i < count && collect_one(walker, i == 0); i++)
        if (walker->inputs->len >= walker->pause_length + 4)
            cw_walker_pause(walker);
}

void cw_macro_leave(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    const guint64 *exits = view->boards[CW_CLASS_EXIT];
    if (!cw_state_get_variables(walker->state)->exit_open &&
        !cw_board_meets(view->chart, exits, view->boards[CW_CLASS_GROUND]))
        return;
    cw_board_copy(view->chart, walker->targets, exits);
    cw_walker_go(walker, walker->targets, CW_ARRIVE_EITHER);
}

/* Takes an item, or works a switch, a door or a teleporter. */
void cw_macro_fetch(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    if (view->counts[CW_CLASS_ITEM] + view->counts[CW_CLASS_DEVICE] == 0)
        return;
    CW_EACH_WORD (view->chart, i)
        walker->targets[i] = view->boards[CW_CLASS_ITEM][i] | view->boards[CW_CLASS_DEVICE][i];
    if (cw_dice_percent(walker->dice, 50))
        cw_walker_go(walker, walker->targets, CW_ARRIVE_EITHER);
    else
        cw_walker_go_to(walker,
                        cw_board_pick(view->chart, walker->targets, walker->targets, walker->dice),
                        CW_ARRIVE_EITHER);
}

static void target_box(CwWalker *walker, CwBox box)
{
    const CwChart *chart = walker->view->chart;
    cw_board_clear(chart, walker->targets);
    for (int y = MAX(box.top, 0); y <= MIN(box.bottom, chart->height - 1); y++)
        for (int x = MAX(box.left, 0); x <= MIN(box.right, chart->width - 1); x++)
            cw_board_add(walker->targets, cw_chart_spot(chart, (CwPoint){x, y}));
    CW_EACH_WORD (chart, i)
        walker->targets[i] &= walker->view->boards[CW_CLASS_GROUND][i];
}

/* Takes a prop, brings one home, or goes up to one and perhaps drops there what he carries. */
void cw_macro_visit_prop(CwWalker *walker)
{
    const CwProps *props = cw_state_get_props(walker->state);
    if (!props || props->props->len == 0)
        return;
    int index = cw_dice_below(walker->dice, (int)props->props->len);
    const CwProp *design = cw_props_prop(props, index);
    const CwPropState *prop = &cw_state_peek_props(walker->state)[index];
    CwPoint cell = prop->cell;
    gboolean is_scenery = !design->takable && design->kind != CW_PROP_GATE;
    if (is_scenery && cw_dice_percent(walker->dice, 70))
        return;
    cw_walker_look(walker);
    if (prop->carrier == CW_CARRIED_BY_PLAYER) {
        if (design->kind != CW_PROP_CHALICE || design->home == CW_NO_INDEX)
            return;
        target_box(walker, cw_props_room(props, design->home)->box);
        cw_walker_go(walker, walker->targets, CW_ARRIVE_STEP);
    } else if (cw_dice_percent(walker->dice, 60)) {
        target_box(walker, cw_box_between(cell, cell));
        cw_walker_go(walker, walker->targets, CW_ARRIVE_EITHER);
    } else {
        target_box(walker, (CwBox){cell.x - 1, cell.y - 1, cell.x + 1, cell.y + 1});
        if (cw_walker_go_to(walker, cw_macros_aim(walker), CW_ARRIVE_STEP) &&
            cw_dice_percent(walker->dice, 50))
            cw_walker_step(walker, CW_INPUT_FIRE);
    }
}

/* Stands in the amoeba's last way out, or else anywhere, until it has turned into diamonds. */
void cw_macro_trap_amoeba(CwWalker *walker)
{
    CwAppraisal *appraisal = walker->appraisal;
    if (cw_walker_look(walker)->counts[CW_CLASS_AMOEBA] == 0)
        return;
    cw_appraisal_take_stock(appraisal, walker->state);
    if (appraisal->from_amoeba == 0 || appraisal->amoeba_ring > 1)
        return;
    if (appraisal->amoeba_ring == 1) {
        cw_board_copy(walker->view->chart, walker->targets, appraisal->amoeba_gap);
        if (!cw_walker_go(walker, walker->targets, CW_ARRIVE_STEP) || !cw_walker_pause(walker))
            return;
    }
    const CwAmoeba *amoeba = cw_state_get_variables(walker->state)->amoebas;
    for (int frames = cw_dice_between(walker->dice, 1, MAX_VIGIL);
         frames > 0 && amoeba->phase == CW_AMOEBA_AWAKE; frames--)
        if (!cw_walker_step(walker, CW_INPUT_NONE))
            return;
    cw_walker_step(walker, CW_INPUT_NONE);
}

void cw_macro_wander(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    cw_board_copy(view->chart, walker->targets, view->boards[CW_CLASS_GROUND]);
    cw_walker_go_to(walker, cw_macros_aim(walker), CW_ARRIVE_EITHER);
}

/* A few inputs of any kind, which lets the search find what no other macro knows of. */
void cw_macro_burst(CwWalker *walker)
{
    CwDice *dice = walker->dice;
    for (int count = cw_dice_between(dice, 1, MAX_BURST); count > 0;) {
        CwInput input =
            cw_dice_percent(dice, 12) ? CW_INPUT_NONE : cw_walker_pick_direction(walker);
        int frames = cw_dice_magnitude(dice, 3);
        if (cw_dice_percent(dice, 15)) {
            input = cw_dice_percent(dice, 2) ? CW_INPUT_SUICIDE : input | CW_INPUT_FIRE;
            frames = 1;
        }
        if (!cw_walker_repeat(walker, input, frames) && !cw_walker_dodge(walker))
            return;
        count -= frames;
    }
}

void cw_macro_dash(CwWalker *walker)
{
    CwDirection direction = cw_walker_pick_direction(walker);
    int offset = walker->view->chart->offsets[direction];
    for (int count = cw_dice_between(walker->dice, 2, MAX_DASH); count > 0; count--)
        if (!cw_walker_advance(walker, (CwStep){direction, cw_walker_get_spot(walker) + offset}))
            return;
}

void cw_macro_wait(CwWalker *walker)
{
    int frames = cw_dice_magnitude(walker->dice, cw_dice_percent(walker->dice, 50) ? 15 : MAX_WAIT);
    if (!cw_walker_repeat(walker, CW_INPUT_NONE, frames) && walker->fate == CW_FATE_LOST)
        cw_walker_rewind(walker, (int)walker->inputs->len - cw_dice_between(walker->dice, 2, 6));
}
