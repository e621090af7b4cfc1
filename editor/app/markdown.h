/* Lays a page of Markdown out as labels, grids and images. */
#pragma once

#include <gtk/gtk.h>

/* Adds the page to a vertical box. Pictures are looked up in the resource folder, whose path ends
 * in a slash. Each heading is a child of the box, with its anchor as the widget's name. */
void cw_markdown_render(GtkWidget *box, const char *text, const char *folder);
