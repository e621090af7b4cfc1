/* How hard each cell is to get at. Layer 0 is what the player can walk to. Each further layer adds
 * what he could reach with one more row of obstacles out of the way: first rocks that can be
 * shifted, then walls that have to be blown up. */
#pragma once

#include "validate/solver/map/view.h"

enum {
    CW_ROCK_LAYERS = 6,
    CW_WALL_LAYERS = 6,
    CW_MAX_LAYERS = 1 + CW_ROCK_LAYERS + CW_WALL_LAYERS
};

typedef struct {
    int rocks;
    int walls;
} CwDepth;

typedef struct {
    CwBoard reach; /* this layer and all before it */
    CwBoard fresh; /* this layer alone */
    CwDepth depth;
} CwLayer;

typedef struct {
    const CwView *view;
    CwLayer layers[CW_MAX_LAYERS];
    int count;
    CwBoard ground;
    CwBoard scratch[2];
} CwAccess;

void cw_access_init(CwAccess *access, const CwView *view);

/* Works out layer 0 of what the view shows. */
const CwLayer *cw_access_begin(CwAccess *access);

/* Adds a layer, or returns NULL if there is none. */
const CwLayer *cw_access_deepen(CwAccess *access);

/* Fills `breach` with the obstacles that come first on the way to the goals in the layers so far.
 */
void cw_access_find_breach(CwAccess *access, const guint64 *goals, CwBoard breach);
