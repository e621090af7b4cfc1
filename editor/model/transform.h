/* Flips and quarter turns of elements, cells and grids. */
#pragma once

#include "bdcff/grid.h"

typedef enum {
    CW_FLIP_ACROSS, /* left and right change places */
    CW_FLIP_DOWN,   /* top and bottom change places */
    CW_TURN_CLOCKWISE,
    CW_TURN_ANTICLOCKWISE,
} CwTransform;

/* The element that faces, slopes, grows or runs as this one would after the transform. */
CwElement cw_transform_element(CwTransform transform, CwElement element);

/* Where a step of (x, y) points afterwards. */
CwPoint cw_transform_step(CwTransform transform, CwPoint step);
CwDirection cw_transform_direction(CwTransform transform, CwDirection direction);

/* What becomes of a box that is transformed about its middle, and of what goes with it. */
CwBox cw_transform_box(CwTransform transform, CwBox box);
CwPoint cw_transform_cell(CwTransform transform, CwBox box, CwPoint cell);
CwBox cw_transform_part(CwTransform transform, CwBox box, CwBox part);

/* The caller owns the new grid. */
CwGrid *cw_transform_grid(CwTransform transform, const CwGrid *grid);
