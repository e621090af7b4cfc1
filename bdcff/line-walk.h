/* The cells of a straight line, as a Line object draws them:
 *
 *     for (CwLineWalk walk = cw_line_walk(from, to); cw_line_walk_next(&walk, &cell);)
 */
#pragma once

#include "bdcff/geometry.h"

typedef struct {
    CwPoint at;
    CwPoint long_step;
    CwPoint short_step;
    int long_length;
    int short_length;
    int error;
    int cells_left;
} CwLineWalk;

/* It starts at the end with the smaller coordinate on the long axis, so the order of the two ends
 * does not matter. */
static inline CwLineWalk cw_line_walk(CwPoint from, CwPoint to)
{
    gboolean steep = ABS(to.y - from.y) > ABS(to.x - from.x);
    gboolean backwards = steep ? to.y < from.y : to.x < from.x;
    CwPoint start = backwards ? to : from;
    CwPoint end = backwards ? from : to;
    int along = steep ? end.y - start.y : end.x - start.x;
    int across = steep ? end.x - start.x : end.y - start.y;
    int side = across > 0 ? 1 : -1;
    return (CwLineWalk){
        .at = start,
        .long_step = {!steep, steep},
        .short_step = {steep ? side : 0, steep ? 0 : side},
        .long_length = along,
        .short_length = ABS(across),
        .cells_left = along + 1,
    };
}

static inline gboolean cw_line_walk_next(CwLineWalk *walk, CwPoint *cell)
{
    if (walk->cells_left-- <= 0)
        return FALSE;
    *cell = walk->at;
    walk->at = cw_point_add(walk->at, walk->long_step);
    walk->error += walk->short_length;
    if (2 * walk->error >= walk->long_length) {
        walk->at = cw_point_add(walk->at, walk->short_step);
        walk->error -= walk->long_length;
    }
    return TRUE;
}
