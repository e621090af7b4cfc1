/* What each element looks like, and in which colours. */
#include "render/cells/pictures.h"
#include "render/vector.h"
#include "tests/render/suite.h"

enum { SIZE = 24, CLEARLY = 40 };

static cairo_surface_t *draw_element(CwElement element, CwLook look, guint tick)
{
    CwScheme scheme = cw_scheme_from_settings(NULL);
    cairo_surface_t *image = make_image(SIZE, SIZE);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cw_draw_element(cr, &scheme, element, look, tick, SIZE);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return image;
}

static void test_every_element_has_a_picture(void)
{
    for (int element = 0; element < CW_N_ELEMENTS; element++)
        if (cw_picture_table[element].first > element || cw_picture_table[element].last < element)
            g_test_fail_printf("%s has no row in pictures.def", cw_element_get_name(element));
}

static void test_symbols_differ(void)
{
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    for (int a = 0; a < CW_N_ELEMENTS; a++) {
        g_ptr_array_add(images, draw_element(a, CW_LOOK_SYMBOLIC, 0));
        for (int b = 0; b < a; b++)
            if (count_differences(images->pdata[a], images->pdata[b], CLEARLY) < 4)
                g_test_fail_printf("%s looks like %s", cw_element_get_name(a),
                                   cw_element_get_name(b));
    }
}

static gboolean is_animated(CwElement element, CwLook look)
{
    g_autoptr(CwGrid) grid = cw_grid_new(1, 1, element);
    return cw_scene_is_animated(&(CwScene){grid, look}, cw_grid_get_box(grid));
}

static void test_animated_elements_move(void)
{
    for (int element = 0; element < CW_N_ELEMENTS; element++) {
        g_autoptr(cairo_surface_t) first = draw_element(element, CW_LOOK_EDIT, 0);
        int changes = 0;
        for (guint tick = 1; tick < CW_TICKS_PER_CYCLE; tick++) {
            g_autoptr(cairo_surface_t) later = draw_element(element, CW_LOOK_EDIT, tick);
            changes += count_differences(first, later, 0);
        }
        if ((changes > 0) != is_animated(element, CW_LOOK_EDIT))
            g_test_fail_printf("%s changes in %d pixels", cw_element_get_name(element), changes);
        g_assert_false(is_animated(element, CW_LOOK_SYMBOLIC));
    }
}

static void test_play_keeps_secrets(void)
{
#define ALIKE(a, b)                    \
    {                                  \
        CW_ELEMENT_##a, CW_ELEMENT_##b \
    }
    static const CwElement PAIRS[][2] = {
        ALIKE(BOULDER_FALLING, BOULDER),   ALIKE(GLUED_BOULDER, BOULDER),
        ALIKE(WAITING_BOULDER, BOULDER),   ALIKE(GLUED_DIAMOND, DIAMOND),
        ALIKE(GLUED_DIRT, DIRT),           ALIKE(PLAYER_GLUED, PLAYER),
        ALIKE(NITRO_TRIGGERED, NITRO),     ALIKE(FIREFLY_LEFT, FIREFLY_UP),
        ALIKE(BITER_DOWN, BITER_UP),       ALIKE(WATER_9, WATER),
        ALIKE(BLADDER_3, BLADDER),         ALIKE(COW_ENCLOSED_4, COW_UP),
        ALIKE(WALL_SQUARE, WALL),          ALIKE(WALL_EATABLE, WALL),
        ALIKE(FALLING_WALL_FALLING, WALL), ALIKE(WALLED_KEY_2, WALL),
        ALIKE(WALLED_DIAMOND, WALL),       ALIKE(MAGIC_WALL, WALL),
        ALIKE(STEEL_FRAGILE, STEEL),       ALIKE(STEEL_EATABLE, STEEL),
        ALIKE(EXPANDING_STEEL, STEEL),     ALIKE(UNKNOWN, STEEL),
        ALIKE(HIDDEN_OUTBOX, OUTBOX),      ALIKE(HIDDEN_OUTBOX_OPEN, OUTBOX),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        g_autoptr(cairo_surface_t) a = draw_element(PAIRS[i][0], CW_LOOK_PLAY, 3);
        g_autoptr(cairo_surface_t) b = draw_element(PAIRS[i][1], CW_LOOK_PLAY, 3);
        if (count_differences(a, b, 0) != 0)
            g_test_fail_printf("%s gives itself away", cw_element_get_name(PAIRS[i][0]));
    }
}

static double lightness(CwInk ink)
{
    return cw_ink_to_lch(ink).lightness;
}

static void test_any_colours_are_readable(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        CwSettings settings = {};
        gint32 *colours[] = {&settings.colour_background, &settings.colour_dirt,
                             &settings.colour_steel,      &settings.colour_brick,
                             &settings.colour_amoeba,     &settings.colour_slime};
        for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
            *colours[i] = round % 2 ? g_rand_int_range(random, 0, 1 << 24)
                                    : CW_COLOUR_C64(g_rand_int_range(random, 0, 3));
        CwScheme scheme = cw_scheme_from_settings(&settings);
        g_assert_cmpfloat(lightness(scheme.dirt), >, lightness(scheme.space) + 0.14);
        g_assert_cmpfloat(lightness(scheme.steel), >, lightness(scheme.space) + 0.25);
        g_assert_cmpfloat(lightness(scheme.rock), >, lightness(scheme.dirt) + 0.15);
        g_assert_cmpfloat(lightness(scheme.gem), >, lightness(scheme.dirt) + 0.2);
        g_assert_cmpfloat(lightness(scheme.amoeba), >, lightness(scheme.dirt) + 0.15);
    }
}

static void test_scheme_keeps_hue(void)
{
    CwScheme blue = cw_scheme_from_settings(&(CwSettings){.colour_dirt = 0x2040ff});
    CwScheme red = cw_scheme_from_settings(&(CwSettings){.colour_dirt = 0xff2020});
    g_assert_cmpfloat_with_epsilon(cw_ink_to_lch(blue.dirt).hue, cw_ink_to_lch(0x2040ff).hue, 0.05);
    g_assert_false(cw_scheme_equal(&blue, &red));
}

void add_element_tests(void)
{
    g_test_add_func("/render/elements/each-has-a-picture", test_every_element_has_a_picture);
    g_test_add_func("/render/elements/symbols-differ", test_symbols_differ);
    g_test_add_func("/render/elements/animated-ones-move", test_animated_elements_move);
    g_test_add_func("/render/elements/play-keeps-secrets", test_play_keeps_secrets);
    g_test_add_func("/render/scheme/readable", test_any_colours_are_readable);
    g_test_add_func("/render/scheme/keeps-hue", test_scheme_keeps_hue);
}
