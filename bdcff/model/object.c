#include "bdcff/object.h"

CwObject cw_object_make(CwObjectKind kind)
{
    CwObject object = {
        .kind = kind,
        .levels = CW_ALL_LEVELS,
        .element = CW_ELEMENT_WALL,
        .other = cw_object_is_random_fill(kind) ? CW_ELEMENT_NONE : CW_ELEMENT_DIRT,
        .offset = {2, 2},
        .count = {1, 1},
        .wall_width = 1,
        .path_width = 1,
        .bias = 50,
    };
    for (int i = 0; i < CW_N_SCATTER_ENTRIES; i++)
        object.scatter_elements[i] = CW_ELEMENT_DIRT;
    return object;
}

CwBox cw_object_get_box(const CwObject *object)
{
    CwPoint corner = object->to;
    if (object->kind == CW_OBJECT_RASTER) {
        corner.x = object->from.x + (object->count.x - 1) * object->offset.x;
        corner.y = object->from.y + (object->count.y - 1) * object->offset.y;
    }
    return cw_box_between(object->from, corner);
}

guint64 cw_object_estimate_work(const CwObject *object, int width, int height)
{
    enum { TWISTER_SET_UP = 1000, MAZE_CELL = 8 }; /* in the time that plotting a cell takes */
    CwBox box = cw_object_get_box(object);
    guint64 across = cw_box_width(box);
    guint64 down = cw_box_height(box);

    switch (object->kind) {
    case CW_OBJECT_POINT:
        return 1;
    case CW_OBJECT_LINE:
        return MAX(across, down);
    case CW_OBJECT_RECTANGLE:
        return 2 * (across + down);
    case CW_OBJECT_RASTER:
        return ((across - 1) / MAX(object->offset.x, 1) + 1) *
               ((down - 1) / MAX(object->offset.y, 1) + 1);
    case CW_OBJECT_FILL_RECT:
    case CW_OBJECT_RANDOM_FILL_C64:
        return across * down;
    case CW_OBJECT_COPY_PASTE:
        return 2 * across * down;
    case CW_OBJECT_RANDOM_FILL:
        return TWISTER_SET_UP + across * down;
    case CW_OBJECT_MAZE:
        return TWISTER_SET_UP + MAZE_CELL * across * down;
    default:
        return (guint64)width * height;
    }
}
