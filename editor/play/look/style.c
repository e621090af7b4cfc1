#include "editor/play/look/style.h"

#include "editor/play/play-resources.h"

static void load_style_sheet(void)
{
    static gboolean loaded;
    if (loaded)
        return;
    loaded = TRUE;

    /* Naming the resource is what makes the linker take it from a static library. */
    cw_play_get_resource();
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, "/io/github/cavewright/Cavewright/play/play.css");
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(),
                                              GTK_STYLE_PROVIDER(provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

GtkWidget *cw_play_style(gpointer widget, const char *classes)
{
    load_style_sheet();
    g_auto(GStrv) names = g_strsplit(classes, " ", -1);
    for (GStrv name = names; *name; name++)
        gtk_style_context_add_class(gtk_widget_get_style_context(widget), *name);
    return widget;
}
