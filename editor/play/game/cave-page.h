/* The page on which a game is seen: the cave, the status bar, and a banner when there is something
 * to say. */
#pragma once

#include "sim/game/game.h"

#include <gtk/gtk.h>

#define CW_TYPE_CAVE_PAGE (cw_cave_page_get_type())
G_DECLARE_FINAL_TYPE(CwCavePage, cw_cave_page, CW, CAVE_PAGE, GtkOverlay)

GtkWidget *cw_cave_page_new(GSettings *settings);

/* Call for each cave that is loaded. The view is borrowed until the next call; it may be NULL. */
void cw_cave_page_load(CwCavePage *page, const CwGameView *view);

/* Call after each frame. */
void cw_cave_page_show_frame(CwCavePage *page);

/* Call whenever time has passed. */
void cw_cave_page_animate(CwCavePage *page, gint64 time_us, gboolean paused);
