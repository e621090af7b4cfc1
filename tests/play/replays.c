/* What playtests do to the pack. */
#include "tests/play/tests.h"

#include "editor/model/tool.h"
#include "editor/play/replays/course.h"
#include "editor/play/replays/wins.h"
#include "validate/verify.h"

#include <glib/gstdio.h>

static const CwReplay *only_replay(const Desk *desk)
{
    g_assert_cmpuint(desk_get_replays(desk)->len, ==, 1);
    return desk_get_replays(desk)->pdata[0];
}

static void assert_only_moves(const Desk *desk, const char *expected)
{
    g_autofree char *moves = cw_replay_format_moves(only_replay(desk));
    g_assert_cmpstr(moves, ==, expected);
}

static void win_after_waiting(Desk *desk, int ms)
{
    cw_playtest_start(desk->playtest);
    if (ms > 0)
        desk_hold(desk, CW_COMMAND_LEFT, ms);
    desk_hold(desk, CW_COMMAND_RIGHT, 1000);
}

static void assert_saved_pack_verifies(const Desk *desk)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("playtest-XXXXXX.bd", &path, NULL), NULL);
    cw_pack_save(cw_document_get_pack(desk->document), path, &error);
    g_assert_no_error(error);
    g_autoptr(CwPack) reopened = cw_pack_load(path, NULL);
    g_remove(path);

    g_autoptr(CwCaveResult) result = cw_verify_cave(reopened, 0, &CW_VERIFY_OPTIONS_DEFAULT);
    g_assert_cmpint(result->status, ==, CW_CAVE_PROVEN);
    g_assert_cmpuint(result->replays->len, ==, 1);
    g_assert_cmpint(g_array_index(result->replays, CwReplayResult, 0).verdict, ==, CW_VERDICT_OK);
}

static void test_win_is_one_undoable_edit(void)
{
    g_autoptr(Desk) desk = desk_new(CAVE("", CORRIDOR));
    cw_context_set_level(desk->context, 3);
    cw_context_set_seed(desk->context, 77);
    win_after_waiting(desk, 0);
    assert_only_moves(desk, ".7 r4");
    g_assert_cmpint(only_replay(desk)->level, ==, 3);
    g_assert_cmpint(only_replay(desk)->seed, ==, 77);
    g_assert_true(g_str_has_prefix(only_replay(desk)->recorded_with, "Cavewright "));
    assert_saved_pack_verifies(desk);

    cw_document_undo(desk->document);
    desk_tap(desk, CW_COMMAND_STEP_BACK);
    desk_tap(desk, CW_COMMAND_STEP_FORWARD);
    g_assert_false(cw_document_is_modified(desk->document));
}

static void test_slower_win_is_outdone(void)
{
    g_autoptr(Desk) desk = desk_new(CAVE("", CORRIDOR));
    win_after_waiting(desk, 0);
    win_after_waiting(desk, 500);
    g_assert_cmpint(desk->view->fate, ==, CW_FATE_OUTDONE);
    assert_only_moves(desk, ".7 r4");
}

static void test_odd_name_comes_back_as_typed(void)
{
    static const char name[] = "Zoë; [/cave] <b>=";
    g_autoptr(Desk) desk = desk_new(CAVE("", CORRIDOR));
    g_settings_set_string(desk->settings, "player-name", name);
    win_after_waiting(desk, 500);
    win_after_waiting(desk, 0);
    g_assert_cmpstr(only_replay(desk)->player, ==, name);
    assert_saved_pack_verifies(desk);
}

static void test_watching_keeps_nothing(void)
{
    g_autoptr(Desk) desk = desk_new(CAVE("", CORRIDOR));
    g_autoptr(CwReplay) replay = sample_replay(2, ".7 r4");
    cw_playtest_watch(desk->playtest, replay);
    desk_wait(desk, 2000);
    g_assert_cmpint(desk_get_variables(desk)->status, ==, CW_STATUS_EXITED);
    g_assert_cmpint(cw_context_get_level(desk->context), ==, 2);
    g_assert_false(cw_document_is_modified(desk->document));
}

