#include "tests/drawing/tests.h"

#define DIRT_5_BY_3 "Size=5 3\nInitialBorder=DIRT\n"
#define TORUS DIRT_5_BY_3 "BorderProperties.objectwraparound=true\n"
#define RING TORUS "BorderProperties.lineshift=true\n"

typedef struct {
    const char *name;
    const char *attributes;
    const char *objects;
    const char *expected;
} Picture;

static const Picture pictures[] = {
    {"border", "Size=5 3", "", "WWWWW/W...W/WWWWW"},
    {"point", DIRT_5_BY_3, "Point=1 2 DIAMOND", "...../...../.d..."},
    {"none-is-not-plotted", DIRT_5_BY_3, "FillRect=0 0 4 2 NONE WALL", "...../.www./....."},
    {"outside-is-lost", DIRT_5_BY_3, "Line=-3 1 9 1 WALL\nPoint=5 0 WALL", "...../wwwww/....."},
    {"flat-line", DIRT_5_BY_3, "Line=4 2 0 0 WALL", "w..../.ww../...ww"},
    {"steep-line", DIRT_5_BY_3, "Line=1 2 2 0 WALL", "..w../.w.../.w..."},
    {"rectangle", DIRT_5_BY_3, "Rectangle=3 2 0 0 WALL", "wwww./w..w./wwww."},
    {"fill-rect", DIRT_5_BY_3, "FillRect=1 0 3 2 WALL", ".www./.www./.www."},
    {"raster", DIRT_5_BY_3, "Raster=0 0 3 2 2 2 BOULDER", "r.r.r/...../r.r.r"},
    {"raster-backwards-is-solid", DIRT_5_BY_3, "Raster=4 1 2 1 -3 0 BOULDER", "...../.rrrr/....."},
    {"join-sees-itself", DIRT_5_BY_3, "Point=1 1 WALL\nAdd=1 0 WALL WALL", "...../.wwww/....."},
    {"join-backwards", DIRT_5_BY_3, "Point=1 1 WALL\nAddBackward=1 0 WALL WALL",
     "...../.ww../....."},
    {"flood-fill", DIRT_5_BY_3, "Line=1 0 3 2 WALL\nFloodFill=0 0 DIAMOND DIRT",
     "dw.../ddw../dddw."},
    {"flood-fill-off-target", DIRT_5_BY_3, "FloodFill=0 0 DIAMOND WALL", "...../...../....."},
    {"boundary-fill", DIRT_5_BY_3,
     "Line=2 0 2 2 WALL\nPoint=0 1 BOULDER\nBoundaryFill=0 0 DIAMOND WALL", "ddw../ddw../ddw.."},
    {"copy-overlaps", DIRT_5_BY_3, "Point=0 0 WALL\nCopyPaste=0 0 2 0 1 0", "ww.../...../....."},
    {"copy-turned", DIRT_5_BY_3, "Point=0 0 WALL\nCopyPaste=0 0 1 1 3 1 mirror flip",
     "w..../...../....w"},
    {"copy-reads-round-edges", DIRT_5_BY_3, "Point=4 2 WALL\nCopyPaste=-6 -4 -6 -4 0 0",
     "w..../...../....w"},
    {"torus", TORUS, "Point=-1 3 WALL\nPoint=-7 1 WALL", "....w/...../....."},
    {"line-shift", RING, "Point=6 0 WALL\nPoint=-1 2 BOULDER\nPoint=0 3 WALL", "...../.w..r/....."},
    {"line-shift-loses-whole-widths", RING, "Point=-5 1 WALL", "...../...../....."},
    /* From seed 30 the C64 generator gives 15, 167, 138, 245 and 171. */
    {"random-fill", "Size=5 3\nRandSeed=30\nRandomFill=BOULDER 170 DIAMOND 140", "",
     "WWWWW/Wrd.W/WWWWW"},
    {"random-fill-object", DIRT_5_BY_3,
     "RandomFillC64=0 0 4 0 30 0 0 0 0 WALL BOULDER 170 DIAMOND 140", "drdww/...../....."},
    {"random-fill-replaces", DIRT_5_BY_3,
     "Line=1 0 3 0 SPACE\nRandomFillC64=0 0 4 0 30 0 0 0 0 WALL BOULDER 170 SPACE",
     ".rrw./...../....."},
    /* From (-3, -7) it gives 249, 192, 15 and 168. */
    {"random-fill-negative-seed", DIRT_5_BY_3,
     "RandomFillC64=0 0 3 0 -775 0 0 0 0 WALL BOULDER 193 DIAMOND 169 SPACE 16",
     "wr d./...../....."},
    {"map-keeps-random-fill",
     "Size=5 3\nRandSeed=30\nRandomFill=BOULDER 170\n[map]\nwwwww\nw-d-w\nwwwww\n[/map]", "",
     "wwwww/wrd.w/wwwww"},
    {"other-levels", DIRT_5_BY_3, "[Level=2,3]\nPoint=0 0 WALL\n[/Level]\nPoint=1 0 WALL",
     ".w.../...../....."},
    {"maze-with-no-room", DIRT_5_BY_3, "Maze=0 0 1 1 1 3 50 1 1 1 1 1 WALL SPACE braid",
     "ww.../ww.../....."},
};

