/* The stages of an attempt. */
#include "tests/game/tests.h"

static const CwVariables *variables(const Session *session)
{
    return cw_state_get_variables(session->view->state);
}

static void test_stages_take_their_ticks(void)
{
    g_autoptr(Session) session = session_new(CAVE("", CORRIDOR), 1);
    g_assert_cmpint(session->view->covered[0], ==, 1);
    g_assert_cmpint(session_reach(session, CW_STAGE_RUN, CW_INPUT_NONE), ==, 70);
    g_assert_null(session->view->covered);
    g_assert_cmpint(variables(session)->frame, ==, 0);
    g_assert_cmpint(session->heard[CW_SOUND_COVER], >, 0);

    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session->heard[CW_SOUND_FINISHED], ==, 1);
    g_assert_cmpint(session_reach(session, CW_STAGE_PAUSE, CW_INPUT_NONE), ==, 20);
    g_assert_cmpint(session->heard[CW_SOUND_TICK_9], ==, 1);
    g_assert_cmpint(session_reach(session, CW_STAGE_COVER, CW_INPUT_NONE), ==, 98);
    g_assert_cmpint(session_reach(session, CW_STAGE_UNCOVER, CW_INPUT_NONE), ==, 9);
    g_assert_cmpint(session->caves_loaded, ==, 2);
}

static void test_story_waits_for_fire_once(void)
{
    g_autoptr(Session) session = session_new(CAVE("Story=Once\n", CORRIDOR), 1);
    for (int i = 0; i < 500; i++)
        session_tick(session);
    g_assert_cmpint(session->view->stage, ==, CW_STAGE_STORY);
    g_assert_cmpint(session_reach(session, CW_STAGE_UNCOVER, CW_INPUT_FIRE), ==, 1);
    g_assert_cmpint(session_reach(session, CW_STAGE_RUN, CW_INPUT_FIRE), ==, 70);
    session_lose(session);
    g_assert_cmpint(session->view->stage, ==, CW_STAGE_UNCOVER);
}

static void test_long_bonus_goes_in_nines(void)
{
    g_autoptr(Session) session = session_new(CAVE("CaveTime=87\nTimeValue=3\n", CORRIDOR), 1);
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session_reach(session, CW_STAGE_PAUSE, CW_INPUT_NONE), ==, 3 + 60);
    g_assert_cmpint(session->first->score, ==, 10 + 3 * 87);
    g_assert_cmpint(session->last_attempt->score, ==, session->first->score);
}

static void test_skipped_bonus_pays_in_full(void)
{
    g_autoptr(Session) session = session_new(CAVE("CaveTime=400\nTimeValue=3\n", CORRIDOR), 1);
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session_reach(session, CW_STAGE_PAUSE, CW_INPUT_FIRE), ==, 1);
    g_assert_cmpint(session->first->score, ==, 1210);
    g_assert_cmpint(session->first->lives, ==, 5);
}

static void test_fire_counts_sixteen_frames_after_death(void)
{
    g_autoptr(Session) session = session_new(CAVE("", TRAP), 1);
    session->input = CW_DIRECTION_DOWN;
    while (cw_state_get_death(session->view->state)->cause == CW_DEATH_NONE)
        session_tick(session);
    int lost = variables(session)->frame;
    int time_left = variables(session)->time_left_ms;

    session_reach(session, CW_STAGE_COVER, CW_INPUT_FIRE);
    g_assert_cmpint(variables(session)->frame, ==, lost - 1 + 16);
    g_assert_cmpint(variables(session)->time_left_ms, <, time_left);
    g_assert_false(session->last_attempt->success);
    g_assert_cmpint(session->first->lives, ==, 2);
}

static void test_frames_stop_when_time_is_up(void)
{
    g_autoptr(Session) session = session_new(CAVE("CaveTime=1\n", CORRIDOR), 1);
    for (int i = 0; i < 500; i++)
        session_tick(session);
    g_assert_cmpint(variables(session)->status, ==, CW_STATUS_TIMEOUT);
    g_assert_cmpint(variables(session)->frame, ==, 12);
    g_assert_cmpint(session->view->stage, ==, CW_STAGE_RUN);
    session_reach(session, CW_STAGE_COVER, CW_INPUT_FIRE);
    g_assert_cmpint(session->first->lives, ==, 2);
}

