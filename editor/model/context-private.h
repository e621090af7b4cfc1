/* The context's fields, for the files that keep its selection and its gesture. */
#pragma once

#include "editor/model/selection/clipping.h"
#include "editor/model/tools/gesture.h"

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
    GArray *selected_props;
    int selected_room;
    gboolean has_selected_cells;
    CwBox selected_cells;
    CwClipping *clipping; /* the selected cells, if they were moved or pasted there */

    const CwTool *tool;
    const CwTool *painting_tool; /* the last one that had a use for an element */
    CwElement elements[CW_N_HANDS];
    CwPropKind prop_kind;
    guint modes;
    CwGrid *stamp;
    CwGesture *gesture;
};

void cw_context_announce(CwContext *context, CwContextChanges changes);

#define CW_ANY_SELECTION \
    (CW_CHANGED_SELECTED_CELLS | CW_CHANGED_SELECTED_OBJECTS | CW_CHANGED_SELECTED_PROPS)

/* Unselect these kinds, or what a change from the old cave may have renumbered. They return what is
 * to be announced. */
CwContextChanges cw_context_drop_selection(CwContext *context, CwContextChanges kinds);
CwContextChanges cw_context_prune_selection(CwContext *context, const CwCave *old);
