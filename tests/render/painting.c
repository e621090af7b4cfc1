/* Painting scenes: parts agree with the whole, and play shows the cave's variables. */
#include "render/trail.h"
#include "render/vector.h"
#include "tests/render/suite.h"

enum { SIZE = 16 };

static CwGrid *make_random_grid(GRand *random, int width, int height)
{
    static const CwElement COMMON[] = {CW_ELEMENT_SPACE, CW_ELEMENT_DIRT, CW_ELEMENT_DIRT,
                                       CW_ELEMENT_WALL, CW_ELEMENT_AMOEBA};
    CwGrid *grid = cw_grid_new(width, height, CW_ELEMENT_SPACE);
    for (int i = 0; i < cw_grid_count(grid); i++) {
        guint pick = g_rand_int_range(random, 0, G_N_ELEMENTS(COMMON) + 1);
        grid->cells[i] = pick < G_N_ELEMENTS(COMMON)
                             ? COMMON[pick]
                             : (guint)g_rand_int_range(random, 0, CW_N_ELEMENTS);
    }
    return grid;
}

/* This also shows that every pixel is painted, since what was there before must not matter. */
static void test_repainting_round_a_change(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    CwScheme scheme = cw_scheme_from_settings(NULL);
    for (int size = 1; size <= 19; size += 3) {
        g_autoptr(CwTiles) tiles = cw_tiles_new(&scheme, size);
        g_autoptr(CwGrid) grid = make_random_grid(random, 9, 7);
        g_autoptr(CwGrid) other = make_random_grid(random, 9, 7);
        CwScene scene = {grid, CW_LOOK_EDIT};
        g_autoptr(cairo_surface_t) image = render_scene(&scene, size);
        for (int i = 0; i < cw_grid_count(grid); i++) {
            int x = i % grid->width;
            int y = i / grid->width;
            grid->cells[i] = other->cells[i];
            CwBox box = {x - CW_PICTURE_REACH, y - CW_PICTURE_REACH, x + CW_PICTURE_REACH,
                         y + CW_PICTURE_REACH};
            cw_tiles_blit(tiles, image, &scene, box, (CwPoint){});
        }
        g_autoptr(cairo_surface_t) fresh = render_scene(&scene, size);
        g_assert_cmpint(count_differences(image, fresh, 0), ==, 0);
    }
}

static void test_scrolled_window_on_hidpi(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(CwGrid) grid = make_random_grid(random, 30, 20);
    CwScheme scheme = cw_scheme_from_settings(NULL);
    CwScene scene = {grid, CW_LOOK_SYMBOLIC};
    for (int size = 3; size <= 21; size += 6) {
        g_autoptr(cairo_surface_t) whole = render_scene(&scene, size);
        g_autoptr(cairo_surface_t) window = make_image(40, 30);
        g_autoptr(CwTiles) tiles = cw_tiles_new(&scheme, size);
        cairo_surface_set_device_scale(window, 2, 2);
        g_autoptr(cairo_t) cr = cairo_create(window);
        cairo_translate(cr, -7, -11);
        cw_tiles_paint(tiles, cr, &scene, (CwBox){-5, -5, 99, 99}, size / 2.0);
        for (int y = 0; y < 30; y++)
            for (int x = 0; x < 40; x++)
                g_assert_cmphex(get_pixel(window, x, y), ==, get_pixel(whole, x + 14, y + 22));
    }
}

static void test_vectors_match_tiles(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(CwGrid) grid = make_random_grid(random, 5, 4);
    CwScheme scheme = cw_scheme_from_settings(NULL);
    CwScene scene = {grid, CW_LOOK_EDIT};
    g_autoptr(cairo_surface_t) tiled = render_scene(&scene, 50);
    g_autoptr(cairo_surface_t) drawn = make_image(250, 200);
    g_autoptr(cairo_t) cr = cairo_create(drawn);
    cw_draw_scene(cr, &scheme, &scene, (CwBox){0, 0, 4, 3}, 50);
    g_assert_cmpint(count_differences(tiled, drawn, 60), <, 250 * 200 / 25);
}

static gboolean scenes_differ(CwScene a, CwScene b)
{
    g_autoptr(cairo_surface_t) first = render_scene(&a, SIZE);
    g_autoptr(cairo_surface_t) second = render_scene(&b, SIZE);
    return count_differences(first, second, 0) > 0;
}

