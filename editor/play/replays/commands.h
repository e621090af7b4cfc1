/* Commands on a cave's replays, each one step of the undo history. A command that cannot be carried
 * out is refused through the context. */
#pragma once

#include "editor/model/context.h"

#include <gio/gio.h>

typedef enum {
    CW_FATE_NONE,
    CW_FATE_KEPT,
    CW_FATE_OUTDONE,  /* the cave has as good a win by the same player */
    CW_FATE_NO_PROOF, /* it is no win from the cave's own start */
    CW_FATE_REFUSED,  /* no file could hold it */
} CwWinFate;

/* The name that the user's wins are signed with. Free it with g_free(). */
char *cw_dup_player_name(GSettings *settings);

/* The index of the cave's replay with that level, seed, player and moves, or -1. */
int cw_cave_find_replay(const CwCave *cave, const CwReplay *replay);

/* Plays a signed replay on that cave and, if it wins, stamps it and keeps it as
 * cw_pack_keep_win() does. */
CwWinFate cw_context_keep_win(CwContext *context, guint cave, CwReplay *win, const char *user);

/* Replaces a replay of the shown cave or, with index -1, adds one. */
gboolean cw_context_put_replay(CwContext *context, int index, const CwReplay *replay,
                               const char *label);
void cw_context_remove_replay(CwContext *context, guint index);

/* Fits the shown cave to `last_win` if that is not NULL and still wins, or else to the user's win
 * on the shown level. Returns whether there was such a win. */
gboolean cw_context_fit_to_run(CwContext *context, const CwReplay *last_win, const char *user);
