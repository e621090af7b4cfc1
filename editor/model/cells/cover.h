/* From painted cells to few objects that draw them. */
#pragma once

#include "bdcff/grid.h"
#include "bdcff/object.h"

/* Points, lines and filled rectangles, as CwObject, that drawn in order give exactly the cells of
 * `paint` that are not CW_ELEMENT_NONE. The caller owns the array. */
GArray *cw_cover_paint(const CwGrid *paint);
