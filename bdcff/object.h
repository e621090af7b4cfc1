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
} CwObject;

/* Reads a line such as "Point=4 2 DIAMOND", for all levels. On failure `*column` is the offset of
 * the fault in the text. */
gboolean cw_object_parse(CwObject *object, const char *text, gssize length, gsize *column,
                         GError **error);

/* The object's line, without a line end. Free it with g_free(). */
char *cw_object_format(const CwObject *object);

/* An upper bound on the cells that drawing it touches in a cave of this size. */
guint64 cw_object_estimate_work(const CwObject *object, int width, int height);
