/* A cave's rooms, links, props and wires: a second layer that stands on the grid without replacing
 * its elements. They name each other by index, so renaming keeps everything connected. */
#pragma once

#include "bdcff/bounds.h"
#include "bdcff/colour.h"
#include "bdcff/words.h"

enum {
    CW_MAX_ROOMS = 512,
    CW_MAX_PROPS = 8192,
    CW_PROP_NAME_SIZE = 64, /* bytes, with the NUL */
    CW_MAX_PROP_INPUTS = 2,
    CW_NO_INDEX = -1,
    CW_NO_COLOUR = -1,
};

typedef enum {
#define PROP(id, ...) CW_PROP_##id,
#include "bdcff/props/kinds.def"
#undef PROP
    CW_N_PROP_KINDS
} CwPropKind;

typedef enum {
#define OPTION(id, ...) CW_OPTION_##id,
#include "bdcff/props/options.def"
#undef OPTION
    CW_N_PROP_OPTIONS
} CwPropOptionId;

typedef enum {
    CW_PROP_IS_TAKABLE = 1 << 0,  /* unless its line says otherwise */
    CW_PROP_IS_COLOURED = 1 << 1, /* yellow unless its line says otherwise */
    CW_PROP_IS_ANCHORED = 1 << 2, /* it never moves, nor does a group that it is in */
    CW_PROP_IS_CREATURE = 1 << 3,
    CW_PROP_IS_OUTPUT = 1 << 4, /* it has an output */
} CwPropTraits;

typedef struct {
    const char *name;
    guint traits;
    const char *inputs[CW_MAX_PROP_INPUTS]; /* NULL for none; "" for a lone one */
    guint options;                          /* a bit for each CwPropOptionId that it takes */
    const char *label;                      /* untranslated, like the help */
    const char *help;
} CwPropKindInfo;

extern const CwPropKindInfo cw_prop_kinds[CW_N_PROP_KINDS];

/* The field of an option is a gint32, but for the last three types. */
typedef enum {
    CW_OPTION_TYPE_BOOL,
    CW_OPTION_TYPE_INT,
    CW_OPTION_TYPE_COLOUR, /* or CW_NO_COLOUR */
    CW_OPTION_TYPE_PROP,   /* an index, or CW_NO_INDEX */
    CW_OPTION_TYPE_ROOM,   /* the same */
    CW_OPTION_TYPE_SIDE,   /* an orthogonal CwDirection */
    CW_OPTION_TYPE_SWITCH, /* the CwElement of a switch */
    CW_OPTION_TYPE_SIGHT,  /* CwSight */
    CW_OPTION_TYPE_SIZE,   /* CwPoint */
    CW_OPTION_TYPE_TEXT,   /* char *, or NULL */
} CwPropOptionType;

typedef struct {
    const char *name;
    CwPropOptionType type;
    gsize offset; /* in CwProp */
    gint32 min;
    gint32 max;
    const char *label; /* untranslated, like the help */
    const char *help;
} CwPropOption;

extern const CwPropOption cw_prop_options[CW_N_PROP_OPTIONS];

typedef enum {
    CW_SEES_PLAYER,
    CW_SEES_CREATURE,
    CW_SEES_FALLING,
    CW_SEES_ELEMENT,
    CW_SEES_COLOUR
} CwSightKind;

typedef struct {
    CwSightKind kind;
    gint32 value; /* the element or the colour */
} CwSight;

typedef struct {
    const char *word;
    gint32 value;
    const char *label; /* untranslated */
} CwPropChoice;

/* The words of a SIDE or a SWITCH, or the families of a SIGHT. The list ends with a NULL word. */
const CwPropChoice *cw_prop_option_get_choices(CwPropOptionType type);

/* Every `line` below is counted from the cave's first line as 0. */
typedef struct {
    char name[CW_PROP_NAME_SIZE];
    CwBox box;
    CwColour colour;
    int line;
} CwRoom;

typedef struct {
    int from;
    CwDirection side;
    int to;
    int line;
} CwLink;

