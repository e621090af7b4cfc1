/* The one table of keys, which both binds them and explains them. */
#pragma once

#include <gtk/gtk.h>

void cw_shortcuts_install(GtkApplication *application);

/* The window that lists them, not yet shown. */
GtkWidget *cw_shortcuts_window_new(GSettings *settings);
