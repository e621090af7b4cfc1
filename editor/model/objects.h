/* Commands on the selected objects of the shown cave. Each is one undo step. */
#pragma once

#include "editor/model/context.h"
#include "editor/model/objects/groups.h"

/* Replaces one object. Changes in a row merge until cw_document_end_merging(). Returns FALSE if it
 * was refused. */
gboolean cw_context_set_object(CwContext *context, guint index, const CwObject *object);

/* Shows the selected objects on these levels, bit 0 being level 1. At least one must be set. */
void cw_context_set_object_levels(CwContext *context, guint levels);

/* Gives the selected objects this element to draw. */
void cw_context_set_object_element(CwContext *context, CwElement element);

/* Moves them in front of the object that is now at `position`, or to the end. Later objects are
 * drawn over earlier ones. */
void cw_context_reorder_objects(CwContext *context, guint position);
void cw_context_raise_objects(CwContext *context); /* to the front */
void cw_context_lower_objects(CwContext *context); /* to the back */

void cw_context_group_objects(CwContext *context);
void cw_context_ungroup_objects(CwContext *context);
