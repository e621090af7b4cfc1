/* How the rules look at the grid. */
#pragma once

#include "sim/engine/engine.h"

/* A set of directions, for watching. None is the cell itself, and needs no bit. */
#define TOWARDS(direction) (1U << (direction) >> 1)

enum {
    FOUR_NEIGHBOURS = TOWARDS(CW_DIRECTION_UP) | TOWARDS(CW_DIRECTION_RIGHT) |
                      TOWARDS(CW_DIRECTION_DOWN) | TOWARDS(CW_DIRECTION_LEFT)
};

static inline const CwSteps *steps_from(const CwState *state, CwIndex cell)
{
    return &state->setup->steps[state->setup->edge_classes[cell]];
}

static inline CwIndex neighbour(const CwState *state, CwIndex cell, CwDirection direction)
{
    return cell + steps_from(state, cell)->to[direction];
}

/* The bits that any of the four neighbours has. */
static inline CwCell bits_around(const CwState *state, CwIndex cell)
{
    const gint32 *to = steps_from(state, cell)->to;
    const CwCell *here = &state->cells[cell];
    return here[to[CW_DIRECTION_UP]] | here[to[CW_DIRECTION_RIGHT]] | here[to[CW_DIRECTION_DOWN]] |
           here[to[CW_DIRECTION_LEFT]];
}

/* The order in which a roll of four picks directions, and in which acid spreads. */
static inline CwDirection nth_neighbour(guint n)
{
    static const guint8 order[] = {CW_DIRECTION_UP, CW_DIRECTION_DOWN, CW_DIRECTION_LEFT,
                                   CW_DIRECTION_RIGHT};
    return order[n];
}

static inline gboolean is_open(const CwState *state, CwIndex cell)
{
    return (state->cells[cell] & CELL_OPEN) != 0;
}

static inline gboolean is_open_at(const CwState *state, CwIndex cell, CwDirection direction)
{
    return is_open(state, neighbour(state, cell, direction));
}

static inline gboolean is_marked(const CwState *state, CwIndex cell)
{
    CwCell bits = state->cells[cell];
    return (bits & state->mark) && (!(bits & CELL_MARK_AHEAD) || cell >= state->cursor);
}

/* The facing that a caged fly would have by now, had it been visited in every frame. */
CwElement cw_caged_fly_get_element(const CwState *state, CwIndex cell);

/* The element, in its marked form while the mark counts. */
static inline CwElement element_at(const CwState *state, CwIndex cell)
{
    CwCell bits = state->cells[cell];
    if (G_LIKELY(!(bits & (state->mark | CELL_CAGED))))
        return bits & CELL_ELEMENT;
    if (bits & CELL_CAGED)
        return cw_caged_fly_get_element(state, cell);
    return (bits & CELL_ELEMENT) | (is_marked(state, cell) ? CW_ELEMENT_MARK : 0);
}

static inline guint32 traits_at(const CwState *state, CwIndex cell)
{
    CwElement plain = state->cells[cell] & CELL_ELEMENT;
    return cw_element_traits(is_marked(state, cell) ? plain | CW_ELEMENT_MARK : plain);
}

static inline gboolean has_trait(const CwState *state, CwIndex cell, guint32 traits)
{
    return (traits_at(state, cell) & traits) != 0;
}

static inline gboolean any_neighbour_has(const CwState *state, CwIndex cell, guint32 traits)
{
    for (guint n = 0; n < 4; n++) {
        if (has_trait(state, neighbour(state, cell, nth_neighbour(n)), traits))
            return TRUE;
    }
    return FALSE;
}

static inline gboolean any_neighbour_is(const CwState *state, CwIndex cell, CwElement element)
{
    for (guint n = 0; n < 4; n++) {
        if (element_at(state, neighbour(state, cell, nth_neighbour(n))) == element)
            return TRUE;
    }
    return FALSE;
}

/* The test for foods and triggers: any dirt stands for all dirt, and lava passes for space. */
static inline gboolean matches(const CwState *state, CwIndex cell, CwElement wanted)
{
    if (cw_element_has(wanted, CW_TRAIT_DIRT))
        return has_trait(state, cell, CW_TRAIT_DIRT);
    if (wanted == CW_ELEMENT_SPACE)
        return is_open(state, cell);
    return wanted != CW_ELEMENT_LAVA && element_at(state, cell) == wanted;
}

/* The trait of sloping that way; nothing slopes diagonally. */
static inline guint32 slope_towards(CwDirection direction)
{
    static const guint8 slopes[CW_N_DIRECTIONS] = {
        [CW_DIRECTION_UP] = CW_TRAIT_SLOPE_UP,
        [CW_DIRECTION_RIGHT] = CW_TRAIT_SLOPE_RIGHT,
        [CW_DIRECTION_DOWN] = CW_TRAIT_SLOPE_DOWN,
        [CW_DIRECTION_LEFT] = CW_TRAIT_SLOPE_LEFT,
    };
    return slopes[direction];
}

/* Whether the element is a plain form of the family that `head` stands for. */
static inline gboolean is_form_of(CwElement element, CwElement head)
{
    return !cw_element_is_marked(element) && cw_element_family(element) == head;
}

/* The gravity of bladders, falling walls and waiting boulders, which need not follow the cave's. */
static inline CwDirection lesser_gravity(const CwState *state)
{
    return settings_of(state)->gravity_turns_everything ? state->vars.gravity : CW_DIRECTION_DOWN;
}

/* An entry in a rule's table: an element, or SETTING(field) for the one that an attribute names. */
typedef gint16 CwYield;
#define SETTING(field) (-1 - (int)offsetof(CwSettings, field))

static inline CwElement resolve_yield(const CwState *state, CwYield yield)
{
    return yield >= 0 ? yield : G_STRUCT_MEMBER(const gint32, settings_of(state), -1 - yield);
}
