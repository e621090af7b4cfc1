/* Playing a replay to its end. */
#pragma once

#include "sim/goal.h"
#include "sim/state.h"

typedef enum {
    CW_OUTCOME_UNFINISHED,
    CW_OUTCOME_EXITED,
    CW_OUTCOME_DEAD,
    CW_OUTCOME_TIMEOUT
} CwOutcome;

typedef struct {
    CwOutcome outcome;
    gint32 score; /* with the time bonus */
    gint32 checksum;
    CwVariables end;      /* the variables after the last frame; `frame` counts the frames run */
    CwPoint player;       /* where he was then */
    CwDeath death;        /* the latest loss of a player */
    CwGoal goal;          /* the one that he met, or else had before him */
    int exit_open_frame;  /* 0 if it never opened */
    gint64 real_ms;       /* the sum of all frames' durations */
    int fastest_frame_ms; /* both 0 if no frame ran */
    int slowest_frame_ms;
} CwRun;

/* Whether no frame follows one that was run with this input and left this status. */
static inline gboolean cw_status_ends_run(CwStatus status, CwInput input)
{
    return status >= CW_STATUS_DEAD && (status != CW_STATUS_DEAD || (input & CW_INPUT_FIRE));
}

/* Called with frame 0 and after each frame. */
typedef void (*CwFrameFunc)(const CwState *state, gpointer data);

/* Plays the moves from `state` on, until they run out, the player exits, time is up, or a dead
 * player presses fire. `on_frame` may be NULL. */
CwRun cw_state_play(CwState *state, const CwReplay *replay, CwFrameFunc on_frame, gpointer data);

/* The same from the replay's own start. */
CwRun cw_replay_play(const CwReplay *replay, const CwCave *cave, CwFrameFunc on_frame,
                     gpointer data);

/* Makes the replay claim what a run of it gave. */
void cw_replay_stamp(CwReplay *replay, const CwRun *run);

/* Where the player stood in each frame from 0, as CwPoint. The caller owns the array, and `run` may
 * be NULL. */
GArray *cw_replay_dup_trail(const CwReplay *replay, const CwCave *cave, CwRun *run);

/* The untranslated name in reports. */
const char *cw_outcome_get_name(CwOutcome outcome);

/* A translated phrase on how the run ended, such as "the exit was still shut: 9 of 12 diamonds".
 * Free it with g_free(). */
char *cw_run_describe(const CwRun *run);
