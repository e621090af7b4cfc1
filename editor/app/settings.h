/* The user's preferences. */
#pragma once

#include <gtk/gtk.h>

/* The application must be registered. NULL if the schema is neither in the build folder nor where
 * it was installed. */
GSettings *cw_settings_new(GApplication *application);

/* Keeps all windows light or dark, as the preference or else the desktop says. */
void cw_settings_follow_colour_scheme(GSettings *settings);

/* The preferences window, not yet shown. */
GtkWidget *cw_preferences_new(GSettings *settings);
