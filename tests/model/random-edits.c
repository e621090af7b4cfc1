/* Thousands of edits of every kind. Each gesture must commit what it showed, what is saved must
 * open as what is shown, and the history must lead through the same bytes both ways. */
#include "tests/model/desk.h"

#include "bdcff/drawing.h"

enum { EDITS = 2500, MOST_CAVES = 6, MOST_OBJECTS = 60, LARGEST_SIDE = 30 };

static const char *const packs[] = {
    PACK("; plain\n" MAP_CAVE("8 6", EMPTY_ROOM) "[cave]\nSize=14 10\nRandomFill=BOULDER 50 "
                                                 "DIAMOND 9\nUnknown=kept\n[objects]\n; a note\n"
                                                 "Line=1 1 9 4 WALL\n[Level=2,4]\nAdd=0 1 DIAMOND "
                                                 "SPACE\n[/Level]\n[/objects]\n[/cave]\n"),
    "; no version, defaults in the game, no last line end\r\n[BDCFF]\r\n[game]\r\nEngine=BD1\r\n"
    "CaveTime=50\r\n[mapcodes]\r\nLength=1\r\n?=NUT\r\n[/mapcodes]\r\n[cave]\r\nSize=6 3\r\n"
    "[map]\r\nWWWWWW\r\nWP?dX\r\n[/map]\r\n[objects]\r\nFloodFill=3 1 SPACE DIAMOND\r\n[/objects]",
};

static int roll(int count)
{
    return g_random_int_range(0, count);
}

static CwPoint roll_cell(Desk *desk)
{
    const CwSettings *settings = desk_get_cave(desk)->settings;
    return (CwPoint){roll(settings->width + 2) - 1, roll(settings->height + 2) - 1};
}

static void use_a_tool(Desk *desk)
{
    guint count = 0;
    const CwTool *tools = cw_tools(&count);
    CwElement element = roll(2) ? (CwElement)roll(CW_N_ELEMENTS) : desk_get_cell(desk, 1, 1);
    if (roll(2))
        desk_take(desk, tools[roll((int)count)].id, element);
    cw_context_set_mode(desk->context, 1 << roll(4), roll(4) == 0);
    desk_drag_with(desk, roll_cell(desk), roll_cell(desk), roll(2) ? roll(8) : 0);
}

/* On a few cells only, so that props meet and wires find their ends. */
static void use_a_prop_tool(Desk *desk)
{
    static const char *const tools[] = {"prop", "prop", "wire", "wire", "room", "link"};
    cw_context_set_prop_kind(desk->context, roll(CW_N_PROP_KINDS));
    cw_context_set_tool(desk->context, cw_tool_find(tools[roll(G_N_ELEMENTS(tools))]));
    desk_drag_with(desk, (CwPoint){roll(4), roll(2)}, (CwPoint){roll(4), roll(3)},
                   roll(2) ? roll(32) : 0);
}

static void select_something(Desk *desk)
{
    int count = (int)desk_get_cave(desk)->objects->len;
    CwBox box = cw_box_between(roll_cell(desk), roll_cell(desk));
    if (count > 0 && roll(2))
        cw_context_select_objects(desk->context, (guint[]){roll(count), roll(count), roll(count)},
                                  3);
    else if (roll(3))
        cw_context_select_cells(desk->context, &box);
}

static void move_selection(Desk *desk)
{
    cw_context_move_selection(desk->context, roll(5) - 2, roll(5) - 2);
}

static void transform_selection(Desk *desk)
{
    cw_context_transform_selection(desk->context, roll(4));
}

static void copy_and_paste(Desk *desk)
{
    g_autofree char *text =
        roll(5) ? cw_context_copy_selection(desk->context) : cw_context_copy_caves(desk->context);
    cw_context_show_cave(desk->context, roll(MOST_CAVES));
    if (text)
        cw_context_paste(desk->context, text, NULL);
}

static void arrange_objects(Desk *desk)
{
    cw_context_set_object_levels(desk->context, 1 + roll(CW_ALL_LEVELS));
    cw_context_reorder_objects(desk->context, roll(MOST_OBJECTS));
}

static void arrange_caves(Desk *desk)
{
    cw_context_select_caves(desk->context, (guint[]){roll(MOST_CAVES), roll(MOST_CAVES)}, 2);
    cw_context_move_caves(desk->context, roll(MOST_CAVES));
    cw_context_set_level(desk->context, 1 + roll(CW_N_LEVELS));
}

