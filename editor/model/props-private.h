/* What the commands on props share with the tools and with pasting. */
#pragma once

#include "bdcff/props.h"
#include "editor/model/command.h"

/* A copy of the shown cave's props to change. The caller owns it. */
CwProps *cw_context_dup_props(CwContext *context);

/* The selected props or room alone. The caller owns it. */
CwProps *cw_context_extract_props(CwContext *context);

/* Adds the props and rooms of `others`, so far from where they are or as near to that as fits. */
gboolean cw_proposal_add_props(CwProposal *proposal, const CwProps *others, CwPoint offset);

/* Makes these the shown cave's props. Returns FALSE if that was refused. */
gboolean cw_context_set_props(CwContext *context, const CwProps *props, const char *label,
                              const char *merge_key);

/* Commits, and selects the props or else the room that the proposal has added, if there are any. */
gboolean cw_context_commit_props(CwContext *context, const CwProposal *proposal, const char *label);
