#include "render/props.h"
#include "render/props/figures.h"
#include "render/snapshot.h"
#include "tests/render/suite.h"

enum { SIZE = 40 };

static cairo_surface_t *draw_figure(CwPropKind kind, CwPose pose)
{
    CwProp prop = cw_prop_make(kind, (CwPoint){});
    CwFigure figure = cw_figure_of(&prop, &(CwPropState){.pose = pose}, 0);
    cairo_surface_t *image = make_image(SIZE, SIZE);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cw_enter(cr, SIZE / 2.0, SIZE / 2.0, 0, (double)SIZE / CW_CELL_UNITS);
    cw_figure_draw(cr, &figure);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return image;
}

static void assert_figures_differ(CwPropKind kind, CwPose pose, CwPropKind other_kind)
{
    g_autoptr(cairo_surface_t) a = draw_figure(kind, pose);
    g_autoptr(cairo_surface_t) b = draw_figure(other_kind, CW_POSE_PLAIN);
    g_assert_cmpint(count_differences(a, b, 40), >, 20);
}

static void test_kinds_and_poses_differ(void)
{
    for (int a = 0; a < CW_N_PROP_KINDS; a++)
        for (int b = 0; b < a; b++)
            assert_figures_differ(a, CW_POSE_PLAIN, b);
    assert_figures_differ(CW_PROP_DRAGON, CW_POSE_BITING, CW_PROP_DRAGON);
    assert_figures_differ(CW_PROP_DRAGON, CW_POSE_DEAD, CW_PROP_DRAGON);
    assert_figures_differ(CW_PROP_GATE, CW_POSE_OPEN, CW_PROP_GATE);
    assert_figures_differ(CW_PROP_BOOT, CW_POSE_WORKING, CW_PROP_BOOT);
    assert_figures_differ(CW_PROP_LEVER, CW_POSE_WORKING, CW_PROP_LEVER);
}

static void test_wire_shows_its_signal(void)
{
    g_autoptr(CwPack) pack = make_pack(
        "Size=9 5\nProp=tick NOT 1 2\nProp=out CLACKER 7 2\nWire=tick tick\nWire=tick out");
    g_autoptr(CwState) state = cw_state_new(cw_pack_get_cave(pack, 0), 1, 0, CW_START_DEFAULT);
    for (int frame = 1; frame <= 4; frame++) {
        cw_state_step(state, CW_INPUT_NONE);
        g_autoptr(cairo_surface_t) image = make_image(9 * SIZE, 5 * SIZE);
        g_autoptr(cairo_t) cr = cairo_create(image);
        CwPropScene scene = cw_prop_scene_from_state(state, 0);
        cw_draw_props(cr, &scene, SIZE);
        g_assert_cmphex(get_pixel(image, 4 * SIZE, 5 * SIZE / 2), ==,
                        frame % 2 ? CW_INK_ORANGE : CW_INK_WHITE);
    }
}

static gboolean snapshots_differ(const char *a, const char *b, CwLook look)
{
    g_autoptr(CwPack) first = make_pack(a);
    g_autoptr(CwPack) second = make_pack(b);
    g_autoptr(cairo_surface_t) one =
        cw_snapshot_render(&(CwSnapshot){cw_pack_get_cave(first, 0), 1, 0, look}, 12);
    g_autoptr(cairo_surface_t) two =
        cw_snapshot_render(&(CwSnapshot){cw_pack_get_cave(second, 0), 1, 0, look}, 12);
    return count_differences(one, two, 0) > 0;
}

static void test_snapshots_include_props(void)
{
#define ROOMS "Room=a 0 0 19 21\nRoom=b 20 0 39 21\n"
    g_assert_true(snapshots_differ("Prop=k KEY 3 3", "Prop=k KEY 3 3 colour:Blue", CW_LOOK_PLAY));
    g_assert_true(snapshots_differ("Prop=s SIGN 3 3", "Prop=s SIGN 3 3 text:<b>&", CW_LOOK_PLAY));
    g_assert_true(snapshots_differ(ROOMS, ROOMS "Link=a up b", CW_LOOK_EDIT));
    g_assert_false(snapshots_differ(ROOMS, ROOMS "Link=a up b", CW_LOOK_PLAY));
}

static void test_delay_shows_its_frames(void)
{
    g_assert_true(
        snapshots_differ("Prop=d DELAY 3 3 frames:3", "Prop=d DELAY 3 3 frames:7", CW_LOOK_PLAY));
    g_assert_true(snapshots_differ("Prop=d DELAY 3 3 frames:100", "Prop=d DELAY 3 3 frames:1000",
                                   CW_LOOK_PLAY));
}

static void test_sensor_leaves_its_cell_clear(void)
{
    g_autoptr(cairo_surface_t) image = draw_figure(CW_PROP_SENSOR, CW_POSE_PLAIN);
    for (int y = 2 * SIZE / 5; y < 4 * SIZE / 5; y++)
        for (int x = SIZE / 4; x < 3 * SIZE / 4; x++)
            g_assert_cmphex(get_pixel(image, x, y), ==, 0);
}

void add_prop_tests(void)
{
    g_test_add_func("/render/props/delay", test_delay_shows_its_frames);
    g_test_add_func("/render/props/sensor", test_sensor_leaves_its_cell_clear);
    g_test_add_func("/render/props/kinds-and-poses", test_kinds_and_poses_differ);
    g_test_add_func("/render/props/signals", test_wire_shows_its_signal);
    g_test_add_func("/render/props/snapshots", test_snapshots_include_props);
}
