/* One run of the search: with one set of tactics and an empty archive, it plays rollouts from the
 * states that it has kept until it wins, stalls or has had its share. */
#pragma once

#include "validate/solver/moves/walker.h"
#include "validate/solver/search/archive.h"

/* The equipment for runs under one play seed. */
typedef struct {
    gint32 seed;
    CwState *start;
    CwMeter *meter;
    CwDice *dice;
    CwView *view;
    CwAppraisal *appraisal;
    CwWalker *walker;
    CwArchive *archive;

    /* The run in progress. */
    const CwNode *node; /* the latest kept state of the rollout */
    guint node_length;  /* the walker's inputs up to it */
    int floor;          /* a rollout that sinks below this score is given up */
    const CwNode *best;
    int best_score;
    guint64 best_found; /* by the meter */
} CwRunner;

CwRunner *cw_runner_new(CwMeter *meter, CwDice *dice, gint32 seed, gsize memory);
void cw_runner_free(CwRunner *runner);

/* Drops the guide and the bounty of the last run. */
void cw_runner_forget(CwRunner *runner);

/* Searches on from `state`, to which `inputs` lead, for about so many frames, and appends the best
 * line that it finds. Returns whether that wins. */
gboolean cw_runner_run(CwRunner *runner, const CwTactics *tactics, const CwState *state,
                       GByteArray *inputs, guint64 frames);
