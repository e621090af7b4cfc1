#include "validate/lint/potential.h"

#define E(name) CW_ELEMENT_##name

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
#define MAKES_NOTHING(family)
#define ALLOWED_FOR(field)
#include "validate/lint/changes.def"
#undef CHANGE
#undef MAKES_NOTHING
#undef ALLOWED_FOR
};

static_assert(G_N_ELEMENTS(rules) <= CW_MAX_CHANGES);

/* What changes.def does not speak of. */
typedef struct {
    guint8 families[CW_N_ELEMENTS];
    GSList *attributes;
} Strangers;

static gpointer list_strangers(gpointer)
{
    static Strangers strangers;
    CwSettings allowed_for = {};
    memset(strangers.families, TRUE, sizeof strangers.families);
#define CHANGE(family, ...) MAKES_NOTHING(family)
#define MAKES_NOTHING(family) strangers.families[E(family)] = FALSE;
#define ALLOWED_FOR(field) allowed_for.field = TRUE;
#include "validate/lint/changes.def"

    const guint kinds = CW_ATTRIBUTE_NOT_IN_GDASH | CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_POINTS;
    guint count = 0;
    const CwAttribute *attributes = cw_cave_attributes(&count);
    for (const CwAttribute *row = attributes; row < attributes + count; row++) {
        if ((row->flags & kinds) == CW_ATTRIBUTE_NOT_IN_GDASH &&
            !cw_attribute_get(row, &allowed_for))
            strangers.attributes = g_slist_prepend(strangers.attributes, (gpointer)row);
    }
    return &strangers;
}

static gboolean has_stranger(const CwPotential *potential, const CwSettings settings[CW_N_LEVELS])
{
    static GOnce once = G_ONCE_INIT;
    const Strangers *strangers = g_once(&once, list_strangers, NULL);
    guint8 found = FALSE;
    for (guint family = 0; family < CW_N_ELEMENTS; family++)
        found |= potential->present[family] & strangers->families[family];
    for (const GSList *link = strangers->attributes; link != NULL; link = link->next) {
        const CwAttribute *row = link->data;
        for (int level = 0; level < CW_N_LEVELS; level++)
            found |= cw_attribute_get(row, &settings[level]) != row->defaults[level];
    }
    return found;
}

static gint32 read_setting(const CwSettings *settings, guint place)
{
    return G_STRUCT_MEMBER(const gint32, settings, place - 1);
}

static CwElement resolve(const CwSettings *settings, guint place, CwElement otherwise)
{
    return place != 0 ? cw_element_family(read_setting(settings, place)) : otherwise;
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

void cw_potential_find(CwPotential *potential, const CwSettings settings[CW_N_LEVELS],
                       const CwCensus *census, CwHorizon horizon)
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
            if (G_UNLIKELY(potential->present[rules[i].source]) && !admitted[i] &&
                (!rules[i].is_death || horizon == CW_AFTER_DEATH_TOO))
                admitted[i] = admit(potential, settings, &rules[i]);
        }
    } while (potential->n_changes > known);

    potential->is_unbounded = has_stranger(potential, settings);
    if (potential->is_unbounded)
        memset(potential->present, TRUE, sizeof potential->present);
}

void cw_potential_add_elements(const CwPotential *potential, gboolean present[CW_N_ELEMENTS])
{
    for (guint element = 0; element < CW_N_ELEMENTS; element++)
        present[element] |= potential->present[cw_element_family(element)];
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
    if (potential->is_unbounded || worth->of[E(SPACE)] > 0 ||
        (total > 0 && potential->present[E(REPLICATOR)]))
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
        [E(FLYING_DIAMOND)] = 1,
        [E(SKELETON)] = MAX(settings->diamonds_per_skeleton, 0),
    }};
    return total_worth(potential, census, worth);
}
