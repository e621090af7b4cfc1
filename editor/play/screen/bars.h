/* What stands round the canvas during a playtest, and is hidden at other times. */
#pragma once

#include "editor/play/playtest/playtest.h"

#include <gtk/gtk.h>

/* Puts the status bar and the story above the overlay's child, the transport bar below it, and the
 * variables over it. */
void cw_add_playtest_bars(GtkOverlay *overlay, CwPlaytest *playtest, GSettings *settings);
