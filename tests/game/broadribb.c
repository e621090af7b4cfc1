/* The game's side of Rules=broadribb. */
#include "tests/game/tests.h"

#define RULES "Rules=broadribb\n"

static void test_two_players_wait_longer(void)
{
    for (int players = 1; players <= 2; players++) {
        g_autoptr(Session) session = session_new(RULES CAVE("", CORRIDOR), players);
        session->input = CW_DIRECTION_RIGHT;
        while (!cw_state_get_variables(session->view->state)->hatched)
            session_tick(session);
        g_assert_cmpint(cw_state_get_variables(session->view->state)->frame, ==,
                        players == 1 ? 40 : 60);

        session_win(session);
        const CwReplay *win = session->last_attempt;
        g_assert_cmpint(win->players, ==, players);
        g_assert_cmpint(cw_replay_play(win, cw_pack_get_cave(session->pack, 0), NULL, NULL).score,
                        ==, win->score);
    }
}

static void test_background_flashes_for_five_ticks(void)
{
    g_autoptr(Session) session = session_new(RULES CAVE("", "WWWWWW\nWPdWXW\nWWWWWW\n"), 1);
    int flashing = 0;
    session->input = CW_DIRECTION_RIGHT;
    for (int i = 0; i < 300; i++) {
        session_tick(session);
        flashing += session->view->flash;
    }
    g_assert_cmpint(flashing, ==, 5);
}

static void test_a_silent_life_for_each_500_points(void)
{
    g_autoptr(Session) session =
        session_new(RULES "BonusLife=200\n" CAVE("DiamondValue=1600\n", CORRIDOR), 1);
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session->first->lives, ==, 3 + 3);
    g_assert_cmpint(session->view->sparkle_ms, >, 0);
    g_assert_cmpint(session->heard[CW_SOUND_BONUS_LIFE], ==, 0);
}

static void test_no_life_and_no_flicker_at_nine(void)
{
    g_autoptr(Session) session =
        session_new(RULES "Lives=8 20\n" CAVE("DiamondValue=1600\n", CORRIDOR), 1);
    session_win(session);
    g_assert_cmpint(session->first->lives, ==, 9);
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session->first->lives, ==, 9);
    g_assert_cmpint(session->view->sparkle_ms, ==, 0);
}

static void test_intermission_gives_its_life_at_the_start(void)
{
    g_autoptr(Session) session =
        session_new(RULES CAVE("", CORRIDOR) CAVE("Intermission=true\n", CORRIDOR), 1);
    session_win(session);
    g_assert_cmpint(session->first->lives, ==, 4);
    g_assert_cmpint(session->view->sparkle_ms, >, 0);
    session_win(session);
    g_assert_cmpint(session->first->lives, ==, 4);
}

void add_broadribb_tests(void)
{
    g_test_add_func("/game/broadribb/wait", test_two_players_wait_longer);
    g_test_add_func("/game/broadribb/flash", test_background_flashes_for_five_ticks);
    g_test_add_func("/game/broadribb/bonus-lives", test_a_silent_life_for_each_500_points);
    g_test_add_func("/game/broadribb/nine-lives", test_no_life_and_no_flicker_at_nine);
    g_test_add_func("/game/broadribb/intermission", test_intermission_gives_its_life_at_the_start);
}
