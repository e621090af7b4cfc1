/* What a window shows before it has a pack: the ways to get one, the samples and recent files. */
#pragma once

#include <gtk/gtk.h>

#define CW_TYPE_WELCOME (cw_welcome_get_type())
G_DECLARE_FINAL_TYPE(CwWelcome, cw_welcome, CW, WELCOME, GtkScrolledWindow)

/* It reads the samples only when it is first shown. */
GtkWidget *cw_welcome_new(void);
