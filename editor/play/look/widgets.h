/* Small widgets that several views use. */
#pragma once

#include <gtk/gtk.h>

/* A flat button that leaves the keys with the canvas. The tooltip is also its accessible name. */
GtkWidget *cw_play_icon_button_new(const char *icon, const char *tooltip);

/* The same with a label. */
GtkWidget *cw_play_text_button_new(const char *label, const char *action);

/* A text of any length, in at most that many pixels of height. `*label` gets its label. */
GtkWidget *cw_story_view_new(int height, GtkLabel **label);
