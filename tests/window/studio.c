#include "tests/window/studio.h"

#include "editor/widgets/helpers.h"

GtkApplication *studio_get_application(void)
{
    return GTK_APPLICATION(g_application_get_default());
}

static void set_up(Studio *studio, gconstpointer)
{
    studio->path = make_file("corridors.bd", corridors);
    g_autoptr(GFile) file = g_file_new_for_path(studio->path);
    g_application_open(g_application_get_default(), &file, 1, "");
    studio->window = gtk_application_get_windows(studio_get_application())->data;
    studio->context = cw_window_get_context(CW_WINDOW(studio->window));
    studio->document = cw_context_get_document(studio->context);
    g_signal_connect(studio->window, "destroy", G_CALLBACK(gtk_widget_destroyed), &studio->window);
    g_object_add_weak_pointer(G_OBJECT(studio->context), (gpointer *)&studio->context);
    wait_for_drawing(cw_window_get_canvas(CW_WINDOW(studio->window)));
    RUN_UNTIL(find_widget(studio->window, "Level 1 is proven"));
}

static void tear_down(Studio *studio, gconstpointer)
{
    while (gtk_application_get_windows(studio_get_application()))
        gtk_widget_destroy(gtk_application_get_windows(studio_get_application())->data);
    /* If anything keeps the window's pack for good, this never ends. */
    RUN_UNTIL(!studio->context);
    g_free(studio->path);
}

void studio_add_tests(const StudioTest *tests, guint count)
{
    for (guint i = 0; i < count; i++)
        g_test_add(tests[i].path, Studio, NULL, set_up, tests[i].run, tear_down);
}

static GtkWidget *look_for_name(GtkWidget *window, const char *name)
{
    g_autoptr(GPtrArray) widgets = cw_widget_list_all(window);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (gtk_widget_get_mapped(widget) && gtk_widget_get_can_focus(widget) &&
            g_strcmp0(atk_object_get_name(gtk_widget_get_accessible(widget)), name) == 0)
            return widget;
    }
    return NULL;
}

GtkWidget *find_named(GtkWidget *window, const char *name)
{
    RUN_UNTIL(look_for_name(window, name));
    return look_for_name(window, name);
}

static GtkWidget *look_for_window(const Studio *studio, GType type)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *link = windows; link; link = link->next)
        if (link->data != studio->window && G_TYPE_CHECK_INSTANCE_TYPE(link->data, type) &&
            gtk_widget_get_mapped(link->data))
            return link->data;
    return NULL;
}

GtkWidget *find_window(const Studio *studio, GType type)
{
    RUN_UNTIL(look_for_window(studio, type));
    return look_for_window(studio, type);
}

void type_into(const Studio *studio, const char *name, const char *text)
{
    GtkWidget *entry = find_named(studio->window, name);
    gtk_widget_grab_focus(entry);
    gtk_entry_set_text(GTK_ENTRY(entry), text);
}

void activate(const Studio *studio, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(studio->window), name));
    g_action_group_activate_action(G_ACTION_GROUP(studio->window), name, target);
}

static void send_pointer(GtkWidget *widget, GdkEventType type, CwPoint at,
                         GdkModifierType modifiers)
{
    GdkEvent *event = gdk_event_new(type);
    event->any.window = g_object_ref(gtk_widget_get_window(widget));
    /* Motion and button events have these at the same places. */
    event->button.x = at.x;
    event->button.y = at.y;
    event->button.state = modifiers;
    if (type != GDK_MOTION_NOTIFY)
        event->button.button = GDK_BUTTON_PRIMARY;
    gdk_event_set_device(
        event, gdk_seat_get_pointer(gdk_display_get_default_seat(gdk_display_get_default())));
    gtk_widget_event(widget, event);
    gdk_event_free(event);
}

void drag(GtkWidget *widget, CwPoint from, CwPoint to, GdkModifierType modifiers)
{
    send_pointer(widget, GDK_BUTTON_PRESS, from, modifiers);
    send_pointer(widget, GDK_MOTION_NOTIFY, to, modifiers | GDK_BUTTON1_MASK);
    send_pointer(widget, GDK_BUTTON_RELEASE, to, modifiers | GDK_BUTTON1_MASK);
}
