#include "tests/model/desk.h"

#define ROOM MAP_CAVE("8 6", EMPTY_ROOM)
#define THREE_CAVES PACK("; three rooms\n" ROOM ROOM ROOM)

static void set_time(Desk *desk, gint32 seconds)
{
    g_assert_true(cw_context_set_value(desk->context, cw_cave_attribute("cave_time"), 0, seconds));
}

static void add_replay_unasked(Desk *desk, guint cave)
{
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    cw_replay_append(replay, CW_DIRECTION_RIGHT, 3);
    CwEdit edit = {"Solution", (int)cave, .replays_only = TRUE, .unasked = TRUE};
    cw_document_commit(desk->document,
                       cw_pack_add_replay(cw_context_get_pack(desk->context), cave, replay, NULL),
                       &edit);
}

static void test_undo_shows_the_cave(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    cw_context_show_cave(desk->context, 1);
    desk_click(desk, 2, 2);
    cw_context_show_cave(desk->context, 2);
    cw_document_undo(desk->document);
    g_assert_cmpuint(cw_context_get_cave_index(desk->context), ==, 1);
    desk_assert_text(desk, THREE_CAVES);

    cw_context_show_cave(desk->context, 0);
    cw_document_redo(desk->document);
    g_assert_cmpuint(cw_context_get_cave_index(desk->context), ==, 1);
    g_assert_cmpint(desk_get_cell(desk, 2, 2), ==, CW_ELEMENT_BOULDER);
}

static void test_deleted_cave_comes_back(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    guint id = cw_document_get_cave_id(desk->document, 2);
    cw_context_show_cave(desk->context, 2);
    cw_context_delete_caves(desk->context);
    g_assert_cmpint(cw_document_find_cave(desk->document, id), ==, CW_NO_CAVE);
    cw_document_undo(desk->document);
    desk_assert_text(desk, THREE_CAVES);
    g_assert_cmpuint(cw_context_get_cave_index(desk->context), ==, 2);
    g_assert_cmpint(cw_document_find_cave(desk->document, id), ==, 2);
}

static void test_modified_follows_the_history(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    g_assert_false(cw_document_is_modified(desk->document));
    desk_click(desk, 2, 2);
    g_assert_true(cw_document_is_modified(desk->document));
    cw_document_mark_saved(desk->document);
    cw_document_undo(desk->document);
    g_assert_true(cw_document_is_modified(desk->document));
    cw_document_redo(desk->document);
    g_assert_false(cw_document_is_modified(desk->document));

    /* Another step at the same depth is not the saved one. */
    cw_document_undo(desk->document);
    desk_click(desk, 3, 3);
    g_assert_true(cw_document_is_modified(desk->document));
    g_assert_null(cw_document_get_redo_label(desk->document));
}

static void test_no_change_is_no_step(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    desk_take(desk, "pencil", CW_ELEMENT_DIRT);
    desk_drag(desk, 1, 1, 4, 4);
    desk_click(desk, 20, 20);
    g_assert_null(cw_document_get_undo_label(desk->document));
}

static void test_spinning_is_one_step(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    for (int seconds = 100; seconds < 110; seconds++)
        set_time(desk, seconds);
    cw_document_end_merging(desk->document);
    set_time(desk, 50);
    cw_document_undo(desk->document);
    g_assert_cmpint(desk_get_cave(desk)->settings->cave_time, ==, 109);
    cw_document_undo(desk->document);
    desk_assert_text(desk, THREE_CAVES);
}

static void test_saving_ends_merging(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    set_time(desk, 100);
    cw_document_mark_saved(desk->document);
    set_time(desk, 101);
    g_assert_true(cw_document_is_modified(desk->document));
    cw_document_undo(desk->document);
    g_assert_false(cw_document_is_modified(desk->document));
}

static void test_spinning_back_destroys_nothing(void)
{
    g_autoptr(Desk) desk = desk_new(PACK(MAP_CAVE("6 3", "WWWWWW\nWP.drW\nWWWWWW\n")));
    cw_context_set_value(desk->context, cw_cave_attribute("width"), 0, 4);
    desk_assert_grid(desk, "WWWW\nWP.W\nWWWW\n");
    cw_context_set_value(desk->context, cw_cave_attribute("width"), 0, 6);
    desk_assert_grid(desk, "WWWWWW\nWP.drW\nWWWWWW\n");
    g_assert_false(cw_document_is_modified(desk->document));
}

static void test_edited_caves(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    desk_click(desk, 2, 2);
    add_replay_unasked(desk, 1);
    cw_context_move_caves(desk->context, 3);
    g_assert_false(cw_document_cave_is_edited(desk->document, 0));
    g_assert_true(cw_document_cave_is_edited(desk->document, 2));
    cw_document_undo(desk->document);
    g_assert_true(cw_document_cave_is_edited(desk->document, 0));
    cw_document_undo(desk->document);
    g_assert_false(cw_document_cave_is_edited(desk->document, 0));
}

static void test_unasked_edit_is_no_step(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    desk_click(desk, 2, 2);
    cw_document_mark_saved(desk->document);
    add_replay_unasked(desk, 0);
    g_assert_true(cw_document_is_modified(desk->document));
    cw_document_undo(desk->document);
    desk_assert_text(desk, THREE_CAVES);

    add_replay_unasked(desk, 1);
    desk_assert_text(desk, THREE_CAVES);
    cw_document_redo(desk->document);
    g_assert_cmpuint(desk_get_cave(desk)->replays->len, ==, 1);
}

