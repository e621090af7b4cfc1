/* What clean, hand-typed and foreign files mean. None of them has a fault. */
#include "bdcff/drawing.h"
#include "tests/bdcff/tests.h"

typedef struct {
    const char *name;
    const char *text;
    const char *attribute;
    gint32 value;       /* on level 3 */
    const char *faults; /* NULL for none */
} Reading;

static const Reading readings[] = {
    {"default", "[cave]", "frame_ms", 140},
    {"last-word-serves-later-levels", "[cave]\nCaveTime=90 80", "cave_time", 80},
    {"missing-position-is-kept", "DiamondValue=1 7\n[cave]\nDiamondValue=3",
     "points_per_spare_diamond", 7},
    {"later-line-wins", "[cave]\nCaveTime=1\nCaveTime=2", "cave_time", 2},
    {"fraction-is-dropped", "[cave]\nCaveTime=12.9", "cave_time", 12},
    {"outside-the-sliders", "[cave]\nCaveTime=5000", "cave_time", 5000},
    {"seed-of-32-bits", "[cave]\nRandSeed=2000000000", "fill_seed", 2000000000},
    {"chance", "[cave]\nPushingBoulderProb=.0000015", "push_chance", 2},
    {"ratio-of-later-size", "[cave]\nAmoebaThreshold=0.5\nSize=10 10", "amoeba_threshold", 50},
    {"ratio-of-game-size", "AmoebaThreshold=0.5\nSize=4 4\n[cave]\nSize=10 10", "amoeba_threshold",
     8},
    {"effect-is-plain", "[cave]\nEffect=ACIDEffect EXPLOSION0", "acid_leaves",
     CW_ELEMENT_EXPLOSION_1},
    {"effect-as-key", "[cave]\nACIDEffect=NUT", "acid_leaves", CW_ELEMENT_NUT},
    {"older-effect", "[cave]\nEffect=BOUNCING_BOULDER WALL2", "boulder_lands_as",
     CW_ELEMENT_STEEL_FRAGILE},
    {"older-amoeba", "[cave]\nAmoebaProperties=NUT CLOCK", "amoeba_trapped_becomes",
     CW_ELEMENT_CLOCK},
    {"older-snap", "[cave]\nSnapExplosions=yes", "snap_leaves", CW_ELEMENT_EXPLOSION_1},
    {"older-timing", "[cave]\nBD1Scheduling=true\nCaveDelay=3", "timing", CW_TIMING_BD1},
    {"older-timing-needs-plck", "[cave]\nBD1Scheduling=true", "timing", CW_TIMING_MS},
    {"engine", "[cave]\nEngine=bd2", "cave_delay", 7},
    {"engine-comes-first", "[cave]\nPALTiming=false\nEngine=BD1", "pal_timing", FALSE},
    {"game-beats-its-engine", "[game]\nPALTiming=false\nEngine=BD1\n[cave]", "pal_timing", FALSE},
    {"engine-beats-game-effect", "Effect=DIRT WALL\nEngine=1stB\n[cave]", "dirt_shown_as",
     CW_ELEMENT_DIRT2},
    {"game-has-no-side-effects", "CaveDelay=4\n[cave]", "timing", CW_TIMING_MS},
    {"default-after-the-caves", "[cave]\n[/cave]\nCaveTime=5", "cave_time", 5,
     "3:1 warning late-default"},
    {"frame-time-beats-delay", "[cave]\nFrameTime=99\nCaveDelay=4", "timing", CW_TIMING_MS},
    {"scheduling-has-last-word", "[cave]\nCaveScheduling=bd2\nFrameTime=99", "timing",
     CW_TIMING_BD2},
    {"slime-by-chance", "[cave]\nSlimePermeability=0.5", "slime_predictable", FALSE},
    {"mask-beats-chance", "[cave]\nSlimePermeabilityC64=1\nSlimePermeability=1",
     "slime_predictable", TRUE},
    {"three-colours", "[cave]\nColors=Red Cyan Blue", "colour_slime", CW_COLOUR_C64(2)},
    {"four-colours", "[cave]\nColors=Red Cyan Blue Lt.Blue", "colour_amoeba", CW_COLOUR_C64(14)},
    {"view-is-ordered-and-cut", "[cave]\nSize=9 9 20 0 3 3", "view_right", 8},
    {"large-cave-is-all-visible", "[cave]\nSize=60 30", "view_right", 59},
    {"small-map-is-padded", "[cave]\n[map]\nPX\n", "width", 40},
    {"small-map-alone-is-visible", "[cave]\n[map]\nPX\n", "view_right", 1},
    {"grid-grows-to-the-map", "[cave]\n[map]\n.........................................\n.",
     "width", 41},
    {"old-intermission", "[cave]\nIntermission=true\nSize=20 12", "width", 40},
    {"new-intermission", "Version=0.5\n[cave]\nIntermission=true\nSize=20 12", "width", 20},
    {"default-size", "CaveSize=7 7\nIntermissionSize=5 5\n[cave]", "width", 7},
    {"intermission-size", "CaveSize=7 7\nIntermissionSize=5 5\n[cave]\nIntermission=1\n[map]\nP",
     "width", 5},
    {"hand-typed", "\xef\xbb\xbf [ CAVE ] ; one\r\n  ; two\r\n\tcavetime =\t1  2   3 ; three\r\n",
     "cave_time", 3},
    {"frame-rate", "[cave]\nTargetFps=7.0\nFrameTime=50", "frame_ms", 143},
    {"frame-rate-beats-delay", "[cave]\nTargetFps=7\nCaveDelay=3", "timing", CW_TIMING_MS},
    {"not-given", "[cave]\nAmoebaLimit=-1\nAmoebaThreshold=0.5", "amoeba_threshold", 440},
    {"amoeba-limit", "[cave]\nAmoebaLimit=9\nAmoebaThreshold=0.5", "amoeba_threshold", 9},
    {"slime-grade", "[cave]\nKrisszSlimePermeability=3\nSlimePermeability=1", "slime_pass_mask",
     56},
    {"dialect-shifts-lines", "[cave]\nSingleLife=false", "line_shift", TRUE},
    {"dialect-yields-to-game", "BorderProperties.lineshift=0\n[cave]\nSingleLife=0", "line_shift",
     FALSE},
    {"dialect-closes-the-ends", "[cave]\nSingleLife=false", "ends_join", FALSE},
    {"either-key-joins-the-ends", "[cave]\nOpenVerticalBorders=1\nBorderProperties.wraparound=0",
     "ends_join", TRUE},
    {"extra-value", "[cave]\nDiamondExtraValue=4\nDiamondValue=1 2", "points_per_spare_diamond", 4},
};

