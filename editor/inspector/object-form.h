/* The levels and parameters of the selected objects, made from the table of their kind. Several
 * objects show what they can be given together: their levels and their element. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_OBJECT_FORM (cw_object_form_get_type())
G_DECLARE_FINAL_TYPE(CwObjectForm, cw_object_form, CW, OBJECT_FORM, GtkBox)

/* The context must outlive it. */
GtkWidget *cw_object_form_new(CwContext *context);
