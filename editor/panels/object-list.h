/* The shown cave's objects in drawing order, to be selected and dragged into another order. The
 * objects of one painted stroke are one row. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_OBJECT_LIST (cw_object_list_get_type())
G_DECLARE_FINAL_TYPE(CwObjectList, cw_object_list, CW, OBJECT_LIST, GtkTreeView)

/* The context must outlive it. */
GtkWidget *cw_object_list_new(CwContext *context);