static void test_reading(gconstpointer data)
{
    const Reading *row = data;
    g_autoptr(CwPack) pack = load_text(row->text);
    g_autofree char *faults = describe_faults(pack);
    g_assert_cmpstr(faults, ==, row->faults != NULL ? row->faults : "");
    g_assert_cmpint(get_value(pack, row->attribute, 3), ==, row->value);
    assert_text(pack, row->text);
    assert_tidies_well(pack);
}

typedef struct {
    const char *name;
    const char *text;
    CwElement element; /* at 1,1 on level 2 */
} Cell;

static const Cell cells[] = {
    {"built-in", "[cave]\n[map]\n..\n\n.q", CW_ELEMENT_FIREFLY_DOWN},
    {"short-row", "[cave]\nInitialBorder=LAVA\n[map]\n..\n.", CW_ELEMENT_LAVA},
    {"row-of-spaces", "[cave]\n[map]\n..\n  \n..", CW_ELEMENT_SPACE},
    {"code-defined-later", "[cave]\n[map]\n..\n.r\n[/cave]\n[mapcodes]\nr=NUT", CW_ELEMENT_NUT},
    {"code-defined-in-a-cave", "[cave]\n[map]\n..\n.=\n[cave]\n[mapcodes]\n==NUT", CW_ELEMENT_NUT},
    {"defined-as-unknown", "[mapcodes]\n? = UNKNOWN\n[cave]\n[map]\n..\n.?", CW_ELEMENT_UNKNOWN},
    {"two-characters", "[mapcodes]\n. =DIRT\nnt=NUT\nLength=2\n[cave]\n[map]\n. . \n. nt",
     CW_ELEMENT_NUT},
    {"dialect-firefly", "[cave]\nSingleLife=1\n[map]\n..\n.q", CW_ELEMENT_FIREFLY_RIGHT},
    {"dialect-from-game", "TargetFps=7\n[cave]\n[map]\n..\n.*", CW_ELEMENT_LIGHT_BOULDER},
    {"codes-beat-the-dialect", "[mapcodes]\n%=NUT\n[cave]\nSingleLife=1\n[map]\n..\n.%",
     CW_ELEMENT_NUT},
    {"random-fill-shows", "[cave]\nInitialFill=NUT\n[map]\n..\n.-", CW_ELEMENT_NUT},
    {"level-block", "[cave]\n[objects]\n[Level=1,3]\nPoint=1 1 NUT", CW_ELEMENT_DIRT},
    {"block-ends", "[cave]\n[objects]\n<Level=1>\n</level>\nPoint=1 1 NUT", CW_ELEMENT_NUT},
};

