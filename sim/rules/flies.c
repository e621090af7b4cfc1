/* Flies and cows: creatures that follow a wall, or fly straight until they meet one. */
#include "sim/rules/flies.h"

CwGait cw_gaits[CW_N_ELEMENTS][2];

/* A reversed creature prefers its other hand, and walks backwards. */
static CwGait work_out_gait(CwElement creature, gboolean reversed)
{
    CwDirection facing = cw_elements[creature].facing;
    gboolean turns_left = cw_element_has(creature, CW_TRAIT_TURNS_LEFT) != reversed;
    gboolean flies_straight =
        is_between(creature, CW_ELEMENT_DRAGONFLY_UP, CW_ELEMENT_DRAGONFLY_LEFT);
    CwDirection near_turn = cw_direction_turn(facing, turns_left ? 6 : 2);
    CwDirection first = flies_straight ? facing : near_turn;
    CwDirection fallback = flies_straight ? near_turn : cw_direction_opposite(near_turn);
    return (CwGait){
        .first_step = reversed ? cw_direction_opposite(first) : first,
        .first_facing = cw_behaviours[cw_element_facing(creature, first)].cell,
        .second_step = reversed ? cw_direction_opposite(facing) : facing,
        .second_facing = cw_behaviours[creature].cell,
        .fallback_facing = cw_element_facing(creature, fallback),
        .cost_us = cw_elements[creature].cost_us,
        .spin = fallback == cw_direction_clockwise(facing) ? 1 : -1,
    };
}

void cw_flies_prepare(void)
{
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        CwRule rule = cw_behaviours[element].rule;
        if (rule == cw_visit_fly || rule == cw_visit_cow) {
            cw_gaits[element][FALSE] = work_out_gait(element, FALSE);
            cw_gaits[element][TRUE] = work_out_gait(element, TRUE);
        }
    }
}

/* The fly after so many visits with no way open. */
CwElement cw_fly_spin(const CwState *state, CwElement fly, int visits)
{
    unsigned eighths = 2 * (unsigned)(gait_of(state, fly)->spin * visits);
    return cw_element_facing(fly, cw_direction_turn(cw_elements[fly].facing, eighths));
}

gboolean cw_visit_alarmed_fly(CwState *state, CwIndex cell, CwElement fly)
{
    if (any_neighbour_is(state, cell, CW_ELEMENT_VOODOO))
        state->vars.voodoo_hurt = TRUE;
    return !cw_explode_on_contact(state, cell, fly) && !walk(state, cell, gait_of(state, fly));
}

CW_RULE(cw_visit_fly)
{
    visit_fly(state, cell, element);
}

CW_RULE(cw_visit_cow)
{
    if (bits_around(state, cell) & CELL_OPEN)
        walk(state, cell, gait_of(state, element));
    else
        put(state, cell, CW_ELEMENT_COW_ENCLOSED_1);
}

CW_RULE(cw_visit_enclosed_cow)
{
    if (bits_around(state, cell) & CELL_OPEN)
        put(state, cell, CW_ELEMENT_COW_LEFT);
    else
        put(state, cell, element == CW_ELEMENT_COW_ENCLOSED_7 ? CW_ELEMENT_SKELETON : element + 1);
}
