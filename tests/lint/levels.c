#include "tests/lint/tests.h"

static void assert_groups(const char *lines, const char *map, const char *expected)
{
    g_autofree char *all_lines = g_strconcat("FrameTime=150\n", lines, NULL);
    g_autoptr(CwPack) pack = sample_new(all_lines, map);
    int first_alike[CW_N_LEVELS];
    cw_lint_group_levels(cw_pack_get_cave(pack, 0), first_alike);
    char groups[CW_N_LEVELS + 1] = "";
    for (int i = 0; i < CW_N_LEVELS; i++)
        groups[i] = '0' + first_alike[i];
    g_assert_cmpstr(groups, ==, expected);
}

static void test_groups(void)
{
    assert_groups("TimeValue=1 2 3 4 5", "PdX/", "11111");
    assert_groups("CaveTime=50 40 50 40 30", "PdX/", "12125");
    assert_groups("AmoebaTime=1 2 3 4 5", "PdX/", "11111");
    assert_groups("AmoebaTime=1 2 3 3 3", "PdXa/", "12333");
    assert_groups("[objects]\n[Level=4,5]\nPoint=1 0 WALL\n[/Level]\n[/objects]", "PdX/", "11144");
    assert_groups("Rules=broadribb", "PdX/", "12111");
}

static void test_slime_follows_the_fill(void)
{
    assert_groups("RandSeed=1 1 2 2 2", "PdX-/", "11111");
    assert_groups("RandSeed=1 1 2 2 2", "PdX-s/", "11333");
}

/* Seed 0 draws dirt with either object, but other seeds draw steel with the second. */
static void test_random_grids(void)
{
#define FILL "RandomFill=2 1 2 1 -1 -1 -1 -1 -1 "
    assert_groups("[objects]\n" FILL "DIRT WALL 64\n[/objects]", "P.dX/", "11111");
    assert_groups("[objects]\n[Level=1,2]\n" FILL "DIRT\n[Level=3,4,5]\n" FILL
                  "STEELWALL DIRT 64\n[/objects]",
                  "P.dX/", "11333");
}

static void test_elements(void)
{
    g_autoptr(CwPack) pack = sample_new("ButterflyExplodeTo=AMOEBA\n[objects]\n[Level=2]\nPoint=2 "
                                        "1 BUTTERFLYl\n[/Level]\n[/objects]",
                                        "P.X/");
    gboolean present[CW_N_ELEMENTS];
    cw_lint_find_elements(cw_pack_get_cave(pack, 0), cw_level_bit(1), present);
    g_assert_true(present[CW_ELEMENT_PLAYER]);
    g_assert_false(present[CW_ELEMENT_AMOEBA]);

    cw_lint_find_elements(cw_pack_get_cave(pack, 0), CW_ALL_LEVELS, present);
    g_assert_true(present[CW_ELEMENT_BUTTERFLY_UP]);
    g_assert_true(present[CW_ELEMENT_AMOEBA]);
    g_assert_true(present[CW_ELEMENT_DIAMOND_FALLING]);
    g_assert_false(present[CW_ELEMENT_SLIME]);
}

void add_level_tests(void)
{
    g_test_add_func("/lint/levels/groups", test_groups);
    g_test_add_func("/lint/levels/slime-follows-the-fill", test_slime_follows_the_fill);
    g_test_add_func("/lint/levels/random-grids", test_random_grids);
    g_test_add_func("/lint/levels/elements", test_elements);
}
