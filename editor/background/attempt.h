/* One run of the solver on one level, on a thread that gives way to the window. */
#pragma once

#include "validate/solver/solver.h"

#include <gio/gio.h>

typedef struct {
    const CwCave *cave;
    int level;
    guint round; /* of the request that it serves; 0 if nobody asked */
    GPtrArray *starts;
    CwSolveOptions options;
    int permille; /* of the budget that is spent; atomic */
    void (*done)(gpointer data);

    /* Set when it has ended. */
    CwSolution *solution;
    guint alike_levels; /* all for which the solution speaks; bit 0 is level 1 */
    gboolean kept;      /* the win has joined the pack */
} CwAttempt;

/* Its starts are the cave's own replays; add copies of others before it runs. */
CwAttempt *cw_attempt_new(const CwCave *cave, int level, CwSolveOptions options);
CwAttempt *cw_attempt_ref(CwAttempt *attempt);
void cw_attempt_unref(CwAttempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwAttempt, cw_attempt_unref)

/* Calls `done` from the main loop when the solver has ended, unless it was cancelled. */
void cw_attempt_run(CwAttempt *attempt, void (*done)(gpointer data), gpointer data);
void cw_attempt_cancel(CwAttempt *attempt);
