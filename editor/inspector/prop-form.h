/* The name and options of the selected prop or room, made from the tables of props. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_PROP_FORM (cw_prop_form_get_type())
G_DECLARE_FINAL_TYPE(CwPropForm, cw_prop_form, CW, PROP_FORM, GtkBox)

/* The context must outlive it. */
GtkWidget *cw_prop_form_new(CwContext *context);
