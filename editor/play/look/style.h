/* The look of the widgets for playing; the classes are those of play.css. */
#pragma once

#include <gtk/gtk.h>

/* Adds classes, given with spaces between, and returns the widget. */
GtkWidget *cw_play_style(gpointer widget, const char *classes);
