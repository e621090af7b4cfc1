/* Works any window as a user does. It needs a display. */
#pragma once

#include <gtk/gtk.h>

#define RUN_UNTIL(condition) \
    while (!(condition))     \
    g_main_context_iteration(NULL, TRUE)

/* Keys are written as shortcuts are, such as "<Control>t". */
void send_key(GtkWidget *window, GdkEventType type, const char *key);
void tap_key(GtkWidget *window, const char *key);

/* Runs the main loop until the widget has been drawn. */
void wait_for_drawing(gpointer widget);

/* The first widget on the screen that is a label with this in its text, or has it as its tooltip.
 * NULL if there is none. */
GtkWidget *find_widget(GtkWidget *window, const char *text);

/* Waits for such a widget, and clicks the button that it is or is in. */
void click(GtkWidget *window, const char *text);
