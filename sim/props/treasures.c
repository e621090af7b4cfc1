/* Gates, the chalice and the magnet. */
#include "sim/props/stage.h"

static gboolean is_fitting_key(const CwStage *stage, int gate, int index)
{
    return plan_of(stage, index)->kind == CW_PROP_KEY &&
           plan_of(stage, index)->rgb == plan_of(stage, gate)->rgb;
}

static gboolean is_in_the_way(const CwStage *stage, int gate, int index)
{
    return !in_one_group(stage, gate, index);
}

/* A gate starts shut: drawing the cave has put steel under it. */
CW_PROP_ROUTINE(gate)
{
    CwState *state = stage->state;
    CwIndex cell = index_of(state, prop->cell);
    CwPose pose = prop->inputs[0] ? CW_POSE_OPEN : CW_POSE_PLAIN;
    if (prop->pose == CW_POSE_UNLOCKED ||
        cw_stage_find_beside(stage, index, is_fitting_key) != CW_NO_INDEX)
        pose = CW_POSE_UNLOCKED;

    if (prop->pose == CW_POSE_PLAIN && pose != CW_POSE_PLAIN) {
        put_space(state, cell);
        raise_sound(state, CW_SOUND_GATE);
    } else if (prop->pose != CW_POSE_PLAIN && pose == CW_POSE_PLAIN) {
        if (element_at(state, cell) != CW_ELEMENT_SPACE ||
            cw_stage_find_at(stage, index, prop->cell, is_in_the_way) != CW_NO_INDEX)
            return;
        put(state, cell, CW_ELEMENT_STEEL);
        raise_sound(state, CW_SOUND_GATE);
    }
    prop->pose = pose;
}

gboolean cw_state_prop_is_home(const CwState *state, int prop)
{
    const CwProp *design = cw_props_prop(cw_state_get_props(state), prop);
    const CwPropState *now = &cw_state_peek_props(state)[prop];
    return design->kind == CW_PROP_CHALICE && design->home != CW_NO_INDEX &&
           now->carrier == CW_CARRIED_BY_PLAYER &&
           cw_state_get_room_at(state, now->cell) == design->home;
}

CW_PROP_ROUTINE(chalice)
{
    if (stage->now->player != CW_NO_INDEX && cw_state_prop_is_home(stage->state, index))
        stage->state->vars.status = CW_STATUS_EXITED;
}

static gboolean is_drawn(const CwStage *stage, int magnet, int index)
{
    return lies_loose(stage, index) && !in_one_group(stage, magnet, index) &&
           in_one_room(stage, stage->props[magnet].cell, stage->props[index].cell);
}

/* What it draws stops in the next cell, where the player can walk into it. */
CW_PROP_ROUTINE(magnet)
{
    int drawn = cw_stage_find_nearest(stage, index, is_drawn);
    gboolean draws =
        drawn != CW_NO_INDEX && distance_between(stage->props[drawn].cell, prop->cell) > 1;
    prop->pose = draws ? CW_POSE_WORKING : CW_POSE_PLAIN;
    if (draws)
        cw_stage_shift(stage, drawn, cw_stage_way_to(stage, stage->props[drawn].cell, prop->cell));
}
