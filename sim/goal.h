/* What a cave asks of the player. */
#pragma once

#include "bdcff/grid.h"
#include "bdcff/props.h"

typedef enum {
    CW_GOAL_QUOTA, /* the diamonds needed, which open an exit */
    CW_GOAL_OPEN_EXIT,
    CW_GOAL_CHALICE,
} CwGoal;

/* The diamonds are the goal unless they have no exit to open, and an open exit or a chalice wins
 * without them. `props` may be NULL. */
CwGoal cw_goal_find(const CwGrid *grid, const CwProps *props);
