/* Behaviour that looks like a mistake and must be kept, because replays made with GDash depend on
 * it. */
#include "tests/sim/sketch.h"

static const Example examples[] = {
    {"/sim/quirk/moved-player-still-ignites-flies", "", "W pW/WQWW/WWWW", "l", "W**W/W*WW/WWWW"},
    {"/sim/quirk/moved-armed-player-does-not", "z=GUYBOMB", "W zW/WQWW/WWWW", "l",
     "Wz W/WoWW/WWWW"},
    {"/sim/quirk/twinless-element-acts-again-ahead-of-the-scan", "z=WATER;1=WATER1;2=WATER2",
     "W z W", ".", "W1z2W"},
    {"/sim/quirk/returning-wall-is-brick-and-buries-a-player",
     "h=PNEUMATIC_HAMMER;PneumaticHammer.wallsreappear=true;PneumaticHammer.wallsreappearframes=4;"
     "PneumaticHammer.frames=1",
     "ph W/WWMW/WWWW", "r R . r d . .", "   W/WWwW/WWWW"},
    {"/sim/quirk/only-three-chains-are-shortened",
     "1=SCANN_BOULDER;2=EXPLOSION0;3=BOULDERBIRTH0;4=BOULDERBIRTH1", "123/WWW", ".", "r*4/WWW"},
    {"/sim/quirk/armed-player-destroys-a-switch", "z=GUYBOMB;1=BITERSWITCH", "z1W", "r", " zW"},
    {"/sim/quirk/armed-player-leaves-no-dirt-for-a-clock", "z=GUYBOMB;t=CLOCK", "ztW", "r", " zW"},
    {"/sim/quirk/snapping-space-leaves-the-snap-effect", "SnapEffect=WALL", "p W", "R", "pwW"},
    {"/sim/quirk/gravity-switch-with-no-delay-does-nothing",
     "GravitationSwitchActive=true;GravitationChangeDelay=0;z=GRAVITY_SWITCH", "pzWr W/WWWWWW",
     "r .9", "pzWr W/WWWWWW"},
    {"/sim/quirk/falling-wall-looks-down-under-any-gravity",
     "z=FALLINGWALL;1=FALLINGWALLf;Gravitation=right", "z W/ WW/pWW", ".", " 1W/ WW/pWW"},
    {"/sim/quirk/falling-wall-ignores-a-launcher", "z=FALLINGWALL;1=GUYROCKETLAUNCER", "z/ /1/W",
     ".3", "z/ /1/W"},
    {"/sim/quirk/bladder-needs-the-far-slope", "z=BLADDERd8;1=BLADDERd1;2=WALLSLOPEDDOWNLEFT",
     " 2W/ zW/WWW", ".", " 2W/ 1W/WWW"},
    {"/sim/quirk/bladder-slides-right-and-rises-at-once", "z=BLADDERd8;1=BLADDERd1",
     "Ww W/Wz W/WWWW", ".", "Ww1W/W  W/WWWW"},
    {"/sim/quirk/broken-scan-converts-free-amoeba",
     "MagicWallProperties.breakscan=true;MagicWallProperties.convertamoeba=false;AmoebaGrowthProb="
     "0 0",
     "rWW/ WW/MWW/Wa./WWW", ".2", " WW/ WW/MWW/Wd./WWW"},
    {"/sim/quirk/lava-keeps-a-wall-from-its-second-side", "", "Lx W", ".3", "Lx W"},
    {"/sim/quirk/swelling-bladder-stays-under-slime", "z=BLADDERd1", "W/ /s/z", ".3", "W/ /s/z"},
    {"/sim/quirk/second-blast-puts-nitro-out", "z=NITRO;1=NITROtriggered;2=NITROEXPLOSION1",
     "W1z1.W/WWWWWW", ".", "W2222W/WWWWWW"},
};

static void test_exit_as_time_runs_out(void)
{
    const char *lines = "CaveTime=1;FrameTime=500;HatchingDelay=1;1=OUTBOXopen";
    g_autoptr(CwState) in_time = sketch_run(lines, "p1W", ". r");
    g_autoptr(CwState) too_late = sketch_run(lines, "p1W", ". . r");
    g_assert_cmpint(vars_of(in_time)->status, ==, CW_STATUS_EXITED);
    g_assert_cmpint(vars_of(too_late)->status, ==, CW_STATUS_TIMEOUT);
}

static void test_never_hatches(void)
{
    g_autoptr(CwState) state = sketch_run("HatchingDelay=0", "PW", ".200");
    g_assert_false(vars_of(state)->hatched);
}

static void test_no_diamonds_needed(void)
{
    g_autoptr(CwState) state =
        sketch_run("HatchingDelay=1;DiamondsRequired=-5", "pdX/WWW", ". r .");
    g_assert_cmpint(vars_of(state)->diamonds, ==, 1);
    g_assert_false(vars_of(state)->exit_open);
}

static void test_snapping_the_exit(void)
{
    g_autoptr(CwState) state = sketch_run("1=OUTBOXopen", "p1W", "R");
    g_assert_cmpint(vars_of(state)->status, ==, CW_STATUS_EXITED);
}

/* Under seed 0 the first roll of a million is 136044. */
static void test_acid_spreads_on_an_equal_roll(void)
{
    g_autoptr(CwState) equal = sketch_run("z=ACID;AcidProperties=DIRT 0.136044", "z.W", ".");
    g_autoptr(CwState) below = sketch_run("z=ACID;AcidProperties=DIRT 0.136043", "z.W", ".");
    g_autoptr(CwState) push = sketch_run("PushingBoulderProb=0.136044", "pr W/WWWW", "r");
    g_assert_cmpint(cw_state_get_element(equal, 1, 0), ==, CW_ELEMENT_ACID);
    g_assert_cmpint(cw_state_get_element(below, 1, 0), ==, CW_ELEMENT_DIRT);
    g_assert_cmpint(cw_state_get_element(push, 1, 0), ==, CW_ELEMENT_BOULDER);
}

static void test_certain_push_draws(void)
{
    g_autoptr(CwState) state = sketch_run("z=WAITINGBOULDER", "pz W/WWWW", "r");
    g_assert_cmpuint(cw_state_count_draws(state), ==, 1);
}

static void test_forgotten_costs(void)
{
    const char *lines = "CaveScheduling=plck;l=CONVEYORLEFT;z=CONVEYORRIGHT";
    g_autoptr(CwState) left = sketch_run(lines, "llllllll", ".");
    g_autoptr(CwState) right = sketch_run(lines, "zzzzzzzz", ".");
    g_assert_cmpint(vars_of(left)->duration_ms, ==, 67);
    g_assert_cmpint(vars_of(right)->duration_ms, ==, 65);
}

void add_quirk_tests(void)
{
    add_examples(examples, G_N_ELEMENTS(examples));
    g_test_add_func("/sim/quirk/exit-as-time-runs-out-fails", test_exit_as_time_runs_out);
    g_test_add_func("/sim/quirk/countdown-of-zero-never-hatches", test_never_hatches);
    g_test_add_func("/sim/quirk/no-diamonds-needed-never-opens", test_no_diamonds_needed);
    g_test_add_func("/sim/quirk/snapping-the-exit-wins", test_snapping_the_exit);
    g_test_add_func("/sim/quirk/acid-spreads-on-an-equal-roll", test_acid_spreads_on_an_equal_roll);
    g_test_add_func("/sim/quirk/certain-push-still-draws", test_certain_push_draws);
    g_test_add_func("/sim/quirk/one-belt-costs-nothing", test_forgotten_costs);
}
