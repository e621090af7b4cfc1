/* The manual: the pages of docs/, which are built into the program, in a window of their own. */
#pragma once

#include <gtk/gtk.h>

#define CW_TYPE_MANUAL (cw_manual_get_type())
G_DECLARE_FINAL_TYPE(CwManual, cw_manual, CW, MANUAL, GtkWindow)

/* It is not shown yet. */
GtkWidget *cw_manual_new(void);

/* Follows a link such as "editor.md#painting". Returns FALSE if it leads out of the manual. */
gboolean cw_manual_go_to(CwManual *manual, const char *link);
