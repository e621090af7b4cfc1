/* The two kinds of amoeba, which have one rule and separate variables. */
#include "sim/rules/rules.h"

static inline CwAmoeba *kind_of(CwState *state, CwElement element)
{
    return &state->vars.amoebas[element - CW_ELEMENT_AMOEBA];
}

/* A cell that sleeps in a sleeping kind is due again once the phase changes. */
static void set_phase(CwState *state, CwElement element, CwAmoebaPhase phase)
{
    CwAmoeba *kind = kind_of(state, element);
    if (kind->phase == CW_AMOEBA_ASLEEP)
        cw_wake_followers(state, cw_behaviours[element].rule);
    kind->phase = phase;
}

static CwElement remains_of(const CwState *state, CwElement element, CwAmoebaPhase phase)
{
    const CwSettings *settings = settings_of(state);
    if (element == CW_ELEMENT_AMOEBA)
        return phase == CW_AMOEBA_OVERGROWN ? settings->amoeba_overgrown_becomes
                                            : settings->amoeba_trapped_becomes;
    return phase == CW_AMOEBA_OVERGROWN ? settings->amoeba2_overgrown_becomes
                                        : settings->amoeba2_trapped_becomes;
}

ALWAYS_INLINE gboolean has_room(const CwState *state, CwIndex cell)
{
    return (bits_around(state, cell) & CELL_AMOEBA_FOOD) &&
           any_neighbour_has(state, cell, CW_TRAIT_AMOEBA_FOOD);
}

static CW_RULE(grow)
{
    CwIndex target = neighbour(state, cell, nth_neighbour(roll(state, 4)));
    if ((state->cells[target] & CELL_AMOEBA_FOOD) && !is_marked(state, target))
        put(state, target, element);
}

/* The turn of a cell whose kind is awake. Each of them draws, walled in or not. */
ALWAYS_INLINE gboolean tries_to_grow(CwState *state, CwIndex cell, CwElement element)
{
    CwAmoeba *kind = kind_of(state, element);
    if (G_UNLIKELY(!kind->found_room)) {
        state->cursor = cell;
        kind->found_room = has_room(state, cell);
    }
    return roll_chance(state, kind->growth_chance);
}

ALWAYS_INLINE gboolean amoeba_tries_to_grow(CwState *state, CwIndex cell)
{
    return tries_to_grow(state, cell, CW_ELEMENT_AMOEBA);
}

/* The turn of a cell in any phase. */
static void live(CwState *state, CwIndex cell, CwElement element)
{
    CwAmoeba *kind = kind_of(state, element);
    if (kind->phase == CW_AMOEBA_ASLEEP && has_room(state, cell))
        set_phase(state, element, CW_AMOEBA_AWAKE);

    if (kind->phase == CW_AMOEBA_ASLEEP)
        cw_sleep(state, cell, FOUR_NEIGHBOURS);
    else if (kind->phase != CW_AMOEBA_AWAKE)
        put(state, cell, remains_of(state, element, kind->phase));
    else if (tries_to_grow(state, cell, element))
        grow(state, cell, element);
}

/* Returns whether the cell takes part in this frame. */
static inline gboolean stir(CwState *state, CwElement element)
{
    if (!state->vars.hatched)
        return settings_of(state)->amoeba_grows_before_hatch;
    if (kind_of(state, element)->phase == CW_AMOEBA_AWAKE)
        raise_hum(state, CW_SOUND_AMOEBA, CW_SOUND_MAGIC_WALL);
    return TRUE;
}

CW_RULE(cw_visit_amoeba)
{
    CwAmoeba *kind = kind_of(state, CW_ELEMENT_AMOEBA);
    if (!stir(state, CW_ELEMENT_AMOEBA))
        return;
    /* Quirk: in the first game, milling made the rest of the scan take the amoeba for enclosed. */
    if (G_UNLIKELY(state->scan_broken) && !kind->found_room) {
        put(state, cell, remains_of(state, element, CW_AMOEBA_ENCLOSED));
        return;
    }
    kind->head_count++;
    if (kind->phase == CW_AMOEBA_AWAKE) {
        int followers = draw_for_run(state, cell, CW_ELEMENT_AMOEBA, amoeba_tries_to_grow, grow);
        kind->head_count += followers;
    } else {
        live(state, cell, element);
    }
}

CW_RULE(cw_visit_amoeba2)
{
    if (!stir(state, element))
        return;
    kind_of(state, element)->head_count++;
    if (settings_of(state)->amoeba2_blasts_on_contact &&
        any_neighbour_is(state, cell, CW_ELEMENT_AMOEBA))
        cw_explode(state, cell, element);
    else
        live(state, cell, element);
}

static inline void settle(CwState *state, CwElement element, gint32 threshold)
{
    CwAmoeba *kind = kind_of(state, element);
    if (kind->phase == CW_AMOEBA_AWAKE && !kind->found_room)
        kind->phase = CW_AMOEBA_ENCLOSED;
    else if (kind->phase == CW_AMOEBA_AWAKE && kind->head_count >= threshold)
        kind->phase = CW_AMOEBA_OVERGROWN;
    if (state->vars.magic_state == CW_MAGIC_MILLING && settings_of(state)->magic_traps_amoeba)
        set_phase(state, element, CW_AMOEBA_ENCLOSED);
}

void cw_settle_amoebas(CwState *state)
{
    settle(state, CW_ELEMENT_AMOEBA, settings_of(state)->amoeba_threshold);
    settle(state, CW_ELEMENT_AMOEBA2, settings_of(state)->amoeba2_threshold);
}
