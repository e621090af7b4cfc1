#include "bdcff/attribute.h"

#include <glib/gi18n-lib.h>

/* The vocabulary of the tables' column of needs. */
#define ALWAYS .test = CW_NEEDS_NO_SETTING
#define HAS_FROM(first, last) .elements[0] = {CW_ELEMENT_##first, CW_ELEMENT_##last}
#define OR_FROM(first, last) .elements[1] = {CW_ELEMENT_##first, CW_ELEMENT_##last}
#define HAS(element) HAS_FROM(element, element)
#define OR(element) OR_FROM(element, element)
#define ELSE(element) .elements[2] = {CW_ELEMENT_##element, CW_ELEMENT_##element}
#define WHEN(field, wanted) \
    .test = CW_NEEDS_EQUAL, .offset = offsetof(CwSettings, field), .value = (wanted)
#define UNLESS(field, unwanted) \
    .test = CW_NEEDS_OTHER, .offset = offsetof(CwSettings, field), .value = (unwanted)
#define AMOEBAS HAS_FROM(AMOEBA, AMOEBA2)
#define BELTS \
    HAS_FROM(CONVEYOR_LEFT, CONVEYOR_RIGHT), OR_FROM(CONVEYOR_SWITCH, CONVEYOR_DIRECTION_SWITCH)
#define BLADDERS HAS_FROM(BLADDER, BLADDER_8), OR(BLADDER_SPENDER)
#define CREATURES HAS_FROM(FIREFLY_UP, DRAGONFLY_LEFT), OR_FROM(COW_UP, COW_ENCLOSED_7)
#define EXPANDING_WALLS HAS_FROM(H_EXPANDING_WALL, WALL_SWITCH)
#define HAMMERS HAS(HAMMER), OR_FROM(PLAYER_HAMMER_LEFT, HAMMER_ACTIVE_RIGHT)

#define A(flag) CW_ATTRIBUTE_##flag
#define UNWRAP(...) __VA_ARGS__
/* A single default serves all five levels. */
#define FIVE(...) FIRST_FIVE(__VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, 0)
#define FIRST_FIVE(a, b, c, d, e, ...) a, b, c, d, e

#define TEXT(field, key, type, topic, label, help) \
    {#field,                                       \
     key,                                          \
     1,                                            \
     CW_TYPE_##type,                               \
     CW_TOPIC_##topic,                             \
     A(COSMETIC),                                  \
     {0},                                          \
     0,                                            \
     0,                                            \
     offsetof(TEXTS, field),                       \
     label,                                        \
     help},
#define NUMBER(field, key, position, type, defaults, min, max, topic, flags, needs, label, help) \
    {#field,                                                                                     \
     key,                                                                                        \
     position,                                                                                   \
     CW_TYPE_##type,                                                                             \
     CW_TOPIC_##topic,                                                                           \
     flags,                                                                                      \
     {FIVE defaults},                                                                            \
     min,                                                                                        \
     max,                                                                                        \
     offsetof(SETTINGS, field),                                                                  \
     label,                                                                                      \
     help,                                                                                       \
     {UNWRAP needs}},

#define TEXTS CwCaveTexts
#define SETTINGS CwSettings
static const CwAttribute cave_attributes[] = {
#include "bdcff/cave-attributes.def"
};
#undef TEXTS
#undef SETTINGS

#define TEXTS CwPackTexts
#define SETTINGS CwPackSettings
static const CwAttribute pack_attributes[] = {
#include "bdcff/pack-attributes.def"
};

const CwAttribute *cw_cave_attributes(guint *count)
{
    *count = G_N_ELEMENTS(cave_attributes);
    return cave_attributes;
}

const CwAttribute *cw_pack_attributes(guint *count)
{
    *count = G_N_ELEMENTS(pack_attributes);
    return pack_attributes;
}

static const CwAttribute *find(const CwAttribute *table, guint count, const char *id)
{
    for (guint i = 0; i < count; i++) {
        if (strcmp(table[i].id, id) == 0)
            return &table[i];
    }
    return NULL;
}

const CwAttribute *cw_cave_attribute(const char *id)
{
    return find(cave_attributes, G_N_ELEMENTS(cave_attributes), id);
}

const CwAttribute *cw_pack_attribute(const char *id)
{
    return find(pack_attributes, G_N_ELEMENTS(pack_attributes), id);
}

const char *cw_attribute_topic_get_label(CwAttributeTopic topic)
{
    static const char *const labels[CW_N_TOPICS] = {
        [CW_TOPIC_ABOUT] = N_("About"),         [CW_TOPIC_GOAL] = N_("Goal and score"),
        [CW_TOPIC_SIZE] = N_("Size and edges"), [CW_TOPIC_COLOURS] = N_("Colours"),
        [CW_TOPIC_TIMING] = N_("Speed"),        [CW_TOPIC_FILL] = N_("Random fill"),
        [CW_TOPIC_PLAYER] = N_("Player"),       [CW_TOPIC_CREATURES] = N_("Creatures"),
        [CW_TOPIC_AMOEBA] = N_("Amoeba"),       [CW_TOPIC_MAGIC_WALL] = N_("Magic wall"),
        [CW_TOPIC_SLIME] = N_("Slime"),         [CW_TOPIC_VOODOO] = N_("Voodoo doll"),
        [CW_TOPIC_GRAVITY] = N_("Gravity"),     [CW_TOPIC_MACHINES] = N_("Machines and liquids"),
        [CW_TOPIC_EFFECTS] = N_("Effects"),     [CW_TOPIC_SOUNDS] = N_("Sounds"),
    };
    return _(labels[topic]);
}

void cw_settings_init(CwSettings settings[CW_N_LEVELS])
{
    for (gsize i = 0; i < G_N_ELEMENTS(cave_attributes); i++) {
        const CwAttribute *attribute = &cave_attributes[i];
        for (int level = 0; level < CW_N_LEVELS && !cw_attribute_is_text(attribute); level++)
            cw_attribute_set(attribute, &settings[level], attribute->defaults[level]);
    }
}

static gboolean has_needed_element(const CwAttributeNeeds *needs, const gboolean *present)
{
    if (needs->elements[0].last == 0)
        return TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(needs->elements) && needs->elements[i].last != 0; i++) {
        for (guint element = needs->elements[i].first; element <= needs->elements[i].last;
             element++) {
            if (present[element])
                return TRUE;
        }
    }
    return FALSE;
}

gboolean cw_attribute_applies(const CwAttribute *attribute, const CwSettings *settings,
                              const gboolean present[CW_N_ELEMENTS])
{
    const CwAttributeNeeds *needs = &attribute->needs;
    if (needs->test != CW_NEEDS_NO_SETTING) {
        gboolean equal = G_STRUCT_MEMBER(const gint32, settings, needs->offset) == needs->value;
        if (equal != (needs->test == CW_NEEDS_EQUAL))
            return FALSE;
    }
    return has_needed_element(needs, present);
}
