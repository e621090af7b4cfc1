#include "tests/play/tests.h"

#include "bdcff/drawing.h"
#include "editor/play/picture/status-bar.h"

#define WITH(lines) "[cave]\nSize=8 6\nRoom=hall 0 0 3 5\n" lines "[/cave]\n"
#define POINTS(lines) "[objects]\n" lines "[/objects]\n"
#define CHALICE "Prop=cup CHALICE 5 2 home:hall\n"

typedef struct {
    const char *name;
    const char *cave;
    gboolean is_goal;
} Case;

static const Case cases[] = {
    {"shut-exit", WITH(POINTS("Point=1 1 OUTBOX\n")), TRUE},
    {"open-exit", WITH(POINTS("Point=1 1 OUTBOXopen\n")), FALSE},
    {"both-exits", WITH(POINTS("Point=1 1 OUTBOXopen\nPoint=2 1 HIDDENOUTBOX\n")), TRUE},
    {"exit-yet-to-appear", WITH(""), TRUE},
    {"chalice", WITH(CHALICE), FALSE},
    {"chalice-or-exit", WITH(CHALICE POINTS("Point=1 1 OUTBOX\n")), TRUE},
};

static void test_quota(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(CwPack) pack = sample_pack(test->cave);
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    g_autoptr(CwGrid) start = cw_cave_draw(cave, 1, 0, NULL);
    g_assert_cmpint(cw_quota_is_a_goal(start, cave->props), ==, test->is_goal);
}

void add_status_bar_tests(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/play/quota/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_quota);
    }
}
