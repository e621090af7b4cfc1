/* Frame durations, timers and score. */
#include "tests/sim/sketch.h"

/* Three fireflies and three boulders cost 1620 microseconds, and animating fireflies 2600. */
static void test_timing_models(void)
{
    static const struct {
        const char *lines;
        int duration_ms;
    } models[] = {
        {"FrameTime=123", 123},
        {"CaveScheduling=bd1;CaveDelay=3", 88 + 10 + 4},
        {"CaveScheduling=bd1;CaveDelay=-1", 88 - 4 + 4},
        {"CaveScheduling=bd1;CaveDelay=3;Intermission=true", 60 + 10 + 4},
        {"CaveScheduling=bd1atari;CaveDelay=3", 74 + 9 + 1},
        {"CaveScheduling=bd1atari;CaveDelay=3;Intermission=true", 65 + 8 + 1},
        {"CaveScheduling=bd2;CaveDelay=3", 60 + 4},
        {"CaveScheduling=bd2;CaveDelay=9", 180},
        {"CaveScheduling=plck", 65 + 1},
        {"CaveScheduling=bd2ckatari", 40 + 1},
        {"CaveScheduling=crdr7", 130 + 1},
        {"CaveScheduling=crdr7;PneumaticHammer.wallsreappear=true", 130 + 61},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++) {
        g_autoptr(CwState) state = sketch_start(models[i].lines, "QQQrrr/WWWWWW");
        g_assert_cmpint(vars_of(state)->duration_ms, ==, models[i].duration_ms);
        sketch_play(state, ".3");
        g_assert_cmpint(vars_of(state)->duration_ms, ==, models[i].duration_ms);
    }
}

static void test_pal_seconds(void)
{
    g_autoptr(CwState) state = sketch_run(
        "PALTiming=true;CaveTime=10;FrameTime=100;HatchingDelay=1;TimeValue=3", "pW", ".14");
    g_assert_cmpint(vars_of(state)->time_left_ms, ==, 12000 - 1300);
    g_assert_cmpint(cw_state_get_time_bonus(state), ==, 3 * 9);
}

static void test_clock_overflows(void)
{
    g_autoptr(CwState) state = sketch_run("t=CLOCK;CaveTime=990;BonusTime=30", "ptW", "r");
    g_assert_cmpint(vars_of(state)->time_left_ms, ==, 21000);
}

static void test_spare_diamonds(void)
{
    g_autoptr(CwState) state =
        sketch_run("DiamondsRequired=2;DiamondValue=5 20;k=SKELETON;SkeletonsWorthDiamonds=3",
                   "pdkW/WWWW", "r2");
    g_assert_cmpint(vars_of(state)->diamonds, ==, 4);
    g_assert_cmpint(vars_of(state)->score, ==, 5 + 5 + 20 + 20);
    g_assert_true(cw_state_get_events(state)->flash);
}

static void test_diamonds_counted_at_hatching(void)
{
    g_autoptr(CwState) state = sketch_run("DiamondsRequired=-1;HatchingDelay=2", "Pddd/WWWW", ".2");
    g_assert_cmpint(vars_of(state)->diamonds_needed, ==, 2);
}

static void test_dead_after_sixteen_frames(void)
{
    g_autoptr(CwState) state = sketch_run("", "pLW", "r .15");
    g_assert_cmpint(vars_of(state)->status, ==, CW_STATUS_ALIVE);
    sketch_play(state, ".");
    g_assert_cmpint(vars_of(state)->status, ==, CW_STATUS_DEAD);
}

static void test_doll_costs_time(void)
{
    g_autoptr(CwState) state =
        sketch_run("CaveTime=100;PenaltyTime=30;DummyProperties.penalty=true", ".R./.F./.W.", ".");
    g_assert_cmpint(vars_of(state)->time_left_ms, ==, 70000);
}

static void test_magic_wall_runs_out(void)
{
    g_autoptr(CwState) state = sketch_run("MagicWallTime=1;FrameTime=250", "R/M/ /W", ".3");
    g_assert_cmpint(vars_of(state)->magic_state, ==, CW_MAGIC_MILLING);
    sketch_play(state, ".");
    g_assert_cmpint(vars_of(state)->magic_state, ==, CW_MAGIC_SPENT);
}

static void test_creatures_reverse_by_the_clock(void)
{
    g_autoptr(CwState) state =
        sketch_run("HatchingDelay=1;FrameTime=500;EnemyDirectionProperties.time=1", "QW", ".2");
    g_assert_false(vars_of(state)->creatures_reversed);
    sketch_play(state, ".");
    g_assert_true(vars_of(state)->creatures_reversed);
}

void add_clock_tests(void)
{
    g_test_add_func("/sim/clocks/timing-models", test_timing_models);
    g_test_add_func("/sim/clocks/pal-seconds", test_pal_seconds);
    g_test_add_func("/sim/clocks/clock-overflows", test_clock_overflows);
    g_test_add_func("/sim/clocks/dead-after-sixteen-frames", test_dead_after_sixteen_frames);
    g_test_add_func("/sim/clocks/doll-costs-time", test_doll_costs_time);
    g_test_add_func("/sim/clocks/magic-wall-runs-out", test_magic_wall_runs_out);
    g_test_add_func("/sim/clocks/creatures-reverse", test_creatures_reverse_by_the_clock);
    g_test_add_func("/sim/score/spare-diamonds", test_spare_diamonds);
    g_test_add_func("/sim/score/diamonds-counted-at-hatching", test_diamonds_counted_at_hatching);
}
