#include "editor/window/recent.h"

#include "editor/widgets/menus.h"

#define APPLICATION "cavewright"

enum { MOST_IN_MENU = 10 };

void cw_recent_add(const char *path)
{
    static char mime_type[] = "text/x-bdcff";
    static char name[] = APPLICATION;
    static char command[] = APPLICATION " %f";
    GtkRecentData data = {.mime_type = mime_type, .app_name = name, .app_exec = command};
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return gtk_recent_info_get_modified((GtkRecentInfo *)a) <
                   gtk_recent_info_get_modified((GtkRecentInfo *)b)
               ? 1
               : -1;
}

char **cw_recent_list(guint most)
{
    g_autolist(GtkRecentInfo) items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
    GPtrArray *paths = g_ptr_array_new();
    for (GList *link = items; link && paths->len < most; link = link->next)
        if (gtk_recent_info_has_application(link->data, APPLICATION) &&
            gtk_recent_info_exists(link->data))
            g_ptr_array_add(paths,
                            g_filename_from_uri(gtk_recent_info_get_uri(link->data), NULL, NULL));
    g_ptr_array_add(paths, NULL);
    return (char **)g_ptr_array_free(paths, FALSE);
}

static void fill_menu(GMenu *menu)
{
    g_auto(GStrv) paths = cw_recent_list(MOST_IN_MENU);
    g_menu_remove_all(menu);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        cw_menu_append_text(menu, name, "win.open-recent", g_variant_new_bytestring(*path));
    }
}

void cw_recent_feed_menu(GMenu *menu)
{
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(fill_menu),
                            menu, G_CONNECT_SWAPPED);
    fill_menu(menu);
}
