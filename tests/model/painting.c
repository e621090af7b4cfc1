#include "tests/model/desk.h"

#define ROOM PACK(MAP_CAVE("8 6", EMPTY_ROOM))
#define ROOM_WITH(objects)                                                    \
    PACK("[cave]\nSize=8 6\n[map]\n" EMPTY_ROOM "[/map]\n[objects]\n" objects \
         "[/objects]\n[/cave]\n")

typedef struct {
    const char *name;
    const char *tool;
    CwPoint from;
    CwPoint to;
    CwModifiers modifiers;
    const char *inside; /* the four rows within the border */
} Stroke;

static const Stroke strokes[] = {
    {"pencil-has-no-gaps", "pencil", {1, 1}, {4, 4}, 0, "r.....|.r....|..r...|...r.."},
    {"eraser", "eraser", {2, 2}, {4, 2}, 0, "......|.   ..|......|......"},
    {"line", "line", {1, 1}, {6, 2}, 0, "rrr...|...rrr|......|......"},
    {"straight-line", "line", {1, 1}, {6, 2}, CW_MODIFIER_SHIFT, "rrrrrr|......|......|......"},
    {"outline", "outline", {5, 4}, {2, 2}, 0, "......|.rrrr.|.r..r.|.rrrr."},
    {"square", "box", {1, 1}, {3, 2}, CW_MODIFIER_SHIFT, "rrr...|rrr...|rrr...|......"},
    {"other-hand",
     "box",
     {1, 1},
     {4, 3},
     CW_MODIFIER_OTHER_HAND | CW_MODIFIER_CONTROL,
     "......|.rr...|......|......"},
    {"fill", "fill", {3, 3}, {3, 3}, 0, "rrrrrr|rrrrrr|rrrrrr|rrrrrr"},
    {"raster", "raster", {1, 1}, {6, 4}, 0, "r.r.r.|......|r.r.r.|......"},
    {"boundary-fill", "boundary-fill", {2, 2}, {2, 2}, 0, "rrrrrr|rrrrrr|rrrrrr|rrrrrr"},
};

static void assert_inside(Desk *desk, const char *inside)
{
    g_autofree char *rows = g_strdup_printf("WWWWWWWW\nW%.6sW\nW%.6sW\nW%.6sW\nW%.6sW\nWWWWWWWW\n",
                                            inside, inside + 7, inside + 14, inside + 21);
    desk_assert_grid(desk, rows);
}

/* On a map, as objects on a map, and with no map: the picture is the same. */
static void test_stroke(gconstpointer data)
{
    const Stroke *stroke = data;
    const char *const packs[] = {ROOM, ROOM, PACK(OBJECT_CAVE(""))};
    for (guint i = 0; i < G_N_ELEMENTS(packs); i++) {
        g_autoptr(Desk) desk = desk_new(packs[i]);
        desk_take(desk, stroke->tool, CW_ELEMENT_BOULDER);
        cw_context_set_mode(desk->context, CW_MODE_MAKE_OBJECTS, i == 1);
        desk_drag_with(desk, stroke->from, stroke->to, stroke->modifiers);
        assert_inside(desk, stroke->inside);

        gboolean stays_on_map = i == 0 && cw_tool_find(stroke->tool)->group == CW_TOOLS_PAINTING;
        g_assert_cmpuint(desk_get_cave(desk)->objects->len, ==, stays_on_map ? 0 : 1);
        g_assert_true((desk_get_cave(desk)->map == NULL) == (i == 2));
        cw_document_undo(desk->document);
        desk_assert_text(desk, packs[i]);
    }
}

static void test_stroke_is_one_group(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(OBJECT_CAVE("")));
    const CwPoint path[] = {{1, 1}, {2, 1}, {5, 1}, {5, 2}, {5, 4}};
    cw_context_press(desk->context, path[0], 0);
    for (guint i = 1; i < G_N_ELEMENTS(path); i++)
        cw_context_drag(desk->context, path[i], 0);
    cw_context_release(desk->context);
    desk_click(desk, 1, 2);

    g_autofree char *saved = desk_dup_text(desk);
    g_autoptr(Desk) reopened = desk_new(saved);
    desk_assert_objects(reopened, "Line=1 1 5 1 BOULDER\nLine=5 2 5 4 BOULDER ; grouped\n"
                                  "Point=1 2 BOULDER\n");
    g_assert_cmpuint(cw_cave_measure_group(desk_get_cave(reopened), 0), ==, 2);
}

static void test_paint_over_an_object(void)
{
    g_autoptr(Desk) desk = desk_new(ROOM_WITH("Line=3 1 3 4 WALL\n"));
    desk_drag(desk, 1, 2, 6, 2);
    desk_assert_objects(desk, "Line=3 1 3 4 WALL\nPoint=3 2 BOULDER\n");
    g_assert_cmpint(cw_grid_get(desk_get_cave(desk)->map, 2, 2), ==, CW_ELEMENT_BOULDER);
    g_assert_cmpint(cw_grid_get(desk_get_cave(desk)->map, 3, 2), ==, CW_ELEMENT_DIRT);
}

static void test_paint_that_a_join_would_answer(void)
{
    g_autoptr(Desk) desk = desk_new(ROOM_WITH("Add=1 0 BOULDER DIAMOND\n"));
    desk_click(desk, 2, 2);
    assert_inside(desk, "......|.r....|......|......");
}

