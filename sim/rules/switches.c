/* The switches. They act at once: cells later in the same scan see the change. */
#include "sim/rules/rules.h"

enum { N_BITER_DELAYS = 4 };

void cw_reverse_creatures(CwState *state)
{
    /* Caged flies first work out how far they have spun the old way round. */
    cw_wake_followers(state, cw_visit_fly);
    state->vars.creatures_reversed ^= TRUE;
}

static gboolean worked_with(CwState *state, CwSound sound)
{
    raise_sound(state, sound);
    return TRUE;
}

static gboolean flip_belts(CwState *state, gboolean *flag)
{
    *flag ^= TRUE;
    cw_wake_followers(state, cw_visit_belt);
    return worked_with(state, CW_SOUND_BELT_SWITCH);
}

/* Quirk: with a delay of 0 the switch is used up and gravity never changes. */
static gboolean work_gravity_switch(CwState *state)
{
    CwVariables *vars = &state->vars;
    if (!vars->gravity_switch_armed || !cw_direction_is_orthogonal(state->move))
        return FALSE;
    vars->gravity_countdown_ms = settings_of(state)->gravity_turn_seconds * vars->second_ms;
    vars->coming_gravity = state->move;
    vars->gravity_switch_armed = FALSE;
    return worked_with(state, CW_SOUND_GRAVITY_SWITCH);
}

gboolean cw_work_switch(CwState *state, CwElement element)
{
    CwVariables *vars = &state->vars;
    switch (element) {
    case CW_ELEMENT_CREATURE_SWITCH:
        cw_reverse_creatures(state);
        return worked_with(state, CW_SOUND_CREATURE_SWITCH);
    case CW_ELEMENT_WALL_SWITCH:
        vars->walls_swapped ^= TRUE;
        cw_wake_followers(state, cw_visit_one_axis_wall);
        return worked_with(state, CW_SOUND_WALL_SWITCH);
    case CW_ELEMENT_BITER_SWITCH:
        vars->biter_delay = vars->biter_delay + 1 == N_BITER_DELAYS ? 0 : vars->biter_delay + 1;
        return worked_with(state, CW_SOUND_BITER_SWITCH);
    case CW_ELEMENT_REPLICATOR_SWITCH:
        vars->replicators_on ^= TRUE;
        return worked_with(state, CW_SOUND_REPLICATOR_SWITCH);
    case CW_ELEMENT_CONVEYOR_SWITCH:
        return flip_belts(state, &vars->belts_on);
    case CW_ELEMENT_CONVEYOR_DIRECTION_SWITCH:
        return flip_belts(state, &vars->belts_reversed);
    case CW_ELEMENT_GRAVITY_SWITCH:
        return work_gravity_switch(state);
    default:
        return FALSE;
    }
}
