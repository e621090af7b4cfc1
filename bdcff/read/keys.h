/* Every key that a cave or [game] may have: those of the attribute tables, and the older and
 * foreign spellings that stand for them. */
#pragma once

#include "bdcff/attribute.h"
#include "bdcff/read/faults.h"

typedef enum {
    CW_KEY_VALUES, /* its words fill its attributes */
    CW_KEY_TEXT,
    CW_KEY_SIZE,
    CW_KEY_COLOURS,
    CW_KEY_ENGINE,
    CW_KEY_SNAP_EXPLOSIONS,
    CW_KEY_BD1_SCHEDULING,
    CW_KEY_FRAME_RATE,
    CW_KEY_AMOEBA_LIMIT,
    CW_KEY_SLIME_GRADE,
    CW_KEY_FOREIGN, /* a rule that we do not have */
    CW_KEY_EXTRA,   /* a list key: each line adds a room, a link, a prop or a wire */
    CW_KEY_VERSION,
    CW_KEY_IGNORED,
} CwKeyKind;

typedef enum {
    CW_KEY_ALIAS = 1 << 0,   /* stands for attributes whose own key is another */
    CW_KEY_DIALECT = 1 << 1, /* puts the cave in the dialect of Boulder Caves */
    CW_KEY_LATE = 1 << 2,    /* beats the key that it stands for, wherever that stands */
    CW_KEY_PACK = 1 << 3,    /* its attributes are the pack's */
    CW_KEY_CAVES_ONLY = 1 << 4,
    CW_KEY_INTERMISSIONS_ONLY = 1 << 5,
    CW_KEY_NOT_IN_GDASH = 1 << 6,
} CwKeyFlags;

/* The keys whose first line in a cave counts ahead of the rest, in this order. */
typedef enum {
    CW_RANK_NONE,
    CW_RANK_ENGINE,
    CW_RANK_SIZE,
    CW_RANK_SLIME_CHANCE,
    CW_RANK_SLIME_MASK,
    CW_RANK_CAVE_DELAY,
    CW_RANK_FRAME_TIME,
    CW_N_RANKS
} CwKeyRank;

enum { CW_MAX_POSITIONS = 8 };

typedef struct {
    const char *name;
    CwKeyKind kind;
    guint flags;
    CwKeyRank rank;
    guint count;
    const CwAttribute *attributes[CW_MAX_POSITIONS];
} CwKey;

typedef enum { CW_SCOPE_CAVE, CW_SCOPE_GAME } CwScope;

/* A line with the key that it sets. For `Effect=KEY ELEMENT` that is KEY. */
typedef struct {
    CwLine line;
    const CwKey *key; /* NULL if it is unknown */
    CwSpan name;
    CwSpan value; /* without a comment, unless it is a text */
    guint piece;
} CwEntry;

CwEntry cw_entry_read(const CwLine *line, CwScope scope);

/* Says what is wrong with an entry that has no key. */
void cw_entry_report_unknown(const CwEntry *entry, CwScope scope, CwFaults *faults);

/* For a line of a replay or of high scores: says so, and returns TRUE, if it is an attribute that
 * bears on play, as happens when a closing tag is left out. */
gboolean cw_report_swallowed_key(const CwLine *line, CwFaults *faults);

/* NULL if there is no such key. */
const CwKey *cw_key_find(const char *name, CwScope scope);

gboolean cw_key_sets(const CwKey *key, const CwAttribute *attribute);

/* Whether a cave would play wrongly without the key's line. */
gboolean cw_key_bears_on_play(const CwKey *key);

/* Whether the key of a cave sets this field of CwSettings and no other. */
static inline gboolean cw_key_sets_only(const CwKey *key, gsize offset)
{
    return key->count == 1 && key->attributes[0]->offset == offset;
}

static inline gboolean cw_key_is_effect(const CwKey *key)
{
    return key->count == 1 && key->attributes[0]->type == CW_TYPE_EFFECT;
}
