/* How the rules change the grid. Every write keeps the scan's queues up to date, wakes the sleepers
 * that watch the cell, and gives the moved mark to an element that has a twin. */
#pragma once

#include "sim/engine/read.h"

/* A write over a cell with any of these needs cw_put_carefully(). */
enum {
    CELL_NEEDS_CARE = CELL_WATCHERS | CELL_ASLEEP | CELL_NOTED | CELL_UNSCANNED | CELL_UNWRITABLE
};

void cw_put_carefully(CwState *state, CwIndex cell, CwCell fresh);

/* Lays the cells of frame 0, with the marks that the grid has. Returns the cost of them all. */
gint32 cw_lay_grid(CwState *state, const CwGrid *grid);

void cw_record_death(CwState *state, CwIndex cell, CwDeathCause cause, CwElement killer);

/* Call this before destroying what a cell holds, in case that is a player. */
static inline void note_victim(CwState *state, CwIndex cell, CwDeathCause cause, CwElement killer)
{
    if (G_UNLIKELY(state->cells[cell] & CELL_NOTED) &&
        cw_element_is_entrance(state->cells[cell] & CELL_ELEMENT))
        cw_record_death(state, cell, cause, killer);
}

ALWAYS_INLINE void store_marked(CwState *state, CwIndex cell, CwCell fresh)
{
    state->cells[cell] = fresh | state->mark | (cell >= state->cursor) * CELL_MARK_AHEAD;
    cell_set_add(state->next, cell);
}

ALWAYS_INLINE void store_and_queue(CwState *state, CwIndex cell, CwCell fresh)
{
    if (fresh & CELL_TWIN) {
        store_marked(state, cell, fresh);
        return;
    }
    /* Quirk: with no mark to protect it, what lands ahead of the scan acts in this same frame. */
    state->cells[cell] = fresh;
    if (fresh & CELL_ACTIVE)
        cell_set_add(cell > state->cursor ? state->due : state->next, cell);
}

ALWAYS_INLINE void put_cell(CwState *state, CwIndex cell, CwCell fresh)
{
    if (G_UNLIKELY((state->cells[cell] & CELL_NEEDS_CARE) | (fresh & CELL_NOTED)))
        cw_put_carefully(state, cell, fresh);
    else
        store_and_queue(state, cell, fresh);
}

/* Lava stays lava, so whatever moves into it is gone. */
static inline void put(CwState *state, CwIndex cell, CwElement element)
{
    put_cell(state, cell, cw_behaviours[cw_element_plain(element)].cell);
}

ALWAYS_INLINE void put_space(CwState *state, CwIndex cell)
{
    put_cell(state, cell, CELL_OF_SPACE);
}

static inline void move_to(CwState *state, CwIndex from, CwIndex to, CwElement element)
{
    put(state, to, element);
    put_space(state, from);
}

/* Turns the visited creature on the spot. No sleeper waits for a facing, so none is woken. */
static inline void turn_to(CwState *state, CwIndex cell, CwElement facing)
{
    state->cells[cell] = (state->cells[cell] & ~(CELL_ELEMENT | CELL_MARKS)) | facing;
}
