/* What a cave asks of the player. */
#include "tests/sim/sketch.h"

#include "bdcff/drawing.h"
#include "bdcff/pack.h"

#define WITH(lines) "[BDCFF]\n[cave]\nSize=8 6\nRoom=hall 0 0 3 5\n" lines "[/cave]\n"
#define POINTS(lines) "[objects]\n" lines "[/objects]\n"
#define CHALICE "Prop=cup CHALICE 5 2 home:hall\n"

typedef struct {
    const char *name;
    const char *cave;
    CwGoal goal;
} Case;

static const Case cases[] = {
    {"shut-exit", WITH(POINTS("Point=1 1 OUTBOX\n")), CW_GOAL_QUOTA},
    {"open-exit", WITH(POINTS("Point=1 1 OUTBOXopen\n")), CW_GOAL_OPEN_EXIT},
    {"both-exits", WITH(POINTS("Point=1 1 OUTBOXopen\nPoint=2 1 HIDDENOUTBOX\n")), CW_GOAL_QUOTA},
    {"exit-yet-to-appear", WITH(""), CW_GOAL_QUOTA},
    {"chalice", WITH(CHALICE), CW_GOAL_CHALICE},
    {"chalice-or-exit", WITH(CHALICE POINTS("Point=1 1 OUTBOX\n")), CW_GOAL_QUOTA},
};

static void test_goal(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(CwPack) pack = cw_pack_new_from_text(test->cave, NULL);
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    g_autoptr(CwGrid) start = cw_cave_draw(cave, 1, 0, NULL);
    g_assert_cmpint(cw_goal_find(start, cave->props), ==, test->goal);
}

void add_goal_tests(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/sim/goal/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_goal);
    }
}
