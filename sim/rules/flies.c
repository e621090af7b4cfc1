/* Flies and cows: creatures that follow a wall, or fly straight until they meet one. */
#include "sim/rules/flies.h"

CwStride cw_strides[CW_N_ELEMENTS][2][N_SURROUNDINGS];

static CwStride make_stride(CwElement creature, CwDirection way, CwDirection facing)
{
    gboolean leads_ahead = way == CW_DIRECTION_RIGHT || way == CW_DIRECTION_DOWN;
    return (CwStride){
        .way = way,
        .becomes = cw_behaviours[cw_element_facing(creature, facing)].cell |
                   (leads_ahead ? CELL_MARK_AHEAD : 0),
        .moves = way != CW_DIRECTION_NONE ? G_MAXUINT32 : 0,
        .cost_us = cw_elements[creature].cost_us,
    };
}

/* A reversed creature prefers its other hand, and walks backwards. */
static CwStride choose_stride(CwElement creature, gboolean reversed, guint open_sides)
{
    CwDirection facing = cw_elements[creature].facing;
    gboolean turns_left = cw_element_has(creature, CW_TRAIT_TURNS_LEFT) != reversed;
    gboolean flies_straight = cw_element_family(creature) == CW_ELEMENT_DRAGONFLY_UP;
    CwDirection near_turn = cw_direction_turn(facing, turns_left ? 6 : 2);
    const CwDirection choices[] = {flies_straight ? facing : near_turn, facing};
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        CwDirection way = reversed ? cw_direction_opposite(choices[i]) : choices[i];
        if (open_sides >> way / 2 & 1)
            return make_stride(creature, way, choices[i]);
    }
    return make_stride(creature, CW_DIRECTION_NONE,
                       flies_straight ? near_turn : cw_direction_opposite(near_turn));
}

void cw_flies_prepare(void)
{
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        CwRule rule = cw_behaviours[element].rule;
        if (rule != cw_visit_fly && rule != cw_visit_cow)
            continue;
        for (guint open_sides = 0; open_sides < N_SURROUNDINGS; open_sides++) {
            cw_strides[element][FALSE][open_sides] = choose_stride(element, FALSE, open_sides);
            cw_strides[element][TRUE][open_sides] = choose_stride(element, TRUE, open_sides);
        }
    }
}

/* The fly after so many visits with no way open. */
CwElement cw_fly_spin(const CwState *state, CwElement fly, int visits)
{
    CwElement turned = stride_of(state, fly, 0)->becomes & CELL_ELEMENT;
    unsigned eighths = (unsigned)(cw_elements[turned].facing - cw_elements[fly].facing) * visits;
    return cw_element_facing(fly, cw_direction_turn(cw_elements[fly].facing, eighths));
}

ALWAYS_INLINE gsize surroundings_of(const CwState *state, CwIndex cell)
{
    const gint32 *to = steps_from(state, cell)->to;
    const CwCell *here = &state->cells[cell];
    return surroundings(here[to[CW_DIRECTION_UP]], here[to[CW_DIRECTION_RIGHT]],
                        here[to[CW_DIRECTION_DOWN]], here[to[CW_DIRECTION_LEFT]]);
}

ALWAYS_INLINE void walk(CwState *state, CwIndex cell, CwElement creature, gsize open_sides)
{
    const CwStride *stride = stride_of(state, creature, open_sides);
    if (stride->moves)
        move_to(state, cell, neighbour(state, cell, stride->way), stride->becomes & CELL_ELEMENT);
    else
        turn_to(state, cell, stride->becomes & CELL_ELEMENT);
}

CW_RULE(cw_visit_fly)
{
    gsize around = surroundings_of(state, cell);
    if (around >= N_SURROUNDINGS) {
        state->vars.voodoo_hurt |= any_neighbour_is(state, cell, CW_ELEMENT_VOODOO);
        if (cw_explode_on_contact(state, cell, element))
            return;
    }
    walk(state, cell, element, around % N_SURROUNDINGS);
    if (is_ready_to_nap(state, around))
        cw_sleep_caged(state, cell);
}

CW_RULE(cw_visit_cow)
{
    gsize open_sides = surroundings_of(state, cell) % N_SURROUNDINGS;
    if (open_sides != 0)
        walk(state, cell, element, open_sides);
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
