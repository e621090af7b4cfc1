/* Falling walls and rockets: things that fly straight and explode by themselves. */
#include "sim/rules/rules.h"

/* Quirk: a wall looks down the screen whatever the gravity, and only some players set it off. */
static gboolean sees_player_below(const CwState *state, CwIndex cell)
{
    do
        cell = neighbour(state, cell, CW_DIRECTION_DOWN);
    while (is_open(state, cell));
    CwElement seen = element_at(state, cell);
    return seen == CW_ELEMENT_PLAYER || seen == CW_ELEMENT_PLAYER_BOMB ||
           seen == CW_ELEMENT_PLAYER_GLUED;
}

CW_RULE(cw_visit_hanging_wall)
{
    CwDirection fall = lesser_gravity(state);
    if (!is_open_at(state, cell, fall))
        cw_sleep(state, cell, TOWARDS(fall));
    else if (sees_player_below(state, cell))
        move_to(state, cell, neighbour(state, cell, fall), CW_ELEMENT_FALLING_WALL_FALLING);
}

CW_RULE(cw_visit_falling_wall)
{
    CwIndex below = neighbour(state, cell, lesser_gravity(state));
    if (has_trait(state, below, CW_TRAIT_PLAYER)) {
        cw_explode_with_cause(state, cell, CW_DEATH_CRUSHED, element);
    } else if (is_open(state, below)) {
        move_to(state, cell, below, element);
    } else {
        put(state, cell, CW_ELEMENT_FALLING_WALL);
        raise_sound(state, CW_SOUND_WALL_LANDS);
    }
}

CW_RULE(cw_visit_rocket)
{
    CwIndex ahead = neighbour(state, cell, cw_elements[element].facing);
    if (is_open(state, ahead))
        move_to(state, cell, ahead, element);
    else
        cw_explode(state, cell, element);
}
