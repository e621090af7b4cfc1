/* GDK's keys as commands. */
#pragma once

#include "editor/play/input/controls.h"

#include <gtk/gtk.h>

/* The name under which the event's key is bound, whatever modifiers are down; NULL if it has none.
 */
const char *cw_keyboard_name_key(const GdkEventKey *event);

/* Passes a press or a release on to the controls. Returns whether it was theirs. */
gboolean cw_keyboard_feed(CwControls *controls, GSettings *settings, const GdkEventKey *event);

/* The command's first key, as people write it. Free it with g_free(). */
char *cw_keyboard_dup_label(CwCommand command, GSettings *settings);
