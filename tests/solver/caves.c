/* One small cave for each kind of thing that a win can depend on. */
#include "tests/solver/tests.h"

typedef struct {
    const char *name;
    const char *keys;
    const char *map;
} Puzzle;

#define ONE "DiamondsRequired=1\n"
#define OBJECTS(lines) "[objects]\n" lines "[/objects]\n"

static const Puzzle puzzles[] = {
    {"digging", "DiamondsRequired=3\n", "P..r..d|.r.d.r.|d..r..X|"},
    {"pushing", ONE, "Pr   dX|WWW WWW|"},
    {"butterfly", "DiamondsRequired=4\n", "P..r.....|.........|.........|..b   ...|........X|"},
    {"blast-through-wall", ONE,
     "P...r...|........|........|........|..q    .|wwwwwwww|........|.d.....X|"},
    {"magic-wall", "DiamondsRequired=3\nMagicWallTime=3\n",
     "P.rrr..|.......|..MMM..|.......|.......|......X|"},
    {"amoeba", "DiamondsRequired=3\nAmoebaThreshold=0.9\nAmoebaGrowthProb=0.1 0.1\n",
     "P......X|..r.....|........|WW.WWWWW|W   WWWW|W a WWWW|"},
    {"dodging", ONE OBJECTS("Point=3 2 NUT\n"), "P.d.X|w..Q.|"},
    {"slime", ONE, "WdWWW|WsWWW|P   X|"},
    {"key-and-door", ONE OBJECTS("Point=1 2 KEY1\nPoint=4 1 DOOR1\n"), "P...d.X|...WWWW|"},
    {"teleporter", ONE OBJECTS("Point=3 1 TELEPORTER\nPoint=5 1 TELEPORTER\n"), "P..W. dX|"},
    {"bomb", ONE "Effect=BOMBEXPLOSIONeffect SPACE\n" OBJECTS("Point=2 1 BOMB\n"),
     "P....wdX|.....w..|.....w..|"},
    {"open-edge", ONE OBJECTS("Point=0 1 DIRT\nPoint=6 1 DIRT\n"), "P.WXd|"},
    {"diagonal", ONE "DiagonalMovement=true\n", "PWW|WdW|WWX|"},
    {"gravity-up", ONE "Gravitation=UP\n", "WWW WWW|Pr   dX|"},
    {"wider-than-a-word", "DiamondsRequired=2\n",
     "X.............................................................................d|"
     "d......................................P.......................................|"},
    {"key-and-gate", ONE "Prop=key KEY 1 3\nProp=gate GATE 5 1\n", "P... .dX|....WWWW|....WWWW|"},
    {"chalice-by-links",
     ONE "Room=home 1 1 4 2\nRoom=vault 6 1 9 2\nLink=home left vault\nLink=vault right home\n"
         "Prop=cup CHALICE 6 2 home:home\n",
     "..P.W....|....W....|"},
};

static void test_puzzle(gconstpointer data)
{
    const Puzzle *puzzle = data;
    g_autoptr(CwPack) pack = make_pack(puzzle->keys, puzzle->map);
    g_autoptr(CwSolution) solution = solve(pack, NULL, TEST_OPTIONS);
    g_assert_cmpstr(solution->reason, ==, NULL);
}

void add_cave_tests(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(puzzles); i++) {
        g_autofree char *path = g_strconcat("/solver/wins/", puzzles[i].name, NULL);
        g_test_add_data_func(path, &puzzles[i], test_puzzle);
    }
}
