/* The program: its command line, its look, and the actions that belong to no window. */
#pragma once

#include <gtk/gtk.h>

#define CW_TYPE_APPLICATION (cw_application_get_type())
G_DECLARE_FINAL_TYPE(CwApplication, cw_application, CW, APPLICATION, GtkApplication)

CwApplication *cw_application_new(void);

/* Runs it, and returns the exit status. */
int cw_application_run(CwApplication *application, int argc, char **argv);

/* There are none until it has been registered. */
GSettings *cw_application_get_settings(CwApplication *application);
