/* A change to a pack that is made in several parts, and is committed whole or not at all. The
 * folders caves/, cells/, objects/ and props/ have such parts; they know nothing of a context. */
#pragma once

#include "bdcff/edit.h"

/* After a part has failed, `pack` is NULL and `error` says why. */
typedef struct {
    CwPack *pack;
    guint cave;
    GError *error;
} CwProposal;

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

static inline CwBox cw_cave_get_box(const CwCave *cave)
{
    return (CwBox){0, 0, cave->settings->width - 1, cave->settings->height - 1};
}
