/* What follows the scan over the whole grid: marks go, time penalties are counted, short explosions
 * skip a stage, and the player to follow is found. Only noted cells need a look. */
#include "sim/engine/write.h"

typedef struct {
    CwState *state;
    int penalties;
} Sweep;

static void unmark_cells(CwState *state, CwIndex start, CwIndex end)
{
    for (CwIndex cell = start; cell < end; cell++)
        state->cells[cell] &= ~CELL_MARKS;
}

static inline void sweep_cell(gpointer data, CwIndex cell)
{
    Sweep *sweep = data;
    CwState *state = sweep->state;
    CwElement element = state->cells[cell] & CELL_ELEMENT;
    if (cw_element_has(element, CW_TRAIT_PLAYER)) {
        if (state->leading_player < 0 || !settings_of(state)->follow_first_player)
            state->leading_player = cell;
    } else if (element == CW_ELEMENT_TIME_PENALTY) {
        put(state, cell, CW_ELEMENT_GRAVESTONE);
        sweep->penalties++;
    } else if (cw_element_has(element, CW_TRAIT_BLAST_START) &&
               settings_of(state)->short_explosions) {
        put(state, cell, element + 1);
    }
}

/* Returns the number of time penalties. */
int cw_sweep(CwState *state)
{
    const CwSetup *setup = state->setup;
    Sweep sweep = {state, 0};
    state->mark = 0;
    if (G_UNLIKELY(state->unscanned_written)) {
        unmark_cells(state, 0, setup->scan_start);
        unmark_cells(state, setup->scan_end, setup->cell_count);
        state->unscanned_written = FALSE;
    }
    if (state->noted_changed) {
        state->leading_player = -1;
        cell_set_foreach(state->noted, setup->groups, sweep_cell, &sweep);
        state->noted_changed = FALSE;
    }
    return sweep.penalties;
}
