#include "sim/engine/write.h"

#include "sim/engine/sleep.h"
#include "sim/engine/sound.h"

void cw_record_death(CwState *state, CwIndex cell, CwDeathCause cause, CwElement killer)
{
    state->death = (CwDeath){cause, killer, point_of(state, cell), state->vars.frame + 1};
    state->events.player_lost = TRUE;
}

ALWAYS_INLINE void note(CwState *state, CwIndex cell, CwCell old, CwCell fresh)
{
    state->noted_changed = TRUE;
    state->noted_count += ((fresh & CELL_NOTED) != 0) - ((old & CELL_NOTED) != 0);
    if (fresh & CELL_NOTED) {
        cell_set_add(state->noted, cell);
        state->last_noted = cell;
    } else {
        cell_set_remove(state->noted, cell);
    }
}

/* No visit will wipe a mark in a row that is never scanned, so the sweep has to. */
static void store_unscanned(CwState *state, CwIndex cell, CwCell fresh)
{
    state->cells[cell] = fresh | CELL_UNSCANNED | (fresh & CELL_TWIN ? state->mark : 0);
    state->unscanned_written = TRUE;
}

ALWAYS_INLINE void note_and_store(CwState *state, CwIndex cell, CwCell old, CwCell fresh)
{
    if ((old | fresh) & CELL_NOTED)
        note(state, cell, old, fresh);
    if (G_UNLIKELY(old & CELL_UNSCANNED))
        store_unscanned(state, cell, fresh);
    else
        store_and_queue(state, cell, fresh);
}

[[gnu::noinline]] static void wake_and_store(CwState *state, CwIndex cell, CwCell old, CwCell fresh)
{
    if (old & CELL_ASLEEP)
        cw_wake(state, cell);
    wake_watchers(state, cell, old);
    note_and_store(state, cell, old, fresh);
}

void cw_put_carefully(CwState *state, CwIndex cell, CwCell fresh)
{
    CwCell old = state->cells[cell];
    if (G_LIKELY(!(old & (CELL_UNWRITABLE | CELL_ASLEEP | CELL_WATCHERS))))
        note_and_store(state, cell, old, fresh);
    else if (!(old & CELL_UNWRITABLE))
        wake_and_store(state, cell, old, fresh);
    else if (old & CELL_OPEN)
        raise_sound(state, CW_SOUND_LAVA);
}

/* Returns the cost of the word's cells. */
static gint32 lay_word(CwState *state, const CwGrid *grid, gsize word)
{
    CwIndex first = (CwIndex)word * CELLS_PER_WORD;
    CwIndex count = MIN(CELLS_PER_WORD, state->setup->cell_count - first);
    guint64 active = 0;
    gint32 cost_us = 0;
    for (CwIndex cell = first; cell < first + count; cell++) {
        const CwBehaviour *behaviour = &cw_behaviours[cw_element_plain(grid->cells[cell])];
        state->cells[cell] = behaviour->cell;
        if (!(behaviour->cell & (CELL_ACTIVE | CELL_NOTED)))
            continue;
        if (behaviour->cell & CELL_NOTED)
            note(state, cell, 0, behaviour->cell);
        if (cw_element_is_marked(grid->cells[cell])) {
            store_marked(state, cell, behaviour->cell);
        } else {
            active |= 1ULL << (cell - first);
            cost_us += behaviour->cost_us;
        }
    }
    cell_set_add_word(state->due, word, active);
    return cost_us;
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

gint32 cw_lay_grid(CwState *state, const CwGrid *grid)
{
    const CwSetup *setup = state->setup;
    gint32 cost_us = 0;
    for (gsize word = 0; word * CELLS_PER_WORD < (gsize)setup->cell_count; word++)
        cost_us += lay_word(state, grid, word);
    leave_out_of_scan(state, 0, setup->scan_start);
    leave_out_of_scan(state, setup->scan_end, setup->cell_count);
    state->noted_changed = TRUE;

    if (!cw_edges_all_join(&setup->settings)) {
        for (CwIndex cell = setup->cell_count; cell < 2 * setup->cell_count; cell++)
            state->cells[cell] = cw_behaviours[CW_ELEMENT_STEEL].cell | CELL_UNWRITABLE;
    }
    return cost_us;
}
