/* The widgets that show and steer a playtest. Each keeps what it is given alive. */
#pragma once

#include "editor/play/playtest/playtest.h"

#include <gtk/gtk.h>

/* A line on what is happening, the timeline, and the buttons. */
GtkWidget *cw_transport_new(CwPlaytest *playtest, GSettings *settings);

/* A slider along the run, with its diamonds, the exit's opening and its end marked. */
GtkWidget *cw_scrubber_new(CwPlaytest *playtest);

/* The inputs round the present frame, to be changed with the pointer. */
GtkWidget *cw_input_roll_new(CwPlaytest *playtest);

GtkWidget *cw_variables_panel_new(CwPlaytest *playtest);

/* What is happening, and what the keys can do about it. Free it with g_free(). */
char *cw_playtest_dup_message(CwPlaytest *playtest, GSettings *settings);

/* Calls `update` with the widget whenever the playtest has changed while the widget is shown. */
void cw_panel_follow(GtkWidget *panel, CwPlaytest *playtest, void (*update)(GtkWidget *panel));
CwPlaytest *cw_panel_get_playtest(gpointer panel);