static void test_paint_reaches_other_levels(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(OBJECT_CAVE("[Level=3]\nPoint=2 2 WALL\n[/Level]\n")));
    desk_take(desk, "pencil", CW_ELEMENT_DIRT);
    desk_click(desk, 4, 4);
    g_assert_false(cw_document_is_modified(desk->document));
    desk_click(desk, 2, 2);
    cw_context_set_level(desk->context, 3);
    g_assert_cmpint(desk_get_cell(desk, 2, 2), ==, CW_ELEMENT_DIRT);
}

static void test_this_level_only(void)
{
    g_autoptr(Desk) desk = desk_new(ROOM);
    cw_context_set_level(desk->context, 4);
    g_object_set(desk->context, "this-level", TRUE, NULL);
    desk_click(desk, 2, 2);
    desk_take(desk, "line", CW_ELEMENT_WALL);
    desk_drag(desk, 1, 1, 6, 1);
    assert_inside(desk, "wwwwww|.r....|......|......");
    cw_context_set_level(desk->context, 5);
    desk_assert_grid(desk, EMPTY_ROOM);
}

static void test_mirror(void)
{
    const char *const tools[] = {"pencil", "point"};
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        g_autoptr(Desk) desk = desk_new(ROOM);
        g_object_set(desk->context, "mirror-across", TRUE, "mirror-down", TRUE, NULL);
        desk_take(desk, tools[i], CW_ELEMENT_FIREFLY_LEFT);
        desk_click(desk, 2, 1);
        assert_inside(desk, ".Q..O.|......|......|.Q..O.");
    }
}

static void test_fill_stops_at_walls(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(MAP_CAVE("5 3", "..w..\n.w...\nw....\n")));
    desk_take(desk, "fill", CW_ELEMENT_DIAMOND);
    desk_click(desk, 0, 0);
    desk_assert_grid(desk, "ddw..\ndw...\nw....\n");
    desk_drag_with(desk, (CwPoint){1, 1}, (CwPoint){1, 1}, CW_MODIFIER_SHIFT);
    desk_assert_grid(desk, "ddd..\ndd...\nd....\n");
}

static void test_scatter_spares_what_is_built(void)
{
    g_autoptr(Desk) desk = desk_new(NULL);
    guint before[CW_N_ELEMENTS];
    guint after[CW_N_ELEMENTS];
    cw_context_count_elements(desk->context, before);
    desk_take(desk, "scatter", CW_ELEMENT_BOULDER);
    desk_drag(desk, -5, -5, 50, 50);
    cw_context_count_elements(desk->context, after);
    g_assert_cmpuint(after[CW_ELEMENT_BOULDER], >, 60);
    g_assert_cmpuint(after[CW_ELEMENT_BOULDER], <, 200);
    g_assert_cmpuint(after[CW_ELEMENT_BOULDER] + after[CW_ELEMENT_DIRT], ==,
                     before[CW_ELEMENT_DIRT]);
}

static void test_cancel(void)
{
    g_autoptr(Desk) desk = desk_new(ROOM);
    cw_context_press(desk->context, (CwPoint){2, 2}, 0);
    g_assert_cmpint(cw_grid_get(cw_context_get_preview_grid(desk->context), 2, 2), ==,
                    CW_ELEMENT_BOULDER);
    cw_context_cancel(desk->context);
    cw_context_release(desk->context);
    desk_assert_text(desk, ROOM);
}

static void test_picking_takes_up_a_brush(void)
{
    g_autoptr(Desk) desk = desk_new(ROOM);
    desk_take(desk, "line", CW_ELEMENT_BOULDER);
    cw_context_set_tool(desk->context, cw_tool_find("eraser"));
    cw_context_pick(desk->context, (CwPoint){0, 0}, CW_HAND_DRAWING);
    g_assert_cmpint(cw_context_get_element(desk->context, CW_HAND_DRAWING), ==, CW_ELEMENT_STEEL);
    g_assert_cmpstr(cw_context_get_tool(desk->context)->id, ==, "line");
}

static void test_tool_table(void)
{
    guint count = 0;
    const CwTool *tools = cw_tools(&count);
    for (guint i = 0; i < count; i++) {
        g_assert_true(cw_tool_find(tools[i].id) == &tools[i]);
        for (guint j = 0; j < i && tools[i].key; j++)
            g_assert_cmpstr(tools[i].key, !=, tools[j].key);
    }
}

void add_painting_tests(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(strokes); i++) {
        g_autofree char *path = g_strconcat("/model/painting/", strokes[i].name, NULL);
        g_test_add_data_func(path, &strokes[i], test_stroke);
    }
    g_test_add_func("/model/painting/stroke-is-one-group", test_stroke_is_one_group);
    g_test_add_func("/model/painting/over-an-object", test_paint_over_an_object);
    g_test_add_func("/model/painting/join-does-not-answer", test_paint_that_a_join_would_answer);
    g_test_add_func("/model/painting/reaches-other-levels", test_paint_reaches_other_levels);
    g_test_add_func("/model/painting/this-level-only", test_this_level_only);
    g_test_add_func("/model/painting/mirror", test_mirror);
    g_test_add_func("/model/painting/fill-stops-at-walls", test_fill_stops_at_walls);
    g_test_add_func("/model/painting/scatter", test_scatter_spares_what_is_built);
    g_test_add_func("/model/painting/cancel", test_cancel);
    g_test_add_func("/model/painting/picking", test_picking_takes_up_a_brush);
    g_test_add_func("/model/painting/tool-table", test_tool_table);
}
