/* All connected gamepads as one. SDL's game controller subsystem must be running. */
#pragma once

#include "editor/play/input/controls.h"

typedef struct CwGamepads CwGamepads;

CwGamepads *cw_gamepads_new(void);
void cw_gamepads_free(CwGamepads *pads);

/* The commands whose buttons are down, as bit 1 << CwCommand. Pads may come and go at any time. */
guint32 cw_gamepads_read(CwGamepads *pads);
