/* The strides of flies and cows. Flies make half of all visits, and no processor foresees which way
 * one goes, so the fast driver has a short cut that looks the stride up and takes it unseen. */
#pragma once

#include "sim/rules/rules.h"

/* What a creature does in one visit. */
typedef struct {
    CwDirection way; /* none for a turn on the spot */
    CwCell becomes;  /* with CELL_MARK_AHEAD if, away from the edges, the way leads ahead */
    CwCell moves;    /* all bits set, or none for a turn */
    gint32 cost_us;
} CwStride;

enum { N_SURROUNDINGS = 16, FRAMES_BETWEEN_NAPS = 16 };

/* By element, by whether creatures are reversed, and by surroundings. */
G_GNUC_INTERNAL extern CwStride cw_strides[CW_N_ELEMENTS][2][N_SURROUNDINGS];

static inline const CwStride *stride_of(const CwState *state, CwElement creature, gsize around)
{
    return &cw_strides[creature][state->vars.creatures_reversed][around];
}

/* A bit for each open side, clockwise from up, plus a multiple of N_SURROUNDINGS if a neighbour may
 * set a fly off. */
static inline gsize surroundings(CwCell up, CwCell right, CwCell down, CwCell left)
{
    static_assert(CELL_ALARMS_FLIES == CELL_OPEN * N_SURROUNDINGS);
    const gsize seen = CELL_OPEN | CELL_ALARMS_FLIES;
    return ((up & seen) + (right & seen) * 2 + ((down & seen) + (left & seen) * 2) * 4) / CELL_OPEN;
}

/* In a moving crowd a gap opens soon, so sleeping at the first chance costs more than it saves. */
static inline gboolean is_ready_to_nap(const CwState *state, gsize around)
{
    return (around | (guint)state->vars.frame % FRAMES_BETWEEN_NAPS) == 0;
}

/* The whole visit of a fly away from the edges that disturbs nothing. For any other it does nothing
 * and returns FALSE. */
ALWAYS_INLINE gboolean fly_quietly(CwState *state, CwIndex cell)
{
    CwCell *here = &state->cells[cell];
    CwIndex width = settings_of(state)->width;
    if (G_UNLIKELY(state->setup->edge_classes[cell] & CW_ON_ANY_EDGE))
        return FALSE;
    gsize around = surroundings(here[-width], here[1], here[width], here[-1]);
    if (G_UNLIKELY(around >= N_SURROUNDINGS) || G_UNLIKELY(is_ready_to_nap(state, around)))
        return FALSE;

    CwCell fly = *here;
    const CwStride *stride = stride_of(state, fly & CELL_ELEMENT, around);
    CwIndex target = neighbour(state, cell, stride->way);
    if (G_UNLIKELY((fly | state->cells[target]) & CELL_NEEDS_CARE & stride->moves))
        return FALSE;
    state->cost_us += stride->cost_us;
    *here = CELL_OF_SPACE;
    state->cells[target] = stride->becomes | (state->mark & stride->moves) | (fly & CELL_WATCHERS);
    cell_set_add(state->next, target);
    return TRUE;
}
