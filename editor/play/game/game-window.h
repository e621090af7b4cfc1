/* The window that joins a game to its pages, keys, pads and sounds. */
#pragma once

#include "bdcff/pack.h"

#include <gtk/gtk.h>

/* The whole game, in a window that is not yet shown. `path` may be NULL; it names the high scores
 * of a pack that has no name. The window's signal "won" (guint cave, const CwReplay *replay) tells
 * of each win. */
GtkWidget *cw_game_window_new(GtkApplication *application, CwPack *pack, const char *path,
                              GSettings *settings);
