/* Finding an element or a setting by typing a part of its name. */
#pragma once

#include <gtk/gtk.h>

/* `prompt` is both its placeholder and its name for screen readers. */
GtkWidget *cw_search_entry_new(const char *prompt);

/* Whether the text has all of the query's words, whatever their case and accents. */
gboolean cw_text_matches(const char *text, const char *query);
