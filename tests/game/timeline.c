#include "tests/game/tests.h"

#include "sim/game/timeline.h"

static CwState *start_of(const CwPack *pack)
{
    return cw_state_new(cw_pack_get_cave(pack, 0), 1, 0, CW_START_DEFAULT);
}

static CwTimeline *timeline_of(const char *cave, const char *moves)
{
    g_autoptr(CwPack) pack = sample_pack(cave);
    g_autoptr(CwReplay) replay = sample_replay(1, moves);
    g_autoptr(GByteArray) inputs = cw_replay_dup_inputs(replay);
    CwTimeline *timeline = cw_timeline_new(start_of(pack), CW_TIMELINE_SNAPSHOT_BYTES);
    cw_timeline_splice(timeline, 0, 0, inputs->data, (int)inputs->len);
    return timeline;
}

static void assert_matches_plain_play(const CwTimeline *timeline, const CwState *start)
{
    g_autoptr(CwState) state = cw_state_copy(start);
    for (int frame = 0; frame < cw_timeline_get_frame(timeline); frame++) {
        cw_state_step(state, cw_timeline_get_inputs(timeline)->data[frame]);
        g_assert_true(
            cw_point_equal(cw_state_get_player(state),
                           g_array_index(cw_timeline_get_trail(timeline), CwPoint, frame + 1)));
    }
    g_assert_true(cw_state_equal(state, cw_timeline_get_state(timeline)));
}

static void act_at_random(CwTimeline *timeline, GRand *chance)
{
    int length = (int)cw_timeline_get_inputs(timeline)->len;
    int position = g_rand_int_range(chance, 0, length + 1);
    CwInput input = g_rand_int_range(chance, 0, CW_N_DIRECTIONS);
    switch (g_rand_int_range(chance, 0, 6)) {
    case 0:
        cw_timeline_seek(timeline, position);
        break;
    case 1:
        cw_timeline_seek(timeline, cw_timeline_get_frame(timeline) - 1);
        break;
    case 2:
        cw_timeline_splice(timeline, position, position < length, &input, g_rand_boolean(chance));
        break;
    case 3:
        cw_timeline_seek(timeline, length);
        break;
    default:
        for (int i = g_rand_int_range(chance, 1, 200); i > 0; i--)
            cw_timeline_record(timeline, input);
    }
}

/* With room for only a few snapshots, so that thinning and footholds come into play. */
static void test_random_actions(void)
{
    g_autoptr(CwPack) pack = sample_busy_pack(40, 22, "");
    g_autoptr(CwState) start = start_of(pack);
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
        gsize memory = (2 + seed % 4) * cw_state_get_size(start);
        g_autoptr(CwTimeline) timeline = cw_timeline_new(cw_state_copy(start), memory);
        for (int action = 0; action < 60; action++) {
            act_at_random(timeline, chance);
            assert_matches_plain_play(timeline, start);
            g_assert_cmpuint(cw_timeline_get_memory(timeline), <=, memory);
        }
    }
}

static void test_marks(void)
{
    g_autoptr(CwTimeline) timeline = timeline_of(CAVE("", CORRIDOR), ".7 r9");
    const GArray *marks = cw_timeline_get_marks(timeline);
    g_assert_true(cw_timeline_look_ahead(timeline, 3));
    g_assert_false(cw_timeline_look_ahead(timeline, 100));
    g_assert_cmpint(cw_timeline_get_frame(timeline), ==, 0);

    static const CwMark expected[] = {
        {CW_MARK_DIAMOND, 9, {3, 1}}, {CW_MARK_EXIT_OPENS, 9, {3, 1}}, {CW_MARK_WIN, 11, {4, 1}}};
    g_assert_cmpuint(marks->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < marks->len; i++) {
        g_assert_cmpint(g_array_index(marks, CwMark, i).kind, ==, expected[i].kind);
        g_assert_cmpint(g_array_index(marks, CwMark, i).frame, ==, expected[i].frame);
    }
    cw_timeline_seek(timeline, 10);
    cw_timeline_record(timeline, CW_INPUT_SUICIDE | CW_DIRECTION_RIGHT);
    g_assert_cmpint(g_array_index(marks, CwMark, marks->len - 1).kind, ==, CW_MARK_DEATH);
    g_assert_cmpint(cw_timeline_get_inputs(timeline)->data[10], ==, CW_INPUT_SUICIDE);
    g_assert_cmpint(cw_timeline_get_length(timeline), ==, 11);
}

static void test_inputs_outlast_an_early_end(void)
{
    g_autoptr(CwTimeline) timeline = timeline_of(CAVE("", CORRIDOR), ".7 r9");
    cw_timeline_seek(timeline, 100);
    g_assert_cmpint(cw_timeline_get_frame(timeline), ==, 11);
    g_assert_true(cw_timeline_is_over(timeline));
    g_assert_null(cw_timeline_record(timeline, CW_INPUT_NONE));

    cw_timeline_splice(timeline, 7, 2, (CwInput[]){CW_INPUT_NONE, CW_INPUT_NONE}, 2);
    g_assert_false(cw_timeline_is_over(timeline));
    cw_timeline_seek(timeline, 100);
    g_assert_cmpint(cw_timeline_get_frame(timeline), ==, 13);
}

static void test_frames_to_birth(void)
{
    static const struct {
        const char *cave;
        int frames;
    } cases[] = {
        {CAVE("", CORRIDOR), 7},
        {CAVE("Rules=broadribb\n", CORRIDOR), 44},
        {CAVE("HatchingDelay=0\n", CORRIDOR), 0},
        {CAVE("", "WWW\nW.W\nWWW\n"), 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CwPack) pack = sample_pack(cases[i].cave);
        g_autoptr(CwState) start = start_of(pack);
        g_assert_cmpint(cw_attempt_count_frames_to_birth(start), ==, cases[i].frames);
    }
}

static void test_view_is_the_players_room(void)
{
    g_autoptr(CwTimeline) timeline =
        timeline_of(CAVE("Room=west 0 0 2 2 Red\nRoom=east 3 0 3 2 Blue\n", CORRIDOR), ".7 r3");
    static const CwBox views[] = {{0, 0, 2, 2}, {3, 0, 3, 2}, {0, 0, 6, 2}};
    for (int i = 0; i < 3; i++) {
        cw_timeline_seek(timeline, 8 + i);
        g_assert_true(cw_box_equal(cw_attempt_get_view(cw_timeline_get_state(timeline)), views[i]));
    }
}

void add_timeline_tests(void)
{
    g_test_add_func("/game/timeline/random-actions", test_random_actions);
    g_test_add_func("/game/timeline/marks", test_marks);
    g_test_add_func("/game/timeline/inputs-outlast-an-end", test_inputs_outlast_an_early_end);
    g_test_add_func("/game/attempt/frames-to-birth", test_frames_to_birth);
    g_test_add_func("/game/attempt/view-is-the-room", test_view_is_the_players_room);
}
