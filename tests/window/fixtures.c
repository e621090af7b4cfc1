#include "tests/window/fixtures.h"

#include "editor/model/tool.h"

#define CAVE(name, row, rest)                                                          \
    "[cave]\nName=" name "\nSize=8 4\nDiamondsRequired=1\nCaveTime=50\n"               \
    "DiamondValue=10 10\nFrameTime=40\n[map]\nWWWWWWWW\n" row "\nW......W\nWWWWWWWW\n" \
    "[/map]\n" rest "[/cave]\n"

/* clang-format off */
const char corridors[] =
    "[BDCFF]\nVersion=0.5\n; A comment that must survive\n[game]\nName=Corridors\n"
    CAVE("Proven", "WP.d.X.W", "[replay]\nLevel=1\nSuccess=true\nMovements=.30 r9\n[/replay]\n")
    CAVE("Open", "WP.d.X.W", "")
    CAVE("Shut", "WP.d...W", "")
    "[/game]\n[/BDCFF]\n";
/* clang-format on */

char *enter_new_home(void)
{
    char *home = g_dir_make_tmp("cavewright-test-XXXXXX", NULL);
    const char *const folders[] = {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"};
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++)
        g_setenv(folders[i], home, TRUE);
    return home;
}

void leave_home(char *home)
{
    const char *remove[] = {"rm", "-rf", home, NULL};
    g_spawn_sync(NULL, (char **)remove, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 NULL);
    g_free(home);
}

char *make_path(const char *name)
{
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), unique, NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return g_build_filename(folder, name, NULL);
}

char *make_file(const char *name, const char *text)
{
    char *path = make_path(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

char *read_file(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void paint(CwContext *context, int x, int y, CwElement element)
{
    cw_context_set_element(context, CW_HAND_DRAWING, element);
    cw_context_press(context, (CwPoint){x, y}, 0);
    cw_context_release(context);
}
