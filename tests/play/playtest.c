#include "tests/play/tests.h"

enum { BIRTH = 7 };

#define HALL CAVE("CaveTime=200\n", "WWWWWW\nWP..dW\nWWWWXW\nWWWWWW\n")

static Desk *begin(const char *pack)
{
    Desk *desk = desk_new(pack);
    cw_playtest_start(desk->playtest);
    return desk;
}

static void test_waits_at_the_birth_for_a_key(void)
{
    g_autoptr(Desk) desk = begin(CAVE("", CORRIDOR));
    desk_hold(desk, CW_COMMAND_FIRE, 3000);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH);

    desk_tap(desk, CW_COMMAND_RIGHT);
    desk_wait(desk, 10);
    g_assert_cmpint(cw_state_get_player(cw_timeline_get_state(desk->view->timeline)).x, ==, 2);
}

static void test_birth_can_be_watched(void)
{
    g_autoptr(Desk) desk = desk_new(CAVE("", CORRIDOR));
    g_settings_set_boolean(desk->settings, "watch-birth", TRUE);
    cw_playtest_start(desk->playtest);
    g_assert_cmpint(desk_get_frame(desk), ==, 0);
    desk_wait(desk, 3000);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH);
    g_assert_cmpint(desk->view->mode, ==, CW_PLAYTEST_PAUSED);
}

static void test_speeds(void)
{
    g_autoptr(Desk) desk = begin(HALL);
    desk_tap(desk, CW_COMMAND_PAUSE);
    desk_wait(desk, 60000);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH + 1 + 600);
    desk_hold(desk, CW_COMMAND_FAST, 1000);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH + 1 + 650);
    desk_tap(desk, CW_COMMAND_SLOW);
    desk_wait(desk, 1010);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH + 1 + 653);
}

static void test_stepping(void)
{
    g_autoptr(Desk) desk = begin(HALL);
    for (int i = 0; i < 3; i++)
        desk_press(desk, CW_COMMAND_STEP_FORWARD);
    desk_tap(desk, CW_COMMAND_STEP_BACK);
    desk_wait(desk, 1000);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH + 2);
    g_assert_cmpint(cw_timeline_get_length(desk->view->timeline), ==, BIRTH + 3);
}

static void test_death_pauses_and_rewind_undoes_it(void)
{
    g_autoptr(Desk) desk = begin(CAVE("", TRAP));
    desk_hold(desk, CW_COMMAND_DOWN, 5000);
    g_assert_cmpint(desk->view->mode, ==, CW_PLAYTEST_PAUSED);
    g_assert_cmpint(desk_get_variables(desk)->status, ==, CW_STATUS_DEAD);

    desk_hold(desk, CW_COMMAND_REWIND, 5000);
    desk_wait(desk, 1000);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH);
    desk_hold(desk, CW_COMMAND_RIGHT, 150);
    desk_hold(desk, CW_COMMAND_UP, 500);
    g_assert_cmpint(desk->view->fate, ==, CW_FATE_KEPT);
}

static void test_loss_of_focus_pauses_and_lets_go(void)
{
    g_autoptr(Desk) desk = begin(HALL);
    desk_press(desk, CW_COMMAND_RIGHT);
    desk_wait(desk, 10);
    cw_playtest_lose_focus(desk->playtest);
    desk_wait(desk, 1000);
    g_assert_cmpint(desk_get_frame(desk), ==, BIRTH + 1);
    desk_tap(desk, CW_COMMAND_PAUSE);
    desk_wait(desk, 1000);
    g_assert_cmpint(cw_state_get_player(cw_timeline_get_state(desk->view->timeline)).x, ==, 2);
}

static void test_run_from_a_cell_is_not_kept(void)
{
    g_autoptr(Desk) desk = desk_new(HALL);
    cw_playtest_start_at(desk->playtest, (CwPoint){3, 1});
    desk_tap(desk, CW_COMMAND_RESTART);
    desk_tap(desk, CW_COMMAND_RIGHT);
    desk_tap(desk, CW_COMMAND_DOWN);
    desk_wait(desk, 500);
    g_assert_cmpint(desk->view->fate, ==, CW_FATE_FROM_CELL);
    g_assert_false(cw_document_is_modified(desk->document));
}

