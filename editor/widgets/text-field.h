/* The control for a text of one line, or of several.
 *
 * Signals:
 *   "edited" (const char *text) -> gboolean   with every key; FALSE marks the text as refused
 *
 * Edits in a row are one undo step, which the field ends when the user leaves it. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_TEXT_FIELD (cw_text_field_get_type())
G_DECLARE_FINAL_TYPE(CwTextField, cw_text_field, CW, TEXT_FIELD, GtkBox)

typedef enum { CW_TEXT_ONE_LINE, CW_TEXT_MANY_LINES } CwTextLines;

/* `name` is for screen readers. The context must outlive it. */
CwTextField *cw_text_field_new(CwContext *context, CwTextLines lines, const char *name);

/* NULL says that the things that it stands for differ. What is being typed is left alone. */
void cw_text_field_set(CwTextField *field, const char *text);
