#include "editor/app/preferences.h"

#include "editor/play/play.h"
#include "editor/widgets/helpers.h"

GtkWidget *cw_preferences_new(GSettings *settings)
{
    static const struct {
        const char *key; /* also the id of its control */
        const char *property;
    } bindings[] = {
        {"colour-scheme", "active-id"},
        {"animated", "active"},
        {"solve-when-idle", "active"},
        {"solve-seconds", "value"},
    };
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(CW_RESOURCES "/ui/preferences.ui");
    for (guint i = 0; i < G_N_ELEMENTS(bindings); i++)
        g_settings_bind(settings, bindings[i].key, gtk_builder_get_object(builder, bindings[i].key),
                        bindings[i].property, G_SETTINGS_BIND_DEFAULT);
    cw_container_add(gtk_builder_get_object(builder, "play_place"),
                     cw_play_preferences_new(settings));
    return GTK_WIDGET(gtk_builder_get_object(builder, "window"));
}
