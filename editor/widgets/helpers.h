/* Small things that most panels need from GTK. The widgets that come back are visible, and all
 * texts are translated already. */
#pragma once

#include <gtk/gtk.h>

#define CW_RESOURCES "/io/github/cavewright/Cavewright"

void cw_widget_set_class(GtkWidget *widget, const char *style_class, gboolean on);

/* The name that a screen reader says. */
void cw_widget_set_accessible_name(GtkWidget *widget, const char *name);

/* Gives a widget with no label its tooltip and its accessible name. */
void cw_widget_describe(GtkWidget *widget, const char *name);

/* The widget and all inside it, outermost first. The caller owns the array. */
GPtrArray *cw_widget_list_all(GtkWidget *widget);

/* Gives each button in the widget that has no label its tooltip as its accessible name. */
void cw_widget_name_from_tooltips(GtkWidget *widget);

/* Shows the child, adds it and returns it. */
GtkWidget *cw_container_add(gpointer container, GtkWidget *child);
void cw_container_clear(gpointer container);

/* `style_class` may be NULL. */
GtkWidget *cw_box_new(GtkOrientation orientation, int spacing, const char *style_class);

/* Labels that start at the left and take the width that they are given, never more: one that is
 * cut short, and one that wraps. */
GtkWidget *cw_label_new(const char *text, const char *style_class);
GtkWidget *cw_paragraph_new(const char *text, const char *style_class);

/* Adds to a vertical box a line that begins with a label, and returns that line. */
GtkWidget *cw_form_add_line(GtkWidget *form, const char *label);

/* Leaves the label alone if that is its text, which saves laying the window out again. */
void cw_label_update(GtkWidget *label, const char *text);

/* Makes any kind of button a flat one with an icon. `action` is a detailed name, or NULL. */
GtkWidget *cw_button_dress(GtkWidget *button, const char *icon, const char *name,
                           const char *action);

/* A button with a label, at the foot of a form. `action` may be NULL. */
GtkWidget *cw_command_button_new(const char *label, const char *action);

/* Scrolls up and down only, and keeps the focused child in view. */
GtkWidget *cw_scroller_new(GtkWidget *child);

/* Sets the source to a colour that the theme or our style sheet names. */
void cw_cairo_set_theme_colour(cairo_t *cr, GtkWidget *widget, const char *name, double alpha);
