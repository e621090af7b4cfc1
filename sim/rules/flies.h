/* The rule of flies. They make a third of all visits, so the scan has it inlined. */
#pragma once

#include "sim/rules/rules.h"

/* What a creature tries in turn, and how it faces if neither way is open. */
typedef struct {
    CwCell first_facing;
    CwCell second_facing;
    guint8 first_step;
    guint8 second_step;
    gint16 spin; /* quarter turns clockwise from its facing to the fallback */
    guint16 fallback_facing;
    guint16 cost_us;
} CwGait;

/* By element, and by whether creatures are reversed. */
G_GNUC_INTERNAL extern CwGait cw_gaits[CW_N_ELEMENTS][2];

/* For a fly next to something that may set it off; returns as visit_fly() does. */
gboolean cw_visit_alarmed_fly(CwState *state, CwIndex cell, CwElement fly);

static inline const CwGait *gait_of(const CwState *state, CwElement creature)
{
    return &cw_gaits[creature][state->vars.creatures_reversed];
}

/* Returns whether the creature moved. */
ALWAYS_INLINE gboolean walk(CwState *state, CwIndex cell, const CwGait *gait)
{
    const gint32 *to = steps_from(state, cell)->to;
    CwIndex target = cell + to[gait->first_step];
    CwCell facing = gait->first_facing;
    if (!is_open(state, target)) {
        target = cell + to[gait->second_step];
        facing = gait->second_facing;
        if (!is_open(state, target)) {
            turn_to(state, cell, gait->fallback_facing);
            return FALSE;
        }
    }
    put_mover(state, target, facing);
    put_space(state, cell);
    return TRUE;
}

/* Adds its own cost, and returns whether the fly is still there and awake. */
ALWAYS_INLINE gboolean visit_fly(CwState *state, CwIndex cell, CwElement fly)
{
    const CwGait *gait = gait_of(state, fly);
    state->cost_us += gait->cost_us;
    CwCell around = bits_around(state, cell);
    if (G_UNLIKELY(around & CELL_ALARMS_FLIES))
        return cw_visit_alarmed_fly(state, cell, fly);
    if (walk(state, cell, gait))
        return FALSE;
    /* In a moving crowd a gap will open soon, so sleeping would cost more than it saves. */
    return (around & (CELL_OPEN | CELL_MARKS)) || !cw_sleep_caged(state, cell);
}
