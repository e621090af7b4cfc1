/* The rows of a form, one kind for each sort of attribute. */
#pragma once

#include "editor/inspector/subject.h"

#include <gtk/gtk.h>

#define CW_TYPE_ROW (cw_row_get_type())
G_DECLARE_DERIVABLE_TYPE(CwRow, cw_row, CW, ROW, GtkBox)

struct _CwRowClass {
    GtkBoxClass parent;
    /* Adds its controls to `line`, after the label, or below that to the row itself. */
    void (*build)(CwRow *row, GtkWidget *line);
    void (*refresh)(CwRow *row);
};

/* The row that suits the attribute. */
CwRow *cw_row_new(CwSubject subject, const CwAttribute *attribute);

/* Shows what the subject has now. */
void cw_row_refresh(CwRow *row);

CwSubject cw_row_get_subject(CwRow *row);
const CwAttribute *cw_row_get_attribute(CwRow *row);

#define CW_TYPE_VALUE_ROW (cw_value_row_get_type())
G_DECLARE_FINAL_TYPE(CwValueRow, cw_value_row, CW, VALUE_ROW, CwRow)

#define CW_TYPE_TEXT_ROW (cw_text_row_get_type())
G_DECLARE_FINAL_TYPE(CwTextRow, cw_text_row, CW, TEXT_ROW, CwRow)

#define CW_TYPE_PICTURE_ROW (cw_picture_row_get_type())
G_DECLARE_FINAL_TYPE(CwPictureRow, cw_picture_row, CW, PICTURE_ROW, CwRow)
