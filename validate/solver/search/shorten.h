/* Cuts the waits and detours out of a line. */
#pragma once

#include "validate/solver/base/job.h"

/* Whether a shorter line that ends in this state is as good as the long one. */
typedef gboolean (*CwAcceptFunc)(const CwState *end, gpointer data);

/* Shortens the inputs in place, for about `frames` frames of play at most or until the job is
 * cancelled. With `accept` NULL they must be a win, and remain one. */
void cw_shorten(GByteArray *inputs, const CwState *start, CwMeter *meter, guint64 frames,
                CwAcceptFunc accept, gpointer data);
