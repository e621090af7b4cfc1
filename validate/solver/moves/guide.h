/* An earlier line, kept for a run to follow wherever its work is still undone. So what one run
 * achieved late survives a change that another makes early. */
#pragma once

#include "validate/solver/map/view.h"

typedef struct {
    CwInput input;
    int from; /* the player's spot before the input and after it */
    int to;
    int target;   /* the spot that the input cleared, or CW_NO_SPOT */
    CwClass kind; /* of what lay there */
} CwGuideStep;

/* Fills `guide` with a CwGuideStep for each of the inputs, which it plays on `state`. */
void cw_guide_record(GArray *guide, const CwView *view, CwState *state, const CwInput *inputs,
                     guint count);
