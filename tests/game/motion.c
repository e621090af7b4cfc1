#include "tests/game/tests.h"

#include "sim/game/motion.h"

static void append_motion(GString *text, CwMotion motion)
{
    g_string_append_printf(text, "%s%d,%d>%d,%d", text->len ? " " : "", motion.from.x,
                           motion.from.y, motion.to.x, motion.to.y);
}

typedef struct {
    const char *name;
    const char *cave;
    const char *moves; /* the last one is looked at */
    const char *motions;
} Case;

static const Case cases[] = {
    {"digging", CAVE("", CORRIDOR), ".7 r", "1,1>2,1"},
    {"standing", CAVE("", CORRIDOR), ".7 l", ""},
    {"falling", CAVE("", "WWWW\nWrdW\nW  W\nWWWW\n"), ".", "1,1>1,2 2,1>2,2"},
    {"landing", CAVE("", "WWWW\nWrdW\nW  W\nWWWW\n"), ".2", ""},
    {"rolling", CAVE("", "WWWW\nWr W\nWw W\nWWWW\n"), ".", "1,1>2,1"},
    {"pushing", CAVE("PushingBoulderProb=1\n", "WWWWW\nWPr W\nWWWWW\n"), ".7 r", "1,1>2,1 2,1>3,1"},
    {"flying", CAVE("", "WWWWW\nW Q.W\nWWWWW\n"), ".", "2,1>1,1"},
};

static void test_case(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(CwPack) pack = sample_pack(test->cave);
    g_autoptr(CwReplay) replay = sample_replay(1, test->moves);
    g_autoptr(GByteArray) inputs = cw_replay_dup_inputs(replay);
    g_autoptr(CwState) state = cw_state_new_for_replay(cw_pack_get_cave(pack, 0), replay);
    for (guint i = 0; i + 1 < inputs->len; i++)
        cw_state_step(state, inputs->data[i]);
    g_autoptr(CwGrid) before = cw_state_dup_grid(state);
    cw_state_step(state, inputs->data[inputs->len - 1]);
    g_autoptr(CwGrid) after = cw_state_dup_grid(state);

    g_autoptr(GArray) motions = g_array_new(FALSE, FALSE, sizeof(CwMotion));
    g_autoptr(GString) text = g_string_new(NULL);
    cw_find_motions(before, after, cw_state_get_variables(state), cw_grid_get_box(after), motions);
    for (guint i = 0; i < motions->len; i++)
        append_motion(text, g_array_index(motions, CwMotion, i));
    g_assert_cmpstr(text->str, ==, test->motions);
}

static void test_forecast_names_each_step_once(void)
{
    g_autoptr(CwPack) pack = sample_pack(CAVE("", "WWWWWW\nW QWrW\nWWWW W\nWWWW W\nWWWWWW\n"));
    g_autoptr(CwState) start = cw_state_new(cw_pack_get_cave(pack, 0), 1, 0, CW_START_DEFAULT);
    g_autoptr(GArray) steps = cw_forecast_motions(start, 5000);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < steps->len; i++) {
        const CwForecastStep *step = &g_array_index(steps, CwForecastStep, i);
        append_motion(text, step->motion);
        g_assert_cmpint(step->creature, ==, step->motion.to.y == 1);
    }
    g_assert_cmpstr(text->str, ==, "2,1>1,1 4,1>4,2 4,2>4,3 1,1>2,1");
}

void add_motion_tests(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/game/motion/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/game/motion/forecast", test_forecast_names_each_step_once);
}