static void test_changed_inputs_go_back_into_their_replay(void)
{
    g_autoptr(Desk) desk = desk_new(CAVE("", CORRIDOR));
    win_after_waiting(desk, 150);
    assert_only_moves(desk, ".7 l2 r4");

    cw_playtest_watch(desk->playtest, only_replay(desk));
    desk_tap(desk, CW_COMMAND_EDIT_INPUTS);
    desk_tap(desk, CW_COMMAND_RIGHT);
    cw_playtest_edit_inputs(desk->playtest, 8, 1, NULL, 0);
    desk_tap(desk, CW_COMMAND_PAUSE);
    desk_wait(desk, 2000);
    assert_only_moves(desk, ".7 l2 r4");
    cw_playtest_save_inputs(desk->playtest);
    assert_only_moves(desk, ".7 r4");
    assert_saved_pack_verifies(desk);
}

static void test_fit_is_one_edit_and_restamps(void)
{
    g_autoptr(Desk) desk = desk_new(CAVE("CaveTime=150\n", "WWWWWW\nWPddXW\nWWWWWW\n"));
    cw_context_fit_to_run(desk->context, NULL, "me");
    g_assert_false(cw_document_is_modified(desk->document));
    win_after_waiting(desk, 0);
    cw_context_fit_to_run(desk->context, NULL, "me");
    g_assert_cmpint(cw_context_get_cave(desk->context)->settings->cave_time, ==, 5);
    g_assert_cmpint(cw_context_get_cave(desk->context)->settings->diamonds_required, ==, 2);
    assert_saved_pack_verifies(desk);

    cw_document_undo(desk->document);
    g_assert_cmpint(cw_context_get_cave(desk->context)->settings->cave_time, ==, 150);
    assert_saved_pack_verifies(desk);
}

/* So large that its wins are played on another thread. */
#define VAST                                                                              \
    "[cave]\nSize=1024 1024\nDiamondsRequired=1\nCaveTime=20\nFrameTime=100\n[objects]\n" \
    "Point=1 1 INBOX\nPoint=2 1 DIAMOND\nPoint=4 1 OUTBOX\n[/objects]\n[/cave]\n"

static Desk *win_vast_cave(void)
{
    Desk *desk = desk_new(VAST);
    win_after_waiting(desk, 2000);
    g_assert_cmpint(desk->view->fate, ==, CW_FATE_PENDING);
    return desk;
}

static void await_fate(const Desk *desk)
{
    while (desk->view->fate == CW_FATE_PENDING)
        g_main_context_iteration(NULL, TRUE);
}

static void test_long_win_is_kept_later(void)
{
    g_autoptr(Desk) desk = win_vast_cave();
    const CwTimeline *timeline = desk->view->timeline;
    await_fate(desk);
    g_assert_cmpint(desk->view->fate, ==, CW_FATE_KEPT);
    g_assert_true(desk->view->timeline == timeline);
    assert_saved_pack_verifies(desk);
}

static void test_late_win_can_be_waited_for(void)
{
    g_autoptr(Desk) desk = win_vast_cave();
    cw_playtest_stop(desk->playtest);
    desk_set(desk, "cave_time", 30);
    cw_context_press(desk->context, (CwPoint){9, 9}, 0);
    cw_context_finish_wins(desk->context);
    g_assert_cmpint(cw_context_get_cave(desk->context)->settings->cave_time, ==, 30);
    assert_saved_pack_verifies(desk);
}

static gboolean end_stroke(gpointer context)
{
    cw_context_release(context);
    return G_SOURCE_REMOVE;
}

static void test_late_win_loses_no_edit(void)
{
    g_autoptr(Desk) desk = win_vast_cave();
    cw_playtest_stop(desk->playtest);
    desk_set(desk, "cave_time", 30);
    cw_context_press(desk->context, (CwPoint){9, 9}, 0);
    g_timeout_add(300, end_stroke, desk->context);
    await_fate(desk);
    g_assert_cmpint(cw_context_get_cave(desk->context)->settings->cave_time, ==, 30);
    g_assert_cmpint(cw_grid_get(cw_context_get_grid(desk->context), 9, 9), ==, CW_ELEMENT_BOULDER);
    assert_saved_pack_verifies(desk);
}

