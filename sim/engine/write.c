#include "sim/engine/write.h"

#include "sim/engine/sleep.h"
#include "sim/engine/sound.h"

void cw_record_death(CwState *state, CwIndex cell, CwDeathCause cause, CwElement killer)
{
    state->death = (CwDeath){cause, killer, point_of(state, cell), state->vars.frame + 1};
    state->events.player_lost = TRUE;
}

static void note(CwState *state, CwIndex cell, CwCell fresh)
{
    state->noted_changed = TRUE;
    if (fresh & CELL_NOTED)
        cell_set_add(state->noted, cell);
    else
        cell_set_remove(state->noted, cell);
}

/* No visit will wipe a mark in a row that is never scanned, so the sweep has to. */
static void store_unscanned(CwState *state, CwIndex cell, CwCell fresh)
{
    state->cells[cell] = fresh | CELL_UNSCANNED | (fresh & CELL_TWIN ? state->mark : 0);
    state->unscanned_written = TRUE;
}

void cw_put_carefully(CwState *state, CwIndex cell, CwCell fresh)
{
    CwCell old = state->cells[cell];
    if (old & CELL_UNWRITABLE) {
        if (old & CELL_OPEN)
            raise_sound(state, CW_SOUND_LAVA);
        return;
    }
    if (old & CELL_ASLEEP)
        cw_wake(state, cell);
    if (old & CELL_WATCHERS)
        wake_watchers(state, cell, old);
    if ((old | fresh) & CELL_NOTED)
        note(state, cell, fresh);

    if (old & CELL_UNSCANNED)
        store_unscanned(state, cell, fresh);
    else
        store_and_queue(state, cell, fresh);
}

static void lay_word(CwState *state, const CwGrid *grid, gsize word)
{
    gsize first = word * CELLS_PER_WORD;
    gsize count = MIN(CELLS_PER_WORD, state->setup->cell_count - first);
    guint64 active = 0;
    for (gsize bit = 0; bit < count; bit++) {
        CwElement element = grid->cells[first + bit];
        CwCell fresh = cw_behaviours[cw_element_plain(element)].cell;
        CwIndex cell = (CwIndex)(first + bit);
        state->cells[cell] = fresh;
        active |= (guint64)((fresh & CELL_ACTIVE) != 0) << bit;
        if (G_UNLIKELY(fresh & CELL_NOTED))
            cell_set_add(state->noted, cell);
        if (G_UNLIKELY(cw_element_is_marked(element)))
            store_and_queue(state, cell, fresh);
    }
    if (active != 0)
        cell_set_add_word(state->due, word, active);
}

static void leave_out_of_scan(CwState *state, CwIndex start, CwIndex end)
{
    for (CwIndex cell = start; cell < end; cell++) {
        state->cells[cell] = (state->cells[cell] & ~CELL_MARK_AHEAD) | CELL_UNSCANNED;
        cell_set_remove(state->due, cell);
        cell_set_remove(state->next, cell);
        state->unscanned_written = TRUE;
    }
}

void cw_lay_grid(CwState *state, const CwGrid *grid)
{
    const CwSetup *setup = state->setup;
    for (gsize word = 0; word * CELLS_PER_WORD < (gsize)setup->cell_count; word++)
        lay_word(state, grid, word);
    leave_out_of_scan(state, 0, setup->scan_start);
    leave_out_of_scan(state, setup->scan_end, setup->cell_count);
    state->noted_changed = TRUE;

    if (!cw_edges_all_join(&setup->settings)) {
        for (CwIndex cell = setup->cell_count; cell < 2 * setup->cell_count; cell++)
            state->cells[cell] = cw_behaviours[CW_ELEMENT_STEEL].cell | CELL_UNWRITABLE;
    }
}
