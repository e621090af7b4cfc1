/* The speaker and the gamepads. They are opened and closed on a thread of their own, so that a slow
 * or missing device never holds the window up; until then, and without them, all calls do nothing.
 */
#pragma once

#include "editor/play/input/controls.h"
#include "sim/events.h"

typedef struct CwDevices CwDevices;

/* Opens nothing yet. The volume follows the settings. */
CwDevices *cw_devices_new(GSettings *settings);
void cw_devices_free(CwDevices *devices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwDevices, cw_devices_free)

/* They close only after a while, since one playtest often follows another. */
void cw_devices_set_open(CwDevices *devices, gboolean open);

/* Whether the thread has done all that it was asked to. */
gboolean cw_devices_are_settled(CwDevices *devices);

/* One frame's sounds, as in CwEvents. With NULL, the loops stop and the rest rings out. */
void cw_devices_play(CwDevices *devices, const guint8 sounds[CW_N_SOUND_SLOTS]);

/* Passes what has changed on the pads on to the controls. */
void cw_devices_poll(CwDevices *devices, CwControls *controls);
