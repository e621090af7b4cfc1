/* Bladders, which rise one cell in eight frames and turn into clocks. */
#include "sim/rules/rules.h"

CW_RULE(cw_visit_bladder_spender)
{
    CwDirection up = cw_direction_opposite(lesser_gravity(state));
    if (!is_open_at(state, cell, up)) {
        cw_sleep(state, cell, TOWARDS(up));
        return;
    }
    put(state, neighbour(state, cell, up), CW_ELEMENT_BLADDER);
    put(state, cell, CW_ELEMENT_STEEL_BIRTH_1);
    raise_sound(state, CW_SOUND_SPENDER);
}

static gboolean touches_trigger(const CwState *state, CwIndex cell, CwDirection up)
{
    CwElement trigger = settings_of(state)->bladder_trigger;
    return matches(state, neighbour(state, cell, up), trigger) ||
           matches(state, neighbour(state, cell, cw_direction_clockwise(up)), trigger) ||
           matches(state, neighbour(state, cell, cw_direction_anticlockwise(up)), trigger);
}

static void swell_or_move(CwState *state, CwIndex cell, CwElement stage, CwDirection way,
                          CwElement moved)
{
    if (stage != CW_ELEMENT_BLADDER_8) {
        put(state, cell, stage + 1);
        return;
    }
    move_to(state, cell, neighbour(state, cell, way), moved);
    raise_sound(state, CW_SOUND_BLADDER);
}

static gboolean can_slide(const CwState *state, CwIndex cell, CwDirection up, CwDirection side)
{
    CwIndex beside = neighbour(state, cell, side);
    return has_trait(state, neighbour(state, cell, up), slope_towards(side)) &&
           is_open(state, beside) && is_open_at(state, beside, up);
}

CW_RULE(cw_visit_bladder)
{
    CwDirection up = cw_direction_opposite(lesser_gravity(state));
    CwDirection left = cw_direction_anticlockwise(up);
    CwDirection right = cw_direction_clockwise(up);
    guint32 ceiling = traits_at(state, neighbour(state, cell, up));

    if (touches_trigger(state, cell, up)) {
        put(state, cell, CW_ELEMENT_CLOCK_BIRTH_1);
        raise_sound(state, CW_SOUND_BLADDER_CONVERTS);
    } else if (is_open_at(state, cell, up)) {
        swell_or_move(state, cell, element, up, CW_ELEMENT_BLADDER_1);
    } else if (!(ceiling & CW_TRAIT_BLADDER_SLOPE) || !(ceiling & slope_towards(up))) {
        /* Quirk: that is the slope of the ceiling's far face, not of the one that it touches. */
        if (element != CW_ELEMENT_BLADDER_1)
            put(state, cell, CW_ELEMENT_BLADDER_1);
    } else if (can_slide(state, cell, up, left)) {
        swell_or_move(state, cell, element, left, CW_ELEMENT_BLADDER_8);
    } else if (can_slide(state, cell, up, right)) {
        swell_or_move(state, cell, element, right, CW_ELEMENT_BLADDER_8);
    }
}
