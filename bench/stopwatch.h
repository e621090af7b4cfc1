/* Timing for the benchmarks. Machines are noisy, so a job is run several times and its best counts.
 */
#pragma once

#include <glib.h>

typedef void (*Job)(gpointer data);

/* The least wall-clock seconds that one run of the job took, in so many tries. */
double time_best_of(int tries, Job job, gpointer data);

/* A job that runs a NULL-terminated command line and throws its output away. */
void run_command(gpointer argv);
