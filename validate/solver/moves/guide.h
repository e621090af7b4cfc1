/* An earlier line, kept for a run to follow wherever its work is still undone. So what one run
 * achieved late survives a change that another makes early. */
#pragma once

#include "validate/solver/map/view.h"

typedef struct {
    CwInput input;
    int from; /* the player's spot before the input and after it */
    int to;
    gboolean is_shove; /* a push that failed */
    int target;        /* the spot that the input cleared, or CW_NO_SPOT */
    CwClass kind;      /* of what lay there */
} CwGuideStep;

/* Appends to `guide` a CwGuideStep for each of the inputs, which it plays on `state`. */
void cw_guide_extend(GArray *guide, const CwView *view, CwState *state, const CwInput *inputs,
                     guint count);