typedef struct {
    char name[CW_PROP_NAME_SIZE];
    CwPropKind kind;
    CwPoint position; /* for a prop with a master, from the master */
    CwColour colour;
    gint32 master;
    gint32 takable;
    gint32 home;
    gint32 pace;
    gint32 fears;
    gint32 guards;
    CwSight sees;
    CwPoint area;
    gint32 frames;
    gint32 facing;
    gint32 works;
    char *text;           /* owned, like the next; either may be NULL */
    char *unread_options; /* faulty words, kept for its line */
    int line;
} CwProp;

typedef struct {
    int from;
    int to;
    int input; /* 0 or 1 */
    int line;
} CwWire;

typedef enum { CW_LIST_ROOM, CW_LIST_LINK, CW_LIST_PROP, CW_LIST_WIRE, CW_N_PROP_LISTS } CwPropList;

/* "Room", "Link", "Prop" and "Wire". */
extern const char *const cw_prop_list_keys[CW_N_PROP_LISTS];

/* What a cave holds is sound: every index is valid, no masters form a loop, no input has two wires
 * and no side two links. Change only a copy. */
typedef struct {
    GArray *rooms;
    GArray *links;
    GArray *props;
    GArray *wires;
    GPtrArray *unread[CW_N_PROP_LISTS]; /* the values of faulty lines, which edits keep */
    GHashTable *spellings;              /* from our spelling of a value to the file's */
} CwProps;

CwProps *cw_props_new(void);

/* A copy to change; of NULL, an empty one. */
CwProps *cw_props_copy(const CwProps *props);
const CwProps *cw_props_ref(const CwProps *props);
void cw_props_unref(const CwProps *props);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwProps, cw_props_unref)

static inline CwRoom *cw_props_room(const CwProps *props, int index)
{
    return &g_array_index(props->rooms, CwRoom, index);
}

static inline CwLink *cw_props_link(const CwProps *props, int index)
{
    return &g_array_index(props->links, CwLink, index);
}

static inline CwProp *cw_props_prop(const CwProps *props, int index)
{
    return &g_array_index(props->props, CwProp, index);
}

static inline CwWire *cw_props_wire(const CwProps *props, int index)
{
    return &g_array_index(props->wires, CwWire, index);
}

/* A nameless prop with the defaults of its kind. */
CwProp cw_prop_make(CwPropKind kind, CwPoint position);

static inline gboolean cw_prop_is(const CwProp *prop, CwPropTraits trait)
{
    return (cw_prop_kinds[prop->kind].traits & trait) != 0;
}

static inline int cw_prop_count_inputs(const CwProp *prop)
{
    const char *const *inputs = cw_prop_kinds[prop->kind].inputs;
    return (inputs[0] != NULL) + (inputs[1] != NULL);
}

/* A name is one word with none of . : ; = [ ] in it. Names ignore ASCII letter case. */
gboolean cw_prop_name_is_valid(CwWord name);

/* The first room that holds the cell, or CW_NO_INDEX. */
int cw_props_find_room_at(const CwProps *props, CwPoint cell);

/* Where a link leads from a cell on one side of a room: to the same place along the opposite side
 * of the other room. It lies outside a shorter side. */
static inline CwPoint cw_link_get_entry(CwBox from, CwDirection side, CwBox to, CwPoint cell)
{
    if (side == CW_DIRECTION_UP || side == CW_DIRECTION_DOWN)
        return (CwPoint){to.left + cell.x - from.left,
                         side == CW_DIRECTION_UP ? to.bottom : to.top};
    return (CwPoint){side == CW_DIRECTION_LEFT ? to.right : to.left, to.top + cell.y - from.top};
}

/* Where a prop stands on the grid, and the head of its group: itself if it has no master. */
typedef struct {
    CwPoint cell;
    int head;
} CwPropPlace;

/* One place for each prop, worked out in one pass. Free them with g_free(). */
CwPropPlace *cw_props_locate(const CwProps *props);

/* The values of all lines of one list, spelled as the file has them where nothing changed. */
GStrv cw_props_format(const CwProps *props, CwPropList list);
