/* The attributes of caves and packs: their values as structs, and the rows that describe them.
 * Both come from cave-attributes.def and pack-attributes.def. */
#pragma once

#include "bdcff/bounds.h"
#include "bdcff/colour.h"
#include "bdcff/element.h"

enum { CW_CERTAIN = 1000000 }; /* chances are in millionths */

typedef enum {
    CW_TIMING_MS,
    CW_TIMING_BD1,
    CW_TIMING_BD2,
    CW_TIMING_PLCK,
    CW_TIMING_CRDR7,
    CW_TIMING_BD1_ATARI,
    CW_TIMING_BD2_ATARI,
    CW_N_TIMINGS
} CwTiming;

typedef enum { CW_RULES_GDASH, CW_RULES_BROADRIBB } CwRules;

#define TEXT(field, ...)
#define NUMBER(field, ...) gint32 field;

/* Every cave attribute but the texts, for one level. Ratios are in cells. */
typedef struct {
#include "bdcff/cave-attributes.def"
} CwSettings;

typedef struct {
#include "bdcff/pack-attributes.def"
} CwPackSettings;

#undef TEXT
#undef NUMBER
#define TEXT(field, ...) const char *field;
#define NUMBER(field, ...)

/* Texts are valid UTF-8 with their escapes undone, and empty rather than NULL. */
typedef struct {
#include "bdcff/cave-attributes.def"
} CwCaveTexts;

typedef struct {
#include "bdcff/pack-attributes.def"
} CwPackTexts;

#undef TEXT
#undef NUMBER

typedef enum {
    CW_TYPE_TEXT,
    CW_TYPE_LONG_TEXT,
    CW_TYPE_BOOL,
    CW_TYPE_INT,
    CW_TYPE_CHANCE,
    CW_TYPE_RATIO,
    CW_TYPE_ELEMENT,
    CW_TYPE_EFFECT,
    CW_TYPE_DIRECTION,
    CW_TYPE_TIMING,
    CW_TYPE_RULES,
    CW_TYPE_COLOUR,
} CwAttributeType;

/* The sections of the inspector and of the manual. */
typedef enum {
    CW_TOPIC_ABOUT,
    CW_TOPIC_GOAL,
    CW_TOPIC_SIZE,
    CW_TOPIC_COLOURS,
    CW_TOPIC_TIMING,
    CW_TOPIC_FILL,
    CW_TOPIC_PLAYER,
    CW_TOPIC_CREATURES,
    CW_TOPIC_AMOEBA,
    CW_TOPIC_MAGIC_WALL,
    CW_TOPIC_SLIME,
    CW_TOPIC_VOODOO,
    CW_TOPIC_GRAVITY,
    CW_TOPIC_MACHINES,
    CW_TOPIC_EFFECTS,
    CW_TOPIC_SOUNDS,
    CW_N_TOPICS
} CwAttributeTopic;

typedef enum {
    CW_ATTRIBUTE_PER_LEVEL = 1 << 0,
    CW_ATTRIBUTE_COSMETIC = 1 << 1, /* no bearing on how the cave plays */
    CW_ATTRIBUTE_POINTS = 1 << 2,   /* bears on the score alone */
    CW_ATTRIBUTE_NOT_IN_GDASH = 1 << 3,
    CW_ATTRIBUTE_SEED = 1 << 4, /* may be any 32-bit number */
} CwAttributeFlags;

/* What a cave needs for an attribute to matter. */
typedef struct {
    struct {
        guint16 first;
        guint16 last;
    } elements[3]; /* any element of these runs, if there are runs */
    enum { CW_NEEDS_NO_SETTING, CW_NEEDS_EQUAL, CW_NEEDS_OTHER } test;
    gsize offset; /* of the setting that is tested against the value */
    gint32 value;
} CwAttributeNeeds;

typedef struct {
    const char *id;  /* the name of its field */
    const char *key; /* NULL if other keys imply it */
    int position;    /* on the key's line, from 1 */
    CwAttributeType type;
    CwAttributeTopic topic;
    guint flags;
    gint32 defaults[CW_N_LEVELS];
    gint32 min; /* what the editor offers; files may go outside */
    gint32 max;
    gsize offset;      /* in the settings or, for a text, in the texts */
    const char *label; /* untranslated */
    const char *help;  /* untranslated */
    CwAttributeNeeds needs;
} CwAttribute;

const CwAttribute *cw_cave_attributes(guint *count);
const CwAttribute *cw_pack_attributes(guint *count);

/* The row of a field, such as "cave_time"; NULL if there is none. */
const CwAttribute *cw_cave_attribute(const char *id);
const CwAttribute *cw_pack_attribute(const char *id);

const char *cw_attribute_topic_get_label(CwAttributeTopic topic);

static inline gboolean cw_attribute_is_text(const CwAttribute *attribute)
{
    return attribute->type == CW_TYPE_TEXT || attribute->type == CW_TYPE_LONG_TEXT;
}

/* Reads the attribute from a CwSettings or a CwPackSettings. */
static inline gint32 cw_attribute_get(const CwAttribute *attribute, gconstpointer settings)
{
    return G_STRUCT_MEMBER(const gint32, settings, attribute->offset);
}

static inline void cw_attribute_set(const CwAttribute *attribute, gpointer settings, gint32 value)
{
    G_STRUCT_MEMBER(gint32, settings, attribute->offset) = value;
}

/* The settings of a cave that has no lines. */
void cw_settings_init(CwSettings settings[CW_N_LEVELS]);

static inline CwBox cw_settings_get_visible_box(const CwSettings *settings)
{
    return (CwBox){settings->view_left, settings->view_top, settings->view_right,
                   settings->view_bottom};
}

/* Reads the attribute from a CwCaveTexts or a CwPackTexts. */
static inline const char *cw_attribute_get_text(const CwAttribute *attribute, gconstpointer texts)
{
    return G_STRUCT_MEMBER(const char *const, texts, attribute->offset);
}

/* Whether the attribute can make a difference to a cave with these settings. `present` says for
 * each plain element whether it can ever appear in the cave. */
gboolean cw_attribute_applies(const CwAttribute *attribute, const CwSettings *settings,
                              const gboolean present[CW_N_ELEMENTS]);
