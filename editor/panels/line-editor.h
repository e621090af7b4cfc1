/* A popover in which a faulty line of the file is typed anew. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_LINE_EDITOR (cw_line_editor_get_type())
G_DECLARE_FINAL_TYPE(CwLineEditor, cw_line_editor, CW, LINE_EDITOR, GtkPopover)

/* It appears beside `owner`, and goes when that does. */
CwLineEditor *cw_line_editor_new(GtkWidget *owner, CwContext *context);

/* Puts the cursor on the fault. Both numbers count from 1; a column of 0 is the line's end. */
void cw_line_editor_open(CwLineEditor *editor, int line, int column);
