/* What the kinds of field share. */
#pragma once

#include "editor/widgets/field.h"

struct _CwField {
    GtkBox parent;
    CwContext *context;
    CwFieldKind kind;
    gint32 min;
    gint32 max;
    gint32 value;
    gboolean mixed;
    gboolean showing; /* the control is being set from the value, not by the user */
    gboolean typed;   /* the entry has text that has not been taken as complete */
    GtkWidget *control;
    GtkWidget *picture; /* these two are in a control that is a button */
    GtkWidget *label;
    GArray *choices;
};

/* Takes a value from the user. */
void cw_field_edit(CwField *field, gint32 value);
void cw_field_show(CwField *field);
void cw_field_end_step(CwField *field);

GtkWidget *cw_number_field_build(CwField *field);
void cw_number_field_show(CwField *field);
