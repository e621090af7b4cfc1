/* Positions, boxes and directions. x grows to the right and y downwards, from 0,0 at the top left.
 */
#pragma once

#include <glib.h>

typedef struct {
    int x;
    int y;
} CwPoint;

/* A rectangle of cells, with both corners included. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} CwBox;

/* The eight directions run clockwise, so turning is arithmetic. */
typedef enum {
    CW_DIRECTION_NONE,
    CW_DIRECTION_UP,
    CW_DIRECTION_UP_RIGHT,
    CW_DIRECTION_RIGHT,
    CW_DIRECTION_DOWN_RIGHT,
    CW_DIRECTION_DOWN,
    CW_DIRECTION_DOWN_LEFT,
    CW_DIRECTION_LEFT,
    CW_DIRECTION_UP_LEFT,
    CW_N_DIRECTIONS
} CwDirection;

/* Turns clockwise by eighths of a circle; none stays none. */
static inline CwDirection cw_direction_turn(CwDirection direction, unsigned eighths)
{
    return direction == CW_DIRECTION_NONE ? direction : (direction - 1 + eighths) % 8 + 1;
}

static inline CwDirection cw_direction_clockwise(CwDirection direction)
{
    return cw_direction_turn(direction, 2);
}

static inline CwDirection cw_direction_opposite(CwDirection direction)
{
    return cw_direction_turn(direction, 4);
}

static inline CwDirection cw_direction_anticlockwise(CwDirection direction)
{
    return cw_direction_turn(direction, 6);
}

static inline gboolean cw_direction_is_orthogonal(CwDirection direction)
{
    return direction % 2 == 1;
}

/* The unit step of a direction. */
static inline CwPoint cw_direction_step(CwDirection direction)
{
    static const CwPoint steps[CW_N_DIRECTIONS] = {{0, 0}, {0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                   {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    return steps[direction];
}

/* The direction that has the signs of dx and dy. */
static inline CwDirection cw_direction_towards(int dx, int dy)
{
    static const CwDirection by_sign[3][3] = {
        {CW_DIRECTION_UP_LEFT, CW_DIRECTION_UP, CW_DIRECTION_UP_RIGHT},
        {CW_DIRECTION_LEFT, CW_DIRECTION_NONE, CW_DIRECTION_RIGHT},
        {CW_DIRECTION_DOWN_LEFT, CW_DIRECTION_DOWN, CW_DIRECTION_DOWN_RIGHT},
    };
    return by_sign[CLAMP(dy, -1, 1) + 1][CLAMP(dx, -1, 1) + 1];
}

static inline gboolean cw_point_equal(CwPoint a, CwPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline CwPoint cw_point_add(CwPoint a, CwPoint b)
{
    return (CwPoint){a.x + b.x, a.y + b.y};
}

static inline CwPoint cw_point_subtract(CwPoint a, CwPoint b)
{
    return (CwPoint){a.x - b.x, a.y - b.y};
}

/* The box between two corners, given in any order. */
static inline CwBox cw_box_between(CwPoint a, CwPoint b)
{
    return (CwBox){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline int cw_box_width(CwBox box)
{
    return box.right - box.left + 1;
}

static inline int cw_box_height(CwBox box)
{
    return box.bottom - box.top + 1;
}

static inline gboolean cw_box_contains(CwBox box, CwPoint point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

static inline CwBox cw_box_at(CwPoint corner, int width, int height)
{
    return (CwBox){corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
}

/* The top left one. */
static inline CwPoint cw_box_corner(CwBox box)
{
    return (CwPoint){box.left, box.top};
}

static inline gboolean cw_box_equal(CwBox a, CwBox b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline gboolean cw_box_is_empty(CwBox box)
{
    return box.right < box.left || box.bottom < box.top;
}

static inline CwBox cw_box_move(CwBox box, CwPoint offset)
{
    return cw_box_at(cw_point_add(cw_box_corner(box), offset), cw_box_width(box),
                     cw_box_height(box));
}

/* Adds so many cells on every side; a negative number takes them off. */
static inline CwBox cw_box_grow(CwBox box, int cells)
{
    return (CwBox){box.left - cells, box.top - cells, box.right + cells, box.bottom + cells};
}

/* The cells that are in both; it may be empty. */
static inline CwBox cw_box_intersect(CwBox a, CwBox b)
{
    return (CwBox){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                   MIN(a.bottom, b.bottom)};
}

/* The smallest box that holds both. An empty one adds nothing. */
static inline CwBox cw_box_union(CwBox a, CwBox b)
{
    if (cw_box_is_empty(a) || cw_box_is_empty(b))
        return cw_box_is_empty(a) ? b : a;
    return (CwBox){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                   MAX(a.bottom, b.bottom)};
}

#define CW_EMPTY_BOX ((CwBox){0, 0, -1, -1})
