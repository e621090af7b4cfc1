/* The context's fields, for the files that implement context.h, tool.h and preview.h. */
#pragma once

#include "editor/model/gesture.h"
#include "editor/model/piece.h"

struct _CwContext {
    GObject parent;
    CwDocument *document;

    guint cave_index;
    guint cave_id;
    const CwCave *cave; /* a reference, so that a changed cave never has the old one's address */
    int level;
    gint32 seed;
    CwGrid *grid;   /* drawn when first asked for */
    gint32 *owners; /* with the grid; NULL if the cave has no objects */

    GArray *selected_caves;
    GArray *selected_objects;
    gboolean has_selected_cells;
    CwBox selected_cells;
    CwPiece *piece; /* the selected cells, if they have been moved or pasted to where they are */

    const CwTool *tool;
    const CwTool *painting_tool; /* the last one that had a use for an element */
    CwElement elements[CW_N_HANDS];
    guint options;
    CwGrid *stamp;
    CwGesture *gesture;
};

void cw_context_announce(CwContext *context, CwContextChanges changes);
