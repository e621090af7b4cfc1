/* Explosions. They do not chain: only nitro carries one on, a frame later. */
#include "sim/rules/rules.h"

typedef enum { SQUARE, PLUS, CROSS, TOMB } Shape;

typedef struct {
    guint8 shape;
    guint8 sound;
    CwYield fill;
} Blast;

/* For whatever has no row: players, rockets and falling walls. */
static const Blast plain_blast = {SQUARE, CW_SOUND_EXPLOSION, CW_ELEMENT_EXPLOSION_1};

/* By the head of the family. */
static const Blast blasts[CW_N_ELEMENTS] = {
    [CW_ELEMENT_FIREFLY_UP] = {SQUARE, CW_SOUND_EXPLOSION, SETTING(firefly_blast)},
    [CW_ELEMENT_ALT_FIREFLY_UP] = {SQUARE, CW_SOUND_EXPLOSION, SETTING(alt_firefly_blast)},
    [CW_ELEMENT_BUTTERFLY_UP] = {SQUARE, CW_SOUND_EXPLOSION, SETTING(butterfly_blast)},
    [CW_ELEMENT_ALT_BUTTERFLY_UP] = {SQUARE, CW_SOUND_EXPLOSION, SETTING(alt_butterfly_blast)},
    [CW_ELEMENT_STONEFLY_UP] = {SQUARE, CW_SOUND_EXPLOSION, SETTING(stonefly_blast)},
    [CW_ELEMENT_DRAGONFLY_UP] = {SQUARE, CW_SOUND_EXPLOSION, SETTING(dragonfly_blast)},
    [CW_ELEMENT_AMOEBA2] = {SQUARE, CW_SOUND_EXPLOSION, CW_ELEMENT_AMOEBA2_EXPLOSION_1},
    [CW_ELEMENT_NITRO] = {SQUARE, CW_SOUND_NITRO_EXPLOSION, CW_ELEMENT_NITRO_EXPLOSION_1},
    [CW_ELEMENT_IGNITED_BOMB_1] = {PLUS, CW_SOUND_BOMB_EXPLOSION, CW_ELEMENT_BOMB_EXPLOSION_1},
    [CW_ELEMENT_GHOST] = {CROSS, CW_SOUND_GHOST_EXPLOSION, CW_ELEMENT_GHOST_EXPLOSION_1},
    [CW_ELEMENT_VOODOO] = {TOMB, CW_SOUND_VOODOO_EXPLOSION, CW_ELEMENT_STEEL_BIRTH_1},
};

/* `cells` has a bit for each cell of the 3 by 3 block, a row to each octal digit. */
static const struct {
    guint cells;
    gint32 cost_us;
} shapes[] = {
    [SQUARE] = {0777, 1200}, [PLUS] = {0272, 650}, [CROSS] = {0525, 650}, [TOMB] = {0777, 1000}};

static void hurt_voodoo(CwState *state)
{
    if (settings_of(state)->voodoo_harm_is_fatal)
        state->vars.voodoo_hurt = TRUE;
}

static void blast_voodoo(CwState *state, CwIndex cell, Shape shape, CwElement fill)
{
    gboolean vanishes = settings_of(state)->voodoo_blast_vanishes;
    if (!vanishes && shape != SQUARE)
        return;
    put(state, cell, vanishes ? fill : CW_ELEMENT_TIME_PENALTY);
    hurt_voodoo(state);
}

/* Quirk: a tomb is built even over steel. */
static gboolean withstands(const CwState *state, CwElement element, Shape shape)
{
    return shape != TOMB &&
           (cw_element_has(element, CW_TRAIT_BLASTPROOF) || cw_is_sheltered_birth(state, element));
}

/* Quirk: nitro that is already set off is simply wiped out. */
static void blast_cell(CwState *state, CwIndex cell, Shape shape, CwElement fill)
{
    CwElement element = element_at(state, cell);
    if (element == CW_ELEMENT_VOODOO && shape != TOMB)
        blast_voodoo(state, cell, shape, fill);
    else if (shape == SQUARE &&
             (element == CW_ELEMENT_NITRO || element == CW_ELEMENT_NITRO_FALLING))
        put(state, cell, CW_ELEMENT_NITRO_TRIGGERED);
    else
        put(state, cell, fill);
}

static const Blast *find_blast(CwElement family)
{
    const Blast *blast = &blasts[family];
    return blast->sound != CW_SOUND_NONE ? blast : &plain_blast;
}

CwElement cw_state_get_blast_fill(const CwState *state, CwElement element)
{
    return resolve_yield(state, find_blast(cw_element_family(element))->fill);
}

void cw_explode_with_cause(CwState *state, CwIndex cell, CwDeathCause cause, CwElement killer)
{
    CwElement family = cw_element_family(state->cells[cell] & CELL_ELEMENT);
    const Blast *blast = find_blast(family);
    CwElement fill = resolve_yield(state, blast->fill);
    state->cost_us += shapes[blast->shape].cost_us;
    raise_sound(state, blast->sound);

    for (int i = 0; i < 9; i++) {
        CwIndex hit = neighbour(state, cell, cw_direction_towards(i % 3 - 1, i / 3 - 1));
        if (!(shapes[blast->shape].cells >> i & 1) ||
            withstands(state, element_at(state, hit), blast->shape))
            continue;
        note_victim(state, hit, cause, killer);
        blast_cell(state, hit, blast->shape, fill);
    }

    if (blast->shape == TOMB) {
        put(state, cell, CW_ELEMENT_TIME_PENALTY);
        hurt_voodoo(state);
    } else if (family == CW_ELEMENT_NITRO) {
        put(state, cell, fill);
    }
}

CW_RULE(cw_explode)
{
    cw_explode_with_cause(state, cell, CW_DEATH_BLAST, element);
}

/* Returns whether anything next to the creature set it off. */
gboolean cw_explode_on_contact(CwState *state, CwIndex cell, CwElement creature)
{
    if (!any_neighbour_has(state, cell, CW_TRAIT_IGNITES_FLIES))
        return FALSE;
    gboolean met_player = any_neighbour_has(state, cell, CW_TRAIT_PLAYER) ||
                          any_neighbour_is(state, cell, CW_ELEMENT_PLAYER | CW_ELEMENT_MARK);
    cw_explode_with_cause(state, cell, met_player ? CW_DEATH_TOUCHED : CW_DEATH_BLAST, creature);
    return TRUE;
}
