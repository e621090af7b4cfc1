/* Commands on whatever is selected in the shown cave, be it cells, objects or props, and the
 * clipboard. The clipboard holds BDCFF text, so that caves and pieces pass to and from any other
 * program. */
#pragma once

#include "editor/model/context.h"
#include "editor/model/transform.h"

gboolean cw_context_has_selection(CwContext *context);

/* All objects or all props if the tool is one for those, otherwise all cells. */
void cw_context_select_all(CwContext *context);
void cw_context_select_none(CwContext *context);

/* Removes objects; turns cells into the fill element. */
void cw_context_delete_selection(CwContext *context);
void cw_context_duplicate_selection(CwContext *context);

/* Moves in a row are one undo step. */
void cw_context_move_selection(CwContext *context, int dx, int dy);

/* Directional elements turn too. With nothing selected, this turns the stamp or the element in
 * hand. */
void cw_context_transform_selection(CwContext *context, CwTransform transform);

/* Takes the selected cells up as the stamp, and the stamp as the tool. */
void cw_context_stamp_selection(CwContext *context);

/* The stamp is NULL until there has been one. The setter takes the grid over. */
const CwGrid *cw_context_get_stamp(CwContext *context);
void cw_context_set_stamp(CwContext *context, CwGrid *stamp);

/* The text for the clipboard, or NULL if nothing is selected. Free it with g_free(). To cut, copy
 * and then delete. */
char *cw_context_copy_selection(CwContext *context);
char *cw_context_copy_caves(CwContext *context);

/* Pastes whatever the text holds: caves go after the selected ones, objects on top, and a
 * piece of a map becomes the selection, with its top left at `cell` if that is not NULL. */
void cw_context_paste(CwContext *context, const char *text, const CwPoint *cell);
