/* The props' part of a state and of a frame. */
#include "sim/props/stage.h"

static void (*const routines[CW_N_PROP_KINDS])(CwStage *stage, int index, CwPropState *prop) = {
#define PROP(id, routine, ...) cw_prop_##routine,
#include "bdcff/props/kinds.def"
#undef PROP
};

gsize cw_stage_plan_get_size(const CwStagePlan *plan, gsize cell_count)
{
    return sizeof(CwStageState) + plan->count * (sizeof(CwPropState) + sizeof(CwChainLink)) +
           cell_count * sizeof(gint16) + plan->delay_bytes;
}

static CwStage stage_of(const CwState *state)
{
    CwStage stage = {(CwState *)state, state->setup->stage,
                     G_STRUCT_MEMBER_P(state, state->setup->layout.stage)};
    stage.props = stage.now->props;
    stage.chain = (CwChainLink *)&stage.props[stage.plan->count];
    stage.first_in_cell = (gint16 *)&stage.chain[stage.plan->count];
    stage.delay_lines = (guint8 *)&stage.first_in_cell[state->setup->cell_count];
    return stage;
}

static void consider_player(gpointer data, CwIndex cell)
{
    CwStage *stage = data;
    CwElement element = stage->state->cells[cell] & CELL_ELEMENT;
    gboolean born =
        cw_element_has(element, CW_TRAIT_PLAYER) && !is_form_of(element, CW_ELEMENT_PLAYER_BIRTH_1);
    if (born &&
        (stage->now->player == CW_NO_INDEX || !settings_of(stage->state)->follow_first_player))
        stage->now->player = (gint32)cell;
}

/* Of several players, props know only the one whom the view follows. */
static void find_player(CwStage *stage)
{
    stage->now->player = CW_NO_INDEX;
    cell_set_foreach(stage->state->noted, stage->state->setup->groups, consider_player, stage);
}

/* A wire between neighbours is a plug if one of them can be carried off. */
static void connect_wire(CwStage *stage, const CwWire *wire)
{
    CwPropState *target = &stage->props[wire->to];
    target->sources[wire->input] = wire->from;
    if (cw_point_equal(point_beside(stage->props[wire->from].cell, CW_DIRECTION_RIGHT),
                       target->cell) &&
        !in_one_group(stage, wire->from, wire->to) &&
        (plan_of(stage, wire->from)->takable || plan_of(stage, wire->to)->takable))
        target->plugged |= 1 << wire->input;
}

void cw_stage_start(CwState *state, gint32 seed)
{
    CwStage stage = stage_of(state);
    const CwProps *props = stage.plan->props;
    stage.now->random = (guint32)seed;
    memset(stage.first_in_cell, CW_NO_INDEX, state->setup->cell_count * sizeof(gint16));
    for (int i = stage.plan->count - 1; i >= 0; i--) {
        const CwPropPlan *plan = plan_of(&stage, i);
        CwPoint head = design_of(&stage, plan->head)->position;
        stage.props[i] = (CwPropState){
            .carrier = CW_NO_INDEX, .sources = {CW_NO_INDEX, CW_NO_INDEX}, .subject = CW_NO_INDEX};
        cw_stage_set_down(&stage, i, cw_point_add(head, plan->offset));
    }
    for (guint i = 0; i < props->wires->len; i++)
        connect_wire(&stage, cw_props_wire(props, i));
    find_player(&stage);
}

CW_PROP_ROUTINE(rest)
{
}

/* Outputs reach inputs only after every part has acted, so the order of parts does not matter. */
static void pass_signals_on(CwStage *stage)
{
    for (CwPropState *prop = stage->props; prop < stage->props + stage->plan->count; prop++) {
        for (int input = 0; input < CW_MAX_PROP_INPUTS; input++)
            prop->inputs[input] =
                prop->sources[input] != CW_NO_INDEX && stage->props[prop->sources[input]].output;
    }
}

void cw_stage_act(CwState *state)
{
    CwStage stage = stage_of(state);
    CwIndex before = stage.now->player;
    find_player(&stage);
    if (stage.now->player == before && before != CW_NO_INDEX)
        stage.now->player = (gint32)cw_stage_follow_link(&stage, before);
    cw_stage_serve_player(&stage, before);

    for (int i = 0; i < stage.plan->count; i++) {
        if (plan_of(&stage, i)->kind == CW_PROP_SENSOR)
            stage.props[i].output = cw_sensor_look(&stage, i);
    }
    for (int i = 0; i < stage.plan->count; i++)
        routines[plan_of(&stage, i)->kind](&stage, i, &stage.props[i]);
    pass_signals_on(&stage);
}

guint64 cw_stage_count_draws(const CwState *state)
{
    return stage_of(state).now->draws;
}

const CwProps *cw_state_get_props(const CwState *state)
{
    return state->setup->stage != NULL ? state->setup->stage->props : NULL;
}

const CwPropState *cw_state_peek_props(const CwState *state)
{
    return state->setup->stage != NULL ? stage_of(state).props : NULL;
}

int cw_state_get_room_at(const CwState *state, CwPoint cell)
{
    return state->setup->stage != NULL ? state->setup->stage->room_of_cell[index_of(state, cell)]
                                       : CW_NO_INDEX;
}

gboolean cw_state_prop_is_takable(const CwState *state, int prop)
{
    return state->setup->stage->plans[prop].takable;
}
