/* The control for one value of a form, whatever its kind. All values are gint32.
 *
 * Signals:
 *   "edited" ()   the user has given it another value
 *
 * Edits in a row are one undo step, which the field ends when the user leaves it. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_FIELD (cw_field_get_type())
G_DECLARE_FINAL_TYPE(CwField, cw_field, CW, FIELD, GtkBox)

typedef enum {
    CW_FIELD_NUMBER,  /* edited with every key */
    CW_FIELD_SIZE,    /* edited only when it is complete: 4 on the way to 40 would cut the cave */
    CW_FIELD_PERCENT, /* in millionths */
    CW_FIELD_FLAG,
    CW_FIELD_CHOICE,
    CW_FIELD_ELEMENT,
    CW_FIELD_COLOUR,
    CW_FIELD_OPTIONAL_COLOUR, /* may be CW_NO_COLOUR */
    CW_N_FIELD_KINDS
} CwFieldKind;

/* `name` is for screen readers. The range is that of a number. The context must outlive it. */
CwField *cw_field_new(CwContext *context, CwFieldKind kind, const char *name, gint32 min,
                      gint32 max);
void cw_field_add_choice(CwField *field, gint32 value, const char *label);
void cw_field_clear_choices(CwField *field);

gint32 cw_field_get_value(CwField *field);

/* `mixed` says that the things that it stands for differ, so that no value is shown. */
void cw_field_set_value(CwField *field, gint32 value, gboolean mixed);

/* If the widget is a field's entry, takes what has been typed there as complete. NULL is allowed.
 */
void cw_field_finish_typing(GtkWidget *widget);
