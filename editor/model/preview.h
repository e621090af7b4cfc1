/* What a canvas shows: the cave as the gesture under way would leave it. All is lent until the
 * context next announces CW_CHANGED_PICTURE. */
#pragma once

#include "editor/model/context.h"

const CwGrid *cw_context_get_preview_grid(CwContext *context);
const CwCave *cw_context_get_preview_cave(CwContext *context);

/* The box that is being dragged out or along, if there is one. It may reach outside the cave. */
gboolean cw_context_get_frame(CwContext *context, CwBox *box);

/* The ends of a link or a wire that is being dragged, if there is one. */
gboolean cw_context_get_thread(CwContext *context, CwPoint *from, CwPoint *to);

/* What a click on the cell would paint, and in `box` where; NULL if the tool does not paint or is
 * at work. The caller owns it. */
CwGrid *cw_context_dup_brush(CwContext *context, CwPoint cell, CwBox *box);

/* What dragging from a cell would do, for the shape of the pointer. */
typedef enum { CW_GRIP_DRAW, CW_GRIP_SELECT, CW_GRIP_MOVE, CW_GRIP_RESIZE } CwGrip;

CwGrip cw_context_get_grip(CwContext *context, CwPoint cell);
