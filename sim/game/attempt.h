/* What a playtest and the game both need to know about one attempt at a cave. */
#pragma once

#include "sim/state.h"

/* A file cannot hold a direction or fire together with suicide, so such a frame is run without. */
static inline CwInput cw_input_as_saved(CwInput input)
{
    return input & CW_INPUT_SUICIDE ? CW_INPUT_SUICIDE : input;
}

/* Whether no frame follows the one that was just run with this input. */
gboolean cw_attempt_is_over(const CwState *state, CwInput last_input);

/* The cave seconds on the clock: those left, rounded up, or those played if it does not run down.
 */
int cw_attempt_read_clock(const CwState *state);

/* The number of frames before the player first obeys an input; 0 if he never appears. */
int cw_attempt_count_frames_to_birth(const CwState *start);

/* A state in which the player starts from this cell, for the caller to own. It is no frame of any
 * replay. */
CwState *cw_attempt_start_at(const CwState *start, CwPoint cell);

/* Whether nothing in the cave tells the two levels apart. */
gboolean cw_cave_levels_are_twins(const CwCave *cave, int a, int b);
