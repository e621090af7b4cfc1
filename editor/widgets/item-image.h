/* Pictures of single elements and props, in the colours of the cave that a context shows. */
#pragma once

#include "editor/model/context.h"
#include "editor/widgets/item.h"

#include <gtk/gtk.h>

/* `size` logical pixels square, and sharp on the widget's screen. It is lent until the next call.
 */
cairo_surface_t *cw_item_picture_get(CwContext *context, GtkWidget *widget, CwItem item, int size);

/* Has the widget drawn again whenever those colours change. */
void cw_item_picture_watch(CwContext *context, GtkWidget *widget);

/* A widget that shows one. The context must outlive it. */
GtkWidget *cw_item_image_new(CwContext *context, CwItem item, int size);
void cw_item_image_set(GtkWidget *image, CwItem item);