static void test_course_finds_where_a_replay_strays(void)
{
    g_autoptr(CwPack) pack =
        sample_pack(CAVE("", CORRIDOR) CAVE("", "WWWWWWW\nWP.dwXW\nWWWWWWW\n"));
    g_autoptr(CwReplay) replay = sample_replay(1, ".20 r4");
    const CwCave *walled = cw_pack_get_cave(pack, 1);
    g_autoptr(CwCourse) alone = cw_course_new(replay, walled, NULL);
    g_autoptr(CwCourse) compared = cw_course_new(replay, walled, cw_pack_get_cave(pack, 0));
    g_assert_false(alone->strays);
    g_assert_cmpint(alone->trouble_frame, ==, 24);
    g_assert_true(compared->strays);
    g_assert_cmpint(compared->trouble_frame, ==, 23);
    g_assert_cmpint(cw_course_get_rescue_frame(compared), <, 20);
}

/* Boulders to die under, a push that depends on chance, and exits all along one side. */
#define YARD                                                       \
    CAVE("CaveTime=999\nPushingBoulderProb=0.5\n",                 \
         "WWWWWWWWW\nW.r.d.rXW\nW.d.r..XW\nWP. r dXW\nW..d.. XW\n" \
         "W.r..d.XW\nWWWWWWWWW\n")

static void act_at_random(Desk *desk, GRand *chance)
{
    static const CwCommand taps[] = {CW_COMMAND_STEP_BACK, CW_COMMAND_STEP_FORWARD,
                                     CW_COMMAND_PAUSE,     CW_COMMAND_TAKE_OVER,
                                     CW_COMMAND_SUICIDE,   CW_COMMAND_SLOW};
    int ms = g_rand_int_range(chance, 0, 400);
    int lot = g_rand_int_range(chance, 0, 20);
    if (lot < 2 || desk_get_variables(desk)->status > CW_STATUS_ALIVE)
        desk_hold(desk, CW_COMMAND_REWIND, 3 * ms);
    else if (lot == 2)
        cw_playtest_seek(desk->playtest, g_rand_int_range(chance, 0, desk_get_frame(desk) + 9));
    else if (lot == 3)
        desk_tap(desk, taps[g_rand_int_range(chance, 0, G_N_ELEMENTS(taps))]);
    else if (lot == 4)
        desk_press(desk, CW_COMMAND_FIRE);
    else if (lot < 8)
        desk_release(desk, CW_COMMAND_FIRE);
    else
        desk_hold(desk, lot < 11 ? CW_COMMAND_RIGHT : lot % 4, ms);
    desk_wait(desk, 10);
}

static void play_until_won(Desk *desk, GRand *chance)
{
    for (int actions = 0; desk->view->fate == CW_FATE_NONE; actions++) {
        g_assert_cmpint(actions, <, 100000);
        act_at_random(desk, chance);
    }
}

static void test_rewinds_and_take_overs_verify(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
        g_autoptr(Desk) desk = desk_new(YARD);
        cw_context_set_seed(desk->context, (gint32)seed);
        cw_playtest_start(desk->playtest);
        for (int round = 0; round < 3; round++) {
            play_until_won(desk, chance);
            assert_saved_pack_verifies(desk);
            if (desk->view->fate == CW_FATE_KEPT) {
                CwRun run = cw_replay_play(only_replay(desk), desk->view->cave, NULL, NULL);
                g_assert_cmpmem(&run.end, sizeof run.end, desk_get_variables(desk), sizeof run.end);
            }
            cw_playtest_watch(desk->playtest, only_replay(desk));
            desk_wait(desk, g_rand_int_range(chance, 0, 2000));
        }
    }
}

void add_replay_tests(void)
{
    g_test_add_func("/play/replays/win-is-one-edit", test_win_is_one_undoable_edit);
    g_test_add_func("/play/replays/slower-win", test_slower_win_is_outdone);
    g_test_add_func("/play/replays/odd-name", test_odd_name_comes_back_as_typed);
    g_test_add_func("/play/replays/watching-keeps-nothing", test_watching_keeps_nothing);
    g_test_add_func("/play/replays/changed-inputs", test_changed_inputs_go_back_into_their_replay);
    g_test_add_func("/play/replays/fit", test_fit_is_one_edit_and_restamps);
    g_test_add_func("/play/replays/long-win", test_long_win_is_kept_later);
    g_test_add_func("/play/replays/late-win", test_late_win_loses_no_edit);
    g_test_add_func("/play/replays/late-win-can-be-waited-for", test_late_win_can_be_waited_for);
    g_test_add_func("/play/replays/straying", test_course_finds_where_a_replay_strays);
    g_test_add_func("/play/replays/rewinds-and-take-overs", test_rewinds_and_take_overs_verify);
}
