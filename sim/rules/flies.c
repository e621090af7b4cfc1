/* Flies and cows: creatures that follow a wall, or fly straight until they meet one. */
#include "sim/rules/rules.h"

/* What a creature tries in turn, and how it faces if neither way is open. */
typedef struct {
    guint16 first_step;
    guint16 first_facing;
    guint16 second_step;
    guint16 second_facing;
    guint16 fallback_facing;
    gint16 spin; /* quarter turns clockwise from its facing to the fallback */
} Gait;

/* By element, and by whether creatures are reversed. */
static Gait gaits[CW_N_ELEMENTS][2];

/* A reversed creature prefers its other hand, and walks backwards. */
static Gait work_out_gait(CwElement creature, gboolean reversed)
{
    CwDirection facing = cw_elements[creature].facing;
    gboolean turns_left = cw_element_has(creature, CW_TRAIT_TURNS_LEFT) != reversed;
    gboolean flies_straight =
        is_between(creature, CW_ELEMENT_DRAGONFLY_UP, CW_ELEMENT_DRAGONFLY_LEFT);
    CwDirection near_turn = cw_direction_turn(facing, turns_left ? 6 : 2);
    CwDirection first = flies_straight ? facing : near_turn;
    CwDirection fallback = flies_straight ? near_turn : cw_direction_opposite(near_turn);
    return (Gait){
        .first_step = reversed ? cw_direction_opposite(first) : first,
        .first_facing = cw_element_facing(creature, first),
        .second_step = reversed ? cw_direction_opposite(facing) : facing,
        .second_facing = creature,
        .fallback_facing = cw_element_facing(creature, fallback),
        .spin = fallback == cw_direction_clockwise(facing) ? 1 : -1,
    };
}

void cw_flies_prepare(void)
{
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        CwRule rule = cw_behaviours[element].rule;
        if (rule == cw_visit_fly || rule == cw_visit_cow) {
            gaits[element][FALSE] = work_out_gait(element, FALSE);
            gaits[element][TRUE] = work_out_gait(element, TRUE);
        }
    }
}

static inline const Gait *gait_of(const CwState *state, CwElement creature)
{
    return &gaits[creature][state->vars.creatures_reversed];
}

/* The fly after so many visits with no way open. */
CwElement cw_fly_spin(const CwState *state, CwElement fly, int visits)
{
    unsigned eighths = 2 * (unsigned)(gait_of(state, fly)->spin * visits);
    return cw_element_facing(fly, cw_direction_turn(cw_elements[fly].facing, eighths));
}

/* Returns whether the creature moved. */
static inline gboolean walk(CwState *state, CwIndex cell, CwElement creature)
{
    const Gait *gait = gait_of(state, creature);
    CwIndex target = neighbour(state, cell, gait->first_step);
    CwElement facing = gait->first_facing;
    if (!is_open(state, target)) {
        target = neighbour(state, cell, gait->second_step);
        facing = gait->second_facing;
    }
    if (!is_open(state, target)) {
        turn_to(state, cell, gait->fallback_facing);
        return FALSE;
    }
    move_to(state, cell, target, facing);
    return TRUE;
}

/* Returns whether the fly exploded. */
G_GNUC_NO_INLINE static gboolean ignite(CwState *state, CwIndex cell, CwElement fly)
{
    if (any_neighbour_is(state, cell, CW_ELEMENT_VOODOO))
        state->vars.voodoo_hurt = TRUE;
    return cw_explode_on_contact(state, cell, fly);
}

CW_RULE(cw_visit_fly)
{
    CwCell around = bits_around(state, cell);
    if (G_UNLIKELY(around & CELL_ALARMS_FLIES) && ignite(state, cell, element))
        return;
    /* In a moving crowd a gap will open soon, so sleeping would cost more than it saves. */
    if (!walk(state, cell, element) && !(around & (CELL_OPEN | CELL_ALARMS_FLIES | CELL_MARKS)))
        cw_sleep_caged(state, cell);
}

CW_RULE(cw_visit_cow)
{
    if (bits_around(state, cell) & CELL_OPEN)
        walk(state, cell, element);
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
