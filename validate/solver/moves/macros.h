/* The macros of macros.def. Each plays on from the walker's state, or does nothing if the cave
 * gives it no occasion. */
#pragma once

#include "validate/solver/moves/walker.h"

#define MACRO(name, ...) void cw_macro_##name(CwWalker *walker);
#include "validate/solver/base/macros.def"
#undef MACRO

/* Plays a rollout of macros in the run's mix. */
void cw_macros_play(CwWalker *walker);

/* Plays so many macros in that mix. */
void cw_macros_improvise(CwWalker *walker, int count);

/* Goes for the exit or some diamonds, and says whether there was a way to any. */
gboolean cw_macros_chase(CwWalker *walker);

/* Does all that the guide does from this step on, as far as it still can be done. */
void cw_guide_follow(CwWalker *walker, guint index);

/* Fills `walker->reach` with what the player can walk to. */
void cw_macros_find_reach(CwWalker *walker);

/* Fills `walker->scratch` with the space that things of a class can spread through, and
 * `walker->targets` with the soil round it. */
void cw_macros_find_haunt(CwWalker *walker, CwClass kind);

/* Picks a random cell of `walker->targets` that the player can walk to, or CW_NO_SPOT. Cells near
 * him and cells near what bars his way are favoured. */
int cw_macros_aim(CwWalker *walker);

/* Brings a rock to the goal or straight over it, and returns where it lies, or CW_NO_SPOT. */
int cw_macros_haul(CwWalker *walker, int goal);

/* The direction with this offset, which must be that of a neighbour. */
CwDirection cw_macros_direction(const CwWalker *walker, int offset);

/* One of the two offsets across gravity. */
int cw_macros_pick_side(CwWalker *walker);
