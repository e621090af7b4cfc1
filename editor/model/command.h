/* What the model's commands and tools have in common. Not for the widgets. */
#pragma once

#include "editor/model/context.h"

/* A change to one cave that is made in several parts. After a part has failed, `pack` is NULL and
 * `error` says why. */
typedef struct {
    CwPack *pack;
    guint cave;
    GError *error;
} CwProposal;

/* A proposal that starts from the context's pack and shown cave. */
CwProposal cw_proposal_begin(CwContext *context);

/* The same from an earlier pack with the same list of caves. */
CwProposal cw_proposal_begin_from(CwContext *context, CwPack *pack);

void cw_proposal_clear(CwProposal *proposal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CwProposal, cw_proposal_clear)

/* Goes on from `next`, the result of a function of edit.h. Returns FALSE if that is NULL. */
gboolean cw_proposal_advance(CwProposal *proposal, CwPack *next);

/* Makes the proposal fail with this translated sentence. Returns FALSE. */
gboolean cw_proposal_fail(CwProposal *proposal, const char *format, ...) G_GNUC_PRINTF(2, 3);

gboolean cw_proposal_set_settings(CwProposal *proposal, const CwSettings settings[CW_N_LEVELS]);
gboolean cw_proposal_set_map(CwProposal *proposal, const CwGrid *map);

static inline const CwCave *cw_proposal_get_cave(const CwProposal *proposal)
{
    return cw_pack_get_cave(proposal->pack, proposal->cave);
}

/* Commits the proposal, or announces why it failed and returns FALSE. */
gboolean cw_context_commit_edit(CwContext *context, const CwProposal *proposal, const CwEdit *edit);

/* The same for a change to the proposal's cave alone. `merge_key` may be NULL. */
gboolean cw_context_commit(CwContext *context, const CwProposal *proposal, const char *label,
                           const char *merge_key);

/* The same, and selects the objects that the proposal has added on top, if there are any. */
void cw_context_commit_objects(CwContext *context, const CwProposal *proposal, const char *label);

void cw_context_refuse(CwContext *context, const char *message);

/* The levels on which new objects are shown. */
guint cw_context_get_target_levels(CwContext *context);

void cw_context_select_object_range(CwContext *context, guint first, guint count);
void cw_context_select_cave_range(CwContext *context, guint first, guint count);

/* A seed that every key of a file can hold, and that does not follow the play seed. */
gint32 cw_seed_new(void);

static inline CwBox cw_cave_get_box(const CwCave *cave)
{
    return (CwBox){0, 0, cave->settings->width - 1, cave->settings->height - 1};
}
