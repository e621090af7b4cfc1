/* Commands on a cave's replays, each one step of the undo history. A command that cannot be carried
 * out is refused through the context. */
#pragma once

#include "editor/model/context.h"

/* The index of the cave's replay with that level, seed, player and moves, or -1. */
int cw_cave_find_replay(const CwCave *cave, const CwReplay *replay);

/* Replaces a replay of the shown cave or, with index -1, adds one. */
gboolean cw_context_put_replay(CwContext *context, int index, const CwReplay *replay,
                               const char *label);
void cw_context_remove_replay(CwContext *context, guint index);
