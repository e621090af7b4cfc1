/* Turns presses and releases into one input for each frame. A tap between two frames is not lost,
 * and of the directions that are held the last one pressed wins. */
#pragma once

#include "bdcff/replay.h"
#include "editor/play/input/command.h"

typedef struct CwControls CwControls;

/* Called for each press, before it counts towards an input. */
typedef void (*CwCommandFunc)(CwCommand command, gpointer data);

CwControls *cw_controls_new(CwCommandFunc on_command, gpointer data);
void cw_controls_free(CwControls *controls);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwControls, cw_controls_free)

/* A source is any number that tells keys and buttons apart: a key's code, or one from here on. */
enum { CW_SOURCE_POINTER = 0x10000, CW_SOURCE_PAD };

void cw_controls_press(CwControls *controls, guint source, CwCommand command);

/* Returns whether that source was down. */
gboolean cw_controls_release(CwControls *controls, guint source);

/* For when releases can no longer be seen, as after a loss of focus. */
void cw_controls_release_all(CwControls *controls);

/* Drops the taps that no frame has used yet. What is held stays held. */
void cw_controls_forget_taps(CwControls *controls);

gboolean cw_controls_is_held(const CwControls *controls, CwCommand command);
gboolean cw_controls_is_steering(const CwControls *controls);

/* The input for the next frame. With `diagonals`, two held directions combine. */
CwInput cw_controls_read(CwControls *controls, gboolean diagonals);

static inline CwDirection cw_command_get_direction(CwCommand command)
{
    return cw_direction_turn(CW_DIRECTION_UP, 2 * (command - CW_COMMAND_UP));
}
