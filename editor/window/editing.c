/* Cut, Copy, Paste and their kin, which act on whatever has the focus. */
#include "editor/model/cave-list.h"
#include "editor/model/index-list.h"
#include "editor/model/selection.h"
#include "editor/window/objects-page.h"
#include "editor/window/window-private.h"

#include <glib/gi18n-lib.h>

static gboolean is_about_caves(CwWindow *self)
{
    return gtk_widget_is_focus(self->strip);
}

static GtkClipboard *get_clipboard(CwWindow *self)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(self), GDK_SELECTION_CLIPBOARD);
}

/* With nothing selected in the cave, the cave itself is copied. */
void cw_window_copy(CwWindow *window)
{
    g_autofree char *text =
        is_about_caves(window) ? NULL : cw_context_copy_selection(window->context);
    if (!text) {
        guint count = cw_context_get_selected_caves(window->context)->len;
        g_autofree char *message =
            g_strdup_printf(ngettext("%u cave was copied.", "%u caves were copied.", count), count);
        text = cw_context_copy_caves(window->context);
        cw_status_line_say(window->status, message);
    }
    gtk_clipboard_set_text(get_clipboard(window), text, -1);
}

void cw_window_delete(CwWindow *window)
{
    if (is_about_caves(window))
        cw_context_delete_caves(window->context);
    else
        cw_context_delete_selection(window->context);
}

void cw_window_cut(CwWindow *window)
{
    if (!is_about_caves(window) && !cw_context_has_selection(window->context))
        return;
    cw_window_copy(window);
    cw_window_delete(window);
}

static void on_text_received(GtkClipboard *, const char *text, gpointer data)
{
    g_autoptr(CwWindow) self = data;
    CwPoint cell;
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return;
    if (!text)
        cw_context_refuse(self->context, _("The clipboard holds no text to paste."));
    else
        cw_context_paste(self->context, text,
                         cw_canvas_get_pointer(self->canvas, &cell) ? &cell : NULL);
}

void cw_window_paste(CwWindow *window)
{
    gtk_clipboard_request_text(get_clipboard(window), on_text_received, g_object_ref(window));
}

void cw_window_duplicate(CwWindow *window)
{
    if (is_about_caves(window) || !cw_context_has_selection(window->context))
        cw_context_duplicate_caves(window->context);
    else
        cw_context_duplicate_selection(window->context);
}

void cw_window_select_all(CwWindow *window)
{
    CwContext *context = window->context;
    if (is_about_caves(window)) {
        g_autoptr(GArray) all =
            cw_index_list_new_range(0, cw_pack_count_caves(cw_context_get_pack(context)));
        cw_context_select_caves(context, cw_index_list_data(all), all->len);
    } else if (cw_objects_page_has_objects_in_focus(CW_OBJECTS_PAGE(window->objects_page))) {
        g_autoptr(GArray) all =
            cw_index_list_new_range(0, cw_context_get_cave(context)->objects->len);
        cw_context_select_objects(context, cw_index_list_data(all), all->len);
    } else {
        cw_context_select_all(context);
    }
}
