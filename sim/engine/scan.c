/* The two drivers of the scan. They call the same rules and must play alike. */
#include "sim/rules/flies.h"

/* Visits a cell if it wants that: one that moved here in this frame has had its turn. Returns
 * whether what the cell now holds is awake. */
ALWAYS_INLINE gboolean visit(CwState *state, CwIndex cell)
{
    CwCell bits = state->cells[cell];
    CwElement element = bits & CELL_ELEMENT;
    CwCell kind = bits & (CELL_FLY | CELL_ACTIVE | state->mark);
    state->cursor = cell;
    if (kind == (CELL_FLY | CELL_ACTIVE))
        return visit_fly(state, cell, element);
    if (G_UNLIKELY(kind != CELL_ACTIVE))
        return FALSE;
    state->cost_us += cw_behaviours[element].cost_us;
    state->cells[cell] = bits & ~CELL_MARKS;
    cw_behaviours[element].rule(state, cell, element);
    return (state->cells[cell] & CELL_ACTIVE) != 0;
}

static void scan_every_cell(CwState *state)
{
    for (CwIndex cell = state->setup->scan_start; cell < state->setup->scan_end; cell++)
        visit(state, cell);
}

/* The word is read afresh after each visit, which may have woken a later cell. */
ALWAYS_INLINE void scan_word(CwState *state, gsize word)
{
    guint64 *due = &state->due.words[word];
    guint64 still_awake = 0;
    for (guint64 bits = *due; bits != 0; bits = *due) {
        *due = without_lowest_bit(bits);
        if (visit(state, first_cell_in(word, bits)))
            still_awake |= bits & -bits;
    }
    state->next.words[word] |= still_awake;
    *flag_of_word(state->next, word) |= still_awake != 0;
}

ALWAYS_INLINE void scan_due_cells(CwState *state)
{
    gsize groups = state->setup->groups;
    for (gsize group = 0; group < groups; group++) {
        guint64 *flags = &state->due.groups[group];
        while (*flags != 0) {
            gsize word = first_word_in(group, *flags);
            *flags = without_lowest_bit(*flags);
            scan_word(state, word);
        }
        group = skip_empty_groups(state->due, group, groups);
    }
}

FOR_MODERN_CPU static void scan_due_cells_on_modern_cpu(CwState *state)
{
    scan_due_cells(state);
}

static void scan_due_cells_on_any_cpu(CwState *state)
{
    scan_due_cells(state);
}

CwScan cw_choose_scan(CwStartFlags flags)
{
    if (flags & CW_START_PLAIN_DRIVER)
        return scan_every_cell;
    return cw_cpu_is_modern() ? scan_due_cells_on_modern_cpu : scan_due_cells_on_any_cpu;
}
