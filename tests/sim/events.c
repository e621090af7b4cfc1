/* Sounds, deaths, and how a played replay ends. */
#include "tests/sim/sketch.h"

#define CHALICE "HatchingDelay=1;Room=a 0 0 2 1;Room=b 3 0 4 1;Prop=c CHALICE 1 0 home:b"

static void test_sounds(void)
{
    static const struct {
        const char *lines;
        const char *rows;
        const char *moves;
        CwSound heard;
    } cases[] = {
        {"", "p.W", "r", CW_SOUND_DIG},
        {"", "pdR/WWW", "r", CW_SOUND_DIAMOND_TAKEN},
        {"", "DR/WW", ".", CW_SOUND_BOULDER},
        {"Stone.sound=false", "DR/WW", ".", CW_SOUND_DIAMOND},
        {"", "R../MMM/...", ".9", CW_SOUND_MAGIC_WALL},
        {"HatchingDelay=1;AmoebaGrowthProb=0 0;MagicWallProperties.convertamoeba=false",
         "Ra./MMM/...", ".9", CW_SOUND_AMOEBA_AND_MAGIC_WALL},
        {"z=WATER", "WzLW", ".9", CW_SOUND_LAVA},
        {"HatchingDelay=1;CaveTime=4;FrameTime=500", "pW", ".2", CW_SOUND_TICK_6},
        {"HatchingDelay=1;CaveTime=1;FrameTime=500", "p..W", ". r2", CW_SOUND_TIME_OUT},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CwState) state = sketch_run(cases[i].lines, cases[i].rows, cases[i].moves);
        g_assert_cmpint(cw_state_get_events(state)->sounds[cw_sound_get_slot(cases[i].heard)], ==,
                        cases[i].heard);
    }
    g_assert_cmpint(cw_sound_get_rank(CW_SOUND_DIAMOND_TAKEN), >,
                    cw_sound_get_rank(CW_SOUND_BOULDER));
}

static CwRun play(CwState *state, const char *moves)
{
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    gsize column = 0;
    g_assert_true(cw_replay_parse_moves(replay, moves, -1, FALSE, &column, NULL));
    return cw_state_play(state, replay, NULL, NULL);
}

static void test_endings(void)
{
    static const struct {
        const char *lines;
        const char *rows;
        const char *moves;
        const char *outcome;
        const char *words;
    } cases[] = {
        {"", "WRW/WpW/WWW", ".", "dead", "crushed by a boulder at 1,1"},
        {"", "WpCW/WWWW", ".", "dead", "caught by a butterfly at 1,0"},
        {"", "WRWW/WQWW/WWpW/WWWW", ".", "dead", "blown up by an exploding fly at 2,2"},
        {"", "pLW", "r", "dead", "sunk in lava at 1,0"},
        {"", "pWFQW", ".2", "dead", "killed through the voodoo doll at 0,0"},
        {"z=ACID;AcidProperties=GUY 1", "pzW", ".", "dead", "dissolved by acid at 0,0"},
        {"", "pW", ". k", "dead", "given up at 0,0"},
        {"", ".W", ".", "dead", "there was no player"},
        {"", "PW", ".", "unfinished", "the moves ran out at 0,0; the player was not born yet"},
        {"HatchingDelay=1;DiamondsRequired=12", "pdW/WWW", "r", "unfinished",
         "the moves ran out at 1,0; the exit was still shut: 1 of 12 diamonds"},
        {"HatchingDelay=1;DiamondsRequired=1;CaveTime=1", "pdW/WWW", "r99", "timeout",
         "time ran out at 1,0; the exit was open"},
        {"HatchingDelay=1;DiamondsRequired=1;z=OUTBOXopen", "p.z/WWW", "r", "unfinished",
         "the moves ran out at 1,0; the exit was open"},
        {CHALICE, "p...W/WWWWW", "r", "unfinished",
         "the moves ran out at 1,0; no chalice had been brought home"},
        {CHALICE, "p...W/WWWWW", "r3", "exited", "brought the chalice home at 3,0"},
        {"DiamondsRequired=1", "pdX/WWW", "r9", "exited", "reached the exit at 2,0"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CwState) state = sketch_start(cases[i].lines, cases[i].rows);
        CwRun run = play(state, cases[i].moves);
        g_autofree char *words = cw_run_describe(&run);
        g_assert_cmpstr(cw_outcome_get_name(run.outcome), ==, cases[i].outcome);
        g_assert_cmpstr(words, ==, cases[i].words);
    }
}

static void test_win_is_measured(void)
{
    g_autoptr(CwState) state = sketch_start(
        "DiamondsRequired=1;DiamondValue=7;CaveTime=10;FrameTime=100;HatchingDelay=1", "p.dX/WWWW");
    CwRun run = play(state, "r9");
    g_assert_cmpint(run.end.frame, ==, 3);
    g_assert_cmpint(run.exit_open_frame, ==, 2);
    g_assert_cmpint(run.real_ms, ==, 300);
    g_assert_cmpint(run.score, ==, 7 + 10);
}

static void test_fire_ends_playback_when_dead(void)
{
    g_autoptr(CwState) state = sketch_start("", "pLW");
    g_assert_cmpint(play(state, "r F99").end.frame, ==, 17);
}

void add_event_tests(void)
{
    g_test_add_func("/sim/events/sounds", test_sounds);
    g_test_add_func("/sim/playback/endings", test_endings);
    g_test_add_func("/sim/playback/win-is-measured", test_win_is_measured);
    g_test_add_func("/sim/playback/fire-ends-it-when-dead", test_fire_ends_playback_when_dead);
}
