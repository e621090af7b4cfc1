#include "tests/play/tests.h"

#include <string.h>

/* A capital presses a key and a small letter releases it: Up, Right, Down, Left, Fire, Kill. A bar
 * is a frame, and an exclamation mark a loss of focus. */
typedef struct {
    const char *name;
    const char *keys;
    const char *moves;
    gboolean diagonals;
} Case;

static const Case cases[] = {
    {"hold", "R||r|", "r2 ."},
    {"tap-between-frames", "Rr||", "r ."},
    {"taps-keep-their-order", "RrUuRr||||", "r u r ."},
    {"last-pressed-wins", "R|U|L|l|u|", "r u l u r"},
    {"last-pressed-wins-at-once", "RU||", "u2"},
    {"tap-while-holding", "R|Uu||", "r u r"},
    {"rolling-over", "RUr||", "r u"},
    {"auto-repeat", "R|RRR|r|", "r2 ."},
    {"snap-between-frames", "FRrf||", "R ."},
    {"step-then-fire", "RrF||", "r F"},
    {"fire-alone", "Ff||", "F ."},
    {"fire-while-walking", "R|F|f|", "r R r"},
    {"suicide", "K||", "k ."},
    {"focus-lost", "RF|U!|", "R ."},
    {"diagonal", "R|U|r|", "r ur u", TRUE},
    {"opposites-do-not-cancel", "R|L|", "r l", TRUE},
};

static void test_case(gconstpointer data)
{
    static const char letters[] = "URDLFK";
    const Case *test = data;
    g_autoptr(CwControls) controls = cw_controls_new(NULL, NULL);
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    for (const char *key = test->keys; *key; key++) {
        const char *letter = strchr(letters, g_ascii_toupper(*key));
        if (*key == '|')
            cw_replay_append(replay, cw_controls_read(controls, test->diagonals), 1);
        else if (*key == '!')
            cw_controls_release_all(controls);
        else if (g_ascii_isupper(*key))
            cw_controls_press(controls, letter - letters, letter - letters);
        else
            cw_controls_release(controls, letter - letters);
    }
    g_autofree char *moves = cw_replay_format_moves(replay);
    g_assert_cmpstr(moves, ==, test->moves);
}

static void test_default_keys_are_distinct(void)
{
    g_autoptr(GSettings) settings = test_settings_new();
    for (CwCommand command = 0; command < CW_N_COMMANDS; command++) {
        g_auto(GStrv) keys = cw_command_dup_keys(command, settings);
        for (GStrv key = keys; *key; key++)
            g_assert_cmpint(cw_command_for_key(*key, settings), ==, command);
    }
}

static void test_rebinding_leaves_no_command_without_a_key(void)
{
    g_autoptr(GSettings) settings = test_settings_new();
    cw_command_bind(CW_COMMAND_FIRE, "space", settings);
    g_assert_cmpint(cw_command_for_key("space", settings), ==, CW_COMMAND_FIRE);
    g_assert_cmpint(cw_command_for_key("p", settings), ==, CW_COMMAND_PAUSE);
    g_assert_cmpint(cw_command_for_key("Control_L", settings), ==, CW_NO_COMMAND);

    cw_command_bind(CW_COMMAND_DOWN, "s", settings);
    g_assert_cmpint(cw_command_for_key("s", settings), ==, CW_COMMAND_DOWN);
    g_assert_cmpint(cw_command_for_key("Down", settings), ==, CW_COMMAND_SLOW);

    cw_commands_reset_keys(settings);
    g_assert_cmpint(cw_command_for_key("Down", settings), ==, CW_COMMAND_DOWN);
}

void add_controls_tests(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/play/controls/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/play/keys/defaults-are-distinct", test_default_keys_are_distinct);
    g_test_add_func("/play/keys/rebinding", test_rebinding_leaves_no_command_without_a_key);
}
