#include "tests/model/desk.h"

#include <string.h>

#define BOX "FillRect=1 1 3 3 WALL\n"
#define DOT "Point=2 2 DIAMOND\n"
#define GROUP "Point=5 1 BOULDER\nLine=6 2 6 4 BOULDER ; grouped\n"
#define SCENE PACK(OBJECT_CAVE(BOX DOT GROUP))

static Desk *new_scene(void)
{
    Desk *desk = desk_new(SCENE);
    desk_take(desk, "objects", CW_ELEMENT_BOULDER);
    return desk;
}

static void assert_selected(Desk *desk, const char *indices)
{
    const GArray *selected = cw_context_get_selected_objects(desk->context);
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < selected->len; i++)
        g_string_append_printf(listed, "%u", g_array_index(selected, guint, i));
    g_assert_cmpstr(listed->str, ==, indices);
}

static void test_picking(void)
{
    g_autoptr(Desk) desk = new_scene();
    desk_click(desk, 2, 2);
    assert_selected(desk, "1");
    desk_click(desk, 6, 3);
    assert_selected(desk, "23");
    desk_click(desk, 6, 3);
    assert_selected(desk, "3");
    desk_drag_with(desk, (CwPoint){1, 2}, (CwPoint){1, 2}, CW_MODIFIER_SHIFT);
    assert_selected(desk, "03");
    desk_drag(desk, 0, 0, 5, 5);
    assert_selected(desk, "012");
    desk_click(desk, 0, 0);
    assert_selected(desk, "");
    desk_assert_text(desk, SCENE);
}

static void test_move_and_resize(void)
{
    g_autoptr(Desk) desk = new_scene();
    desk_drag(desk, 1, 1, 2, 2);
    desk_assert_objects(desk, "FillRect=2 2 4 4 WALL\n" DOT GROUP);
    g_assert_cmpint(cw_context_get_grip(desk->context, (CwPoint){4, 2}), ==, CW_GRIP_RESIZE);
    desk_drag(desk, 4, 2, 5, 3);
    desk_assert_objects(desk, "FillRect=2 3 5 4 WALL\n" DOT GROUP);
    cw_document_undo(desk->document);
    cw_document_undo(desk->document);
    desk_assert_text(desk, SCENE);
}

static void test_copy_by_dragging(void)
{
    g_autoptr(Desk) desk = new_scene();
    desk_drag_with(desk, (CwPoint){5, 1}, (CwPoint){4, 1}, CW_MODIFIER_CONTROL);
    desk_assert_objects(desk, BOX DOT GROUP "Point=4 1 BOULDER\nLine=5 2 5 4 BOULDER ; grouped\n");
    assert_selected(desk, "45");
}

static void test_other_lines_stay(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(OBJECT_CAVE(BOX "; a note\npoint=2  2 diamond\n" GROUP)));
    cw_context_select_objects(desk->context, (guint[]){0, 2}, 2);
    cw_context_move_selection(desk->context, 0, 1);
    g_autofree char *text = desk_dup_text(desk);
    g_assert_nonnull(strstr(text, "1 2 3 4 WALL\n; a note\npoint=2  2 diamond\nPoint=5 2"));
}

static void test_order(void)
{
    g_autoptr(Desk) desk = new_scene();
    desk_select_object(desk, 0);
    cw_context_raise_objects(desk->context);
    desk_assert_objects(desk, DOT GROUP BOX);
    assert_selected(desk, "3");
    g_assert_cmpint(desk_get_cell(desk, 2, 2), ==, CW_ELEMENT_WALL);
    cw_context_select_objects(desk->context, (guint[]){1, 2}, 2);
    cw_context_lower_objects(desk->context);
    desk_assert_objects(desk, GROUP DOT BOX);
    cw_context_reorder_objects(desk->context, 3);
    desk_assert_objects(desk, DOT GROUP BOX);
}

static void test_groups(void)
{
    g_autoptr(Desk) desk = new_scene();
    desk_select_object(desk, 2);
    cw_context_delete_selection(desk->context);
    desk_assert_objects(desk, BOX DOT "Line=6 2 6 4 BOULDER\n");
    cw_context_select_objects(desk->context, (guint[]){0, 2}, 2);
    cw_context_group_objects(desk->context);
    desk_assert_objects(desk, DOT BOX "Line=6 2 6 4 BOULDER ; grouped\n");
    cw_context_ungroup_objects(desk->context);
    desk_assert_objects(desk, DOT BOX "Line=6 2 6 4 BOULDER\n");
}

