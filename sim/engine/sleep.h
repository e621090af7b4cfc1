/* Sleep is what makes the engine fast: a rule that had nothing to do says which neighbours stopped
 * it, and is not visited again until one of them is written. Sleeping is only ever an offer. The
 * plain driver declines it, and must play the same. */
#pragma once

#include "sim/engine/read.h"

/* Puts the visited cell to sleep until a write to a neighbour in `watched`, a set of TOWARDS()
 * bits. A rule that also waits for a variable must be woken by whoever changes that. Returns
 * whether the cell sleeps. */
gboolean cw_sleep(CwState *state, CwIndex cell, guint watched);

/* The same for a fly that can only spin. */
gboolean cw_sleep_caged(CwState *state, CwIndex cell);

/* Queues a sleeper for its next turn: in this frame if the scan has yet to reach it. */
void cw_wake(CwState *state, CwIndex cell);

/* After a change of a variable: wakes the sleepers that follow the rule, or all if it is NULL. */
void cw_wake_followers(CwState *state, CwRule rule);

static inline void wake_watchers(CwState *state, CwIndex cell, CwCell bits)
{
    const gint32 *to = steps_from(state, cell)->to;
    for (guint watchers = (bits & CELL_WATCHERS) / CELL_FIRST_WATCHER; watchers != 0;
         watchers &= watchers - 1) {
        CwIndex watcher = cell + to[(lowest_bit(watchers) ^ 4) + 1];
        if (state->cells[watcher] & CELL_ASLEEP)
            cw_wake(state, watcher);
    }
}
