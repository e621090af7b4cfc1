#include "tests/model/desk.h"

#include <string.h>

#define ROWS "Qd.w.\nr..w.\n.....\n"
#define STRIP PACK(MAP_CAVE("5 3", ROWS))

static void test_move_harms_nothing_on_the_way(void)
{
    g_autoptr(Desk) desk = desk_new(STRIP);
    desk_take(desk, "select", CW_ELEMENT_BOULDER);
    desk_drag(desk, 0, 0, 0, 1);
    desk_drag(desk, 0, 0, 3, 0);
    desk_assert_grid(desk, ".d.Q.\n...r.\n.....\n");
    desk_drag(desk, 3, 1, 4, 0);
    desk_assert_grid(desk, ".d.wr\n...w.\n.....\n");
    cw_context_move_selection(desk->context, 0, 1);
    cw_context_move_selection(desk->context, 0, 1);
    desk_assert_grid(desk, ".d.w.\n...wQ\n....r\n");
    cw_document_undo(desk->document);
    desk_assert_grid(desk, ".d.wr\n...w.\n.....\n");
}

static void test_copy_by_dragging(void)
{
    g_autoptr(Desk) desk = desk_new(STRIP);
    desk_take(desk, "select", CW_ELEMENT_BOULDER);
    desk_drag(desk, 0, 0, 1, 0);
    desk_drag_with(desk, (CwPoint){0, 0}, (CwPoint){2, 2}, CW_MODIFIER_CONTROL);
    desk_assert_grid(desk, "Qd.w.\nr..w.\n..Qd.\n");
    cw_context_select_none(desk->context);
    desk_select_cells(desk, 0, 0, 1, 1);
    cw_context_duplicate_selection(desk->context);
    desk_assert_grid(desk, "QdQd.\nr.r..\n..Qd.\n");
}

static void test_flip_and_turn(void)
{
    g_autoptr(Desk) desk = desk_new(STRIP);
    desk_select_cells(desk, 0, 0, 1, 1);
    cw_context_transform_selection(desk->context, CW_FLIP_ACROSS);
    desk_assert_grid(desk, "dO.w.\n.r.w.\n.....\n");
    cw_context_transform_selection(desk->context, CW_TURN_CLOCKWISE);
    desk_assert_grid(desk, ".d.w.\nrq.w.\n.....\n");
    cw_context_transform_selection(desk->context, CW_FLIP_DOWN);
    desk_assert_grid(desk, "ro.w.\n.d.w.\n.....\n");
}

static void test_four_turns_come_round(void)
{
    g_autoptr(Desk) desk = desk_new(STRIP);
    desk_select_cells(desk, 0, 0, 3, 0);
    for (int i = 0; i < 4; i++)
        cw_context_transform_selection(desk->context, CW_TURN_ANTICLOCKWISE);
    desk_assert_text(desk, STRIP);
}

static void test_elements_turn(void)
{
    g_assert_cmpint(cw_transform_element(CW_FLIP_ACROSS, CW_ELEMENT_WALL_SLOPED_UP_LEFT), ==,
                    CW_ELEMENT_WALL_SLOPED_UP_RIGHT);
    g_assert_cmpint(cw_transform_element(CW_FLIP_ACROSS, CW_ELEMENT_CONVEYOR_LEFT), ==,
                    CW_ELEMENT_CONVEYOR_RIGHT);
    g_assert_cmpint(cw_transform_element(CW_TURN_CLOCKWISE, CW_ELEMENT_H_EXPANDING_WALL), ==,
                    CW_ELEMENT_V_EXPANDING_WALL);
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        CwElement turned = cw_transform_element(CW_TURN_CLOCKWISE, element);
        g_assert_cmpint(cw_element_info(turned)->group, ==, cw_element_info(element)->group);
        g_assert_cmpint(cw_transform_element(CW_TURN_ANTICLOCKWISE, turned), ==, element);
    }
}

