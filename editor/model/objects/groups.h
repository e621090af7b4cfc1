/* Objects that follow each other in a cave, and are picked as one. */
#pragma once

#include "bdcff/pack.h"

/* How many objects from `first` on were painted as one stroke, and are shown as one group; 1 for an
 * object on its own. */
guint cw_cave_measure_group(const CwCave *cave, guint first);

/* The indices of the objects in the same group as this one. The caller owns the array. */
GArray *cw_cave_dup_group(const CwCave *cave, guint index);
