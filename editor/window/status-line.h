/* The line at the foot of the window: how to use the tool, what is under the pointer, the zoom. */
#pragma once

#include "editor/canvas/canvas.h"

#define CW_TYPE_STATUS_LINE (cw_status_line_get_type())
G_DECLARE_FINAL_TYPE(CwStatusLine, cw_status_line, CW, STATUS_LINE, GtkBox)

/* The canvas must outlive it. It says what the canvas's context refuses. */
CwStatusLine *cw_status_line_new(CwCanvas *canvas);

/* Shows the message for a few seconds. */
void cw_status_line_say(CwStatusLine *line, const char *message);

/* During a playtest no tool can be used, so there is no hint. */
void cw_status_line_set_playing(CwStatusLine *line, gboolean playing);

void cw_status_line_show_census(CwStatusLine *line);