static void test_tiles_flash_for_one_frame(void)
{
    g_autoptr(Session) session = session_new(CAVE("", CORRIDOR), 1);
    session->input = CW_DIRECTION_RIGHT;
    while (!variables(session)->exit_open)
        session_tick(session);
    int opened = variables(session)->frame;
    while (variables(session)->frame == opened) {
        g_assert_true(session->view->flash);
        session_tick(session);
    }
    g_assert_false(session->view->flash);
}

static void test_attempts_are_recorded_with_new_seeds(void)
{
    g_autoptr(Session) session = session_new(CAVE("", CORRIDOR), 1);
    session_lose(session);
    gint32 first_seed = session->last_attempt->seed;
    session_win(session);

    const CwReplay *win = session->last_attempt;
    CwRun run = cw_replay_play(win, cw_pack_get_cave(session->pack, 0), NULL, NULL);
    g_assert_cmpint(win->seed, !=, first_seed);
    g_assert_cmpint(run.outcome, ==, CW_OUTCOME_EXITED);
    g_assert_cmpint(run.end.frame, ==, cw_replay_count_frames(win));
    g_assert_cmpint(run.score, ==, win->score);
    g_assert_cmpint(run.checksum, ==, win->checksum);
}

/* However real time is cut up, a minute of it is a minute of the cave's own frames. */
static void test_clock_does_not_drift(gconstpointer timing)
{
    g_autofree char *pack = g_strdup_printf(CAVE("CaveTime=200\n%s", CORRIDOR), (char *)timing);
    g_autoptr(Session) session = session_new(pack, 1);
    while (!variables(session)->hatched)
        session_tick(session);

    gint64 passed_us = 0;
    while (passed_us < G_TIME_SPAN_MINUTE) {
        int piece_us = g_test_rand_int_range(1, 60000);
        cw_game_advance(session->game, piece_us, 1);
        passed_us += piece_us;
    }
    g_assert_cmpint(ABS(variables(session)->time_played_ms - passed_us / 1000), <=,
                    variables(session)->duration_ms);
}

static void test_no_time_limit_pays_no_bonus(void)
{
    g_autoptr(Session) session = session_new(CAVE("NoTimeLimit=true\n", CORRIDOR), 1);
    for (int i = 0; i < 1000; i++)
        session_tick(session);
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    g_assert_cmpint(session_reach(session, CW_STAGE_PAUSE, CW_INPUT_NONE), ==, 1);
    g_assert_cmpint(session->first->score, ==, 10);
}

static void test_clock_that_counts_up_costs_points(void)
{
    g_autoptr(Session) session =
        session_new(CAVE("ReverseTime=true\nDiamondValue=100\nTimeValue=3\n", CORRIDOR), 1);
    g_assert_cmpint(session->view->clock, ==, 0);
    while (session->view->clock < 5)
        session_tick(session);
    session_win(session);
    g_assert_cmpint(session->first->score, <=, 100 - 3 * 5);
    g_assert_cmpint(session->first->score, ==, session->last_attempt->score);
}

void add_flow_tests(void)
{
    g_test_add_func("/game/flow/stages-take-their-ticks", test_stages_take_their_ticks);
    g_test_add_func("/game/flow/story-waits-for-fire-once", test_story_waits_for_fire_once);
    g_test_add_func("/game/flow/long-bonus-goes-in-nines", test_long_bonus_goes_in_nines);
    g_test_add_func("/game/flow/skipped-bonus-pays-in-full", test_skipped_bonus_pays_in_full);
    g_test_add_func("/game/flow/fire-after-death", test_fire_counts_sixteen_frames_after_death);
    g_test_add_func("/game/flow/frames-stop-when-time-is-up", test_frames_stop_when_time_is_up);
    g_test_add_func("/game/flow/tiles-flash-for-one-frame", test_tiles_flash_for_one_frame);
    g_test_add_func("/game/flow/recording", test_attempts_are_recorded_with_new_seeds);
    g_test_add_data_func("/game/flow/no-drift/ms", "FrameTime=137\n", test_clock_does_not_drift);
    g_test_add_data_func("/game/flow/no-drift/fast", "FrameTime=15\n", test_clock_does_not_drift);
    g_test_add_data_func("/game/flow/no-drift/bd1-pal",
                         "CaveScheduling=bd1\nCaveDelay=12\nPALTiming=true\n",
                         test_clock_does_not_drift);
    g_test_add_func("/game/flow/no-time-limit", test_no_time_limit_pays_no_bonus);
    g_test_add_func("/game/flow/clock-counts-up", test_clock_that_counts_up_costs_points);
}
