#include "editor/app/settings.h"

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* The schema that belongs to this very program comes before one that another version installed. */
static GSettingsSchema *find_schema(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *beside = g_path_get_dirname(program ? program : "/");
    g_autofree char *built = g_build_filename(beside, "..", "data", NULL);
    const char *folders[] = {built, CW_DATA_DIR "/../glib-2.0/schemas"};
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GSettingsSchemaSource) source =
            g_settings_schema_source_new_from_directory(folders[i], NULL, TRUE, NULL);
        GSettingsSchema *schema =
            source ? g_settings_schema_source_lookup(source, CW_APP_ID, FALSE) : NULL;
        if (schema)
            return schema;
    }
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    return system ? g_settings_schema_source_lookup(system, CW_APP_ID, TRUE) : NULL;
}

GSettings *cw_settings_new(GApplication *application)
{
    g_autoptr(GSettingsSchema) schema = find_schema();
    if (!schema)
        return NULL;

    /* The desktop's store cannot be written without a session bus. */
    g_autoptr(GSettingsBackend) backend = NULL;
    if (!g_application_get_dbus_connection(application) && !g_getenv("GSETTINGS_BACKEND")) {
        g_autofree char *path =
            g_build_filename(g_get_user_config_dir(), "cavewright", "settings.ini", NULL);
        backend =
            g_keyfile_settings_backend_new(path, g_settings_schema_get_path(schema), "Cavewright");
    }
    GSettings *settings = g_settings_new_full(schema, backend, NULL);

    /* A default is not stored, and a later release must be able to tell who wrote the rest. */
    g_autoptr(GVariant) stored = g_settings_get_user_value(settings, "format-version");
    if (!stored)
        g_settings_set_int(settings, "format-version",
                           g_settings_get_int(settings, "format-version"));
    return settings;
}

static void apply_colour_scheme(GSettings *settings)
{
    GSettings *desktop = g_object_get_data(G_OBJECT(settings), "desktop");
    g_autofree char *ours = g_settings_get_string(settings, "colour-scheme");
    g_autofree char *theirs = desktop ? g_settings_get_string(desktop, "color-scheme") : NULL;
    const char *property = "gtk-application-prefer-dark-theme";
    if (!g_str_equal(ours, "system"))
        g_object_set(gtk_settings_get_default(), property, g_str_equal(ours, "dark"), NULL);
    else if (g_strcmp0(theirs, "prefer-dark") == 0)
        g_object_set(gtk_settings_get_default(), property, TRUE, NULL);
    else
        gtk_settings_reset_property(gtk_settings_get_default(), property);
}

/* GTK 3 follows the desktop's theme by itself, but not its newer switch for dark windows. */
void cw_settings_follow_colour_scheme(GSettings *settings)
{
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) schema =
        system ? g_settings_schema_source_lookup(system, "org.gnome.desktop.interface", TRUE)
               : NULL;
    if (schema && g_settings_schema_has_key(schema, "color-scheme")) {
        GSettings *desktop = g_settings_new_full(schema, NULL, NULL);
        g_object_set_data_full(G_OBJECT(settings), "desktop", desktop, g_object_unref);
        g_signal_connect_swapped(desktop, "changed::color-scheme", G_CALLBACK(apply_colour_scheme),
                                 settings);
    }
    g_signal_connect(settings, "changed::colour-scheme", G_CALLBACK(apply_colour_scheme), NULL);
    apply_colour_scheme(settings);
}
