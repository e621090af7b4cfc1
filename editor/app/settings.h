/* Where the user's preferences are stored, and the one that the whole program follows. */
#pragma once

#include <gtk/gtk.h>

/* The application must be registered. NULL if the schema is neither in the build folder nor where
 * it was installed. */
GSettings *cw_settings_new(GApplication *application);

/* Keeps all windows light or dark, as the preference or else the desktop says. */
void cw_settings_follow_colour_scheme(GSettings *settings);
