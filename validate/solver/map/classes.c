#include "validate/solver/map/classes.h"

#define IS(name) (1U << CW_CLASS_##name)
#define E(name) CW_ELEMENT_##name

typedef struct {
    CwElement first;
    CwElement last;
    guint32 value;
} Range;

/* Elements that their traits do not explain. */
static const Range known[] = {
    {E(SPACE), E(SPACE), IS(OPEN) | IS(GROUND)},
    {E(STEEL_EATABLE), E(WALL_EATABLE), IS(SOIL) | IS(GROUND)},
    {E(DIRT_BALL_FALLING), E(DIRT_BALL_FALLING), IS(GROUND)},
    {E(LOOSE_DIRT_FALLING), E(LOOSE_DIRT_FALLING), IS(GROUND)},
    {E(NITRO), E(NITRO_TRIGGERED), IS(ROCK) | IS(EXPLOSIVE)},
    {E(BLADDER), E(BLADDER_8), IS(ROCK)},
    {E(DIAMOND), E(FLYING_DIAMOND_FALLING), IS(GEM) | IS(GROUND)},
    {E(OUTBOX), E(OUTBOX), IS(EXIT)},
    {E(HIDDEN_OUTBOX), E(HIDDEN_OUTBOX), IS(EXIT)},
    {E(OUTBOX_OPEN), E(OUTBOX_OPEN), IS(EXIT) | IS(GROUND)},
    {E(HIDDEN_OUTBOX_OPEN), E(HIDDEN_OUTBOX_OPEN), IS(EXIT) | IS(GROUND)},
    {E(INBOX), E(INBOX), IS(GROUND)},
    {E(AMOEBA), E(AMOEBA2), IS(AMOEBA)},
    {E(MAGIC_WALL), E(MAGIC_WALL), IS(SIEVE) | IS(WALL)},
    {E(SLIME), E(SLIME), IS(SIEVE) | IS(WALL)},
    {E(SWEET), E(SWEET), IS(ITEM) | IS(GROUND)},
    {E(RELEASE_KEY), E(RELEASE_KEY), IS(ITEM) | IS(GROUND)},
    {E(CLOCK), E(CLOCK), IS(ITEM) | IS(GROUND)},
    {E(KEY_1), E(KEY_3), IS(ITEM) | IS(GROUND)},
    {E(SKELETON), E(SKELETON), IS(ITEM) | IS(GROUND)},
    {E(HAMMER), E(HAMMER), IS(ITEM) | IS(GROUND) | IS(EXPLOSIVE)},
    {E(BOMB), E(BOMB), IS(DEVICE) | IS(GROUND) | IS(EXPLOSIVE)},
    {E(ROCKET_LAUNCHER), E(ROCKET_LAUNCHER), IS(DEVICE) | IS(GROUND) | IS(EXPLOSIVE)},
    {E(PLAYER_BOMB), E(PLAYER_LAUNCHER), IS(GROUND) | IS(EXPLOSIVE)},
    {E(IGNITED_BOMB_1), E(IGNITED_BOMB_7), IS(RESTLESS) | IS(GROUND) | IS(EXPLOSIVE)},
    {E(ROCKET_UP), E(ROCKET_LEFT), IS(RESTLESS) | IS(GROUND) | IS(EXPLOSIVE)},
    {E(GHOST), E(GHOST), IS(OPEN) | IS(GROUND) | IS(EXPLOSIVE)},
    {E(DOOR_1), E(DOOR_3), IS(DEVICE) | IS(WALL)},
    {E(WALL_SWITCH), E(CONVEYOR_DIRECTION_SWITCH), IS(DEVICE) | IS(WALL)},
    {E(POT), E(GRAVITY_SWITCH), IS(DEVICE) | IS(WALL)},
    {E(TELEPORTER), E(TELEPORTER), IS(DEVICE) | IS(WALL)},
};

