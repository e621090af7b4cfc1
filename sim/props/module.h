/* All that the engine knows of props. */
#pragma once

#include "bdcff/props.h"
#include "sim/state.h"

typedef struct CwStagePlan CwStagePlan;

CwStagePlan *cw_stage_plan_new(const CwProps *props, int width, int height);
void cw_stage_plan_free(CwStagePlan *plan);

/* The bytes that the props take in a state. */
gsize cw_stage_plan_get_size(const CwStagePlan *plan, gsize cell_count);

void cw_stage_start(CwState *state, gint32 seed);

/* The props' part of a frame, between the scan and the sweep. */
void cw_stage_act(CwState *state);

guint64 cw_stage_count_draws(const CwState *state);
