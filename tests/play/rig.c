#include "tests/play/rig.h"

static GtkApplication *application;

/* The focus comes and goes as the X server likes, and losing it would pause play. */
static void handle_all_but_focus(GdkEvent *event, gpointer)
{
    if (event->type != GDK_FOCUS_CHANGE)
        gtk_main_do_event(event);
}

void rig_set_up_display(void)
{
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_setenv("NO_AT_BRIDGE", "1", TRUE);
    application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    gdk_event_handler_set(handle_all_but_focus, NULL, NULL);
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
    while (g_atomic_pointer_get(&context)) {
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(G_TIME_SPAN_MILLISECOND);
    }
}