static void test_cell(gconstpointer data)
{
    const Cell *row = data;
    g_autoptr(CwPack) pack = load_text(row->text);
    g_autoptr(CwGrid) grid = cw_cave_draw(cw_pack_get_cave(pack, 0), 2, 0, NULL);
    g_autofree char *faults = describe_faults(pack);
    g_assert_cmpstr(faults, ==, "");
    g_assert_cmpint(cw_grid_get(grid, 1, 1), ==, row->element);
    assert_tidies_well(pack);
}

static void test_texts(void)
{
    g_autoptr(CwPack) pack = load_text("[game]\nName=Pack\nAuthor=Ada\nLives=5\n[cave]\n"
                                       "Name= a=b ; c \nStory=one\\ntwo\\041\\\nRemark=caf\xe9\n");
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    g_assert_cmpstr(cw_pack_get_texts(pack)->name, ==, "Pack");
    g_assert_cmpint(cw_pack_get_settings(pack)->lives, ==, 5);
    g_assert_cmpint(cw_pack_get_settings(pack)->max_lives, ==, 9);
    g_assert_cmpstr(cave->texts.author, ==, "");
    g_assert_cmpstr(cave->texts.name, ==, "a=b ; c");
    g_assert_cmpstr(cave->texts.story, ==, "one\ntwo!\\");
    g_assert_cmpstr(cave->texts.remark, ==, "caf\xef\xbf\xbd");
}

static void test_replays(void)
{
    g_autoptr(CwPack) pack =
        load_text("[cave]\n[demo]\n.3ur2\n[replay]\nLevel=2\nPlayers=2\n"
                  "CheckSum=4294967295\nMovements=ur2 ; a=b\nl ; c=d\n[/cave]");
    const GPtrArray *replays = cw_pack_get_cave(pack, 0)->replays;
    const CwReplay *replay = replays->pdata[0];
    g_autofree char *moves = cw_replay_format_moves(replay);
    g_autofree char *demo = cw_replay_format_moves(replays->pdata[1]);
    g_assert_cmpstr(moves, ==, "ur2 l");
    g_assert_cmpstr(demo, ==, ".3 u r2");
    g_assert_cmpint(replay->level, ==, 2);
    g_assert_cmpint(replay->players, ==, 2);
    g_assert_cmpint(replay->checksum, ==, -1);
    g_assert_cmpuint(replay->claims, ==, CW_CLAIM_CHECKSUM);
}

static void test_lines(void)
{
    g_autoptr(CwPack) pack =
        load_text("; top\n[cave]\n[cave]\nCaveTime=3\n[map]\nP\n\nX\n[/cave]\n\n[cave]");
    const CwCave *cave = cw_pack_get_cave(pack, 1);
    g_assert_cmpuint(cw_pack_count_caves(pack), ==, 3);
    g_assert_cmpint(cw_pack_get_cave_line(pack, 1), ==, 3);
    g_assert_cmpint(cw_pack_get_cave_line(pack, 2), ==, 11);
    g_assert_cmpint(cw_cave_find_attribute_line(cave, cw_cave_attribute("cave_time")), ==, 1);
    g_assert_cmpint(cw_cave_find_attribute_line(cave, cw_cave_attribute("width")), ==, 0);
    g_assert_cmpint(cw_cave_find_map_line(cave, 1), ==, 5);
}

void add_reading_tests(void)
{
    ADD_TABLE("/reading/value", readings, test_reading);
    ADD_TABLE("/reading/cell", cells, test_cell);
    g_test_add_func("/reading/texts", test_texts);
    g_test_add_func("/reading/replays", test_replays);
    g_test_add_func("/reading/lines", test_lines);
}
