/* Pushing heavy things, bladders and boxes. These rules move the thing; the player follows. */
#include "sim/rules/rules.h"

static gboolean is_across(CwDirection move, CwDirection gravity)
{
    return move == cw_direction_clockwise(gravity) || move == cw_direction_anticlockwise(gravity);
}

static gint32 push_chance(const CwState *state, CwElement thing)
{
    const CwSettings *settings = settings_of(state);
    gboolean sweet = state->vars.has_sweet;
    switch (thing) {
    case CW_ELEMENT_WAITING_BOULDER:
    case CW_ELEMENT_LIGHT_BOULDER:
        return CW_CERTAIN;
    case CW_ELEMENT_CHASING_BOULDER:
        return sweet ? CW_CERTAIN : 0;
    case CW_ELEMENT_MEGA_BOULDER:
        return sweet && settings->sweet_moves_mega ? CW_CERTAIN : 0;
    default:
        return sweet ? settings->push_chance_sweetened : settings->push_chance;
    }
}

static gboolean push_heavy_thing(CwState *state, CwIndex target, CwElement thing)
{
    CwIndex beyond = neighbour(state, target, state->move);
    if (!is_across(state->move, state->vars.gravity) || !is_open(state, beyond) ||
        !roll_chance(state, push_chance(state, thing)))
        return FALSE;
    put(state, beyond,
        thing == CW_ELEMENT_BOULDER ? (CwElement)settings_of(state)->boulder_lands_as : thing);
    raise_sound(state, thing == CW_ELEMENT_NUT     ? CW_SOUND_NUT
                       : thing == CW_ELEMENT_NITRO ? CW_SOUND_NITRO
                                                   : CW_SOUND_BOULDER);
    return TRUE;
}

static gboolean squeeze_bladder_to(CwState *state, CwIndex place)
{
    if (!is_open(state, place))
        return FALSE;
    put(state, place, CW_ELEMENT_BLADDER);
    raise_sound(state, CW_SOUND_BLADDER);
    return TRUE;
}

/* The single step that lies between two directions at right angles. */
static CwDirection between(CwDirection a, CwDirection b)
{
    return cw_direction_turn(a, b == cw_direction_clockwise(a) ? 1 : 7);
}

static gboolean push_bladder(CwState *state, CwIndex cell, CwIndex target)
{
    CwDirection move = state->move;
    CwDirection down = lesser_gravity(state);
    if (move != down && !is_across(move, down))
        return FALSE;
    CwDirection aside = move == down ? cw_direction_clockwise(move) : down;
    return squeeze_bladder_to(state, neighbour(state, target, move)) ||
           squeeze_bladder_to(state, neighbour(state, cell, between(move, aside))) ||
           squeeze_bladder_to(state,
                              neighbour(state, cell, between(move, cw_direction_opposite(aside))));
}

static gboolean push_box(CwState *state, CwIndex target, CwElement player)
{
    CwIndex beyond = neighbour(state, target, state->move);
    if (player != CW_ELEMENT_PLAYER || !state->fire || !cw_direction_is_orthogonal(state->move) ||
        !is_open(state, beyond))
        return FALSE;
    put(state, beyond, CW_ELEMENT_BOX);
    raise_sound(state, CW_SOUND_BOX);
    return TRUE;
}

gboolean cw_push(CwState *state, CwIndex cell, CwElement player)
{
    CwIndex target = neighbour(state, cell, state->move);
    CwElement thing = element_at(state, target);
    if (thing == CW_ELEMENT_BOX)
        return push_box(state, target, player);
    if (cw_element_has(thing, CW_TRAIT_PUSHABLE))
        return push_heavy_thing(state, target, thing);
    return push_bladder(state, cell, target);
}
