/* The two drivers of the scan. They call the same rules and must play alike. */
#include "sim/rules/flies.h"

/* Visits a cell if it wants that: one that moved here in this frame has had its turn. Returns
 * whether what the cell now holds is awake. */
ALWAYS_INLINE gboolean visit(CwState *state, CwIndex cell)
{
    CwCell bits = state->cells[cell];
    CwElement element = bits & CELL_ELEMENT;
    state->cursor = cell;
    if (G_UNLIKELY((bits & (CELL_ACTIVE | state->mark)) != CELL_ACTIVE))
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

/* One loop runs through all the words of the group, since the end of a loop for each is seldom
 * foreseen. The set is read afresh after each rule, which may have woken a later cell. */
ALWAYS_INLINE void scan_group(CwState *state, gsize group)
{
    const CwCell fly_bits = CELL_FLY | CELL_ACTIVE | state->mark;
    guint64 *words = state->due.words;
    guint64 *stored_flags = &state->due.groups[group];
    for (guint64 flags = *stored_flags; flags != 0;) {
        gsize word = first_word_in(group, flags);
        guint64 bits = words[word];
        words[word] = without_lowest_bit(bits);
        flags &= flags - (words[word] == 0);
        if (G_UNLIKELY(bits == 0))
            continue;

        CwIndex cell = first_cell_in(word, bits);
        if ((state->cells[cell] & fly_bits) == (CELL_FLY | CELL_ACTIVE) && fly_quietly(state, cell))
            continue;
        *stored_flags = flags;
        if (visit(state, cell))
            cell_set_add(state->next, cell);
        flags = *stored_flags;
    }
    *stored_flags = 0;
}

ALWAYS_INLINE void scan_due_cells(CwState *state)
{
    gsize groups = state->setup->groups;
    for (gsize group = 0; group < groups; group = skip_empty_groups(state->due, group, groups) + 1)
        scan_group(state, group);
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
