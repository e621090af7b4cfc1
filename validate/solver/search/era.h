/* What a worker has learnt under one play seed: its best lines, and when they last got better. */
#pragma once

#include "validate/solver/search/leads.h"
#include "validate/solver/search/run.h"

typedef struct {
    CwRunner *runner;
    CwState *state; /* where the latest replay ended */
    guint opening;  /* the frames before the player can move */
    GArray *leads;  /* CwLead */
    int records[CW_N_JUDGES];
    guint64 start; /* this and the next are by the meter */
    guint64 last_gain;
} CwEra;

/* The job's starting lines for this seed are its first leads. */
CwEra *cw_era_new(CwMeter *meter, CwDice *dice, gint32 seed, gsize memory);
void cw_era_free(CwEra *era);

/* Plays the inputs into `era->state`, and returns how many of them leave the player in play. */
guint cw_era_replay(CwEra *era, const GByteArray *inputs);

/* Takes the inputs, of which the part that keeps the player in play is kept. */
void cw_era_add_lead(CwEra *era, GByteArray *inputs, CwTactics tactics);

/* Fresh tactics for a run, or a variation on those that found one of the leads. */
CwTactics cw_era_draw_tactics(CwEra *era);

/* Whether nothing has been gained for so many frames, and for a good part of the era's age. */
gboolean cw_era_has_stalled(const CwEra *era, guint64 patience);