static void test_variables_show(void)
{
    static const struct {
        CwElement element;
        CwVariables variables;
        gboolean animated;
    } CASES[] = {
        {CW_ELEMENT_INBOX, {.frame = 1}},
        {CW_ELEMENT_OUTBOX_OPEN, {.frame = 1}},
        {CW_ELEMENT_MAGIC_WALL, {.magic_state = CW_MAGIC_MILLING}, TRUE},
        {CW_ELEMENT_WALL_SWITCH, {.walls_swapped = TRUE}},
        {CW_ELEMENT_CREATURE_SWITCH, {.creatures_reversed = TRUE}},
        {CW_ELEMENT_BITER_SWITCH, {.biter_delay = 2}},
        {CW_ELEMENT_REPLICATOR_SWITCH, {.replicators_on = TRUE}},
        {CW_ELEMENT_CONVEYOR_SWITCH, {.belts_on = TRUE}},
        {CW_ELEMENT_CONVEYOR_DIRECTION_SWITCH, {.belts_reversed = TRUE}},
        {CW_ELEMENT_GRAVITY_SWITCH, {.gravity_switch_armed = TRUE}},
        {CW_ELEMENT_REPLICATOR, {.replicators_on = TRUE}, TRUE},
        {CW_ELEMENT_CONVEYOR_LEFT, {.belts_on = TRUE}, TRUE},
        {CW_ELEMENT_CONVEYOR_LEFT, {.belts_reversed = TRUE}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(CwGrid) grid = cw_grid_new(1, 1, CASES[i].element);
        CwScene off = {grid, .variables = &(CwVariables){}, .tick = 3};
        CwScene on = {grid, .variables = &CASES[i].variables, .tick = 3};
        g_assert_true(scenes_differ(off, on));
        g_assert_false(cw_scene_is_animated(&off, (CwBox){}));
        g_assert_cmpint(cw_scene_is_animated(&on, (CwBox){}), ==, CASES[i].animated);
    }
}

static void test_player_stances(void)
{
    static const CwVariables WAYS[] = {
        {.last_direction = CW_DIRECTION_NONE},
        {.last_direction = CW_DIRECTION_UP},
        {.last_direction = CW_DIRECTION_DOWN},
        {.last_direction = CW_DIRECTION_LEFT, .last_sideways = CW_DIRECTION_LEFT},
        {.last_direction = CW_DIRECTION_UP_RIGHT, .last_sideways = CW_DIRECTION_RIGHT},
        /* The same way, but into the boulder. */
        {.last_direction = CW_DIRECTION_RIGHT, .last_sideways = CW_DIRECTION_RIGHT},
    };
    g_autoptr(CwGrid) grid = cw_grid_new(2, 1, CW_ELEMENT_PLAYER);
    cw_grid_set(grid, 1, 0, CW_ELEMENT_BOULDER);
    for (gsize a = 0; a < G_N_ELEMENTS(WAYS); a++)
        for (gsize b = 0; b < a; b++)
            g_assert_true(scenes_differ((CwScene){grid, .variables = &WAYS[a], .tick = 2},
                                        (CwScene){grid, .variables = &WAYS[b], .tick = 2}));
}

static void test_disguise_is_for_play_alone(void)
{
    g_autoptr(CwGrid) dirt = cw_grid_new(2, 2, CW_ELEMENT_DIRT);
    g_autoptr(CwGrid) lava = cw_grid_new(2, 2, CW_ELEMENT_LAVA);
    CwSettings settings = {.dirt_shown_as = CW_ELEMENT_LAVA};
    g_assert_false(scenes_differ((CwScene){dirt, CW_LOOK_PLAY, &settings}, (CwScene){lava}));
    g_assert_false(scenes_differ((CwScene){dirt, CW_LOOK_EDIT, &settings}, (CwScene){dirt}));
}

static void test_flash_sparkle_and_cover(void)
{
    g_autoptr(CwGrid) space = cw_grid_new(2, 2, CW_ELEMENT_SPACE);
    g_autoptr(CwGrid) steel = cw_grid_new(2, 2, CW_ELEMENT_STEEL);
    const CwSettings notes = {.rules = CW_RULES_BROADRIBB};
    const guint8 all[] = {1, 1, 1, 1};
    g_assert_true(scenes_differ((CwScene){space}, (CwScene){space, .sparkle = TRUE}));
    g_assert_false(scenes_differ((CwScene){steel}, (CwScene){steel, .sparkle = TRUE}));
    g_assert_true(scenes_differ((CwScene){steel}, (CwScene){steel, .flash = TRUE}));
    g_assert_false(
        scenes_differ((CwScene){steel}, (CwScene){steel, .settings = &notes, .flash = TRUE}));
    g_assert_true(
        scenes_differ((CwScene){space}, (CwScene){space, .settings = &notes, .flash = TRUE}));
    g_assert_false(
        scenes_differ((CwScene){space, .covered = all}, (CwScene){steel, .covered = all}));
}

static void test_trail_skips_jumps(void)
{
    static const CwPoint WAY[] = {{0, 0}, {0, 0}, {1, 0}, {2, 0}, {1, 0}, {6, 0}, {7, 0}};
    g_autoptr(cairo_surface_t) image = make_image(8 * SIZE, SIZE);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cw_draw_trail(cr, WAY, G_N_ELEMENTS(WAY), SIZE);
    g_assert_cmphex(get_pixel(image, 2 * SIZE, SIZE / 2), >, 0x800000);
    g_assert_cmphex(get_pixel(image, 4 * SIZE, SIZE / 2), ==, 0);
    g_assert_cmphex(get_pixel(image, 7 * SIZE, SIZE / 2), >, 0x800000);
}

void add_painting_tests(void)
{
    g_test_add_func("/render/paint/round-a-change", test_repainting_round_a_change);
    g_test_add_func("/render/paint/scrolled-on-hidpi", test_scrolled_window_on_hidpi);
    g_test_add_func("/render/paint/vectors-match-tiles", test_vectors_match_tiles);
    g_test_add_func("/render/play/variables", test_variables_show);
    g_test_add_func("/render/play/stances", test_player_stances);
    g_test_add_func("/render/play/disguise", test_disguise_is_for_play_alone);
    g_test_add_func("/render/play/flash-sparkle-cover", test_flash_sparkle_and_cover);
    g_test_add_func("/render/trail/jumps", test_trail_skips_jumps);
}
