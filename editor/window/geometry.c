#include "editor/window/geometry.h"

/* What the window's decorations add to its size. */
enum { FRAME_WIDTH = 10, HEADER_HEIGHT = 48 };

void cw_geometry_remember(GtkWindow *window, GSettings *settings)
{
    int width = 0;
    int height = 0;
    gtk_window_get_size(window, &width, &height);
    gboolean maximized = gtk_window_is_maximized(window);
    g_settings_set_boolean(settings, "window-maximized", maximized);
    if (!maximized)
        g_settings_set(settings, "window-size", "(ii)", width, height);
}

void cw_geometry_restore(GtkWindow *window, GSettings *settings)
{
    int width = 0;
    int height = 0;
    g_settings_get(settings, "window-size", "(ii)", &width, &height);
    GdkRectangle area = {0, 0, G_MAXINT, G_MAXINT};
    GdkMonitor *monitor = gdk_display_get_monitor(gtk_widget_get_display(GTK_WIDGET(window)), 0);
    if (monitor)
        gdk_monitor_get_workarea(monitor, &area);
    area.width -= FRAME_WIDTH;
    area.height -= HEADER_HEIGHT;
    gtk_window_set_default_size(window, CLAMP(width, 1, area.width), CLAMP(height, 1, area.height));
    if (g_settings_get_boolean(settings, "window-maximized") || height > area.height)
        gtk_window_maximize(window);
}
