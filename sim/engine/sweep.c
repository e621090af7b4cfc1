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

[[gnu::noinline]] static int sweep_noted_cells(CwState *state)
{
    Sweep sweep = {state, 0};
    state->leading_player = -1;
    cell_set_foreach(state->noted, state->setup->groups, sweep_cell, &sweep);
    state->noted_changed = FALSE;
    return sweep.penalties;
}

[[gnu::noinline]] static void unmark_unscanned_rows(CwState *state)
{
    unmark_cells(state, 0, state->setup->scan_start);
    unmark_cells(state, state->setup->scan_end, state->setup->cell_count);
    state->unscanned_written = FALSE;
}

/* Returns the number of time penalties. */
int cw_sweep(CwState *state)
{
    state->mark = 0;
    if (G_UNLIKELY(state->unscanned_written))
        unmark_unscanned_rows(state);
    if (!state->noted_changed)
        return 0;
    /* Mostly the one player has moved, and nothing else is noted. */
    if (state->noted_count != 1 ||
        (state->cells[state->last_noted] & CELL_ELEMENT) != CW_ELEMENT_PLAYER)
        return sweep_noted_cells(state);
    state->leading_player = state->last_noted;
    state->noted_changed = FALSE;
    return 0;
}
