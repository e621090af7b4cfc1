#include "tests/model/desk.h"

#include "bdcff/drawing.h"
#include "bdcff/line-walk.h"
#include "editor/model/cells/cover.h"
#include "editor/model/cells/pieces.h"

enum { SIDE = 16 };

/* Checks that the objects draw the paint and nothing else, and returns how many there are. */
static guint count_cover(const CwGrid *paint)
{
    g_autoptr(CwPack) empty = cw_pack_new_from_text(PACK("[cave]\nSize=16 16\n[/cave]\n"), NULL);
    g_autoptr(GArray) objects = cw_cover_paint(paint);
    g_autoptr(CwPack) pack =
        cw_pack_splice_objects(empty, 0, 0, 0, (gpointer)objects->data, objects->len, NULL);
    g_autoptr(CwGrid) expected = cw_cave_draw(cw_pack_get_cave(empty, 0), 1, 0, NULL);
    g_autoptr(CwGrid) drawn = cw_cave_draw(cw_pack_get_cave(pack, 0), 1, 0, NULL);
    cw_grid_lay(expected, paint, (CwPoint){0, 0});
    g_assert_true(cw_grid_equal(drawn, expected));
    return objects->len;
}

static void paint_line(CwGrid *paint, CwPoint from, CwPoint to)
{
    CwPoint cell;
    for (CwLineWalk walk = cw_line_walk(from, to); cw_line_walk_next(&walk, &cell);)
        cw_grid_set(paint, cell.x, cell.y, CW_ELEMENT_WALL);
}

static void test_any_line_is_one_object(void)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        g_autoptr(CwGrid) paint = cw_grid_new(SIDE, SIDE, CW_ELEMENT_NONE);
        paint_line(paint, (CwPoint){7, 8}, (CwPoint){i % SIDE, i / SIDE});
        g_assert_cmpuint(count_cover(paint), ==, 1);
    }
}

static void test_shapes_cross(void)
{
    g_autoptr(CwGrid) paint = cw_grid_new(SIDE, SIDE, CW_ELEMENT_NONE);
    g_assert_cmpuint(count_cover(paint), ==, 0);
    cw_grid_fill(paint, (CwBox){6, 1, 8, 14}, CW_ELEMENT_WALL);
    cw_grid_fill(paint, (CwBox){1, 6, 14, 7}, CW_ELEMENT_WALL);
    g_assert_cmpuint(count_cover(paint), ==, 2);
}

static void test_piece_gets_a_ground(void)
{
    g_autoptr(CwGrid) paint = cw_grid_new(SIDE, SIDE, CW_ELEMENT_NONE);
    cw_grid_fill(paint, (CwBox){2, 2, 9, 9}, CW_ELEMENT_SPACE);
    cw_grid_set(paint, 2, 2, CW_ELEMENT_DIAMOND);
    cw_grid_set(paint, 5, 6, CW_ELEMENT_BOULDER);
    g_assert_cmpuint(count_cover(paint), ==, 3);
}

static void test_random_paint(void)
{
    static const CwElement elements[] = {CW_ELEMENT_WALL, CW_ELEMENT_SPACE, CW_ELEMENT_NONE};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int round = 0; round < 200; round++) {
        g_autoptr(CwGrid) paint = cw_grid_new(SIDE, SIDE, elements[round % 3]);
        for (int i = 0; i < round; i++)
            paint->cells[g_rand_int_range(random, 0, SIDE * SIDE)] =
                elements[g_rand_int_range(random, 0, 3)];
        g_assert_cmpuint(count_cover(paint), <=, 3 * round + 1);
    }
}

void add_cover_tests(void)
{
    g_test_add_func("/model/cover/any-line-is-one-object", test_any_line_is_one_object);
    g_test_add_func("/model/cover/shapes-cross", test_shapes_cross);
    g_test_add_func("/model/cover/piece-gets-a-ground", test_piece_gets_a_ground);
    g_test_add_func("/model/cover/random-paint", test_random_paint);
}
