/* A text of one line beside its label, or of several below it. */
#include "editor/inspector/row.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/text-field.h"

#include <glib/gi18n-lib.h>

struct _CwTextRow {
    CwRow parent;
    CwTextField *field;
};

G_DEFINE_FINAL_TYPE(CwTextRow, cw_text_row, CW_TYPE_ROW)

static void refresh(CwRow *row)
{
    cw_text_field_set(CW_TEXT_ROW(row)->field,
                      cw_subject_read_text(cw_row_get_subject(row), cw_row_get_attribute(row)));
}

static gboolean on_edited(CwRow *row, const char *text)
{
    return cw_subject_write_text(cw_row_get_subject(row), cw_row_get_attribute(row), text);
}

static void build(CwRow *row, GtkWidget *line)
{
    const CwAttribute *attribute = cw_row_get_attribute(row);
    gboolean one_line = attribute->type == CW_TYPE_TEXT;
    CwTextField *field =
        cw_text_field_new(cw_row_get_subject(row).context,
                          one_line ? CW_TEXT_ONE_LINE : CW_TEXT_MANY_LINES, _(attribute->label));
    cw_container_add(one_line ? line : GTK_WIDGET(row), GTK_WIDGET(field));
    g_signal_connect_swapped(field, "edited", G_CALLBACK(on_edited), row);
    CW_TEXT_ROW(row)->field = field;
}

static void cw_text_row_class_init(CwTextRowClass *class)
{
    CW_ROW_CLASS(class)->build = build;
    CW_ROW_CLASS(class)->refresh = refresh;
}

static void cw_text_row_init(CwTextRow *)
{
}
