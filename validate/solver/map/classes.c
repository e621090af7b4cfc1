#include "validate/solver/map/classes.h"

#define IS(name) (1U << CW_CLASS_##name)
#define E(name) CW_ELEMENT_##name
#define PRIZE (IS(ITEM) | IS(GROUND))
#define SWITCH (IS(DEVICE) | IS(WALL))

enum { MAX_CHAINS = 12 };

/* Elements that their traits do not explain. The head of a family speaks for its forms. */
static const guint32 known[CW_N_ELEMENTS] = {
    [E(SPACE)] = IS(OPEN) | IS(GROUND),
    [E(STEEL_EATABLE)] = IS(SOIL) | IS(GROUND),
    [E(WALL_EATABLE)] = IS(SOIL) | IS(GROUND),
    [E(DIRT_BALL_FALLING)] = IS(GROUND),
    [E(LOOSE_DIRT_FALLING)] = IS(GROUND),
    [E(NITRO)] = IS(ROCK) | IS(EXPLOSIVE),
    [E(BLADDER)] = IS(ROCK),
    [E(DIAMOND)] = IS(GEM) | IS(GROUND),
    [E(FLYING_DIAMOND)] = IS(GEM) | IS(GROUND),
    [E(OUTBOX)] = IS(EXIT),
    [E(OUTBOX_OPEN)] = IS(EXIT) | IS(GROUND),
    [E(INBOX)] = IS(GROUND),
    [E(AMOEBA)] = IS(AMOEBA),
    [E(AMOEBA2)] = IS(AMOEBA),
    [E(MAGIC_WALL)] = IS(SIEVE) | IS(WALL),
    [E(SLIME)] = IS(SIEVE) | IS(WALL),
    [E(SWEET)] = PRIZE,
    [E(RELEASE_KEY)] = PRIZE,
    [E(CLOCK)] = PRIZE,
    [E(KEY_1)] = PRIZE,
    [E(KEY_2)] = PRIZE,
    [E(KEY_3)] = PRIZE,
    [E(SKELETON)] = PRIZE,
    [E(HAMMER)] = PRIZE | IS(EXPLOSIVE),
    [E(BOMB)] = IS(DEVICE) | IS(GROUND) | IS(EXPLOSIVE),
    [E(ROCKET_LAUNCHER)] = IS(DEVICE) | IS(GROUND) | IS(EXPLOSIVE),
    [E(PLAYER_BOMB)] = IS(GROUND) | IS(EXPLOSIVE),
    [E(PLAYER_LAUNCHER)] = IS(GROUND) | IS(EXPLOSIVE),
    [E(IGNITED_BOMB_1)] = IS(RESTLESS) | IS(GROUND) | IS(EXPLOSIVE),
    [E(ROCKET_UP)] = IS(RESTLESS) | IS(GROUND) | IS(EXPLOSIVE),
    [E(GHOST)] = IS(OPEN) | IS(GROUND) | IS(EXPLOSIVE),
    [E(DOOR_1)] = SWITCH,
    [E(DOOR_2)] = SWITCH,
    [E(DOOR_3)] = SWITCH,
    [E(WALL_SWITCH)] = SWITCH,
    [E(CREATURE_SWITCH)] = SWITCH,
    [E(BITER_SWITCH)] = SWITCH,
    [E(REPLICATOR_SWITCH)] = SWITCH,
    [E(CONVEYOR_SWITCH)] = SWITCH,
    [E(CONVEYOR_DIRECTION_SWITCH)] = SWITCH,
    [E(GRAVITY_SWITCH)] = SWITCH,
    [E(POT)] = SWITCH,
    [E(TELEPORTER)] = SWITCH,
};

static guint32 look_up(CwElement element)
{
    return known[element] ? known[element] : known[cw_element_family(element)];
}

/* What is left at the end of the chain of stages that the element is in, or the element itself. */
static CwElement finish_chain(CwElement element, const CwSettings *settings)
{
    switch (cw_element_family(element)) {
    case E(EXPLOSION_1):
        return element <= E(EXPLOSION_3) ? settings->blast_stage3_becomes : settings->blast_leaves;
    case E(DIAMOND_BIRTH_1):
        return settings->diamond_birth_leaves;
    case E(BOULDER_BIRTH_1):
        return E(BOULDER);
    case E(STEEL_BIRTH_1):
        return E(STEEL);
    case E(CLOCK_BIRTH_1):
        return E(CLOCK);
    case E(NUT_CRACK_1):
        return E(DIAMOND);
    case E(BOMB_EXPLOSION_1):
        return settings->bomb_leaves;
    case E(NITRO_EXPLOSION_1):
        return settings->nitro_leaves;
    case E(AMOEBA2_EXPLOSION_1):
        return settings->amoeba2_blast_leaves;
    case E(GHOST_EXPLOSION_1):
        return E(SPACE);
    default:
        return element;
    }
}

/* What an explosion or a birth leaves in the end. Effects can lead from chain to chain, and in a
 * circle. */
static CwElement find_outcome(CwElement element, const CwSettings *settings)
{
    for (int i = 0; i < MAX_CHAINS; i++)
        element = finish_chain(cw_element_plain(element), settings);
    return cw_element_plain(element);
}

static gboolean ends_as_gem(CwElement element, const CwSettings *settings)
{
    return (look_up(find_outcome(element, settings)) & IS(GEM)) != 0;
}

static gboolean is_gem_fly(CwElement element, const CwState *state)
{
    return ends_as_gem(cw_state_get_blast_fill(state, element), cw_state_get_settings(state));
}

static gboolean is_mill(CwElement element, const CwSettings *settings)
{
    if (element == E(MAGIC_WALL))
        return ends_as_gem(settings->magic_boulder_yields, settings);
    return element == E(SLIME) && settings->slime_in2 == E(BOULDER) &&
           ends_as_gem(settings->slime_out2, settings);
}

static guint32 classify_by_traits(CwElement element, const CwState *state)
{
    if (cw_element_has(element, CW_TRAIT_DIRT))
        return IS(SOIL) | IS(GROUND);
    if (cw_element_has(element, CW_TRAIT_PLAYER))
        return IS(GROUND);
    if (cw_element_has(cw_element_family(element), CW_TRAIT_PUSHABLE))
        return IS(ROCK);
    if (!cw_element_has(element, CW_TRAIT_CREATURE))
        return cw_element_has(element, CW_TRAIT_BLASTPROOF) ? 0 : IS(WALL);
    if (!cw_element_has(element, CW_TRAIT_CRUSHABLE))
        return IS(OPEN) | IS(GROUND);
    return IS(OPEN) | IS(GROUND) | IS(FLY) | IS(EXPLOSIVE) |
           (is_gem_fly(element, state) ? IS(GEM_FLY) : 0);
}

guint32 cw_classify(CwElement element, const CwState *state)
{
    const CwSettings *settings = cw_state_get_settings(state);
    CwElement outcome = find_outcome(element, settings);
    guint32 classes = look_up(outcome) ? look_up(outcome) : classify_by_traits(outcome, state);
    if (outcome != element || cw_element_has(element, CW_TRAIT_FALLING))
        classes |= IS(RESTLESS);
    if (cw_element_has(outcome, CW_TRAIT_ROUND))
        classes |= IS(ROUND);
    if (is_mill(outcome, settings))
        classes |= IS(MILL);
    if (outcome == E(SKELETON) && settings->diamonds_per_skeleton > 0)
        classes |= IS(GEM);
    return classes;
}
