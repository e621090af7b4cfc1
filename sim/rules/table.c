/* Which rule each element follows. An element with no row does nothing. */
#include "sim/rules/rules.h"

#define ONE(id) CW_ELEMENT_##id, CW_ELEMENT_##id
#define FROM_TO(first, last) CW_ELEMENT_##first, CW_ELEMENT_##last

/* The loose things take their rules from their own table, in falling.c. */
static const struct {
    CwElement first;
    CwElement last;
    CwRule rule;
} rules[] = {
    {FROM_TO(PLAYER, PLAYER_LAUNCHER), cw_visit_player},
    {ONE(PLAYER_STIRRING), cw_visit_stirring_player},
    {FROM_TO(PLAYER_HAMMER_LEFT, PLAYER_HAMMER_RIGHT), cw_visit_hammering_player},
    {FROM_TO(HAMMER_ACTIVE_LEFT, HAMMER_ACTIVE_RIGHT), cw_visit_working_hammer},
    {ONE(INBOX), cw_visit_inbox},
    {FROM_TO(PLAYER_BIRTH_1, PLAYER_BIRTH_4), cw_visit_birth},

    {ONE(WAITING_BOULDER), cw_visit_waiting_boulder},
    {ONE(FALLING_WALL), cw_visit_hanging_wall},
    {ONE(FALLING_WALL_FALLING), cw_visit_falling_wall},
    {FROM_TO(ROCKET_UP, ROCKET_LEFT), cw_visit_rocket},
    {ONE(BLADDER_SPENDER), cw_visit_bladder_spender},
    {ONE(BLADDER), cw_visit_stage},
    {FROM_TO(BLADDER_1, BLADDER_8), cw_visit_bladder},

    {FROM_TO(FIREFLY_UP, STONEFLY_LEFT), cw_visit_fly},
    {FROM_TO(DRAGONFLY_UP, DRAGONFLY_LEFT), cw_visit_fly},
    {FROM_TO(COW_UP, COW_LEFT), cw_visit_cow},
    {FROM_TO(COW_ENCLOSED_1, COW_ENCLOSED_7), cw_visit_enclosed_cow},
    {FROM_TO(BITER_UP, BITER_LEFT), cw_visit_biter},
    {ONE(GHOST), cw_visit_ghost},
    {ONE(CHASING_BOULDER), cw_visit_chasing_boulder},

    {ONE(AMOEBA), cw_visit_amoeba},
    {ONE(AMOEBA2), cw_visit_amoeba2},
    {ONE(ACID), cw_visit_acid},
    {ONE(WATER), cw_visit_water},
    {FROM_TO(WATER_1, WATER_15), cw_visit_flowing_water},
    {ONE(WATER_16), cw_visit_stage},
    {FROM_TO(H_EXPANDING_WALL, V_EXPANDING_WALL), cw_visit_one_axis_wall},
    {FROM_TO(H_EXPANDING_STEEL, V_EXPANDING_STEEL), cw_visit_one_axis_wall},
    {ONE(EXPANDING_WALL), cw_visit_expanding_wall},
    {ONE(EXPANDING_STEEL), cw_visit_expanding_wall},

    {ONE(SLIME), cw_visit_slime},
    {ONE(REPLICATOR), cw_visit_replicator},
    {FROM_TO(CONVEYOR_LEFT, CONVEYOR_RIGHT), cw_visit_belt},
    {ONE(MAGIC_WALL), cw_visit_magic_wall},

    {FROM_TO(CLOCK_BIRTH_1, NUT_CRACK_4), cw_visit_stage},
    {FROM_TO(IGNITED_BOMB_1, IGNITED_BOMB_6), cw_visit_stage},
    {ONE(IGNITED_BOMB_7), cw_explode},
    {ONE(NITRO_TRIGGERED), cw_explode},
    {ONE(GHOST_EXPLOSION_4), cw_end_ghost_explosion},
    {ONE(OUTBOX), cw_visit_outbox},
    {ONE(HIDDEN_OUTBOX), cw_visit_outbox},
    {ONE(TRAPPED_DIAMOND), cw_visit_trapped_diamond},
};

CwBehaviour cw_behaviours[CW_N_ELEMENTS];

/* Of two rows that name an element, the later counts. */
static CwRule find_rule(CwElement element)
{
    if (cw_is_loose(element))
        return cw_element_has(element, CW_TRAIT_FALLING) ? cw_visit_falling : cw_visit_resting;
    for (gsize row = G_N_ELEMENTS(rules); row-- > 0;) {
        if (is_between(element, rules[row].first, rules[row].last))
            return rules[row].rule;
    }
    return NULL;
}

static CwCell make_cell(CwElement element, CwRule rule)
{
    CwCell cell = element;
    if (rule != NULL)
        cell |= CELL_ACTIVE;
    if (rule == cw_visit_fly)
        cell |= CELL_FLY;
    if (cw_elements[element].marked_name != NULL)
        cell |= CELL_TWIN;
    if (element == CW_ELEMENT_SPACE)
        cell |= CELL_OPEN;
    if (element == CW_ELEMENT_LAVA)
        cell |= CELL_OPEN | CELL_UNWRITABLE;
    if (cw_element_has(element, CW_TRAIT_IGNITES_FLIES))
        cell |= CELL_ALARMS_FLIES;
    if (cw_element_has(element, CW_TRAIT_AMOEBA_FOOD))
        cell |= CELL_AMOEBA_FOOD;
    if (cw_element_has(element, CW_TRAIT_PLAYER | CW_TRAIT_BLAST_START) ||
        element == CW_ELEMENT_TIME_PENALTY || element == CW_ELEMENT_INBOX)
        cell |= CELL_NOTED;
    return cell;
}

static gpointer fill_tables(gpointer unused G_GNUC_UNUSED)
{
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        CwRule rule = find_rule(element);
        cw_behaviours[element] =
            (CwBehaviour){rule, make_cell(element, rule), cw_elements[element].cost_us};
    }
    cw_flies_prepare();
    return NULL;
}

void cw_rules_prepare(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, fill_tables, NULL);
}
