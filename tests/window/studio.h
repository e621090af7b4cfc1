/* The real application, with one window open on a file. It needs a display. */
#pragma once

#include "editor/app/application.h"
#include "editor/window/window.h"
#include "tests/play/hand.h"
#include "tests/window/fixtures.h"

typedef struct {
    char *path;
    GtkWidget *window; /* NULL once it has closed */
    CwContext *context;
    CwDocument *document;
} Studio;

typedef struct {
    const char *path;
    void (*run)(Studio *studio, gconstpointer data);
} StudioTest;

/* Each gets a window on a file with the corridors, and its first cave checked. */
void studio_add_tests(const StudioTest *tests, guint count);

void add_file_tests(void);
void add_panel_tests(void);

GtkApplication *studio_get_application(void);

/* Waits for the widget on the screen that a screen reader calls by this name. */
GtkWidget *find_named(GtkWidget *window, const char *name);

/* Waits for a window of that type other than the studio's own. */
GtkWidget *find_window(const Studio *studio, GType type);

/* Gives the entry of that name the focus, and replaces its text. */
void type_into(const Studio *studio, const char *name, const char *text);

/* `action` is a detailed name, such as "tool::maze". */
void activate(const Studio *studio, const char *action);

/* Presses the left button at one place in the widget, and lets it go at another. */
void drag(GtkWidget *widget, CwPoint from, CwPoint to, GdkModifierType modifiers);