static void test_picture(gconstpointer data)
{
    const Picture *picture = data;
    g_autoptr(CwGrid) grid = sketch_draw(picture->attributes, picture->objects, 0);
    g_autofree char *drawn = sketch_describe(grid);
    g_assert_cmpstr(drawn, ==, picture->expected);
}

static void test_owners(void)
{
    g_autoptr(CwPack) pack = sketch_new("Size=3 1", "FillRect=0 0 1 0 WALL\nPoint=1 0 DIRT");
    gint32 owners[3];
    cw_grid_free(cw_cave_draw_with_owners(cw_pack_get_cave(pack, 0), 1, 0, owners));
    const gint32 expected[3] = {0, 1, -1};
    g_assert_cmpmem(owners, sizeof owners, expected, sizeof expected);
}

static void test_play_seed(void)
{
    g_autoptr(CwPack) pack = sketch_new("RandSeed=0 -1 0\nRandomFill=BOULDER 99",
                                        "RandomFill=1 1 9 9 5 5 -1 5 5 DIRT WALL 99");
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        CwGenerators generators;
        g_autoptr(CwGrid) first = cw_cave_draw(cave, level, 1, &generators);
        g_autoptr(CwGrid) second = cw_cave_draw(cave, level, 2, NULL);
        gboolean varies = level == 2 || level == 3;
        g_assert_cmpint(cw_cave_drawing_uses_seed(cave, level), ==, varies);
        g_assert_cmpint(cw_grid_equal(first, second), ==, !varies);
        g_assert_cmpint(generators.twister.refills > 0, ==, varies);
    }
}

static void test_old_intermission(void)
{
    g_autoptr(CwPack) pack = cw_pack_new_from_text(
        "[cave]\nIntermission=true\n[objects]\nFillRect=0 0 39 21 DIAMOND\n[/objects]\n[/cave]\n",
        NULL);
    g_autoptr(CwGrid) grid = cw_cave_draw(cw_pack_get_cave(pack, 0), 1, 0, NULL);
    g_assert_cmpint(cw_grid_get(grid, 18, 10), ==, CW_ELEMENT_DIAMOND);
    g_assert_cmpint(cw_grid_get(grid, 19, 10), ==, CW_ELEMENT_STEEL);
    g_assert_cmpint(cw_grid_get(grid, 18, 11), ==, CW_ELEMENT_STEEL);
}

/* A recursive maze or fill would overflow the stack here. */
static void test_largest_cave(void)
{
    g_autoptr(CwGrid) grid = sketch_draw(
        "Size=1024 1024",
        "Maze=0 0 1023 1023 1 1 50 1 1 1 1 1 WALL SPACE perfect\nFloodFill=0 0 DIRT SPACE", 0);
    g_assert_cmpint(cw_grid_get(grid, 1022, 1022), ==, CW_ELEMENT_DIRT);
}

void add_drawing_tests(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_autofree char *path = g_strconcat("/drawing/", pictures[i].name, NULL);
        g_test_add_data_func(path, &pictures[i], test_picture);
    }
    g_test_add_func("/drawing/owners", test_owners);
    g_test_add_func("/drawing/play-seed", test_play_seed);
    g_test_add_func("/drawing/old-intermission", test_old_intermission);
    g_test_add_func("/drawing/largest-cave", test_largest_cave);
}
