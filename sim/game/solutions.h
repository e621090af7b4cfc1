/* What becomes of a win: which replays it replaces, and how a cave is fitted to it. As in
 * bdcff/edit.h, each function returns a new pack for the caller to own, or NULL with an error. */
#pragma once

#include "bdcff/edit.h"
#include "sim/playback.h"

/* The Player of machine-made replays. */
#define CW_SOLVER_NAME "solver"

/* Fills in Player, Date and RecordedWith. */
void cw_replay_sign(CwReplay *replay, const char *player);

/* Whether Cavewright recorded the replay for that player. */
gboolean cw_replay_is_by(const CwReplay *replay, const char *player);

/* Adds a signed win to a cave, stamped with `run`, which is how it plays there. On its level it
 * replaces the solver's replays, those of `user` that are broken and, if it is that user's win,
 * those with less time to spare. Nobody else's is touched, and `user` may be NULL. If the winner
 * has a better win there already, the result is the same pack. */
CwPack *cw_pack_keep_win(CwPack *pack, guint cave, const CwReplay *win, const CwRun *run,
                         const char *user, GError **error);

/* Sets the diamonds required to those that the win collects, and the time to what it takes with
 * some to spare, on its level and on those with the same two values that it also wins. It still
 * wins afterwards. */
CwPack *cw_pack_fit_to_win(CwPack *pack, guint cave, const CwReplay *win, GError **error);
