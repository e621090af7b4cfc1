/* The steps that lead elsewhere than to the neighbouring cell. */
#pragma once

#include "sim/state.h"
#include "validate/solver/map/board.h"

/* Adds the open edges, the teleporters and the links between rooms of the state. */
void cw_chart_find_portals(CwChart *chart, const CwState *state);
