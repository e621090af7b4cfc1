/* Biters, ghosts and chasing boulders: creatures that choose their way. */
#include "sim/rules/rules.h"

static void bite(CwState *state, CwIndex cell, CwDirection way, CwElement food)
{
    note_victim(state, neighbour(state, cell, way), CW_DEATH_CONSUMED, CW_ELEMENT_BITER_UP);
    move_to(state, cell, neighbour(state, cell, way), cw_element_facing(CW_ELEMENT_BITER_UP, way));
    if (food == CW_ELEMENT_BOULDER) {
        put(state, cell, CW_ELEMENT_BOULDER);
        raise_sound(state, CW_SOUND_BOULDER);
    } else if (food != CW_ELEMENT_SPACE) {
        raise_sound(state, CW_SOUND_BITER);
    }
}

/* Returns whether the biter found that food ahead or to a side. */
ALWAYS_INLINE gboolean seek_food(CwState *state, CwIndex cell, const CwDirection ways[3],
                                 CwElement food)
{
    for (int i = 0; i < 3; i++) {
        if (matches(state, neighbour(state, cell, ways[i]), food)) {
            bite(state, cell, ways[i], food);
            return TRUE;
        }
    }
    return FALSE;
}

CW_RULE(cw_visit_biter)
{
    if (state->vars.biter_wait != 0)
        return;
    CwDirection facing = cw_elements[element].facing;
    const CwDirection ways[] = {facing, cw_direction_anticlockwise(facing),
                                cw_direction_clockwise(facing)};
    if (!seek_food(state, cell, ways, CW_ELEMENT_DIRT) &&
        !seek_food(state, cell, ways, settings_of(state)->biter_food) &&
        !seek_food(state, cell, ways, CW_ELEMENT_SPACE) &&
        !seek_food(state, cell, ways, CW_ELEMENT_BOULDER))
        turn_to(state, cell, cw_element_facing(element, cw_direction_clockwise(facing)));
}

/* Returns whether the way was open. */
static gboolean try_step(CwState *state, CwIndex cell, CwDirection way, CwElement creature)
{
    if (!is_open_at(state, cell, way))
        return FALSE;
    move_to(state, cell, neighbour(state, cell, way), creature);
    return TRUE;
}

CW_RULE(cw_visit_ghost)
{
    if ((bits_around(state, cell) & CELL_ALARMS_FLIES) &&
        cw_explode_on_contact(state, cell, element))
        return;
    for (int attempt = 0; attempt < 4; attempt++) {
        if (try_step(state, cell, nth_neighbour(roll(state, 4)), element))
            return;
    }
}

static gboolean try_detour(CwState *state, CwIndex cell, CwDirection aside, CwDirection onward)
{
    return is_open_at(state, neighbour(state, cell, aside), onward) &&
           try_step(state, cell, aside, CW_ELEMENT_CHASING_BOULDER);
}

static void chase_along(CwState *state, CwIndex cell, CwDirection onward, CwDirection aside)
{
    if (!try_step(state, cell, onward, CW_ELEMENT_CHASING_BOULDER) &&
        !try_detour(state, cell, aside, onward))
        try_detour(state, cell, cw_direction_opposite(aside), onward);
}

/* It makes for where the player was 16 frames ago. The coin is tossed even if it decides nothing.
 */
CW_RULE(cw_visit_chasing_boulder)
{
    CwPoint here = point_of(state, cell);
    CwPoint goal = point_of(state, state->trail[(guint)state->vars.frame % CW_TRAIL_LENGTH]);
    CwDirection horizontal = cw_direction_towards(goal.x - here.x, 0);
    CwDirection vertical = cw_direction_towards(0, goal.y - here.y);
    gboolean horizontal_first = cw_twister_coin(&state->random.twister);

    if (horizontal != CW_DIRECTION_NONE && vertical != CW_DIRECTION_NONE) {
        if (!try_step(state, cell, horizontal_first ? horizontal : vertical, element))
            try_step(state, cell, horizontal_first ? vertical : horizontal, element);
    } else if (horizontal != CW_DIRECTION_NONE) {
        chase_along(state, cell, horizontal, CW_DIRECTION_UP);
    } else if (vertical != CW_DIRECTION_NONE) {
        chase_along(state, cell, vertical, CW_DIRECTION_LEFT);
    }
}