static void set_an_attribute(Desk *desk)
{
    guint count = 0;
    const CwAttribute *attribute = cw_cave_attributes(&count);
    attribute += roll((int)count);
    int most = MIN(attribute->max, attribute->min + LARGEST_SIDE);
    if (cw_attribute_is_text(attribute))
        cw_context_set_text(desk->context, attribute, roll(2) ? "[/cave] ; é" : "two\nlines");
    else
        cw_context_set_value(desk->context, attribute, roll(CW_N_LEVELS + 1),
                             attribute->min + roll(MAX(most - attribute->min, 1) + 1));
}

static void restyle(Desk *desk)
{
    cw_context_apply_engine(desk->context, cw_engine_names()[roll(6)]);
    cw_context_randomise_colours(desk->context, roll(4));
    cw_context_set_pack_value(desk->context, cw_pack_attribute("lives"), 1 + roll(9));
}

static void undo_and_redo(Desk *desk)
{
    for (int i = roll(4); i > 0; i--)
        cw_document_undo(desk->document);
    for (int i = roll(4); i > 0; i--)
        cw_document_redo(desk->document);
}

static void run_a_command(Desk *desk)
{
    static void (*const commands[])(CwContext *) = {
        cw_context_add_cave,        cw_context_add_object_cave,
        cw_context_duplicate_caves, cw_context_delete_caves,
        cw_context_reroll,          cw_context_shrink_cave,
        cw_context_crop_cave,       cw_context_flatten_cave,
        cw_context_remove_map,      cw_context_raise_objects,
        cw_context_lower_objects,   cw_context_group_objects,
        cw_context_ungroup_objects, cw_context_delete_selection,
        cw_context_select_all,      cw_context_duplicate_selection,
        cw_context_glue_props,      cw_context_unglue_props,
    };
    commands[roll(G_N_ELEMENTS(commands))](desk->context);
}

static void keep_small(Desk *desk)
{
    const CwCave *cave = desk_get_cave(desk);
    if (cw_pack_count_caves(cw_context_get_pack(desk->context)) > MOST_CAVES)
        cw_context_delete_caves(desk->context);
    else if (cave->objects->len > MOST_OBJECTS)
        cw_context_flatten_cave(desk->context);
    else if (MAX(cave->settings->width, cave->settings->height) > LARGEST_SIDE)
        cw_context_resize_cave(desk->context, (CwBox){0, 0, 15, 11});
}

static void assert_reopens_alike(Desk *desk)
{
    g_autofree char *text = desk_dup_text(desk);
    g_autoptr(CwPack) pack = cw_pack_new_from_text(text, NULL);
    const CwCave *cave = cw_pack_get_cave(pack, cw_context_get_cave_index(desk->context));
    g_autoptr(CwGrid) grid = cw_cave_draw(cave, cw_context_get_level(desk->context), 0, NULL);
    g_assert_true(cave->readable);
    g_assert_true(cw_grid_equal(grid, cw_context_get_grid(desk->context)));
}

static void test_random_edits(gconstpointer original)
{
    static void (*const edits[])(Desk *) = {
        use_a_tool,       use_a_tool,     use_a_tool,          use_a_tool,       use_a_tool,
        select_something, move_selection, transform_selection, copy_and_paste,   arrange_objects,
        select_something, arrange_caves,  run_a_command,       set_an_attribute, restyle,
        run_a_command,    undo_and_redo,  use_a_prop_tool,     use_a_prop_tool,  use_a_prop_tool,
    };
    g_random_set_seed(g_str_hash(original));
    g_autoptr(Desk) desk = desk_new(original);
    for (int i = 0; i < EDITS; i++) {
        edits[roll(G_N_ELEMENTS(edits))](desk);
        keep_small(desk);
        assert_reopens_alike(desk);
    }

    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    while (cw_document_get_undo_label(desk->document)) {
        g_ptr_array_add(states, desk_dup_text(desk));
        cw_document_undo(desk->document);
    }
    g_assert_cmpuint(states->len, >, EDITS / 3);
    desk_assert_text(desk, original);
    g_assert_false(cw_document_is_modified(desk->document));
    for (guint i = states->len; i-- > 0;) {
        cw_document_redo(desk->document);
        desk_assert_text(desk, g_ptr_array_index(states, i));
    }
}

void add_random_edit_tests(void)
{
    g_test_add_data_func("/model/random-edits/tidy-pack", packs[0], test_random_edits);
    g_test_add_data_func("/model/random-edits/hand-typed-pack", packs[1], test_random_edits);
}
