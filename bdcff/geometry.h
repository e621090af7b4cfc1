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
