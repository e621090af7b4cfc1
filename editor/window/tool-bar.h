/* The tools and their options, which act through the window's actions. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *cw_tool_bar_new(void);
