/* Typing a sign's text beside the sign. Every key changes the cave, so there is nothing to confirm
 * and nothing to lose; Enter closes, and Shift+Enter breaks the line. */
#include "editor/canvas/canvas-private.h"

#include "editor/model/index-list.h"
#include "editor/model/props.h"

#include <glib/gi18n-lib.h>

static void on_text_changed(GtkTextBuffer *buffer, CwCanvas *canvas)
{
    const GArray *selected = cw_context_get_selected_props(canvas->context);
    if (selected->len != 1)
        return;
    guint index = cw_index_at(selected, 0);
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    CwProp sign = *cw_props_prop(cw_context_get_cave(canvas->context)->props, index);
    sign.text = text;
    canvas->sign_is_changing = TRUE;
    cw_context_set_prop(canvas->context, index, &sign);
    canvas->sign_is_changing = FALSE;
}

static gboolean on_key_press(GtkWidget *popover, const GdkEventKey *event)
{
    gboolean is_enter = event->keyval == GDK_KEY_Return || event->keyval == GDK_KEY_KP_Enter;
    if (!is_enter || (event->state & GDK_SHIFT_MASK))
        return GDK_EVENT_PROPAGATE;
    gtk_widget_hide(popover);
    return GDK_EVENT_STOP;
}

static void on_closed(CwCanvas *canvas)
{
    cw_document_end_merging(cw_context_get_document(canvas->context));
}

/* The popover goes when the canvas does. */
static GtkWidget *new_editor(CwCanvas *canvas)
{
    GtkWidget *popover = gtk_popover_new(GTK_WIDGET(canvas));
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "width-request", 260, "height-request", 64,
                                   "margin", 6, "visible", TRUE, NULL);
    atk_object_set_name(gtk_widget_get_accessible(view), _("Text of the sign"));
    gtk_container_add(GTK_CONTAINER(popover), view);
    gtk_popover_set_position(GTK_POPOVER(popover), GTK_POS_BOTTOM);
    g_signal_connect_swapped(view, "key-press-event", G_CALLBACK(on_key_press), popover);
    g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), canvas, G_CONNECT_SWAPPED);
    return popover;
}

void cw_canvas_edit_sign(CwCanvas *canvas, guint prop)
{
    const CwProps *props = cw_context_get_cave(canvas->context)->props;
    const char *text = cw_props_prop(props, prop)->text;
    g_autoptr(GtkTextBuffer) buffer = gtk_text_buffer_new(NULL);
    gtk_text_buffer_set_text(buffer, text ? text : "", -1);
    g_signal_connect(buffer, "changed", G_CALLBACK(on_text_changed), canvas);

    if (!canvas->sign_editor)
        canvas->sign_editor = new_editor(canvas);
    g_autofree CwPropPlace *places = cw_props_locate(props);
    GdkRectangle cell = cw_canvas_locate(canvas, cw_box_at(places[prop].cell, 1, 1));
    GtkWidget *view = gtk_bin_get_child(GTK_BIN(canvas->sign_editor));
    gtk_text_view_set_buffer(GTK_TEXT_VIEW(view), buffer);
    gtk_popover_set_pointing_to(GTK_POPOVER(canvas->sign_editor), &cell);
    gtk_widget_show(canvas->sign_editor);
    gtk_widget_grab_focus(view);
}

void cw_canvas_close_sign(CwCanvas *canvas)
{
    if (canvas->sign_editor)
        gtk_widget_hide(canvas->sign_editor);
}
