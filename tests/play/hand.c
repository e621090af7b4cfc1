#include "tests/play/hand.h"

#include <string.h>

void send_key(GtkWidget *window, GdkEventType type, const char *key)
{
    GdkEvent *event = gdk_event_new(type);
    g_autofree guint *codes = NULL;
    GdkModifierType modifiers;
    gtk_accelerator_parse_with_keycode(key, &event->key.keyval, &codes, &modifiers);
    g_assert_nonnull(codes);

    event->key.window = g_object_ref(gtk_widget_get_window(window));
    event->key.hardware_keycode = codes[0];
    event->key.state = modifiers;
    gdk_event_set_device(
        event, gdk_seat_get_keyboard(gdk_display_get_default_seat(gdk_display_get_default())));
    gtk_main_do_event(event);
    gdk_event_free(event);
}

void tap_key(GtkWidget *window, const char *key)
{
    send_key(window, GDK_KEY_PRESS, key);
    send_key(window, GDK_KEY_RELEASE, key);
}

static gboolean note_drawing(gboolean *drawn)
{
    *drawn = TRUE;
    return GDK_EVENT_PROPAGATE;
}

void wait_for_drawing(gpointer widget)
{
    gboolean drawn = FALSE;
    gulong handler = g_signal_connect_swapped(widget, "draw", G_CALLBACK(note_drawing), &drawn);
    gtk_widget_queue_draw(widget);
    RUN_UNTIL(drawn);
    g_signal_handler_disconnect(widget, handler);
}

static void enqueue(GtkWidget *widget, gpointer queue)
{
    if (gtk_widget_get_mapped(widget))
        g_queue_push_tail(queue, widget);
}

GtkWidget *find_widget(GtkWidget *window, const char *text)
{
    g_auto(GQueue) queue = G_QUEUE_INIT;
    for (GtkWidget *widget = window; widget; widget = g_queue_pop_head(&queue)) {
        g_autofree char *tooltip = gtk_widget_get_tooltip_text(widget);
        if (g_strcmp0(tooltip, text) == 0 ||
            (GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text)))
            return widget;
        if (GTK_IS_CONTAINER(widget))
            gtk_container_forall(GTK_CONTAINER(widget), enqueue, &queue);
    }
    return NULL;
}

void click(GtkWidget *window, const char *text)
{
    RUN_UNTIL(find_widget(window, text));
    gtk_button_clicked(
        GTK_BUTTON(gtk_widget_get_ancestor(find_widget(window, text), GTK_TYPE_BUTTON)));
}
