/* What a cell can hold. Every fact about an element comes from its row in elements.def. */
#pragma once

#include "bdcff/geometry.h"

typedef enum {
#define ELEMENT(id, ...) CW_ELEMENT_##id,
#include "bdcff/elements.def"
#undef ELEMENT
    CW_N_ELEMENTS,

    /* Added to an element that has a twin, this gives its marked form (SCANN_BOULDER, EXPLOSION0):
     * what a thing is for the rest of the frame in which it moved. Files may name marked forms, so
     * pass a value from a grid or an attribute through cw_element_plain() before indexing with it.
     */
    CW_ELEMENT_MARK = 1 << 9
} CwElement;

typedef enum {
    CW_TRAIT_SLOPE_UP = 1 << 0,
    CW_TRAIT_SLOPE_RIGHT = 1 << 1,
    CW_TRAIT_SLOPE_DOWN = 1 << 2,
    CW_TRAIT_SLOPE_LEFT = 1 << 3,
    CW_TRAIT_ROUND = 0xf, /* all four slopes */
    CW_TRAIT_BLADDER_SLOPE = 1 << 4,
    CW_TRAIT_DIRT = 1 << 5,
    CW_TRAIT_AMOEBA_FOOD = 1 << 6,
    CW_TRAIT_HAMMERABLE = 1 << 7,
    CW_TRAIT_BLASTPROOF = 1 << 8,
    CW_TRAIT_CRUSHABLE = 1 << 9,
    CW_TRAIT_IGNITES_FLIES = 1 << 10,
    CW_TRAIT_IGNITES_WHILE_MARKED = 1 << 11,
    CW_TRAIT_PLAYER = 1 << 12,
    CW_TRAIT_TURNS_LEFT = 1 << 13,
    CW_TRAIT_RIDES_BELT_TOP = 1 << 14,
    CW_TRAIT_RIDES_BELT_BOTTOM = 1 << 15,
    CW_TRAIT_BLAST_START = 1 << 16, /* skips a stage under ShortExplosions */
    CW_TRAIT_PUSHABLE = 1 << 17,
    CW_TRAIT_FIXTURE = 1 << 18, /* its family never moves, and no player walks through it */
    CW_TRAIT_FALLING = 1 << 19,
    CW_TRAIT_CREATURE = 1 << 20,
    CW_TRAIT_NOT_IN_GDASH = 1 << 21,
} CwTraits;

/* The sections of the palette. */
typedef enum {
    CW_GROUP_GROUND,
    CW_GROUP_ROCKS,
    CW_GROUP_DIAMONDS,
    CW_GROUP_WALLS,
    CW_GROUP_PLAYER,
    CW_GROUP_CREATURES,
    CW_GROUP_LIQUIDS,
    CW_GROUP_ITEMS,
    CW_GROUP_MACHINES,
    CW_GROUP_STAGES,
    CW_GROUP_HIDDEN, /* not offered for painting */
    CW_N_GROUPS
} CwElementGroup;

typedef struct {
    const char *name;
    const char *marked_name; /* NULL for an element with no twin */
    const char *label;       /* untranslated */
    guint32 traits;
    guint16 cost_us;
    char map_code;   /* 0 if it has no built-in one */
    guint8 facing;   /* CwDirection */
    guint8 group;    /* CwElementGroup */
    guint16 form_of; /* 0 for the head of a family */
} CwElementInfo;

extern const CwElementInfo cw_elements[CW_N_ELEMENTS];

static inline CwElement cw_element_plain(CwElement element)
{
    return element & (CW_ELEMENT_MARK - 1);
}

static inline gboolean cw_element_is_marked(CwElement element)
{
    return (element & CW_ELEMENT_MARK) != 0;
}

/* The row of an element, or of its plain form. */
static inline const CwElementInfo *cw_element_info(CwElement element)
{
    return &cw_elements[cw_element_plain(element)];
}

/* A marked form has next to none of its plain form's traits. */
static inline guint32 cw_element_traits(CwElement element)
{
    guint32 traits = cw_element_info(element)->traits;
    if (G_LIKELY(!cw_element_is_marked(element)))
        return traits;
    return (traits & CW_TRAIT_BLASTPROOF) |
           (traits & CW_TRAIT_IGNITES_WHILE_MARKED ? CW_TRAIT_IGNITES_FLIES : 0);
}

/* Whether the element has any of the traits. */
static inline gboolean cw_element_has(CwElement element, guint32 traits)
{
    return (cw_element_traits(element) & traits) != 0;
}

/* The plain element that stands for all the falling forms, facings and stages of one thing. */
static inline CwElement cw_element_family(CwElement element)
{
    CwElement head = cw_element_info(element)->form_of;
    return head != 0 ? head : cw_element_plain(element);
}

/* A player, or what will be one; marked or not. */
static inline gboolean cw_element_is_entrance(CwElement element)
{
    return element == CW_ELEMENT_INBOX || (cw_element_info(element)->traits & CW_TRAIT_PLAYER) != 0;
}

/* The same kind with another facing. The element must have a facing, and the new one must be
 * orthogonal or diagonal as the old one is. */
static inline CwElement cw_element_facing(CwElement element, CwDirection facing)
{
    return element - (cw_element_info(element)->facing - 1U) / 2 + (facing - 1) / 2;
}

/* The name in files and traces. */
const char *cw_element_get_name(CwElement element);

/* The translated name for people. */
const char *cw_element_get_label(CwElement element);

const char *cw_element_group_get_label(CwElementGroup group);

/* Looks a name or an older spelling up, in any letter case. A length of -1 reads to the NUL. */
gboolean cw_element_from_name(const char *name, gssize length, CwElement *element);
