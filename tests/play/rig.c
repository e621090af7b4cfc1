#include "tests/play/rig.h"

#include <string.h>

static GtkApplication *application;

void rig_set_up_display(void)
{
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_setenv("NO_AT_BRIDGE", "1", TRUE);
    application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
}

GtkApplication *rig_get_application(void)
{
    return application;
}

Rig *rig_new(CwPack *pack)
{
    Rig *rig = g_new(Rig, 1);
    rig->settings = test_settings_new();
    rig->window = gtk_application_window_new(application);
    rig->document = cw_document_new(pack);
    rig->context = cw_context_new(rig->document);
    rig->checker = cw_checker_new(rig->context);
    rig->canvas = CW_CANVAS(cw_canvas_new(rig->context));
    rig->play =
        cw_play_new(GTK_APPLICATION_WINDOW(rig->window), rig->canvas, rig->checker, rig->settings);
    rig->view = cw_playtest_get_view(cw_play_get_playtest(rig->play));

    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", rig->canvas, NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, "expand", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "child", overlay, "parent", rig->window, NULL);
    g_object_set(cw_play_new_replay_list(rig->play), "parent", row, "width-request", 290, "hexpand",
                 FALSE, NULL);
    cw_play_add_overlays(rig->play, GTK_OVERLAY(overlay));
    gtk_window_set_default_size(GTK_WINDOW(rig->window), 1280, 720);
    gtk_widget_show_all(rig->window);

    wait_for_drawing(rig->canvas);
    RUN_UNTIL(!cw_checker_is_busy(rig->checker));
    return rig;
}

void rig_free(Rig *rig)
{
    gpointer context = rig->context;
    g_object_add_weak_pointer(context, &context);
    g_object_unref(rig->play);
    gtk_widget_destroy(rig->window);
    g_object_unref(rig->checker);
    g_object_unref(rig->context);
    g_object_unref(rig->document);
    g_object_unref(rig->settings);
    g_free(rig);

    /* Work on other threads keeps it for a moment; anything else that does is a leak. */
    RUN_UNTIL(context == NULL);
}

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
