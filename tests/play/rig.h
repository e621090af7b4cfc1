/* A window with a canvas and all of playing, and a hand on its keyboard. It needs a display. */
#pragma once

#include "editor/play/play.h"
#include "tests/play/tests.h"

typedef struct {
    GSettings *settings;
    GtkWidget *window;
    CwDocument *document;
    CwContext *context;
    CwChecker *checker;
    CwCanvas *canvas;
    CwPlay *play;
    const CwPlaytestView *view;
} Rig;

/* Starts GTK, with no sound. */
void rig_set_up_display(void);

GtkApplication *rig_get_application(void);

/* Returns once the window is drawn and the pack is checked. */
Rig *rig_new(CwPack *pack);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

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
