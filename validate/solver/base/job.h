/* What the threads of one search share: the budget, and the best that any of them has found. */
#pragma once

#include "validate/solver/solver.h"

/* Inputs from the start of the search under a play seed. */
typedef struct {
    gint32 seed;
    GByteArray *inputs; /* NULL for no line */
} CwInputLine;

typedef struct {
    const CwSolveOptions *options;
    const CwCave *cave; /* with the level; or NULL, to start from `state` */
    int level;
    const CwState *state;
    GArray *starts; /* CwInputLine to build on, which are not known to win */
    int threads;
    gint64 start_time;
    gint stopped; /* atomic */

    GMutex lock; /* of the rest */
    GCond changed;
    int running;
    guint64 frames;
    CwInputLine win;
    double seconds_to_win;
    CwInputLine nearest; /* the line with the highest rank */
    int nearest_rank;
    int diamonds;
    int diamonds_needed;
    char *proof; /* that there is no win */
} CwJob;

/* One thread's account with the job. */
typedef struct {
    CwJob *job;
    guint64 frames;
    guint64 reported;
    guint poll_frames;
    gboolean stopped;
} CwMeter;

/* A new array of the first inputs. */
GByteArray *cw_inputs_copy(const GByteArray *inputs, guint length);

/* Replaces the inputs from `first` on. */
void cw_inputs_set_tail(GByteArray *inputs, guint first, const GByteArray *tail);

void cw_input_line_clear(CwInputLine *line);

void cw_job_init(CwJob *job, const CwSolveOptions *options);
void cw_job_clear(CwJob *job);

/* The state that lines with this seed start from. The caller owns it. */
CwState *cw_job_new_start(const CwJob *job, gint32 seed);

double cw_job_get_seconds(const CwJob *job);
CwSolveProgress cw_job_get_progress(CwJob *job);
gboolean cw_job_is_cancelled(const CwJob *job);

/* Each keeps a copy if it is the best so far. A win ends the search, unless it is to optimize. */
void cw_job_offer_win(CwJob *job, gint32 seed, const GByteArray *inputs);
void cw_job_offer_line(CwJob *job, const CwInputLine *line, int rank, const CwVariables *end);

/* A copy of `job->win` or `job->nearest`; it has no inputs if there is none. */
CwInputLine cw_job_dup_line(CwJob *job, const CwInputLine *line);

/* Ends the search, and takes the translated text. */
void cw_job_prove_impossible(CwJob *job, char *proof);

CwMeter cw_meter_start(CwJob *job, const CwState *state);

/* Reports the frames played, and finds out whether the search is to stop. */
void cw_meter_poll(CwMeter *meter);

static inline void cw_meter_spend(CwMeter *meter, guint frames)
{
    meter->frames += frames;
    if (G_UNLIKELY(meter->frames - meter->reported >= meter->poll_frames))
        cw_meter_poll(meter);
}
