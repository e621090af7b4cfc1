#include "tests/model/desk.h"

#include "sim/playback.h"

#define NAMED(name) "[cave]\nName=" name "\n[/cave]\n"
#define FIVE_CAVES PACK(NAMED("a") NAMED("b") NAMED("c") NAMED("d") NAMED("e"))
#define HALL PACK(MAP_CAVE("5 4", "WWWWW\nWPd.W\nW..rX\nWWWWW\n"))

static void assert_names(Desk *desk, const char *names)
{
    const CwPack *pack = cw_context_get_pack(desk->context);
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < cw_pack_count_caves(pack); i++)
        g_string_append(listed, cw_pack_get_cave(pack, i)->texts.name);
    g_assert_cmpstr(listed->str, ==, names);
}

static void assert_won_by_walking_right(const CwCave *cave)
{
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        g_assert_cmpmem(cw_cave_get_settings(cave, level), sizeof(CwSettings), cave->settings,
                        sizeof(CwSettings));
        g_autoptr(CwReplay) replay = cw_replay_new(level, 0);
        cw_replay_append(replay, CW_DIRECTION_RIGHT, 100);
        g_assert_cmpint(cw_replay_play(replay, cave, NULL, NULL).outcome, ==, CW_OUTCOME_EXITED);
    }
}

static void test_new_caves_are_winnable(void)
{
    g_autoptr(Desk) desk = desk_new(NULL);
    assert_won_by_walking_right(desk_get_cave(desk));
    cw_context_add_object_cave(desk->context);
    g_assert_null(desk_get_cave(desk)->map);
    assert_won_by_walking_right(desk_get_cave(desk));

    g_autoptr(Desk) old = desk_new("[game]\nEngine=BD1\nInitialFill=WALL\n" NAMED("a"));
    cw_context_add_cave(old->context);
    g_assert_cmpuint(cw_context_get_cave_index(old->context), ==, 1);
    assert_won_by_walking_right(desk_get_cave(old));
}

static void test_list(void)
{
    g_autoptr(Desk) desk = desk_new(FIVE_CAVES);
    cw_context_select_caves(desk->context, (guint[]){4, 0, 1}, 3);
    cw_context_move_caves(desk->context, 3);
    assert_names(desk, "cabed");
    cw_context_duplicate_caves(desk->context);
    assert_names(desk, "cabeabed");
    g_assert_cmpuint(cw_context_get_cave_index(desk->context), ==, 4);
    cw_context_select_caves(desk->context, (guint[]){0, 7}, 2);
    g_autofree char *text = cw_context_copy_caves(desk->context);
    cw_context_delete_caves(desk->context);
    assert_names(desk, "abeabe");

    g_autoptr(Desk) other = desk_new(PACK(NAMED("x")));
    g_autofree char *post = g_strconcat("My two best:\n\n", text, "\nEnjoy!\n", NULL);
    cw_context_paste(other->context, post, NULL);
    assert_names(other, "xcd");
}

static void test_deleting_all_leaves_a_new_cave(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(NAMED("a")));
    cw_context_delete_caves(desk->context);
    assert_names(desk, "Cave 1");
    cw_document_undo(desk->document);
    desk_assert_text(desk, PACK(NAMED("a")));
}

static void test_setting_several_caves(void)
{
    g_autoptr(Desk) desk = desk_new(FIVE_CAVES);
    cw_context_select_caves(desk->context, (guint[]){1, 3}, 2);
    cw_context_set_value(desk->context, cw_cave_attribute("cave_time"), 2, 77);
    for (guint i = 0; i < 5; i++) {
        const CwCave *cave = cw_pack_get_cave(cw_context_get_pack(desk->context), i);
        g_assert_cmpint(cw_cave_get_settings(cave, 2)->cave_time, ==, i % 2 ? 77 : 999);
        g_assert_cmpint(cw_cave_get_settings(cave, 3)->cave_time, ==, 999);
        g_assert_cmpint(cw_document_cave_is_edited(desk->document, i), ==, i % 2);
    }
    cw_document_undo(desk->document);
    desk_assert_text(desk, FIVE_CAVES);
    g_assert_cmpuint(cw_context_get_selected_caves(desk->context)->len, ==, 2);
}

static void test_resize_keeps_the_border(void)
{
    g_autoptr(Desk) desk = desk_new(HALL);
    desk_take(desk, "point", CW_ELEMENT_WALL);
    desk_click(desk, 1, 2);
    desk_take(desk, "resize", CW_ELEMENT_WALL);
    desk_drag(desk, 0, 0, -2, -1);
    desk_assert_grid(desk, "WWWWWWW\nW.....W\nW..Pd.W\nW..w.rX\nWWWWWWW\n");
    desk_select_cells(desk, 3, 2, 4, 3);
    cw_context_crop_cave(desk->context);
    desk_assert_grid(desk, "WWWW\nWPdW\nWw.W\nWWWW\n");
    g_assert_null(desk->refusal);
    cw_context_resize_cave(desk->context, (CwBox){0, 0, CW_MAX_SIDE, 3});
    g_assert_nonnull(desk->refusal);
}

