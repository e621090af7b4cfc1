/* Proves that there is no win by playing every input in every frame. */
#pragma once

#include "validate/solver/base/job.h"

/* Returns the translated proof, or NULL if chance came into it, if there is a win, or if the states
 * outgrew `frames` or `memory`. From a job's own state, chance is settled and does not matter. */
char *cw_prove_by_exhaustion(CwMeter *meter, guint64 frames, gsize memory);
