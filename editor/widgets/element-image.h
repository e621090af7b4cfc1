/* Pictures of single elements, in the colours of the cave that a context shows. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

/* `size` logical pixels square, and sharp on the widget's screen. It is lent until the next call.
 */
cairo_surface_t *cw_element_picture_get(CwContext *context, GtkWidget *widget, CwElement element,
                                        int size);

/* Has the widget drawn again whenever those colours change. */
void cw_element_picture_watch(CwContext *context, GtkWidget *widget);

/* A widget that shows one. The context must outlive it. */
GtkWidget *cw_element_image_new(CwContext *context, CwElement element, int size);
void cw_element_image_set(GtkWidget *image, CwElement element);
