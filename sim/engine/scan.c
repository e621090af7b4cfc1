/* The two drivers of the scan. They call the same rules and must play alike. */
#include "sim/engine/engine.h"

/* An element that moved here in this frame has had its turn. */
static inline gboolean wants_visit(const CwState *state, CwIndex cell)
{
    return (state->cells[cell] & (CELL_ACTIVE | state->mark)) == CELL_ACTIVE;
}

static inline void visit(CwState *state, CwIndex cell)
{
    CwElement element = state->cells[cell] & CELL_ELEMENT;
    state->cells[cell] &= ~CELL_MARKS;
    state->cursor = cell;
    state->visitor = element;
    state->cost_us += cw_behaviours[element].cost_us;
    cw_behaviours[element].rule(state, cell, element);
}

void cw_scan_every_cell(CwState *state)
{
    for (CwIndex cell = state->setup->scan_start; cell < state->setup->scan_end; cell++) {
        if (wants_visit(state, cell))
            visit(state, cell);
    }
}

/* The word is read afresh after each visit, which may have woken a later cell in it. */
static inline void scan_word(CwState *state, gsize word)
{
    guint64 *due = &state->due.words[word];
    guint64 still_awake = 0;
    for (guint64 bits = *due; bits != 0; bits = *due) {
        gsize bit = lowest_bit(bits);
        CwIndex cell = (CwIndex)(word * 64 + bit);
        *due = bits & (bits - 1);
        if (G_UNLIKELY(!wants_visit(state, cell)))
            continue;
        visit(state, cell);
        still_awake |= (guint64)((state->cells[cell] & CELL_ACTIVE) != 0) << bit;
    }
    state->next.words[word] |= still_awake;
    state->next.summary[word / 64] |= (guint64)(still_awake != 0) << word % 64;
}

void cw_scan_due_cells(CwState *state)
{
    guint64 *summary = state->due.summary;
    gsize groups = state->setup->summary_words;
    for (gsize group = 0; group < groups; group++) {
        while (summary[group] != 0) {
            gsize word = group * 64 + lowest_bit(summary[group]);
            scan_word(state, word);
            summary[group] &= ~bit_in_word(word);
        }
    }
}
