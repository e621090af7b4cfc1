/* Cutting boxes out of grids, and laying them on others. */
#pragma once

#include "bdcff/grid.h"

/* A copy of the part of a grid that lies in the box, which must be inside it. */
CwGrid *cw_grid_cut(const CwGrid *grid, CwBox box);

/* Lays `piece` on the grid with its top left at `corner`, but for its CW_ELEMENT_NONE cells and
 * what falls outside. */
void cw_grid_lay(CwGrid *grid, const CwGrid *piece, CwPoint corner);

/* The box must be inside the grid, or empty. CW_ELEMENT_NONE fills nothing. */
void cw_grid_fill(CwGrid *grid, CwBox box, CwElement element);
