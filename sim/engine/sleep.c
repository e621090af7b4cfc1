#include "sim/engine/sleep.h"

#include "sim/rules/rules.h"

static_assert(CW_ELEMENT_AMOEBA2 == CW_ELEMENT_AMOEBA + 1);

static gboolean is_amoeba(CwElement element)
{
    return element == CW_ELEMENT_AMOEBA || element == CW_ELEMENT_AMOEBA2;
}

gboolean cw_sleep(CwState *state, CwIndex cell, guint watched)
{
    if (state->setup->flags & CW_START_PLAIN_DRIVER)
        return FALSE;

    const gint32 *to = steps_from(state, cell)->to;
    for (; watched != 0; watched &= watched - 1) {
        gsize bit = lowest_bit(watched);
        CwCell *blocker = &state->cells[cell + to[bit + 1]];
        /* A mark changes what a cell is, and expires without a write that could wake us. */
        if (*blocker & state->mark)
            return FALSE;
        *blocker |= CELL_FIRST_WATCHER << bit;
    }

    CwElement element = state->cells[cell] & CELL_ELEMENT;
    state->cells[cell] ^= CELL_ACTIVE | CELL_ASLEEP;
    state->sleepers.cost_us += cw_behaviours[element].cost_us;
    if (is_amoeba(element))
        state->sleepers.amoebas[element - CW_ELEMENT_AMOEBA]++;
    return TRUE;
}

/* How many visits the cell has had, if it has been in the cave from the start. */
static int count_visits(const CwState *state, CwIndex cell)
{
    return state->vars.frame + (cell <= state->cursor);
}

gboolean cw_sleep_caged(CwState *state, CwIndex cell)
{
    if (!cw_sleep(state, cell, FOUR_NEIGHBOURS))
        return FALSE;
    CwCell bits = state->cells[cell];
    CwElement at_start = cw_fly_spin(state, bits & CELL_ELEMENT, -count_visits(state, cell));
    state->cells[cell] = (bits & ~CELL_ELEMENT) | at_start | CELL_CAGED;
    return TRUE;
}

CwElement cw_caged_fly_get_element(const CwState *state, CwIndex cell)
{
    return cw_fly_spin(state, state->cells[cell] & CELL_ELEMENT, count_visits(state, cell));
}

void cw_wake(CwState *state, CwIndex cell)
{
    CwCell bits = state->cells[cell];
    CwElement element =
        bits & CELL_CAGED ? cw_caged_fly_get_element(state, cell) : bits & CELL_ELEMENT;
    state->cells[cell] =
        (bits & ~(CELL_ELEMENT | CELL_ASLEEP | CELL_CAGED)) | element | CELL_ACTIVE;

    /* The frame's totals began with all sleepers counted. One that the scan has yet to reach now
     * counts for itself, if it is still there. */
    gboolean ahead = cell > state->cursor;
    cell_set_add(ahead ? state->due : state->next, cell);
    state->sleepers.cost_us -= cw_behaviours[element].cost_us;
    state->cost_us -= ahead ? cw_behaviours[element].cost_us : 0;
    if (is_amoeba(element)) {
        state->sleepers.amoebas[element - CW_ELEMENT_AMOEBA]--;
        state->vars.amoebas[element - CW_ELEMENT_AMOEBA].head_count -= ahead;
    }
}

void cw_wake_followers(CwState *state, CwRule rule)
{
    for (CwIndex cell = 0; cell < state->setup->cell_count; cell++) {
        CwCell bits = state->cells[cell];
        if (G_UNLIKELY(cw_behaviours[bits & CELL_ELEMENT].rule == rule || rule == NULL) &&
            (bits & CELL_ASLEEP))
            cw_wake(state, cell);
    }
}
