/* The window in which preferences are changed. */
#pragma once

#include <gtk/gtk.h>

/* It is not shown yet. */
GtkWidget *cw_preferences_new(GSettings *settings);
