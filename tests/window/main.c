/* Drives the real window. GLib's test framework makes GTK's criticals and warnings fatal. */
#include "tests/window/studio.h"

int main(int argc, char **argv)
{
    char *home = enter_new_home();
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    g_setenv("GDK_BACKEND", "x11", TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("GSETTINGS_SCHEMA_DIR", SCHEMA_DIR, TRUE);
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_test_init(&argc, &argv, NULL);

    g_autoptr(CwApplication) application = cw_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_settings_set_boolean(cw_application_get_settings(application), "solve-when-idle", FALSE);
    add_file_tests();
    add_panel_tests();
    int status = g_test_run();
    leave_home(home);
    return status;
}
