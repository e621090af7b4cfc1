/* Works out what has moved between two frames, so that it can be drawn on its way. The engine keeps
 * no identity for things, so this is a reading of the two grids; it never affects play. */
#pragma once

#include "sim/state.h"

typedef struct {
    CwPoint from;
    CwPoint to; /* one of the eight neighbours */
} CwMotion;

/* Appends a CwMotion for each thing that has come to a cell of the box. The grids are those of two
 * frames in a row, and `variables` those of the later. */
void cw_find_motions(const CwGrid *before, const CwGrid *after, const CwVariables *variables,
                     CwBox box, GArray *motions);

typedef struct {
    CwMotion motion;
    int frame; /* the first in which that step is taken, counted from the start of the forecast */
    gboolean creature;
} CwForecastStep;

/* The steps that things will take in the next milliseconds if the player stands still, each named
 * once. The caller owns the array of CwForecastStep. */
GArray *cw_forecast_motions(const CwState *start, int span_ms);
