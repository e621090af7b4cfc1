#include "editor/widgets/menus.h"

void cw_widget_pop_up_menu(GtkWidget *widget, const char *menu_id, const GdkEvent *event)
{
    GtkMenu *menu = g_object_get_data(G_OBJECT(widget), menu_id);
    if (!menu) {
        GtkWindow *window = GTK_WINDOW(gtk_widget_get_toplevel(widget));
        GMenu *model = gtk_application_get_menu_by_id(gtk_window_get_application(window), menu_id);
        menu = GTK_MENU(gtk_menu_new_from_model(G_MENU_MODEL(model)));
        gtk_menu_attach_to_widget(menu, widget, NULL);
        g_object_set_data(G_OBJECT(widget), menu_id, menu);
    }
    if (event)
        gtk_menu_popup_at_pointer(menu, event);
    else
        gtk_menu_popup_at_widget(menu, widget, GDK_GRAVITY_CENTER, GDK_GRAVITY_NORTH_WEST, NULL);
}

void cw_menu_append_text(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}
