#include "validate/lint/potential.h"

#define E(name) CW_ELEMENT_##name

/* Zero for an element that stands for itself. */
static const guint16 families[CW_N_ELEMENTS] = {
#define FAMILY(first, last) [E(first)... E(last)] = E(first)
    FAMILY(DIRT_BALL, DIRT_BALL_FALLING),
    FAMILY(LOOSE_DIRT, LOOSE_DIRT_FALLING),
    FAMILY(FLYING_BOULDER, FLYING_BOULDER_FALLING),
    FAMILY(MEGA_BOULDER, MEGA_BOULDER_FALLING),
    FAMILY(LIGHT_BOULDER, LIGHT_BOULDER_FALLING),
    FAMILY(FLYING_DIAMOND, FLYING_DIAMOND_FALLING),
    FAMILY(NUT, NUT_FALLING),
    FAMILY(NITRO, NITRO_TRIGGERED),
    FAMILY(FALLING_WALL, FALLING_WALL_FALLING),
    FAMILY(WATER, WATER_16),
    FAMILY(BLADDER, BLADDER_8),
    FAMILY(COW_UP, COW_ENCLOSED_7),
    FAMILY(FIREFLY_UP, FIREFLY_LEFT),
    FAMILY(ALT_FIREFLY_UP, ALT_FIREFLY_LEFT),
    FAMILY(BUTTERFLY_UP, BUTTERFLY_LEFT),
    FAMILY(ALT_BUTTERFLY_UP, ALT_BUTTERFLY_LEFT),
    FAMILY(STONEFLY_UP, STONEFLY_LEFT),
    FAMILY(BITER_UP, BITER_LEFT),
    FAMILY(DRAGONFLY_UP, DRAGONFLY_LEFT),
    FAMILY(ROCKET_UP, ROCKET_LEFT),
    FAMILY(PLAYER_BIRTH_1, PLAYER_BIRTH_4),
    FAMILY(PLAYER_HAMMER_LEFT, PLAYER_HAMMER_RIGHT),
    FAMILY(HAMMER_ACTIVE_LEFT, HAMMER_ACTIVE_RIGHT),
    FAMILY(IGNITED_BOMB_1, IGNITED_BOMB_7),
    FAMILY(CLOCK_BIRTH_1, CLOCK_BIRTH_4),
    FAMILY(DIAMOND_BIRTH_1, DIAMOND_BIRTH_5),
    FAMILY(EXPLOSION_1, EXPLOSION_3),
    FAMILY(EXPLOSION_4, EXPLOSION_5),
    FAMILY(BOULDER_BIRTH_1, BOULDER_BIRTH_4),
    FAMILY(STEEL_BIRTH_1, STEEL_BIRTH_4),
    FAMILY(GHOST_EXPLOSION_1, GHOST_EXPLOSION_4),
    FAMILY(BOMB_EXPLOSION_1, BOMB_EXPLOSION_4),
    FAMILY(NITRO_EXPLOSION_1, NITRO_EXPLOSION_4),
    FAMILY(AMOEBA2_EXPLOSION_1, AMOEBA2_EXPLOSION_4),
    FAMILY(NUT_CRACK_1, NUT_CRACK_4),
#undef FAMILY
    [E(HIDDEN_OUTBOX)] = E(OUTBOX),
    [E(HIDDEN_OUTBOX_OPEN)] = E(OUTBOX_OPEN),
};

CwElement cw_family_of(CwElement element)
{
    CwElement plain = cw_element_plain(element);
    return families[plain] != 0 ? families[plain] : plain;
}

static void count_as_endless(CwCensus *census, CwElement element, gboolean is_there)
{
    if (is_there)
        census->counts[cw_family_of(element)] = CW_COUNTLESS;
}

/* Replicators and slime can draw on the steel beyond a closed edge, and a gate renews its own. */
static void count_hidden_steel(CwCensus *census, const CwCave *cave)
{
    count_as_endless(census, E(STEEL),
                     !cave->settings->sides_join || !cave->settings->ends_join ||
                         cave->props != NULL);
}

void cw_census_take(CwCensus *census, const CwCave *cave, const CwGrid *grid, const guint8 *mask)
{
    *census = (CwCensus){{0}};
    for (int i = 0; i < cw_grid_count(grid); i++)
        census->counts[cw_element_plain(grid->cells[i])] += mask == NULL || mask[i];
    for (guint element = 0; element < CW_N_ELEMENTS; element++) {
        if (census->counts[element] > 0 && cw_family_of(element) != element) {
            census->counts[cw_family_of(element)] += census->counts[element];
            census->counts[element] = 0;
        }
    }
    count_hidden_steel(census, cave);
}

void cw_census_take_for_any_seed(CwCensus *census, const CwCave *cave, int level)
{
    const CwSettings *settings = cw_cave_get_settings(cave, level);
    *census = (CwCensus){{0}};
    count_hidden_steel(census, cave);
    count_as_endless(census, settings->initial_border, TRUE);
    count_as_endless(census, settings->initial_fill, TRUE);
    count_as_endless(census, settings->scatter1_element, settings->scatter1_below > 0);
    count_as_endless(census, settings->scatter2_element, settings->scatter2_below > 0);
    count_as_endless(census, settings->scatter3_element, settings->scatter3_below > 0);
    count_as_endless(census, settings->scatter4_element, settings->scatter4_below > 0);
    for (int i = 0; cave->map != NULL && i < cw_grid_count(cave->map); i++)
        count_as_endless(census, cave->map->cells[i], cave->map->cells[i] != CW_MAP_RANDOM);

    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        if (!cw_object_is_on_level(object, level) || object->kind == CW_OBJECT_COPY_PASTE)
            continue;
        count_as_endless(census, object->element, TRUE);
        count_as_endless(census, object->other,
                         object->kind == CW_OBJECT_FILL_RECT || object->kind == CW_OBJECT_MAZE);
        for (int entry = 0; entry < CW_N_SCATTER_ENTRIES; entry++)
            count_as_endless(census, object->scatter_elements[entry],
                             object->scatter_below[entry] > 0);
    }
}