static void test_visible_part(void)
{
    g_autoptr(Desk) desk = desk_new(HALL);
    desk_take(desk, "visible-part", CW_ELEMENT_WALL);
    desk_drag(desk, 1, 1, 9, 2);
    g_assert_true(cw_box_equal(cw_cave_get_visible_box(desk_get_cave(desk)), (CwBox){1, 1, 4, 2}));
    cw_context_resize_cave(desk->context, (CwBox){-1, 0, 4, 3});
    g_assert_true(cw_box_equal(cw_cave_get_visible_box(desk_get_cave(desk)), (CwBox){2, 1, 5, 2}));
    desk_click(desk, 1, 1);
    g_assert_true(cw_box_equal(cw_cave_get_visible_box(desk_get_cave(desk)), (CwBox){0, 0, 5, 3}));
}

static void test_shrink(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(MAP_CAVE("7 5", "WWWWWWW\nWWWWWWW\nWWPdWWW\nWWWWWWW\n")));
    cw_context_shrink_cave(desk->context);
    desk_assert_grid(desk, "WWWW\nWPdW\nWWWW\n");
    cw_context_shrink_cave(desk->context);
    g_assert_nonnull(desk->refusal);
}

static void test_shift(void)
{
    g_autoptr(Desk) desk = desk_new(HALL);
    cw_context_shift_cave(desk->context, 1, 0);
    desk_assert_grid(desk, "WWWWW\nW.PdW\nWr..X\nWWWWW\n");
    g_autoptr(Desk) open = desk_new(PACK(MAP_CAVE("3 3", "d..\n...\n..r\n")));
    cw_context_shift_cave(open->context, 0, -1);
    desk_assert_grid(open, "...\n..r\nd..\n");
}

static void test_flatten_and_remove_map(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(OBJECT_CAVE("[Level=2]\nPoint=1 1 DIAMOND\n[/Level]\n")));
    cw_context_set_level(desk->context, 2);
    cw_context_flatten_cave(desk->context);
    desk_assert_objects(desk, "");
    g_assert_cmpint(cw_grid_get(desk_get_cave(desk)->map, 1, 1), ==, CW_ELEMENT_DIAMOND);
    cw_context_remove_map(desk->context);
    desk_assert_grid(desk, EMPTY_ROOM);
}

static void test_presets_and_colours(void)
{
    g_autoptr(Desk) desk = desk_new(NULL);
    cw_context_apply_engine(desk->context, "BD1");
    g_assert_cmpint(desk_get_cave(desk)->settings->timing, ==, CW_TIMING_BD1);
    for (int i = 0; i < 40; i++) {
        CwPalette palette = i % 4;
        cw_context_randomise_colours(desk->context, palette);
        const CwSettings *settings = desk_get_cave(desk)->settings;
        g_assert_cmpint(settings->colour_dirt >> 24, ==, palette);
        g_assert_cmpint(settings->colour_dirt, !=, settings->colour_steel);
        g_assert_cmpint(settings->colour_brick, !=, settings->colour_background);
    }
}

static void test_reroll_base_fill(void)
{
    g_autoptr(Desk) desk = desk_new(PACK("[cave]\nRandSeed=0 0 0 9 9\n[/cave]\n"));
    cw_context_reroll(desk->context);
    const CwSettings *settings = desk_get_cave(desk)->settings;
    g_assert_cmpint(settings[0].fill_seed, >, 0);
    g_assert_cmpint(settings[0].fill_seed, ==, settings[2].fill_seed);
    g_assert_cmpint(settings[3].fill_seed, ==, settings[4].fill_seed);
}

void add_cave_tests(void)
{
    g_test_add_func("/model/caves/new-caves-are-winnable", test_new_caves_are_winnable);
    g_test_add_func("/model/caves/list", test_list);
    g_test_add_func("/model/caves/deleting-all", test_deleting_all_leaves_a_new_cave);
    g_test_add_func("/model/caves/setting-several-caves", test_setting_several_caves);
    g_test_add_func("/model/caves/resize-keeps-the-border", test_resize_keeps_the_border);
    g_test_add_func("/model/caves/visible-part", test_visible_part);
    g_test_add_func("/model/caves/shrink", test_shrink);
    g_test_add_func("/model/caves/shift", test_shift);
    g_test_add_func("/model/caves/flatten-and-remove-map", test_flatten_and_remove_map);
    g_test_add_func("/model/caves/presets-and-colours", test_presets_and_colours);
    g_test_add_func("/model/caves/reroll-base-fill", test_reroll_base_fill);
}
