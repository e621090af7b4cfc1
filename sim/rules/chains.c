/* Elements that pass through stages, and those that wait for something to happen. */
#include "sim/rules/rules.h"

/* What follows a chain's last stage. No chain ends in space but by a setting, so 0 means none. */
static const CwYield endings[CW_N_ELEMENTS] = {
    [CW_ELEMENT_EXPLOSION_3] = SETTING(blast_stage3_becomes),
    [CW_ELEMENT_EXPLOSION_5] = SETTING(blast_leaves),
    [CW_ELEMENT_DIAMOND_BIRTH_5] = SETTING(diamond_birth_leaves),
    [CW_ELEMENT_BOULDER_BIRTH_4] = CW_ELEMENT_BOULDER,
    [CW_ELEMENT_STEEL_BIRTH_4] = CW_ELEMENT_STEEL,
    [CW_ELEMENT_CLOCK_BIRTH_4] = CW_ELEMENT_CLOCK,
    [CW_ELEMENT_NUT_CRACK_4] = CW_ELEMENT_DIAMOND,
    [CW_ELEMENT_BOMB_EXPLOSION_4] = SETTING(bomb_leaves),
    [CW_ELEMENT_NITRO_EXPLOSION_4] = SETTING(nitro_leaves),
    [CW_ELEMENT_AMOEBA2_EXPLOSION_4] = SETTING(amoeba2_blast_leaves),
    [CW_ELEMENT_WATER_16] = CW_ELEMENT_WATER,
};

CW_RULE(cw_visit_stage)
{
    put(state, cell, endings[element] != 0 ? resolve_yield(state, endings[element]) : element + 1);
}

CW_RULE(cw_visit_flowing_water)
{
    raise_sound(state, CW_SOUND_WATER);
    cw_visit_stage(state, cell, element);
}

CW_RULE(cw_end_ghost_explosion)
{
    static const CwElement surprises[16] = {
        CW_ELEMENT_SPACE,    CW_ELEMENT_SPACE, CW_ELEMENT_DIRT,
        CW_ELEMENT_DIRT,     CW_ELEMENT_CLOCK, CW_ELEMENT_CLOCK,
        CW_ELEMENT_OUTBOX,   CW_ELEMENT_BOMB,  CW_ELEMENT_BOMB,
        CW_ELEMENT_PLAYER,   CW_ELEMENT_GHOST, CW_ELEMENT_BLADDER,
        CW_ELEMENT_DIAMOND,  CW_ELEMENT_SWEET, CW_ELEMENT_WAITING_BOULDER,
        CW_ELEMENT_BITER_UP,
    };
    put(state, cell, surprises[roll(state, G_N_ELEMENTS(surprises))]);
}

static void become_when(CwState *state, CwIndex cell, gboolean condition, CwElement element)
{
    if (condition)
        put(state, cell, element);
    else
        cw_sleep(state, cell, 0);
}

CW_RULE(cw_visit_outbox)
{
    become_when(state, cell, state->vars.exit_open,
                element == CW_ELEMENT_OUTBOX ? CW_ELEMENT_OUTBOX_OPEN
                                             : CW_ELEMENT_HIDDEN_OUTBOX_OPEN);
}

CW_RULE(cw_visit_trapped_diamond)
{
    become_when(state, cell, state->vars.has_release_key, CW_ELEMENT_DIAMOND);
}
