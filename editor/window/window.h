/* The editor's window: one pack, its canvas and the panels round it. */
#pragma once

#include "editor/canvas/canvas.h"

#define CW_TYPE_WINDOW (cw_window_get_type())
G_DECLARE_FINAL_TYPE(CwWindow, cw_window, CW, WINDOW, GtkApplicationWindow)

/* It is not shown yet, and has the welcome view until it is given a pack. */
CwWindow *cw_window_new(GtkApplication *application, GSettings *settings);

CwContext *cw_window_get_context(CwWindow *window);
CwCanvas *cw_window_get_canvas(CwWindow *window);

/* Opens the pack in this window if that loses nothing, and otherwise in a new one. A file that is
 * open already has its window raised, and a failure is told in this window. */
void cw_window_open_file(CwWindow *window, const char *path);

/* Offers back whatever work a crash has left. */
void cw_window_offer_recovery(CwWindow *window);

/* Puts unsaved work where the next start finds it, for a process that is being ended. */
void cw_window_secure_work(CwWindow *window);