enum { ONE = 1, PLUS = 5, SQUARE = 9, MANY = CW_COUNTLESS };

/* The fields named "by" and `only_if` are places in CwSettings, counted from 1; 0 is none. */
typedef struct {
    guint16 source;
    guint16 needs;
    guint16 product;
    guint16 source_by;
    guint16 product_by;
    guint16 only_if;
    gint32 copies;
    guint8 conjures;
    guint8 is_death;
} Rule;

static const Rule rules[] = {
#define PLACE(field) (G_STRUCT_OFFSET(CwSettings, field) + 1)
#define IS(name) .product = E(name)
#define ROLLED(name) IS(name), .conjures = TRUE
#define BY(field) .product_by = PLACE(field), .conjures = TRUE
#define SOURCE_BY(field) .source_by = PLACE(field)
#define ONLY_IF(field) .only_if = PLACE(field)
#define CHANGE(from, with, to, count, ...) {E(from), E(with), to, .copies = count, __VA_ARGS__},
#include "validate/lint/changes.def"
};

G_STATIC_ASSERT(G_N_ELEMENTS(rules) <= CW_MAX_CHANGES);

static gint32 read_setting(const CwSettings *settings, guint place)
{
    return G_STRUCT_MEMBER(const gint32, settings, place - 1);
}

static CwElement resolve(const CwSettings *settings, guint place, CwElement otherwise)
{
    return place != 0 ? cw_family_of(read_setting(settings, place)) : otherwise;
}

/* Returns whether the rule can ever apply, given what is known to be present so far. */
static gboolean admit(CwPotential *potential, const CwSettings *settings, const Rule *rule)
{
    CwElement source = resolve(settings, rule->source_by, rule->source);
    if (!potential->present[source] || !potential->present[rule->needs] ||
        (rule->only_if != 0 && !read_setting(settings, rule->only_if)))
        return FALSE;

    CwElement product = resolve(settings, rule->product_by, rule->product);
    potential->changes[potential->n_changes++] = (CwChange){source, product, rule->copies};
    potential->present[product] = TRUE;
    potential->conjured[product] |= rule->conjures;
    /* That an exit opens is no change to what it keeps out. */
    potential->changeable[source] |=
        rule->copies != MANY && (source != E(OUTBOX) || rule->conjures);
    if (rule->copies == PLUS || rule->copies == SQUARE)
        *(source == E(VOODOO) ? &potential->tombs : &potential->blasts) = TRUE;
    return TRUE;
}

void cw_potential_find(CwPotential *potential, const CwSettings *settings, const CwCensus *census,
                       CwHorizon horizon)
{
    memset(potential, 0, G_STRUCT_OFFSET(CwPotential, changes));
    potential->n_changes = 0;
    for (guint family = 0; family < CW_N_ELEMENTS; family++)
        potential->present[family] = census->counts[family] > 0;
    potential->present[E(SPACE)] = TRUE;

    gboolean admitted[G_N_ELEMENTS(rules)] = {FALSE};
    guint known = 0;
    do {
        known = potential->n_changes;
        for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
            if (!admitted[i] && (!rules[i].is_death || horizon == CW_AFTER_DEATH_TOO))
                admitted[i] = admit(potential, settings, &rules[i]);
        }
    } while (potential->n_changes > known);
}

void cw_potential_add_elements(const CwPotential *potential, gboolean present[CW_N_ELEMENTS])
{
    for (guint element = 0; element < CW_N_ELEMENTS; element++)
        present[element] |= potential->present[cw_family_of(element)];
}

/* Each lap of a loop of changes that multiplies raises a worth at least fivefold, so the cap is
 * soon reached. */
static void spread_worth(const CwPotential *potential, CwWorth *worth)
{
    for (gboolean raised = TRUE; raised;) {
        raised = FALSE;
        for (guint i = potential->n_changes; i-- > 0;) {
            CwChange change = potential->changes[i];
            gint64 yield = MIN((gint64)worth->of[change.product] * change.copies, CW_COUNTLESS);
            if (yield > worth->of[change.source]) {
                worth->of[change.source] = (gint32)yield;
                raised = TRUE;
            }
        }
    }
}

static gint32 total_worth(const CwPotential *potential, const CwCensus *census, CwWorth *worth)
{
    spread_worth(potential, worth);
    gint64 total = 0;
    for (guint family = 0; family < CW_N_ELEMENTS && total < CW_COUNTLESS; family++)
        total += (gint64)census->counts[family] * worth->of[family];
    if (worth->of[E(SPACE)] > 0 || (total > 0 && potential->present[E(REPLICATOR)]))
        return CW_COUNTLESS;
    return (gint32)MIN(total, CW_COUNTLESS);
}

gint32 cw_potential_count(const CwPotential *potential, const CwCensus *census, CwElement family)
{
    CwWorth worth = {{0}};
    worth.of[family] = 1;
    return total_worth(potential, census, &worth);
}

gint32 cw_potential_count_diamonds(const CwPotential *potential, const CwSettings *settings,
                                   const CwCensus *census, CwWorth *worth)
{
    *worth = (CwWorth){{
        [E(DIAMOND)] = 1,
        [E(DIAMOND_FALLING)] = 1,
        [E(FLYING_DIAMOND)] = 1,
        [E(SKELETON)] = MAX(settings->diamonds_per_skeleton, 0),
    }};
    return total_worth(potential, census, worth);
}
