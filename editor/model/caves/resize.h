/* The changes behind cave-shape.h. They return FALSE if the proposal has failed. */
#pragma once

#include "editor/model/proposal.h"

gboolean cw_proposal_resize(CwProposal *proposal, CwBox box);
gboolean cw_proposal_shift(CwProposal *proposal, CwPoint offset);
gboolean cw_proposal_set_visible_box(CwProposal *proposal, CwBox box);
