/* Which rule each element follows. An element with no row does nothing. */
#include "sim/rules/rules.h"

#define E(id) CW_ELEMENT_##id

/* By the head of the family. The loose things take their rules from their own table, in falling.c.
 */
static const CwRule family_rules[CW_N_ELEMENTS] = {
    [E(PLAYER)] = cw_visit_player,
    [E(PLAYER_BOMB)] = cw_visit_player,
    [E(PLAYER_LAUNCHER)] = cw_visit_player,
    [E(PLAYER_STIRRING)] = cw_visit_stirring_player,
    [E(PLAYER_HAMMER_LEFT)] = cw_visit_hammering_player,
    [E(HAMMER_ACTIVE_LEFT)] = cw_visit_working_hammer,
    [E(INBOX)] = cw_visit_inbox,
    [E(PLAYER_BIRTH_1)] = cw_visit_birth,

    [E(WAITING_BOULDER)] = cw_visit_waiting_boulder,
    [E(FALLING_WALL)] = cw_visit_hanging_wall,
    [E(ROCKET_UP)] = cw_visit_rocket,
    [E(BLADDER_SPENDER)] = cw_visit_bladder_spender,
    [E(BLADDER)] = cw_visit_bladder,

    [E(FIREFLY_UP)] = cw_visit_fly,
    [E(ALT_FIREFLY_UP)] = cw_visit_fly,
    [E(BUTTERFLY_UP)] = cw_visit_fly,
    [E(ALT_BUTTERFLY_UP)] = cw_visit_fly,
    [E(STONEFLY_UP)] = cw_visit_fly,
    [E(DRAGONFLY_UP)] = cw_visit_fly,
    [E(COW_UP)] = cw_visit_cow,
    [E(BITER_UP)] = cw_visit_biter,
    [E(GHOST)] = cw_visit_ghost,
    [E(CHASING_BOULDER)] = cw_visit_chasing_boulder,

    [E(AMOEBA)] = cw_visit_amoeba,
    [E(AMOEBA2)] = cw_visit_amoeba2,
    [E(ACID)] = cw_visit_acid,
    [E(WATER)] = cw_visit_flowing_water,
    [E(H_EXPANDING_WALL)] = cw_visit_one_axis_wall,
    [E(V_EXPANDING_WALL)] = cw_visit_one_axis_wall,
    [E(H_EXPANDING_STEEL)] = cw_visit_one_axis_wall,
    [E(V_EXPANDING_STEEL)] = cw_visit_one_axis_wall,
    [E(EXPANDING_WALL)] = cw_visit_expanding_wall,
    [E(EXPANDING_STEEL)] = cw_visit_expanding_wall,

    [E(SLIME)] = cw_visit_slime,
    [E(REPLICATOR)] = cw_visit_replicator,
    [E(CONVEYOR_LEFT)] = cw_visit_belt,
    [E(CONVEYOR_RIGHT)] = cw_visit_belt,
    [E(MAGIC_WALL)] = cw_visit_magic_wall,

    [E(CLOCK_BIRTH_1)] = cw_visit_stage,
    [E(DIAMOND_BIRTH_1)] = cw_visit_stage,
    [E(BOULDER_BIRTH_1)] = cw_visit_stage,
    [E(STEEL_BIRTH_1)] = cw_visit_stage,
    [E(EXPLOSION_1)] = cw_visit_stage,
    [E(GHOST_EXPLOSION_1)] = cw_visit_stage,
    [E(BOMB_EXPLOSION_1)] = cw_visit_stage,
    [E(NITRO_EXPLOSION_1)] = cw_visit_stage,
    [E(AMOEBA2_EXPLOSION_1)] = cw_visit_stage,
    [E(NUT_CRACK_1)] = cw_visit_stage,
    [E(IGNITED_BOMB_1)] = cw_visit_stage,
    [E(OUTBOX)] = cw_visit_outbox,
    [E(TRAPPED_DIAMOND)] = cw_visit_trapped_diamond,
};

/* The forms that do not follow their family. */
static const CwRule own_rules[CW_N_ELEMENTS] = {
    [E(FALLING_WALL_FALLING)] = cw_visit_falling_wall,
    [E(BLADDER)] = cw_visit_stage,
    [E(COW_ENCLOSED_1)... E(COW_ENCLOSED_7)] = cw_visit_enclosed_cow,
    [E(WATER)] = cw_visit_water,
    [E(WATER_16)] = cw_visit_stage,
    [E(IGNITED_BOMB_7)] = cw_explode,
    [E(NITRO_TRIGGERED)] = cw_explode,
    [E(GHOST_EXPLOSION_4)] = cw_end_ghost_explosion,
};

CwBehaviour cw_behaviours[CW_N_ELEMENTS];

static CwRule find_rule(CwElement element)
{
    if (cw_is_loose(element))
        return cw_element_has(element, CW_TRAIT_FALLING) ? cw_visit_falling : cw_visit_resting;
    return own_rules[element] != NULL ? own_rules[element]
                                      : family_rules[cw_element_family(element)];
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

static gpointer fill_tables(gpointer)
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
