/* What the files of the playtest share. */
#pragma once

#include "editor/play/playtest/playtest.h"
#include "sim/game/pacer.h"

enum { CW_NO_FRAME = G_MAXINT };

struct _CwPlaytest {
    GObject parent;
    CwPlaytestView view;
    CwContext *context;
    GSettings *settings;
    CwControls *controls;
    CwPacer pacer;
    gint64 flash_left_us;
    gint64 rewound_us; /* in this rewind, which gets faster */

    CwReplay *origin;     /* the run's level and seed, and the moves that it began with */
    gboolean from_replay; /* the origin is a replay that someone asked to see */
    gboolean from_cell;
    CwPoint cell;

    gboolean played;  /* someone has played since the origin, so a win is a new one */
    int solver_frame; /* the first input that the solver made, or CW_NO_FRAME */
    int pending_wins;
    GCancellable *solving;
    char *solver_reply;

    CwReplay *last_win;
    guint last_win_cave_id;
};

void cw_playtest_set_mode(CwPlaytest *playtest, CwPlaytestMode mode);

/* To be called when the timeline has moved or changed: keeps a win, and tells the views. */
void cw_playtest_settle(CwPlaytest *playtest);

/* Marks the inputs from a frame on as newly played. */
void cw_playtest_note_branch(CwPlaytest *playtest, int frame);

void cw_playtest_restart(CwPlaytest *playtest);
void cw_playtest_solve(CwPlaytest *playtest);