static const Range *find_range(const Range *ranges, gsize count, CwElement element)
{
    for (gsize i = 0; i < count; i++)
        if (element >= ranges[i].first && element <= ranges[i].last)
            return &ranges[i];
    return NULL;
}

CwElement cw_element_outcome(CwElement element, const CwSettings *settings)
{
    const Range chains[] = {
        {E(EXPLOSION_1), E(EXPLOSION_3), settings->blast_stage3_becomes},
        {E(EXPLOSION_4), E(EXPLOSION_5), settings->blast_leaves},
        {E(DIAMOND_BIRTH_1), E(DIAMOND_BIRTH_5), settings->diamond_birth_leaves},
        {E(BOULDER_BIRTH_1), E(BOULDER_BIRTH_4), E(BOULDER)},
        {E(STEEL_BIRTH_1), E(STEEL_BIRTH_4), E(STEEL)},
        {E(CLOCK_BIRTH_1), E(CLOCK_BIRTH_4), E(CLOCK)},
        {E(NUT_CRACK_1), E(NUT_CRACK_4), E(DIAMOND)},
        {E(BOMB_EXPLOSION_1), E(BOMB_EXPLOSION_4), settings->bomb_leaves},
        {E(NITRO_EXPLOSION_1), E(NITRO_EXPLOSION_4), settings->nitro_leaves},
        {E(AMOEBA2_EXPLOSION_1), E(AMOEBA2_EXPLOSION_4), settings->amoeba2_blast_leaves},
        {E(GHOST_EXPLOSION_1), E(GHOST_EXPLOSION_4), E(SPACE)},
    };
    /* Effects can lead from chain to chain, and in a circle. */
    for (gsize i = 0; i < G_N_ELEMENTS(chains); i++) {
        const Range *chain = find_range(chains, G_N_ELEMENTS(chains), cw_element_plain(element));
        if (!chain)
            break;
        element = chain->value;
    }
    return cw_element_plain(element);
}

static gboolean ends_as_gem(CwElement element, const CwSettings *settings)
{
    const Range *range =
        find_range(known, G_N_ELEMENTS(known), cw_element_outcome(element, settings));
    return range && (range->value & IS(GEM));
}

static gboolean is_gem_fly(CwElement element, const CwSettings *settings)
{
    const Range blasts[] = {
        {E(FIREFLY_UP), E(FIREFLY_LEFT), settings->firefly_blast},
        {E(ALT_FIREFLY_UP), E(ALT_FIREFLY_LEFT), settings->alt_firefly_blast},
        {E(BUTTERFLY_UP), E(BUTTERFLY_LEFT), settings->butterfly_blast},
        {E(ALT_BUTTERFLY_UP), E(ALT_BUTTERFLY_LEFT), settings->alt_butterfly_blast},
        {E(STONEFLY_UP), E(STONEFLY_LEFT), settings->stonefly_blast},
        {E(DRAGONFLY_UP), E(DRAGONFLY_LEFT), settings->dragonfly_blast},
    };
    const Range *blast = find_range(blasts, G_N_ELEMENTS(blasts), element);
    return blast && ends_as_gem(blast->value, settings);
}

static gboolean is_mill(CwElement element, const CwSettings *settings)
{
    if (element == E(MAGIC_WALL))
        return ends_as_gem(settings->magic_boulder_yields, settings);
    return element == E(SLIME) && settings->slime_in2 == E(BOULDER) &&
           ends_as_gem(settings->slime_out2, settings);
}

static guint32 classify_by_traits(CwElement element, const CwSettings *settings)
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
           (is_gem_fly(element, settings) ? IS(GEM_FLY) : 0);
}

guint32 cw_classify(CwElement element, const CwSettings *settings)
{
    CwElement outcome = cw_element_outcome(element, settings);
    const Range *range = find_range(known, G_N_ELEMENTS(known), outcome);
    guint32 classes = range ? range->value : classify_by_traits(outcome, settings);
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
