/* What the model's commands and tools have in common. Not for the widgets. */
#pragma once

#include "editor/model/cells/paint.h"
#include "editor/model/context.h"
#include "editor/model/proposal.h"

/* A proposal that starts from the context's pack and shown cave. */
CwProposal cw_proposal_begin(CwContext *context);

/* The same from an earlier pack with the same list of caves. */
CwProposal cw_proposal_begin_from(CwContext *context, CwPack *pack);

/* Commits the proposal, or announces why it failed and returns FALSE. */
gboolean cw_context_commit_edit(CwContext *context, const CwProposal *proposal, const CwEdit *edit);

/* The same for a change to the proposal's cave alone. `merge_key` may be NULL. */
gboolean cw_context_commit(CwContext *context, const CwProposal *proposal, const char *label,
                           const char *merge_key);

/* The same, and selects the objects that the proposal has added on top, if there are any. */
void cw_context_commit_objects(CwContext *context, const CwProposal *proposal, const char *label);

/* Where paint goes, by the shown level and the modes. */
CwPaintTarget cw_context_get_paint_target(CwContext *context);

/* The levels on which new objects are shown. */
guint cw_context_get_target_levels(CwContext *context);

void cw_context_select_object_range(CwContext *context, guint first, guint count);
void cw_context_select_cave_range(CwContext *context, guint first, guint count);

/* A seed that every key of a file can hold, and that does not follow the play seed. */
gint32 cw_seed_new(void);
