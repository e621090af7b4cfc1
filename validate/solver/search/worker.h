/* One thread of the search. It makes run after run, each from the start or from some way back along
 * one of its best lines, and now and then begins anew under another play seed. */
#pragma once

#include "validate/solver/base/job.h"

/* Returns when the job is over. Workers are numbered from 0. */
void cw_worker_search(CwJob *job, int number);
