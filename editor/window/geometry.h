/* The window's size from one start to the next. */
#pragma once

#include <gtk/gtk.h>

void cw_geometry_remember(GtkWindow *window, GSettings *settings);

/* Before the window is shown. One that would be too tall for the screen is maximised. */
void cw_geometry_restore(GtkWindow *window, GSettings *settings);
