#include "tests/model/desk.h"

#define PROP_CAVE(lines) PACK("[cave]\nSize=12 8\n" lines "[/cave]\n")
#define CIRCUIT "Prop=eye SENSOR 1 1\nProp=both AND 3 1\nProp=kicker BOOT 5 1\n"
#define WIRES "Wire=eye both.b\nWire=both kicker\n"
#define ROOMS "Room=hall 0 0 5 7\nRoom=vault 6 0 11 7\n"

static void assert_lines(Desk *desk, const char *lines)
{
    g_autoptr(CwProps) props = cw_props_copy(desk_get_cave(desk)->props);
    g_autoptr(GString) listed = g_string_new(NULL);
    for (CwPropList list = 0; list < CW_N_PROP_LISTS; list++) {
        g_auto(GStrv) values = cw_props_format(props, list);
        for (char **value = values; *value; value++)
            g_string_append_printf(listed, "%s=%s\n", cw_prop_list_keys[list], *value);
    }
    g_assert_cmpstr(listed->str, ==, lines);
    g_assert_true(desk_get_cave(desk)->readable);
}

static CwProp get_prop(Desk *desk, int index)
{
    return *cw_props_prop(desk_get_cave(desk)->props, index);
}

static void note_sign(guint *sign, guint prop)
{
    *sign = prop;
}

static void test_placing(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(""));
    guint sign = 0;
    g_signal_connect_swapped(desk->context, "wants-text", G_CALLBACK(note_sign), &sign);
    cw_context_set_prop_kind(desk->context, CW_PROP_BOOT);
    desk_click(desk, 1, 1);
    desk_drag(desk, 2, 2, 2, 0);
    desk_click(desk, 30, 1);
    cw_context_set_prop_kind(desk->context, CW_PROP_SENSOR);
    desk_drag(desk, 5, 5, 4, 3);
    cw_context_set_prop_kind(desk->context, CW_PROP_SIGN);
    desk_click(desk, 7, 7);
    g_assert_cmpuint(sign, ==, 3);

    char text[] = "Two; lines\n[/cave]";
    CwProp prop = get_prop(desk, 3);
    prop.text = text;
    g_assert_true(cw_context_set_prop(desk->context, 3, &prop));
    assert_lines(desk, "Prop=boot BOOT 1 1\nProp=boot2 BOOT 2 2 facing:up\n"
                       "Prop=sensor SENSOR 4 3 area:2,3\n"
                       "Prop=sign SIGN 7 7 text:Two; lines\\n[/cave]\n");
    g_assert_cmpstr(get_prop(desk, 3).text, ==, text);
}

static void test_wiring(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(CIRCUIT));
    cw_context_set_tool(desk->context, cw_tool_find("wire"));
    desk_drag_with(desk, (CwPoint){1, 1}, (CwPoint){3, 1}, CW_MODIFIER_LOWER_HALF);
    desk_drag(desk, 5, 1, 3, 1);
    assert_lines(desk, CIRCUIT WIRES);
    g_assert_null(desk->refusal);
    desk_drag(desk, 1, 1, 8, 5);
    g_assert_nonnull(desk->refusal);

    desk_drag(desk, 1, 1, 5, 1);
    desk_drag_with(desk, (CwPoint){3, 1}, (CwPoint){3, 1}, CW_MODIFIER_OTHER_HAND);
    assert_lines(desk, CIRCUIT "Wire=eye kicker\n");
}

static void test_rooms_and_links(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(""));
    cw_context_set_tool(desk->context, cw_tool_find("room"));
    desk_drag(desk, -1, -1, 4, 7);
    desk_drag(desk, 4, 3, 5, 4);
    desk_drag(desk, 11, 0, 6, 9);
    cw_context_set_tool(desk->context, cw_tool_find("link"));
    desk_drag(desk, 3, 0, 8, 7);
    desk_drag_with(desk, (CwPoint){11, 3}, (CwPoint){0, 3}, CW_MODIFIER_CONTROL);
    assert_lines(desk, "Room=room1 0 0 5 7\nRoom=room2 6 0 11 7\nLink=room1 up room2\n"
                       "Link=room2 down room1\nLink=room2 right room1\n");

    desk_drag_with(desk, (CwPoint){3, 0}, (CwPoint){3, 0}, CW_MODIFIER_OTHER_HAND);
    CwRoom room = *cw_props_room(desk_get_cave(desk)->props, 0);
    g_strlcpy(room.name, "hall", sizeof room.name);
    g_assert_true(cw_context_set_room(desk->context, 0, &room));
    assert_lines(desk, "Room=hall 0 0 5 7\nRoom=room2 6 0 11 7\nLink=room2 right hall\n");
    cw_context_select_room(desk->context, 0);
    cw_context_delete_selection(desk->context);
    assert_lines(desk, "Room=room2 6 0 11 7\n");
}

