/* The menus of resources/gtk/menus.ui, as the panels use and fill them. */
#pragma once

#include <gtk/gtk.h>

/* Pops up one of the application's menus, at the pointer or, with no event, at the widget. */
void cw_widget_pop_up_menu(GtkWidget *widget, const char *menu_id, const GdkEvent *event);

/* Adds an item whose label has no mnemonic, whatever underscores are in it. */
void cw_menu_append_text(GMenu *menu, const char *text, const char *action, GVariant *target);
