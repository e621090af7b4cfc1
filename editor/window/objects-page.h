/* The side panel's page for what is selected: the list of objects above their form, or the form of
 * a prop or a room. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_OBJECTS_PAGE (cw_objects_page_get_type())
G_DECLARE_FINAL_TYPE(CwObjectsPage, cw_objects_page, CW, OBJECTS_PAGE, GtkStack)

/* The context must outlive it. */
GtkWidget *cw_objects_page_new(CwContext *context);

/* Turns to the form that suits the selection. Returns FALSE if nothing with a form is selected. */
gboolean cw_objects_page_show_selection(CwObjectsPage *page);

/* Whether the focus is in the list of objects or in their form. */
gboolean cw_objects_page_has_objects_in_focus(CwObjectsPage *page);
