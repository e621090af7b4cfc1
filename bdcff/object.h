/* The shapes in a cave's [objects] section. */
#pragma once

#include "bdcff/bounds.h"
#include "bdcff/element.h"

typedef enum {
    CW_OBJECT_POINT,
    CW_OBJECT_LINE,
    CW_OBJECT_RECTANGLE,
    CW_OBJECT_FILL_RECT,
    CW_OBJECT_RASTER,
    CW_OBJECT_JOIN,
    CW_OBJECT_JOIN_BACKWARD,
    CW_OBJECT_FLOOD_FILL,
    CW_OBJECT_BOUNDARY_FILL,
    CW_OBJECT_COPY_PASTE,
    CW_OBJECT_RANDOM_FILL,
    CW_OBJECT_RANDOM_FILL_C64,
    CW_OBJECT_MAZE,
    CW_N_OBJECT_KINDS
} CwObjectKind;

typedef enum { CW_MAZE_PERFECT, CW_MAZE_BRAID, CW_MAZE_UNICURSAL } CwMazeKind;

enum { CW_ALL_LEVELS = (1 << CW_N_LEVELS) - 1, CW_N_SCATTER_ENTRIES = 4 };

/* Plain data, with gint32 fields so that a table of parameters can reach them all. */
typedef struct {
    CwObjectKind kind;
    guint levels;   /* bit 0 is level 1 */
    int line;       /* counted from the cave's first line as 0 */
    CwPoint from;   /* the point, the start of a fill, or the first corner */
    CwPoint to;     /* the second corner */
    gint32 element; /* what is drawn; a maze's walls; a random fill's base */
    gint32 other;   /* the inside of a rectangle; what a join or a fill looks for; a maze's paths;
                       what a random fill replaces, or NONE */
    CwPoint offset; /* a raster's step; a join's distance; where a copy goes */
    CwPoint count;  /* of a raster */
    gint32 mirror;
    gint32 flip;
    gint32 seeds[CW_N_LEVELS];
    gint32 scatter_elements[CW_N_SCATTER_ENTRIES];
    gint32 scatter_below[CW_N_SCATTER_ENTRIES];
    gint32 maze_kind;
    gint32 wall_width;
    gint32 path_width;
    gint32 bias;
    gboolean grouped; /* painted in one stroke with the object before it; a comment in the file */
} CwObject;

typedef enum {
    CW_PARAMETER_NUMBER,
    CW_PARAMETER_SEED, /* -1 takes one from the cave's generator */
    CW_PARAMETER_ELEMENT,
    CW_PARAMETER_FLAG,   /* a choice of two, off and on */
    CW_PARAMETER_CHOICE, /* an index into the choices */
} CwParameterType;

typedef struct {
    const char *word;  /* in files; NULL ends a list */
    const char *label; /* untranslated */
} CwParameterChoice;

/* One word of an object's line. */
typedef struct {
    const char *name;  /* of its field, such as "from.x" */
    gsize offset;      /* of that field */
    const char *label; /* untranslated */
    CwParameterType type;
    gint32 min; /* what the editor offers; files may go outside */
    gint32 max;
    const CwParameterChoice *choices;
} CwParameter;

/* One row of the table that drives reading, writing and the editor's form. */
typedef struct {
    const char *key;
    const char *label;             /* untranslated */
    const CwParameter *parameters; /* in the order of the line */
    guint n_parameters;
    guint n_required; /* the rest may be left out */
} CwObjectInfo;

extern const CwObjectInfo cw_object_kinds[CW_N_OBJECT_KINDS];

static inline gint32 cw_object_get(const CwObject *object, const CwParameter *parameter)
{
    return G_STRUCT_MEMBER(const gint32, object, parameter->offset);
}

static inline void cw_object_set(CwObject *object, const CwParameter *parameter, gint32 value)
{
    G_STRUCT_MEMBER(gint32, object, parameter->offset) = value;
}

static inline gboolean cw_object_is_random_fill(CwObjectKind kind)
{
    return kind == CW_OBJECT_RANDOM_FILL || kind == CW_OBJECT_RANDOM_FILL_C64;
}

/* A level in a set of levels. */
static inline guint cw_level_bit(int level)
{
    return 1U << (level - 1);
}

static inline gboolean cw_object_is_on_level(const CwObject *object, int level)
{
    return (object->levels & cw_level_bit(level)) != 0;
}

/* Whether the object is drawn on the level with a seed that comes from the play seed. */
static inline gboolean cw_object_takes_play_seed(const CwObject *object, int level)
{
    return (object->kind == CW_OBJECT_MAZE || cw_object_is_random_fill(object->kind)) &&
           object->seeds[level - 1] == -1 && cw_object_is_on_level(object, level);
}

/* The box between the two corners, or the one that a raster spans. */
CwBox cw_object_get_box(const CwObject *object);

/* An object for all levels at 0,0, with the values that words left out have and otherwise with
 * values that draw something sensible. */
CwObject cw_object_make(CwObjectKind kind);

/* The object's line, without a line end. Free it with g_free(). */
char *cw_object_format(const CwObject *object);

/* An upper bound on the cells that drawing it touches in a cave of this size. */
guint64 cw_object_estimate_work(const CwObject *object, int width, int height);
