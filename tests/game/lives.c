/* Lives, turns and the order of caves. */
#include "tests/game/tests.h"

#define PLAIN CAVE("", CORRIDOR)
#define INTERMISSION(attributes) CAVE("Intermission=true\n" attributes, CORRIDOR)

static void test_game_ends_with_the_last_life(void)
{
    g_autoptr(Session) session = session_new("Lives=4 9\n" PLAIN PLAIN, 1);
    for (int lives = 4; lives > 1; lives--) {
        g_assert_cmpint(session->first->lives, ==, lives);
        session_lose(session);
        g_assert_cmpuint(session->first->cave, ==, 0);
    }
    session_reach(session, CW_STAGE_RUN, CW_INPUT_NONE);
    cw_game_give_up(session->game);
    g_assert_cmpint(session_reach(session, CW_STAGE_OVER, CW_INPUT_NONE), ==, 98 + 9);
}

static void test_level_rises_only_if_levels_differ(void)
{
    g_autoptr(Session) alike = session_new(PLAIN PLAIN, 1);
    g_autoptr(Session) graded = session_new(PLAIN CAVE("CaveTime=20 19 18 17 16\n", CORRIDOR), 1);
    for (int win = 1; win <= 12; win++) {
        session_win(alike);
        session_win(graded);
        g_assert_cmpuint(graded->first->cave, ==, win % 2);
        g_assert_cmpint(graded->first->level, ==, MIN(1 + win / 2, 5));
        g_assert_cmpint(alike->first->level, ==, 1);
    }
}

static void test_one_bonus_life_for_one_addition(void)
{
    g_autoptr(Session) session =
        session_new("BonusLife=200\n" CAVE("DiamondValue=700\n", CORRIDOR), 1);
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session->first->lives, ==, 4);
    g_assert_cmpint(session->heard[CW_SOUND_BONUS_LIFE], ==, 1);
    g_assert_cmpint(session->view->sparkle_ms, >, 3500);
    session_reach(session, CW_STAGE_COVER, CW_INPUT_NONE);
    g_assert_cmpint(session->view->sparkle_ms, ==, 0);
}

static void test_sparkle_even_at_the_maximum(void)
{
    g_autoptr(Session) session = session_new("Lives=3 3\n" CAVE("DiamondValue=500\n", CORRIDOR), 1);
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session->first->lives, ==, 3);
    g_assert_cmpint(session->view->sparkle_ms, >, 0);
    g_assert_cmpint(session->heard[CW_SOUND_BONUS_LIFE], ==, 1);
}

static void test_intermissions(void)
{
    g_autoptr(Session) session = session_new(INTERMISSION("") INTERMISSION("") INTERMISSION(
                                                 "IntermissionProperties.instantlife=true\n"
                                                 "IntermissionProperties.rewardlife=false\n") PLAIN,
                                             1);
    session_lose(session);
    g_assert_cmpint(session->first->lives, ==, 3);
    g_assert_cmpuint(session->first->cave, ==, 1);
    session_win(session);
    g_assert_cmpint(session->first->lives, ==, 3 + 1 + 1);
    g_assert_cmpint(session->view->sparkle_ms, ==, 0);
    session_win(session);
    g_assert_cmpint(session->first->lives, ==, 5);
    g_assert_cmpint(session->heard[CW_SOUND_BONUS_LIFE], ==, 0);
}

static void test_two_players_take_turns(void)
{
    g_autoptr(Session) session = session_new(PLAIN CAVE("DiamondValue=500\n", CORRIDOR) PLAIN, 2);
    const CwStanding *second = &session->view->standings[1];
    session_win(session);
    session_win(session);
    g_assert_cmpint(session->view->turn, ==, 0);
    g_assert_cmpint(session->last_attempt->players, ==, 1);

    static const int turns[] = {0, 1, 0, 1, 0, 1, 0};
    for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
        g_assert_cmpint(session->view->turn, ==, turns[i]);
        g_assert_true(session->view->cave == cw_pack_get_cave(session->pack, turns[i] ? 0 : 2));
        session_lose(session);
    }
    g_assert_cmpint(session->view->stage, ==, CW_STAGE_OVER);
    g_assert_cmpint(session->first->score, ==, 550);
    g_assert_cmpint(second->score, ==, 0);
}

static void test_single_life(void)
{
    g_autoptr(Session) session =
        session_new(CAVE("SingleLife=true\nDiamondValue=600\n", CORRIDOR), 1);
    session_win(session);
    g_assert_cmpint(session->first->lives, ==, 1);
    g_assert_cmpint(session->heard[CW_SOUND_BONUS_LIFE], ==, 0);
    session_lose(session);
    g_assert_cmpint(session->view->stage, ==, CW_STAGE_OVER);
}

void add_lives_tests(void)
{
    g_test_add_func("/game/lives/game-over", test_game_ends_with_the_last_life);
    g_test_add_func("/game/lives/next-level", test_level_rises_only_if_levels_differ);
    g_test_add_func("/game/lives/one-for-one-addition", test_one_bonus_life_for_one_addition);
    g_test_add_func("/game/lives/sparkle-at-the-maximum", test_sparkle_even_at_the_maximum);
    g_test_add_func("/game/lives/intermissions", test_intermissions);
    g_test_add_func("/game/lives/two-players", test_two_players_take_turns);
    g_test_add_func("/game/lives/single-life", test_single_life);
}
