/* Slime, replicators, conveyor belts and the magic wall's hum: fixed things that move others. */
#include "sim/rules/rules.h"

typedef struct {
    CwYield source;
    CwYield product;
} Passage;

static const Passage sinking[] = {
    {SETTING(slime_in1), SETTING(slime_out1)},
    {SETTING(slime_in2), SETTING(slime_out2)},
    {SETTING(slime_in3), SETTING(slime_out3)},
    {CW_ELEMENT_WAITING_BOULDER, CW_ELEMENT_WAITING_BOULDER},
    {CW_ELEMENT_CHASING_BOULDER, CW_ELEMENT_CHASING_BOULDER},
};

/* Quirk: only a new bladder rises through slime, not one that has begun to swell. */
static const Passage rising[] = {
    {CW_ELEMENT_BLADDER, CW_ELEMENT_BLADDER_1},
    {CW_ELEMENT_FLYING_BOULDER, CW_ELEMENT_FLYING_BOULDER_FALLING},
    {CW_ELEMENT_FLYING_DIAMOND, CW_ELEMENT_FLYING_DIAMOND_FALLING},
};

static inline void seep(CwState *state, CwIndex source, CwIndex outlet, const Passage *passages,
                        gsize count)
{
    CwElement waiting = element_at(state, source);
    for (gsize i = 0; i < count; i++) {
        if (waiting == resolve_yield(state, passages[i].source)) {
            note_victim(state, source, CW_DEATH_CONSUMED, CW_ELEMENT_SLIME);
            move_to(state, source, outlet, resolve_yield(state, passages[i].product));
            raise_sound(state, CW_SOUND_SLIME);
            return;
        }
    }
}

static CW_RULE(let_through)
{
    CwIndex below = neighbour(state, cell, state->vars.gravity);
    CwIndex above = neighbour(state, cell, cw_direction_opposite(state->vars.gravity));
    if (is_open(state, below))
        seep(state, above, below, sinking, G_N_ELEMENTS(sinking));
    else if (is_open(state, above))
        seep(state, below, above, rising, G_N_ELEMENTS(rising));
}

static inline gboolean predictable_slime_yields(CwState *state, CwIndex)
{
    return (cw_c64_random_byte(&state->random.c64) & settings_of(state)->slime_pass_mask) == 0;
}

static inline gboolean unpredictable_slime_yields(CwState *state, CwIndex)
{
    return roll_chance(state, settings_of(state)->slime_pass_chance);
}

/* Slime draws on every visit, whether or not anything waits on it. */
CW_RULE(cw_visit_slime)
{
    if (settings_of(state)->slime_predictable)
        draw_for_run(state, cell, element, predictable_slime_yields, let_through);
    else
        draw_for_run(state, cell, element, unpredictable_slime_yields, let_through);
}

CW_RULE(cw_visit_replicator)
{
    const CwVariables *vars = &state->vars;
    CwIndex outlet = neighbour(state, cell, vars->gravity);
    if (!is_open(state, outlet)) {
        cw_sleep(state, cell, TOWARDS(vars->gravity));
        return;
    }
    if (vars->replicator_wait != 0 || !vars->replicators_on || vars->stirring)
        return;
    CwElement original =
        element_at(state, neighbour(state, cell, cw_direction_opposite(vars->gravity)));
    if (!cw_element_is_marked(original) && !cw_element_has(original, CW_TRAIT_PLAYER)) {
        put(state, outlet, original);
        raise_sound(state, CW_SOUND_REPLICATOR);
    }
}

/* Moves what rides on one face of a belt. Returns the direction of the cell that stopped it, or
 * none if it moved. */
static CwDirection carry(CwState *state, CwIndex belt, CwDirection face, gboolean clockwise)
{
    CwIndex load = neighbour(state, belt, face);
    CwDirection onward = cw_direction_turn(face, clockwise ? 1 : 7);
    if (!has_trait(state, load,
                   face == state->vars.gravity ? CW_TRAIT_RIDES_BELT_BOTTOM
                                               : CW_TRAIT_RIDES_BELT_TOP))
        return face;
    if (!is_open_at(state, belt, onward))
        return onward;
    move_to(state, load, neighbour(state, belt, onward), element_at(state, load));
    return CW_DIRECTION_NONE;
}

CW_RULE(cw_visit_belt)
{
    const CwVariables *vars = &state->vars;
    if (vars->stirring)
        return;
    if (!vars->belts_on ||
        (vars->gravity != CW_DIRECTION_DOWN && vars->gravity != CW_DIRECTION_UP)) {
        cw_sleep(state, cell, 0);
        return;
    }
    gboolean clockwise = (element == CW_ELEMENT_CONVEYOR_RIGHT) != vars->belts_reversed;
    CwDirection above = carry(state, cell, CW_DIRECTION_UP, clockwise);
    CwDirection below = carry(state, cell, CW_DIRECTION_DOWN, clockwise);
    if (above != CW_DIRECTION_NONE && below != CW_DIRECTION_NONE)
        cw_sleep(state, cell, TOWARDS(above) | TOWARDS(below));
}

/* The milling is done by what falls in. In a row of walls, the first hums for all. */
CW_RULE(cw_visit_magic_wall)
{
    if (state->vars.magic_state != CW_MAGIC_MILLING) {
        cw_sleep(state, cell, 0);
        return;
    }
    raise_hum(state, CW_SOUND_MAGIC_WALL, CW_SOUND_AMOEBA);
    CwIndex left = neighbour(state, cell, CW_DIRECTION_LEFT);
    if (left == cell - 1 && left >= state->setup->scan_start && element_at(state, left) == element)
        cw_sleep(state, cell, TOWARDS(CW_DIRECTION_LEFT));
}