static void test_stamp(void)
{
    g_autoptr(Desk) desk = desk_new(STRIP);
    desk_select_cells(desk, 0, 0, 1, 0);
    cw_context_set_tool(desk->context, cw_tool_find("stamp"));
    cw_context_transform_selection(desk->context, CW_FLIP_ACROSS);
    desk_drag(desk, 0, 2, 4, 2);
    desk_assert_grid(desk, "Qd.w.\nr..w.\ndOdOd\n");
    desk_drag_with(desk, (CwPoint){3, 0}, (CwPoint){3, 1}, CW_MODIFIER_OTHER_HAND);
    desk_click(desk, 2, 0);
    desk_assert_grid(desk, "Qdww.\nr.ww.\ndOdOd\n");
}

static void test_clipboard_between_packs(void)
{
    g_autoptr(Desk) from = desk_new(STRIP);
    desk_take(from, "pencil", CW_ELEMENT_TELEPORTER);
    desk_click(from, 1, 1);
    desk_select_cells(from, 0, 0, 1, 1);
    g_autofree char *text = cw_context_copy_selection(from->context);
    g_assert_nonnull(strstr(text, "[map]\nQd\n"));
    cw_context_delete_selection(from->context);
    desk_assert_grid(from, "...w.\n...w.\n.....\n");

    g_autoptr(Desk) to = desk_new(PACK(OBJECT_CAVE("")));
    cw_context_paste(to->context, text, &(CwPoint){1, 1});
    cw_context_move_selection(to->context, 2, 1);
    desk_assert_grid(to, "WWWWWWWW\nW......W\nW..Qd..W\nW..r?..W\nW......W\nWWWWWWWW\n");
    g_assert_cmpint(desk_get_cell(to, 4, 3), ==, CW_ELEMENT_TELEPORTER);
    g_assert_null(desk_get_cave(to)->map);
    cw_context_delete_selection(to->context);
    desk_assert_objects(to, "");
}

static void test_paste_from_a_forum(void)
{
    const char *const posts[] = {
        "dd\nr",
        "dd\r\nr\r\n",
        "[map]\ndd\nr \n[/map]",
        "Try this one:\n\n[MAP]\r\ndd\r\nr\r\n[/MAP]\r\nHave fun!\n",
    };
    for (guint i = 0; i < G_N_ELEMENTS(posts); i++) {
        g_autoptr(Desk) desk = desk_new(STRIP);
        cw_context_paste(desk->context, posts[i], &(CwPoint){3, 1});
        g_assert_cmpstr(desk->refusal, ==, NULL);
        desk_assert_grid(desk, "Qd.w.\nr..dd\n...r \n");
    }
}

static void test_paste_refuses_other_text(void)
{
    const char *const texts[] = {"", "\n\n", "Hello, there", "Pont=1 1 WALL", "a=b"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Desk) desk = desk_new(STRIP);
        cw_context_paste(desk->context, texts[i], NULL);
        g_assert_nonnull(desk->refusal);
        desk_assert_text(desk, STRIP);
    }
}

void add_cell_tests(void)
{
    g_test_add_func("/model/cells/move-harms-nothing", test_move_harms_nothing_on_the_way);
    g_test_add_func("/model/cells/copy-by-dragging", test_copy_by_dragging);
    g_test_add_func("/model/cells/flip-and-turn", test_flip_and_turn);
    g_test_add_func("/model/cells/four-turns-come-round", test_four_turns_come_round);
    g_test_add_func("/model/cells/elements-turn", test_elements_turn);
    g_test_add_func("/model/cells/stamp", test_stamp);
    g_test_add_func("/model/cells/clipboard-between-packs", test_clipboard_between_packs);
    g_test_add_func("/model/cells/paste-from-a-forum", test_paste_from_a_forum);
    g_test_add_func("/model/cells/paste-refuses-other-text", test_paste_refuses_other_text);
}