static void test_gluing(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(CIRCUIT));
    cw_context_select_props(desk->context, (guint[]){0, 2}, 2);
    cw_context_glue_props(desk->context);
    cw_context_select_none(desk->context);
    cw_context_set_tool(desk->context, cw_tool_find("objects"));
    desk_drag(desk, 5, 1, 40, 3);
    assert_lines(desk, "Prop=eye SENSOR 7 3\nProp=both AND 3 1\nProp=kicker BOOT 4 0 on:eye\n");
    cw_context_transform_selection(desk->context, CW_FLIP_ACROSS);

    CwProp eye = get_prop(desk, 0);
    eye.master = 2;
    g_assert_false(cw_context_set_prop(desk->context, 0, &eye));
    cw_context_select_props(desk->context, (guint[]){0}, 1);
    cw_context_delete_selection(desk->context);
    assert_lines(desk, "Prop=both AND 3 1\nProp=kicker BOOT 7 3 facing:left\n");
}

static void test_selecting_by_a_box(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(CIRCUIT));
    cw_context_set_tool(desk->context, cw_tool_find("objects"));
    desk_drag(desk, 0, 0, 4, 2);
    cw_context_delete_selection(desk->context);
    assert_lines(desk, "Prop=kicker BOOT 5 1\n");
}

static void test_renaming(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(CIRCUIT WIRES));
    CwProp prop = get_prop(desk, 0);
    g_strlcpy(prop.name, "KICKER", sizeof prop.name);
    g_assert_false(cw_context_set_prop(desk->context, 0, &prop));
    g_strlcpy(prop.name, "two words", sizeof prop.name);
    g_assert_false(cw_context_set_prop(desk->context, 0, &prop));
    g_strlcpy(prop.name, "spy", sizeof prop.name);
    g_assert_true(cw_context_set_prop(desk->context, 0, &prop));
    assert_lines(desk, "Prop=spy SENSOR 1 1\nProp=both AND 3 1\nProp=kicker BOOT 5 1\n"
                       "Wire=spy both.b\nWire=both kicker\n");
}

static void test_clipboard(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(CIRCUIT WIRES));
    cw_context_select_props(desk->context, (guint[]){1, 2}, 2);
    g_autofree char *text = cw_context_copy_selection(desk->context);
    cw_context_paste(desk->context, text, &(CwPoint){11, 5});
    assert_lines(desk, CIRCUIT "Prop=both2 AND 9 5\nProp=kicker2 BOOT 11 5\n" WIRES
                               "Wire=both2 kicker2\n");
    cw_context_select_props(desk->context, (guint[]){1}, 1);
    cw_context_delete_selection(desk->context);
    assert_lines(desk, "Prop=eye SENSOR 1 1\nProp=kicker BOOT 5 1\nProp=both2 AND 9 5\n"
                       "Prop=kicker2 BOOT 11 5\nWire=both2 kicker2\n");
    for (int i = 0; i < 2; i++)
        cw_document_undo(desk->document);
    desk_assert_text(desk, PROP_CAVE(CIRCUIT WIRES));
}

static void test_resize_and_shift(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(ROOMS "Link=hall up vault\n" CIRCUIT WIRES));
    cw_context_shift_cave(desk->context, 0, 2);
    cw_context_resize_cave(desk->context, (CwBox){-1, 0, 4, 7});
    assert_lines(desk,
                 "Room=hall 1 2 5 7\nProp=eye SENSOR 2 3\nProp=both AND 4 3\nWire=eye both.b\n");
}

static void test_cells_carry_props(void)
{
    g_autoptr(Desk) desk = desk_new(PROP_CAVE(CIRCUIT "Prop=door GATE 2 2\n" WIRES));
    desk_take(desk, "select", CW_ELEMENT_WALL);
    desk_drag(desk, 1, 1, 3, 2);
    desk_drag(desk, 1, 1, -1, 4);
    desk_drag(desk, 0, 4, 3, 4);
    cw_context_transform_selection(desk->context, CW_FLIP_ACROSS);
    assert_lines(desk, "Prop=eye SENSOR 4 4\nProp=both AND 2 4\nProp=kicker BOOT 5 1\n"
                       "Prop=door GATE 3 5\n" WIRES);
    g_assert_cmpint(desk_get_cell(desk, 2, 2), ==, CW_ELEMENT_DIRT);
}

void add_prop_tests(void)
{
    g_test_add_func("/model/props/cells-carry-props", test_cells_carry_props);
    g_test_add_func("/model/props/placing", test_placing);
    g_test_add_func("/model/props/wiring", test_wiring);
    g_test_add_func("/model/props/rooms-and-links", test_rooms_and_links);
    g_test_add_func("/model/props/gluing", test_gluing);
    g_test_add_func("/model/props/selecting-by-a-box", test_selecting_by_a_box);
    g_test_add_func("/model/props/renaming", test_renaming);
    g_test_add_func("/model/props/clipboard", test_clipboard);
    g_test_add_func("/model/props/resize-and-shift", test_resize_and_shift);
}
