/* What a playtest and the game both need to know about one attempt at a cave. */
#pragma once

#include "sim/playback.h"

/* The beat of all that is not a frame: covering, counting the bonus, flashing. */
enum { CW_GAME_TICK_MS = 40 };

/* A file cannot hold a direction or fire together with suicide, so such a frame is run without. */
static inline CwInput cw_input_as_saved(CwInput input)
{
    return input & CW_INPUT_SUICIDE ? CW_INPUT_SUICIDE : input;
}

static inline gboolean cw_attempt_is_over(const CwState *state, CwInput last_input)
{
    return cw_status_ends_run(cw_state_get_variables(state)->status, last_input);
}

/* The cave seconds on the clock: those left, rounded up, or those played if it does not run down.
 */
int cw_attempt_read_clock(const CwState *state);

/* The number of frames before the player first obeys an input; 0 if he never appears. */
int cw_attempt_count_frames_to_birth(const CwState *start);

/* Makes the player start from this cell instead. The state is then no frame of any replay. */
void cw_attempt_move_start(CwState *start, CwPoint cell);

/* The cells that a player is shown: his room, or outside of any the cave's visible part. */
CwBox cw_attempt_get_view(const CwState *state);

/* What is to be heard of the frame that was just run. */
void cw_attempt_get_sounds(const CwState *state, guint8 sounds[CW_N_SOUND_SLOTS]);

/* Whether the cave flashes for the opening of the exit. `left_us` is the caller's, and starts at 0:
 * call this whenever time has passed, with `stepped` set if a frame has just been run. */
gboolean cw_attempt_follow_flash(const CwState *state, gboolean stepped, gint64 elapsed_us,
                                 gint64 *left_us);
