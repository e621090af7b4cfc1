#include "editor/inspector/row.h"

#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwSubject subject;
    const CwAttribute *attribute;
    GtkWidget *reset;
} CwRowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CwRow, cw_row, GTK_TYPE_BOX)

static void cw_row_class_init(CwRowClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "formrow");
}

static void cw_row_init(CwRow *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

CwSubject cw_row_get_subject(CwRow *row)
{
    const CwRowPrivate *self = cw_row_get_instance_private(row);
    return self->subject;
}

const CwAttribute *cw_row_get_attribute(CwRow *row)
{
    const CwRowPrivate *self = cw_row_get_instance_private(row);
    return self->attribute;
}

static void on_reset(CwRow *row)
{
    cw_subject_reset(cw_row_get_subject(row), cw_row_get_attribute(row));
}

static gboolean on_key(CwRow *row, const GdkEventKey *event)
{
    if (event->keyval != GDK_KEY_BackSpace || !(event->state & GDK_MOD1_MASK))
        return GDK_EVENT_PROPAGATE;
    on_reset(row);
    return GDK_EVENT_STOP;
}

static GType choose_type(const CwAttribute *attribute)
{
    if (attribute == cw_pack_attribute("title_picture") ||
        attribute == cw_pack_attribute("title_backdrop"))
        return CW_TYPE_PICTURE_ROW;
    return cw_attribute_is_text(attribute) ? CW_TYPE_TEXT_ROW : CW_TYPE_VALUE_ROW;
}

CwRow *cw_row_new(CwSubject subject, const CwAttribute *attribute)
{
    CwRow *row = g_object_new(choose_type(attribute), "name", attribute->id, "tooltip-text",
                              _(attribute->help), NULL);
    CwRowPrivate *self = cw_row_get_instance_private(row);
    self->subject = subject;
    self->attribute = attribute;

    GtkWidget *line = cw_container_add(row, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 2, NULL));
    cw_container_add(line, cw_paragraph_new(_(attribute->label), "name"));
    g_autofree char *reset_name = g_strdup_printf(_("Reset “%s”"), _(attribute->label));
    self->reset = cw_container_add(
        line, cw_button_dress(gtk_button_new(), "edit-undo-symbolic", reset_name, NULL));
    cw_widget_set_class(self->reset, "reset", TRUE);
    g_signal_connect_swapped(self->reset, "clicked", G_CALLBACK(on_reset), row);
    CW_ROW_GET_CLASS(row)->build(row, line);

    /* Tab goes from value to value, so the keyboard has Alt+Backspace for this. */
    gtk_widget_set_can_focus(self->reset, FALSE);
    g_signal_connect(row, "key-press-event", G_CALLBACK(on_key), NULL);
    return row;
}

void cw_row_refresh(CwRow *row)
{
    const CwRowPrivate *self = cw_row_get_instance_private(row);
    gboolean changed = cw_subject_has_changed(self->subject, self->attribute);
    cw_widget_set_class(GTK_WIDGET(row), "changed", changed);
    gtk_widget_set_sensitive(self->reset, changed);
    CW_ROW_GET_CLASS(row)->refresh(row);
}
