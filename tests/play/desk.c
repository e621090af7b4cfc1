#include "tests/play/tests.h"

#include "config.h"
#include "editor/model/cave-settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

enum { SCREEN_TICK_MS = 10 };

GSettings *test_settings_new(void)
{
    GSettingsBackend *memory = g_memory_settings_backend_new();
    GSettings *settings = g_settings_new_with_backend(CW_APP_ID, memory);
    g_settings_set_string(settings, "player-name", "me");
    g_object_unref(memory);
    return settings;
}

void test_use_own_data_folder(void)
{
    g_autofree char *folder = g_dir_make_tmp("cavewright-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", folder, TRUE);
}

void test_remove_data_file(const char *path)
{
    g_autofree char *rest = g_strdup(path);
    while (g_str_has_prefix(rest, g_get_user_data_dir()) && g_remove(rest) == 0)
        *strrchr(rest, G_DIR_SEPARATOR) = '\0';
}

Desk *desk_new(const char *pack)
{
    g_autoptr(CwPack) opened = sample_pack(pack);
    Desk *desk = g_new(Desk, 1);
    desk->settings = test_settings_new();
    desk->document = cw_document_new(opened);
    desk->context = cw_context_new(desk->document);
    desk->playtest = cw_playtest_new(desk->context, desk->settings);
    desk->view = cw_playtest_get_view(desk->playtest);
    return desk;
}

void desk_free(Desk *desk)
{
    g_object_unref(desk->playtest);
    g_object_unref(desk->context);
    g_object_unref(desk->document);
    g_object_unref(desk->settings);
    g_free(desk);
}

void desk_press(Desk *desk, CwCommand command)
{
    cw_controls_press(cw_playtest_get_controls(desk->playtest), command, command);
}

void desk_release(Desk *desk, CwCommand command)
{
    cw_controls_release(cw_playtest_get_controls(desk->playtest), command);
}

void desk_tap(Desk *desk, CwCommand command)
{
    desk_press(desk, command);
    desk_release(desk, command);
}

void desk_wait(Desk *desk, int ms)
{
    for (; ms > 0; ms -= SCREEN_TICK_MS)
        cw_playtest_advance(desk->playtest, SCREEN_TICK_MS * G_TIME_SPAN_MILLISECOND);
}

void desk_hold(Desk *desk, CwCommand command, int ms)
{
    desk_press(desk, command);
    desk_wait(desk, ms);
    desk_release(desk, command);
}

int desk_get_frame(const Desk *desk)
{
    return cw_timeline_get_frame(desk->view->timeline);
}

const CwVariables *desk_get_variables(const Desk *desk)
{
    return cw_state_get_variables(cw_timeline_get_state(desk->view->timeline));
}

const GPtrArray *desk_get_replays(const Desk *desk)
{
    return cw_context_get_cave(desk->context)->replays;
}

void desk_set(Desk *desk, const char *attribute, int value)
{
    g_assert_true(cw_context_set_value(desk->context, cw_cave_attribute(attribute), 0, value));
}