static void test_an_edit_replays_the_run(void)
{
    g_autoptr(Desk) desk = begin(HALL);
    desk_hold(desk, CW_COMMAND_RIGHT, 1000);
    int frame = desk_get_frame(desk);
    g_assert_true(desk_get_variables(desk)->exit_open);

    desk_set(desk, "diamonds_required", 2);
    g_assert_cmpint(desk_get_frame(desk), ==, frame);
    g_assert_cmpint(desk_get_variables(desk)->diamonds, ==, 1);
    g_assert_false(desk_get_variables(desk)->exit_open);
}

static void test_another_cave_starts_afresh(void)
{
    g_autoptr(Desk) desk = begin(HALL CAVE("", CORRIDOR));
    desk_hold(desk, CW_COMMAND_RIGHT, 1000);
    cw_context_show_cave(desk->context, 1);
    g_assert_true(desk->view->cave == cw_context_get_cave(desk->context));
    g_assert_cmpint(cw_timeline_get_length(desk->view->timeline), ==, BIRTH);
    desk_tap(desk, CW_COMMAND_LEAVE);
    g_assert_null(desk->view->timeline);
}

static void ask_solver(Desk *desk)
{
    g_settings_set_int(desk->settings, "solve-seconds", 600);
    desk_tap(desk, CW_COMMAND_SOLVE);
    while (desk->view->mode == CW_PLAYTEST_SOLVING)
        g_main_context_iteration(NULL, TRUE);
}

static void test_solver_finishes_a_run(void)
{
    g_autoptr(Desk) desk = begin(HALL);
    desk_hold(desk, CW_COMMAND_RIGHT, 50);
    ask_solver(desk);
    desk_wait(desk, 10000);
    g_assert_cmpint(desk->view->fate, ==, CW_FATE_KEPT);
    g_assert_cmpstr(((CwReplay *)desk_get_replays(desk)->pdata[0])->player, ==, "solver");

    cw_playtest_seek(desk->playtest, BIRTH + 1);
    desk_hold(desk, CW_COMMAND_RIGHT, 500);
    desk_hold(desk, CW_COMMAND_DOWN, 500);
    g_assert_cmpuint(desk_get_replays(desk)->len, ==, 1);
    g_assert_cmpstr(((CwReplay *)desk_get_replays(desk)->pdata[0])->player, ==, "me");
}

static void test_solver_says_when_all_is_lost(void)
{
    g_autoptr(Desk) desk = begin(CAVE("", TRAP));
    desk_hold(desk, CW_COMMAND_DOWN, 5000);
    ask_solver(desk);
    g_assert_nonnull(desk->view->solver_reply);
}

void add_playtest_tests(void)
{
    g_test_add_func("/play/playtest/waits-for-a-key", test_waits_at_the_birth_for_a_key);
    g_test_add_func("/play/playtest/birth-can-be-watched", test_birth_can_be_watched);
    g_test_add_func("/play/playtest/speeds", test_speeds);
    g_test_add_func("/play/playtest/stepping", test_stepping);
    g_test_add_func("/play/playtest/death-and-rewind", test_death_pauses_and_rewind_undoes_it);
    g_test_add_func("/play/playtest/loss-of-focus", test_loss_of_focus_pauses_and_lets_go);
    g_test_add_func("/play/playtest/from-a-cell", test_run_from_a_cell_is_not_kept);
    g_test_add_func("/play/playtest/edit-replays-the-run", test_an_edit_replays_the_run);
    g_test_add_func("/play/playtest/another-cave", test_another_cave_starts_afresh);
    g_test_add_func("/play/playtest/solver-finishes", test_solver_finishes_a_run);
    g_test_add_func("/play/playtest/solver-gives-up", test_solver_says_when_all_is_lost);
}
