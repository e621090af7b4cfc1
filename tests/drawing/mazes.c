/* What makes each kind of maze what it is, over many sizes and seeds. */
#include "tests/drawing/tests.h"

typedef struct {
    int cells;
    int joins; /* between neighbouring cells */
    int dead_ends;
    int forks;
} Shape;

static gboolean is_path(const CwGrid *grid, int x, int y)
{
    return cw_grid_contains(grid, x, y) && cw_grid_get(grid, x, y) == CW_ELEMENT_DIRT;
}

/* Only the paths that a flood from the corner reaches become dirt; none may be left as space. */
static Shape measure_random_maze(GRand *random, const char *kind)
{
    int width = 4 * g_rand_int_range(random, 2, 9) - 1;
    int height = 4 * g_rand_int_range(random, 2, 9) - 1;
    g_autofree char *size = g_strdup_printf("Size=%d %d", width, height);
    g_autofree char *objects =
        g_strdup_printf("Maze=0 0 %d %d 1 1 %d -1 0 0 0 0 WALL SPACE %s\nFloodFill=0 0 DIRT SPACE",
                        width - 1, height - 1, g_rand_int_range(random, 0, 101), kind);
    g_autoptr(CwGrid) grid = sketch_draw(size, objects, (gint32)g_rand_int(random));

    Shape shape = {};
    for (int i = 0; i < cw_grid_count(grid); i++) {
        int x = i % width;
        int y = i / width;
        g_assert_cmpint(grid->cells[i], !=, CW_ELEMENT_SPACE);
        if (!is_path(grid, x, y))
            continue;
        int onward = is_path(grid, x + 1, y) + is_path(grid, x, y + 1);
        int ways = onward + is_path(grid, x - 1, y) + is_path(grid, x, y - 1);
        shape.cells++;
        shape.joins += onward;
        shape.dead_ends += ways == 1;
        shape.forks += ways > 2;
    }
    g_assert_cmpint(shape.cells, >=, (width + 1) * (height + 1) / 4);
    return shape;
}

static void test_kinds(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 100; round++) {
        Shape perfect = measure_random_maze(random, "perfect");
        g_assert_cmpint(perfect.joins, ==, perfect.cells - 1);
        g_assert_cmpint(measure_random_maze(random, "braid").dead_ends, ==, 0);
        g_assert_cmpint(measure_random_maze(random, "unicursal").forks, ==, 0);
    }
}

static void test_widths(void)
{
    /* With a bias of 100 the corridors run level wherever they can, whatever the seed. */
    g_autoptr(CwGrid) grid =
        sketch_draw("Size=6 5", "Maze=0 0 5 4 1 2 100 7 7 7 7 7 WALL DIRT perfect", 0);
    g_autofree char *drawn = sketch_describe(grid);
    g_assert_cmpstr(drawn, ==, ".....w/.....w/www..w/.....w/.....w");
}

void add_maze_tests(void)
{
    g_test_add_func("/maze/kinds", test_kinds);
    g_test_add_func("/maze/widths", test_widths);
}
