/* Selecting and changing the props and rooms of the shown cave. The commands of selection.h act on
 * them too. Selecting props or a room unselects all else, and the other way round.
 *
 * Signal of the context:
 *   "wants-text" (guint prop)   a sign was placed, or clicked while it was selected
 */
#pragma once

#include "bdcff/props.h"
#include "editor/model/context.h"

/* What the prop tool places. Setting it takes that tool up, and announces CW_CHANGED_ELEMENTS. */
CwPropKind cw_context_get_prop_kind(CwContext *context);
void cw_context_set_prop_kind(CwContext *context, CwPropKind kind);

/* guint indices into the cave's props, ascending. */
const GArray *cw_context_get_selected_props(CwContext *context);
void cw_context_select_props(CwContext *context, const guint *props, guint count);

/* An index, or CW_NO_INDEX. */
int cw_context_get_selected_room(CwContext *context);
void cw_context_select_room(CwContext *context, int room);

/* Replace one prop or room by a copy of this one; wires and links follow a new name. A prop that
 * gets another master stays on its cell. Changes in a row merge until cw_document_end_merging().
 * They return FALSE if they were refused. */
gboolean cw_context_set_prop(CwContext *context, guint index, const CwProp *prop);
gboolean cw_context_set_room(CwContext *context, guint index, const CwRoom *room);

/* Makes the selected props one group, or each of them loose again. */
void cw_context_glue_props(CwContext *context);
void cw_context_unglue_props(CwContext *context);
