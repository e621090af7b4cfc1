/* How painted cells get into a cave. Paint is a grid as large as the cave, with CW_ELEMENT_NONE
 * wherever nothing was painted. */
#pragma once

#include "editor/model/command.h"

/* No paint yet, for a cave with this grid. */
CwGrid *cw_paint_new(const CwGrid *grid);

/* Makes the cave show the paint on the context's level and seed, and look as before everywhere
 * else. The paint goes into the map where it can, and otherwise on top as one group of objects: a
 * cave never gets a map unasked, which would merge its levels. */
void cw_proposal_paint(CwProposal *proposal, CwContext *context, const CwGrid *all_paint);

/* A copy of the part of a grid that lies in the box, which must be inside it. */
CwGrid *cw_grid_cut(const CwGrid *grid, CwBox box);

/* Lays `piece` on the grid with its top left at `corner`, but for its CW_ELEMENT_NONE cells and
 * what falls outside. */
void cw_grid_lay(CwGrid *grid, const CwGrid *piece, CwPoint corner);

/* The box must be inside the grid, or empty. CW_ELEMENT_NONE fills nothing. */
void cw_grid_fill(CwGrid *grid, CwBox box, CwElement element);
