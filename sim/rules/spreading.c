/* Acid, water and expanding walls. */
#include "sim/rules/rules.h"

static CW_RULE(spread_acid)
{
    const CwSettings *settings = settings_of(state);
    put(state, cell, settings->acid_leaves);
    for (guint n = 0; n < 4; n++) {
        CwIndex target = neighbour(state, cell, nth_neighbour(n));
        if (matches(state, target, settings->acid_food)) {
            note_victim(state, target, CW_DEATH_CONSUMED, element);
            put(state, target, element);
            raise_sound(state, CW_SOUND_ACID);
        }
    }
}

/* Quirk: a roll that equals the chance succeeds too, here and nowhere else. */
static inline gboolean acid_spreads(CwState *state, CwIndex)
{
    return roll_chance(state, settings_of(state)->acid_chance + 1);
}

CW_RULE(cw_visit_acid)
{
    draw_for_run(state, cell, element, acid_spreads, spread_acid);
}

/* Returns whether the neighbour was open. */
static gboolean spread_to(CwState *state, CwIndex cell, CwDirection way, CwElement element,
                          CwSound sound)
{
    if (!is_open_at(state, cell, way))
        return FALSE;
    put(state, neighbour(state, cell, way), element);
    raise_sound(state, sound);
    return TRUE;
}

static void spread_to_all(CwState *state, CwIndex cell, const CwDirection *ways, CwElement element,
                          CwSound sound)
{
    gboolean spread = FALSE;
    for (; *ways != CW_DIRECTION_NONE; ways++)
        spread |= spread_to(state, cell, *ways, element, sound);
    if (!spread)
        cw_sleep(state, cell, FOUR_NEIGHBOURS);
}

CW_RULE(cw_visit_water)
{
    static const CwDirection ways[] = {CW_DIRECTION_DOWN, CW_DIRECTION_UP, CW_DIRECTION_LEFT,
                                       CW_DIRECTION_RIGHT, CW_DIRECTION_NONE};
    const CwDirection *first = settings_of(state)->water_never_sinks ? &ways[1] : ways;
    spread_to_all(state, cell, first, CW_ELEMENT_WATER_1, CW_SOUND_NONE);
}

CW_RULE(cw_visit_expanding_wall)
{
    static const CwDirection ways[] = {CW_DIRECTION_LEFT, CW_DIRECTION_RIGHT, CW_DIRECTION_UP,
                                       CW_DIRECTION_DOWN, CW_DIRECTION_NONE};
    spread_to_all(state, cell, ways, element, CW_SOUND_WALL_GROWS);
}

/* Quirk: it grows on one side at a time, so lava on the first side keeps it from the second. */
CW_RULE(cw_visit_one_axis_wall)
{
    gboolean horizontal =
        element == CW_ELEMENT_H_EXPANDING_WALL || element == CW_ELEMENT_H_EXPANDING_STEEL;
    CwDirection first =
        horizontal != state->vars.walls_swapped ? CW_DIRECTION_LEFT : CW_DIRECTION_UP;
    CwDirection second = cw_direction_opposite(first);
    if (!spread_to(state, cell, first, element, CW_SOUND_WALL_GROWS) &&
        !spread_to(state, cell, second, element, CW_SOUND_WALL_GROWS))
        cw_sleep(state, cell, TOWARDS(first) | TOWARDS(second));
}
