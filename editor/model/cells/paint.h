/* How painted cells get into a cave. Paint is a grid as large as the cave, with CW_ELEMENT_NONE
 * wherever nothing was painted. */
#pragma once

#include "editor/model/proposal.h"

/* No paint yet, for a cave with this grid. */
CwGrid *cw_paint_new(const CwGrid *grid);

typedef struct {
    int level; /* this and the seed give the grid that was painted on */
    gint32 seed;
    guint levels; /* on which the paint is to show */
    gboolean spares_map;
} CwPaintTarget;

/* Makes the cave show the paint, and look as before everywhere else. The paint goes into the map
 * where it can, and otherwise on top as one group of objects: a cave never gets a map unasked,
 * which would merge its levels. */
void cw_proposal_paint(CwProposal *proposal, const CwGrid *all_paint, CwPaintTarget target);
