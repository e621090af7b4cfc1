/* A playtest on a canvas: its picture, clock, keys and sounds. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/play/playtest/playtest.h"

#define CW_TYPE_PLAYTEST_SCREEN (cw_playtest_screen_get_type())
G_DECLARE_FINAL_TYPE(CwPlaytestScreen, cw_playtest_screen, CW, PLAYTEST_SCREEN, GObject)

/* It takes the canvas, and the window's keys, whenever the playtest has a run. */
CwPlaytestScreen *cw_playtest_screen_new(CwPlaytest *playtest, GtkWindow *window, CwCanvas *canvas,
                                         GSettings *settings);
