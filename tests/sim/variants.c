/* Rules=broadribb, and the rules of the Boulder Caves dialect. */
#include "tests/sim/sketch.h"

#define NOTES "Rules=broadribb;FrameTime=500;HatchingDelay=1;1=GUYBIRTH1;4=GUYBIRTH4;"

static const Example examples[] = {
    {"/sim/broadribb/inbox-waits", NOTES, "PW", ".7", "PW"},
    {"/sim/broadribb/inbox-opens-as-the-cave-hatches", NOTES, "PW", ".8", "1W"},
    {"/sim/broadribb/birth-has-four-stages", NOTES, "PW", ".11", "4W"},
    {"/sim/broadribb/birth-ends", NOTES, "PW", ".12", "pW"},
    {"/sim/broadribb/stages-wait-for-hatching", NOTES, "14W", ".7", "14W"},
    {"/sim/broadribb/births-withstand-blasts", NOTES, "PR1/4Q./WWW", ".", "P*1/4**/WWW"},
    {"/sim/broadribb/gdash-births-do-not", "1=GUYBIRTH1", "PR1/1Q./WWW", ".", "***/***/WWW"},
    {"/sim/broadribb/falling-diamond-is-collected", NOTES, "pD/W /WW", "r", " p/W /WW"},
    {"/sim/broadribb/falling-diamond-is-snapped", NOTES, "pD/W /WW", "R", "p /W /WW"},
    {"/sim/broadribb/gdash-refuses-a-falling-diamond", "", "pD/W /WW", "r", "p /WD/WW"},
    {"/sim/dialect/every-push-moves-a-light-boulder", "z=LIGHTBOULDER;PushingBoulderProb=0 0",
     "pz  /WWWW", "r2", "  pz/WWWW"},
    {"/sim/dialect/closed-edges-are-steel", "OpenHorizontalBorders=false;OpenVerticalBorders=false",
     ". p/.r.", "r u", ". p/.r."},
    {"/sim/dialect/blast-stops-at-a-closed-edge",
     "OpenHorizontalBorders=false;OpenVerticalBorders=false", "R../p../...", ".", "**./**./**."},
    {"/sim/dialect/amoeba-waits-for-hatching", "AmoebaGrowsBeforeSpawn=false;AmoebaGrowthProb=1 1",
     "a../...", ".20", "a../..."},
};

static int count_frames_to_hatch(int level, CwStartFlags flags)
{
    g_autoptr(CwState) state = sketch_start_with(NOTES, "PW", level, flags);
    while (!vars_of(state)->hatched)
        cw_state_step(state, CW_INPUT_NONE);
    return vars_of(state)->frame;
}

static void test_wait(void)
{
    g_assert_cmpint(count_frames_to_hatch(1, CW_START_DEFAULT), ==, 2 * 4);
    g_assert_cmpint(count_frames_to_hatch(2, CW_START_DEFAULT), ==, 2 * 5);
    g_assert_cmpint(count_frames_to_hatch(3, CW_START_TWO_PLAYERS), ==, 2 * 6);
    g_assert_cmpint(count_frames_to_hatch(2, CW_START_TWO_PLAYERS), ==, 2 * 7);
}

static void test_no_time_limit(void)
{
    g_autoptr(CwState) state =
        sketch_run("NoTimeLimit=true;CaveTime=1;HatchingDelay=1", "pW", ".99");
    g_assert_cmpint(vars_of(state)->status, ==, CW_STATUS_ALIVE);
    g_assert_cmpint(cw_state_get_time_bonus(state), ==, 0);
}

static void test_clock_counts_up(void)
{
    g_autoptr(CwState) state =
        sketch_run("ReverseTime=true;ValueOfASecond=5;FrameTime=500;HatchingDelay=1", "pW", ".8");
    g_assert_cmpint(cw_state_get_time_bonus(state), ==, -15);
}

void add_variant_tests(void)
{
    add_examples(examples, G_N_ELEMENTS(examples));
    g_test_add_func("/sim/broadribb/wait", test_wait);
    g_test_add_func("/sim/dialect/no-time-limit", test_no_time_limit);
    g_test_add_func("/sim/dialect/clock-counts-up", test_clock_counts_up);
}