static void test_levels_and_clipboard(void)
{
    g_autoptr(Desk) desk = new_scene();
    cw_context_select_objects(desk->context, (guint[]){2, 3}, 2);
    cw_context_set_object_levels(desk->context, 0);
    g_assert_nonnull(desk->refusal);
    cw_context_set_object_levels(desk->context, 0x18);
    g_assert_cmpint(desk_get_cell(desk, 5, 1), ==, CW_ELEMENT_DIRT);

    g_autofree char *text = cw_context_copy_selection(desk->context);
    g_autoptr(Desk) other = desk_new(NULL);
    cw_context_paste(other->context, text, NULL);
    cw_context_paste(other->context, "Point=2 2 DIAMOND", NULL);
    desk_assert_objects(other, GROUP DOT);
    g_assert_cmphex(desk_get_object(other, 1)->levels, ==, 0x18);
    assert_selected(other, "2");
}

static void test_flip_and_turn(void)
{
    g_autoptr(Desk) desk =
        desk_new(PACK(OBJECT_CAVE("Raster=1 1 3 1 2 1 FIREFLYl\nPoint=1 3 WALL\n")));
    desk_take(desk, "objects", CW_ELEMENT_WALL);
    cw_context_select_all(desk->context);
    cw_context_transform_selection(desk->context, CW_FLIP_ACROSS);
    desk_assert_objects(desk, "Raster=1 1 3 1 2 1 FIREFLYr\nPoint=5 3 WALL\n");
    cw_context_transform_selection(desk->context, CW_TURN_CLOCKWISE);
    desk_assert_objects(desk, "Raster=4 0 1 3 1 2 FIREFLYd\nPoint=2 4 WALL\n");
}

static void test_parameters(void)
{
    g_autoptr(Desk) desk = new_scene();
    desk_select_object(desk, 0);
    cw_context_set_object_element(desk->context, CW_ELEMENT_SPACE);
    CwObject object = *desk_get_object(desk, 0);
    for (object.to.x = 4; object.to.x <= 6; object.to.x++)
        g_assert_true(cw_context_set_object(desk->context, 0, &object));
    desk_assert_objects(desk, "FillRect=1 1 6 3 SPACE\n" DOT GROUP);
    object.to.x = G_MAXINT32;
    g_assert_false(cw_context_set_object(desk->context, 0, &object));
    cw_document_undo(desk->document);
    desk_assert_objects(desk, "FillRect=1 1 3 3 SPACE\n" DOT GROUP);
}

static void test_join_and_copy_tools(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(OBJECT_CAVE(DOT)));
    desk_take(desk, "join", CW_ELEMENT_DIAMOND);
    desk_drag(desk, 2, 2, 2, 3);
    desk_take(desk, "copy-area", CW_ELEMENT_DIAMOND);
    desk_drag(desk, 1, 1, 2, 4);
    cw_context_transform_selection(desk->context, CW_FLIP_ACROSS);
    cw_context_move_selection(desk->context, 2, 0);
    desk_assert_grid(desk, "WWWWWWWW\nW......W\nW.d..d.W\nW.d..d.W\nW......W\nWWWWWWWW\n");
}

static void test_maze_keeps_its_look(void)
{
    g_autoptr(Desk) desk = desk_new(NULL);
    desk_take(desk, "maze", CW_ELEMENT_WALL);
    desk_drag(desk, 10, 3, 36, 19);
    g_autoptr(CwGrid) first = cw_grid_copy(cw_context_get_grid(desk->context));
    cw_context_set_level(desk->context, 5);
    cw_context_reroll_seed(desk->context);
    g_assert_true(cw_grid_equal(first, cw_context_get_grid(desk->context)));

    cw_context_reroll(desk->context);
    g_autoptr(CwGrid) second = cw_grid_copy(cw_context_get_grid(desk->context));
    g_assert_false(cw_grid_equal(first, second));
    cw_context_set_level(desk->context, 2);
    g_assert_true(cw_grid_equal(second, cw_context_get_grid(desk->context)));
}

void add_object_tests(void)
{
    g_test_add_func("/model/objects/picking", test_picking);
    g_test_add_func("/model/objects/move-and-resize", test_move_and_resize);
    g_test_add_func("/model/objects/copy-by-dragging", test_copy_by_dragging);
    g_test_add_func("/model/objects/other-lines-stay", test_other_lines_stay);
    g_test_add_func("/model/objects/order", test_order);
    g_test_add_func("/model/objects/groups", test_groups);
    g_test_add_func("/model/objects/levels-and-clipboard", test_levels_and_clipboard);
    g_test_add_func("/model/objects/flip-and-turn", test_flip_and_turn);
    g_test_add_func("/model/objects/parameters", test_parameters);
    g_test_add_func("/model/objects/join-and-copy-tools", test_join_and_copy_tools);
    g_test_add_func("/model/objects/maze-keeps-its-look", test_maze_keeps_its_look);
}
