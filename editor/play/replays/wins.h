/* Keeping the user's wins, and fitting a cave to them. Each is one step of the undo history.
 *
 * Both play replays several times. Where that could be felt, it is done on another thread, and the
 * pack changes only after the call has returned. */
#pragma once

#include "editor/model/context.h"

#include <gio/gio.h>

typedef enum {
    CW_FATE_NONE,
    CW_FATE_PENDING, /* it is being played again on another thread */
    CW_FATE_KEPT,
    CW_FATE_OUTDONE,   /* the cave has as good a win by the same player */
    CW_FATE_FROM_CELL, /* it did not begin at the cave's own start */
    CW_FATE_NO_PROOF,  /* it does not win the cave as that is now */
    CW_FATE_REFUSED,   /* no file could hold it */
} CwWinFate;

/* The name that the user's wins are signed with. Free it with g_free(). */
char *cw_dup_player_name(GSettings *settings);

typedef void (*CwFateFunc)(CwWinFate fate, gpointer data);

/* Plays a signed replay on that cave and, if it wins, keeps it as cw_pack_keep_win() does.
 * `done` may be NULL; it is called once, on the main thread. */
void cw_context_keep_win(CwContext *context, guint cave, const CwReplay *win, const char *user,
                         CwFateFunc done, gpointer data);

/* Fits the shown cave to `last_win` if that is not NULL and still wins, or else to the user's win
 * on the shown level. With no such win, it is refused. */
void cw_context_fit_to_run(CwContext *context, const CwReplay *last_win, const char *user);

/* Blocks until what is being done on other threads is in the pack. Call it before the pack is saved
 * or given up, since a win that is still being checked is the user's work too. */
void cw_context_finish_wins(CwContext *context);
