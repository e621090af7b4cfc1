/* The one table of object kinds and their parameters. */
#include "bdcff/object.h"

#include <glib/gi18n-lib.h>

#define FIELD(field) #field, G_STRUCT_OFFSET(CwObject, field)
#define NUMBER(field, label, min, max) {FIELD(field), label, CW_PARAMETER_NUMBER, min, max}
#define COORDINATE(field, label) NUMBER(field, label, -CW_MAX_SIDE, CW_MAX_SIDE)
#define SIZE(field, label) NUMBER(field, label, 1, CW_MAX_SIDE)
#define SEED(field, label) {FIELD(field), label, CW_PARAMETER_SEED, -1, G_MAXINT32}
#define ELEMENT(field, label) {FIELD(field), label, CW_PARAMETER_ELEMENT}
#define FLAG(field, label, choices) {FIELD(field), label, CW_PARAMETER_FLAG, 0, 1, choices}
#define CHOICE(field, label, choices) \
    {FIELD(field), label, CW_PARAMETER_CHOICE, 0, G_N_ELEMENTS(choices) - 2, choices}

#define POSITION COORDINATE(from.x, N_("Column")), COORDINATE(from.y, N_("Row"))
#define CORNERS                                                                \
    COORDINATE(from.x, N_("From column")), COORDINATE(from.y, N_("From row")), \
        COORDINATE(to.x, N_("To column")), COORDINATE(to.y, N_("To row"))
#define SEEDS                                                                         \
    SEED(seeds[0], N_("Seed on level 1")), SEED(seeds[1], N_("Seed on level 2")),     \
        SEED(seeds[2], N_("Seed on level 3")), SEED(seeds[3], N_("Seed on level 4")), \
        SEED(seeds[4], N_("Seed on level 5"))
#define SCATTER(index, element_label, share_label)   \
    ELEMENT(scatter_elements[index], element_label), \
        NUMBER(scatter_below[index], share_label, 0, 255)

static const CwParameterChoice mirror_words[] = {{"nomirror"}, {"mirror"}, {NULL}};
static const CwParameterChoice flip_words[] = {{"noflip"}, {"flip"}, {NULL}};
static const CwParameterChoice maze_kinds[] = {
    [CW_MAZE_PERFECT] = {"perfect", N_("With dead ends")},
    [CW_MAZE_BRAID] = {"braid", N_("With loops")},
    [CW_MAZE_UNICURSAL] = {"unicursal", N_("One long path")},
    {NULL},
};

static const CwParameter point[] = {POSITION, ELEMENT(element, N_("Element"))};

static const CwParameter outline[] = {CORNERS, ELEMENT(element, N_("Element"))};

static const CwParameter fill_rect[] = {
    CORNERS,
    ELEMENT(element, N_("Outline")),
    ELEMENT(other, N_("Inside")),
};

static const CwParameter raster[] = {
    POSITION,
    SIZE(count.x, N_("Number across")),
    SIZE(count.y, N_("Number down")),
    SIZE(offset.x, N_("Step across")),
    SIZE(offset.y, N_("Step down")),
    ELEMENT(element, N_("Element")),
};

static const CwParameter join[] = {
    COORDINATE(offset.x, N_("Distance across")),
    COORDINATE(offset.y, N_("Distance down")),
    ELEMENT(other, N_("Look for")),
    ELEMENT(element, N_("Element")),
};

static const CwParameter flood_fill[] = {
    POSITION,
    ELEMENT(element, N_("Element")),
    ELEMENT(other, N_("Replace only")),
};

static const CwParameter boundary_fill[] = {
    POSITION,
    ELEMENT(element, N_("Element")),
    ELEMENT(other, N_("Stop at")),
};

static const CwParameter copy_paste[] = {
    CORNERS,
    COORDINATE(offset.x, N_("Column of the copy")),
    COORDINATE(offset.y, N_("Row of the copy")),
    FLAG(mirror, N_("Swap left and right"), mirror_words),
    FLAG(flip, N_("Turn upside down"), flip_words),
};

static const CwParameter random_fill[] = {
    CORNERS,
    SEEDS,
    ELEMENT(element, N_("Base element")),
    SCATTER(0, N_("First element"), N_("First share of 256")),
    SCATTER(1, N_("Second element"), N_("Second share of 256")),
    SCATTER(2, N_("Third element"), N_("Third share of 256")),
    SCATTER(3, N_("Fourth element"), N_("Fourth share of 256")),
    ELEMENT(other, N_("Replace only")),
};

static const CwParameter maze[] = {
    CORNERS,
    SIZE(wall_width, N_("Width of the walls")),
    SIZE(path_width, N_("Width of the paths")),
    NUMBER(bias, N_("Level passages, in percent"), 0, 100),
    SEEDS,
    ELEMENT(element, N_("Walls")),
    ELEMENT(other, N_("Paths")),
    CHOICE(maze_kind, N_("Kind of maze"), maze_kinds),
};

#define KIND(key, label, parameters, n_optional) \
    {key, label, parameters, G_N_ELEMENTS(parameters), G_N_ELEMENTS(parameters) - (n_optional)}

enum { SCATTER_WORDS = 2 * CW_N_SCATTER_ENTRIES };

const CwObjectInfo cw_object_kinds[CW_N_OBJECT_KINDS] = {
    [CW_OBJECT_POINT] = KIND("Point", N_("Point"), point, 0),
    [CW_OBJECT_LINE] = KIND("Line", N_("Line"), outline, 0),
    [CW_OBJECT_RECTANGLE] = KIND("Rectangle", N_("Rectangle"), outline, 0),
    [CW_OBJECT_FILL_RECT] = KIND("FillRect", N_("Filled rectangle"), fill_rect, 1),
    [CW_OBJECT_RASTER] = KIND("Raster", N_("Raster"), raster, 0),
    [CW_OBJECT_JOIN] = KIND("Add", N_("Join"), join, 0),
    [CW_OBJECT_JOIN_BACKWARD] = KIND("AddBackward", N_("Join, backwards"), join, 0),
    [CW_OBJECT_FLOOD_FILL] = KIND("FloodFill", N_("Flood fill"), flood_fill, 0),
    [CW_OBJECT_BOUNDARY_FILL] = KIND("BoundaryFill", N_("Fill to a boundary"), boundary_fill, 0),
    [CW_OBJECT_COPY_PASTE] = KIND("CopyPaste", N_("Copy of an area"), copy_paste, 2),
    [CW_OBJECT_RANDOM_FILL] = KIND("RandomFill", N_("Random fill"), random_fill, SCATTER_WORDS + 1),
    [CW_OBJECT_RANDOM_FILL_C64] =
        KIND("RandomFillC64", N_("Random fill, as on the C64"), random_fill, SCATTER_WORDS + 1),
    [CW_OBJECT_MAZE] = KIND("Maze", N_("Maze"), maze, 0),
};