static void test_unasked_edit_keeps_cells_afloat(void)
{
    const char *const packs[] = {THREE_CAVES, PACK(OBJECT_CAVE(""))};
    for (guint i = 0; i < G_N_ELEMENTS(packs); i++) {
        g_autoptr(Desk) desk = desk_new(packs[i]);
        desk_click(desk, 2, 2);
        desk_select_cells(desk, 1, 2, 1, 2);
        cw_context_move_selection(desk->context, 1, 0);
        add_replay_unasked(desk, 0);
        cw_context_move_selection(desk->context, 1, 0);
        g_assert_cmpint(desk_get_cell(desk, 2, 2), ==, CW_ELEMENT_BOULDER);
        g_assert_cmpuint(desk_get_cave(desk)->replays->len, ==, 1);
    }
}

static void record_change(CwChange *last, const CwChange *change)
{
    *last = *change;
}

static void test_change_names_its_caves(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    CwChange last = {};
    g_signal_connect_swapped(desk->document, "changed", G_CALLBACK(record_change), &last);
    cw_context_show_cave(desk->context, 1);
    desk_click(desk, 2, 2);
    g_assert_true(last.position == 1 && last.removed == 1 && last.added == 1 && !last.list_changed);
    cw_context_delete_caves(desk->context);
    g_assert_true(last.position == 1 && last.removed == 1 && last.added == 0 && last.list_changed);
}

static void test_undo_in_mid_stroke(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    desk_click(desk, 2, 2);
    cw_context_press(desk->context, (CwPoint){3, 3}, 0);
    cw_document_undo(desk->document);
    cw_context_drag(desk->context, (CwPoint){4, 4}, 0);
    cw_context_release(desk->context);
    desk_assert_text(desk, THREE_CAVES);
}

static void test_reset(void)
{
    g_autoptr(Desk) desk = desk_new(THREE_CAVES);
    cw_context_show_cave(desk->context, 2);
    desk_click(desk, 2, 2);
    g_autoptr(CwPack) other = cw_pack_new_starter();
    cw_document_reset(desk->document, other);
    g_assert_cmpuint(cw_context_get_cave_index(desk->context), ==, 0);
    g_assert_null(cw_document_get_undo_label(desk->document));
    g_assert_false(cw_document_is_modified(desk->document));
}

static void test_mending_changes_one_line(void)
{
    const char *faulty = "[cave]\r\nCaveTime=long\r\nSize=x\r\n[/cave]";
    g_autoptr(Desk) desk = desk_new(faulty);
    g_assert_true(cw_context_set_line(desk->context, 2, "CaveTime=40"));
    g_assert_true(cw_context_set_line(desk->context, 3, ""));
    desk_assert_text(desk, "[cave]\r\nCaveTime=40\r\n[/cave]");
    g_assert_true(desk_get_cave(desk)->readable);

    /* It is the only cave. */
    g_assert_false(cw_context_set_line(desk->context, 1, ""));
    cw_document_undo(desk->document);
    cw_document_undo(desk->document);
    desk_assert_text(desk, faulty);
}

static void test_mending_a_tag_changes_the_caves(void)
{
    const char *faulty = "[cave]\nName=a\n[/cave]\n[cav]\nName=b\n[/cave]\n";
    g_autoptr(Desk) desk = desk_new(faulty);
    g_assert_true(cw_context_set_line(desk->context, 4, "[cave]"));
    cw_context_show_cave(desk->context, 1);
    g_assert_cmpstr(desk_get_cave(desk)->texts.name, ==, "b");

    g_assert_true(cw_context_set_line(desk->context, 4, ""));
    g_assert_cmpstr(desk_get_cave(desk)->texts.name, ==, "a");
    cw_document_undo(desk->document);
    cw_document_undo(desk->document);
    desk_assert_text(desk, faulty);
}

void add_history_tests(void)
{
    g_test_add_func("/model/history/undo-shows-the-cave", test_undo_shows_the_cave);
    g_test_add_func("/model/history/deleted-cave-comes-back", test_deleted_cave_comes_back);
    g_test_add_func("/model/history/modified", test_modified_follows_the_history);
    g_test_add_func("/model/history/no-change-is-no-step", test_no_change_is_no_step);
    g_test_add_func("/model/history/spinning-is-one-step", test_spinning_is_one_step);
    g_test_add_func("/model/history/saving-ends-merging", test_saving_ends_merging);
    g_test_add_func("/model/history/spinning-back", test_spinning_back_destroys_nothing);
    g_test_add_func("/model/history/edited-caves", test_edited_caves);
    g_test_add_func("/model/history/unasked-edit-is-no-step", test_unasked_edit_is_no_step);
    g_test_add_func("/model/history/change-names-its-caves", test_change_names_its_caves);
    g_test_add_func("/model/history/undo-in-mid-stroke", test_undo_in_mid_stroke);
    g_test_add_func("/model/history/cells-stay-afloat", test_unasked_edit_keeps_cells_afloat);
    g_test_add_func("/model/history/reset", test_reset);
    g_test_add_func("/model/history/mending-a-line", test_mending_changes_one_line);
    g_test_add_func("/model/history/mending-a-tag", test_mending_a_tag_changes_the_caves);
}
