/* Puts into words how far a search got that found no win. */
#pragma once

#include "validate/solver/base/job.h"

/* A translated phrase such as "11 of 12 diamonds; the last, at 30,4, was never reached". Free it
 * with g_free(). */
char *cw_describe_shortfall(const CwJob *job);
