/* Nothing is ever lost: loading, saving and recovery, with no screen. */
#include "editor/model/cave-list.h"
#include "editor/model/cave-settings.h"
#include "editor/storage/recovery.h"
#include "tests/window/fixtures.h"
#include "validate/verify.h"

#include <glib/gstdio.h>

typedef struct {
    char *path;
    CwDocument *document;
    CwContext *context;
    CwPackFile *file;
    CwRecovery *recovery;
    int disk_changes;
} Shelf;

static void count_disk_change(Shelf *shelf)
{
    shelf->disk_changes++;
}

static void set_up(Shelf *shelf, gconstpointer)
{
    g_autoptr(CwPack) pack = cw_pack_new_starter();
    shelf->path = make_file("a pack\xff.bd", corridors);
    shelf->document = cw_document_new(pack);
    shelf->context = cw_context_new(shelf->document);
    shelf->file = cw_pack_file_new(shelf->document);
    shelf->recovery = cw_recovery_new(shelf->file);
    g_assert_true(cw_pack_file_load(shelf->file, shelf->path, NULL));
    g_signal_connect_swapped(shelf->file, "changed-on-disk", G_CALLBACK(count_disk_change), shelf);
}

static void tear_down(Shelf *shelf, gconstpointer)
{
    g_object_unref(shelf->recovery);
    g_object_unref(shelf->file);
    g_object_unref(shelf->context);
    g_object_unref(shelf->document);
    g_free(shelf->path);
}

static void assert_file_has(const char *path, const char *part)
{
    g_autofree char *text = read_file(path);
    g_assert_nonnull(strstr(text, part));
}

static void test_failures_change_nothing(Shelf *shelf, gconstpointer)
{
    paint(shelf->context, 1, 2, CW_ELEMENT_WALL);
    const CwPack *before = cw_document_get_pack(shelf->document);
    g_autofree char *empty = make_file("empty.bd", "");
    g_autofree char *nowhere = make_path("no such folder/pack.bd");
    g_autoptr(GError) load_error = NULL;
    g_autoptr(GError) save_error = NULL;
    g_assert_false(cw_pack_file_load(shelf->file, empty, &load_error));
    g_assert_false(cw_pack_file_save_as(shelf->file, nowhere, &save_error));

    g_assert_error(load_error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_NOT_A_PACK);
    g_assert_nonnull(strstr(save_error->message, "pack.bd"));
    g_assert_true(cw_document_get_pack(shelf->document) == before);
    g_assert_true(cw_document_is_modified(shelf->document));
    g_assert_cmpstr(cw_pack_file_get_path(shelf->file), ==, shelf->path);
}

static void test_foreign_change_is_kept(Shelf *shelf, gconstpointer)
{
    paint(shelf->context, 1, 2, CW_ELEMENT_WALL);
    g_assert_true(cw_pack_file_save(shelf->file, NULL));
    g_assert_true(g_file_set_contents(shelf->path, "theirs", -1, NULL));

    g_autoptr(GError) error = NULL;
    g_assert_false(cw_pack_file_save(shelf->file, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    assert_file_has(shelf->path, "theirs");
    WAIT_FOR(shelf->disk_changes == 1);

    g_assert_true(cw_pack_file_save_as(shelf->file, shelf->path, NULL));
    assert_file_has(shelf->path, "Ww.....W");
}

static void test_removed_file_is_unsaved_work(Shelf *shelf, gconstpointer)
{
    g_assert_cmpint(g_unlink(shelf->path), ==, 0);
    WAIT_FOR(shelf->disk_changes == 1);
    g_assert_true(cw_document_is_modified(shelf->document));
    g_assert_true(cw_pack_file_save(shelf->file, NULL));
    assert_file_has(shelf->path, corridors);
}

static CwVerdict judge_saved_replay(const Shelf *shelf)
{
    g_autoptr(CwPack) pack = cw_pack_load(shelf->path, NULL);
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    CwRun run = cw_replay_play(cave->replays->pdata[0], cave, NULL, NULL);
    return cw_replay_judge(cave->replays->pdata[0], &run);
}

static void load_drifted_replay(Shelf *shelf)
{
    g_autoptr(GString) text = g_string_new(corridors);
    g_string_replace(text, "Success=true", "Success=true\nScore=1", 1);
    g_assert_true(g_file_set_contents(shelf->path, text->str, -1, NULL));
    g_assert_true(cw_pack_file_load(shelf->file, shelf->path, NULL));
}

static void test_restamps_edited_caves_only(Shelf *shelf, gconstpointer)
{
    load_drifted_replay(shelf);
    cw_context_show_cave(shelf->context, 1);
    paint(shelf->context, 1, 2, CW_ELEMENT_WALL);
    g_assert_true(cw_pack_file_save(shelf->file, NULL));
    g_assert_cmpint(judge_saved_replay(shelf), ==, CW_VERDICT_DRIFTED);

    cw_context_show_cave(shelf->context, 0);
    cw_context_set_value(shelf->context, cw_cave_attribute("points_per_diamond"), 0, 25);
    g_assert_true(cw_pack_file_save(shelf->file, NULL));
    g_assert_cmpint(judge_saved_replay(shelf), ==, CW_VERDICT_OK);
    g_assert_false(cw_document_is_modified(shelf->document));
}

/* The path of the one copy, or NULL. */
static char *find_copy(void)
{
    g_autofree char *folder =
        g_build_filename(g_get_user_data_dir(), "cavewright", "recovery", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (g_str_has_suffix(name, ".recovery"))
            return g_build_filename(folder, name, NULL);
    return NULL;
}

static guint count_orphans(void)
{
    g_autoptr(GPtrArray) orphans = cw_recovery_find_orphans();
    return orphans->len;
}

static void test_work_outlives_a_crash(Shelf *shelf, gconstpointer)
{
    paint(shelf->context, 1, 2, CW_ELEMENT_WALL);
    g_autofree char *copy = NULL;
    while (!(copy = find_copy()))
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    g_assert_cmpuint(count_orphans(), ==, 0);

    /* A crash leaves the copy with nobody holding its lock. */
    g_autofree char *contents = read_file(copy);
    cw_document_undo(shelf->document);
    g_assert_false(g_file_test(copy, G_FILE_TEST_EXISTS));
    g_autofree char *left = g_strconcat(copy, ".recovery", NULL);
    g_assert_true(g_file_set_contents(left, contents, -1, NULL));

    g_autoptr(GPtrArray) orphans = cw_recovery_find_orphans();
    g_assert_cmpuint(orphans->len, ==, 1);
    g_assert_cmpuint(count_orphans(), ==, 0);
    cw_recovery_restore(shelf->recovery, orphans->pdata[0]);
    g_assert_true(cw_document_is_modified(shelf->document));
    g_assert_true(cw_pack_file_save(shelf->file, NULL));
    assert_file_has(shelf->path, "Ww.....W");
    g_assert_null(find_copy());
}

/* Leaves the copy as a crash would, starts afresh on the file, and takes the work back. */
static void crash_and_restore(Shelf *shelf)
{
    g_assert_true(cw_recovery_flush(shelf->recovery));
    g_autofree char *copy = find_copy();
    g_autofree char *left = g_strconcat(copy, ".recovery", NULL);
    g_assert_cmpint(g_rename(copy, left), ==, 0);
    g_assert_true(cw_pack_file_load(shelf->file, shelf->path, NULL));

    g_autoptr(GPtrArray) orphans = cw_recovery_find_orphans();
    g_assert_cmpuint(orphans->len, ==, 1);
    cw_recovery_restore(shelf->recovery, orphans->pdata[0]);
}

static void test_recovered_work_is_restamped(Shelf *shelf, gconstpointer)
{
    load_drifted_replay(shelf);
    paint(shelf->context, 1, 2, CW_ELEMENT_WALL);
    crash_and_restore(shelf);
    crash_and_restore(shelf);
    g_assert_false(cw_document_cave_is_edited(shelf->document, 1));
    g_assert_true(cw_pack_file_save(shelf->file, NULL));
    g_assert_cmpint(judge_saved_replay(shelf), ==, CW_VERDICT_OK);
}

static void test_later_format_is_left_alone(Shelf *shelf, gconstpointer)
{
    paint(shelf->context, 1, 2, CW_ELEMENT_WALL);
    g_assert_true(cw_recovery_flush(shelf->recovery));
    g_autofree char *copy = find_copy();
    g_autofree char *later = g_strconcat(copy, ".recovery", NULL);
    g_autofree char *contents =
        g_strconcat("[Cavewright recovery]\nVersion=2\n\n", corridors, NULL);
    g_assert_true(g_file_set_contents(later, contents, -1, NULL));
    g_assert_cmpuint(count_orphans(), ==, 0);
    assert_file_has(later, contents);
    g_unlink(later);
}

static void note_failure(gboolean *failed)
{
    *failed = TRUE;
}

static void test_failure_is_told_at_once(Shelf *shelf, gconstpointer)
{
    paint(shelf->context, 1, 2, CW_ELEMENT_WALL);
    g_assert_true(cw_recovery_flush(shelf->recovery));
    g_autofree char *copy = find_copy();
    g_unlink(copy);
    g_assert_cmpint(g_mkdir(copy, 0700), ==, 0);

    gboolean failed = FALSE;
    g_signal_connect_swapped(shelf->recovery, "failed", G_CALLBACK(note_failure), &failed);
    paint(shelf->context, 2, 2, CW_ELEMENT_WALL);
    WAIT_FOR(failed);
    g_assert_cmpint(g_rmdir(copy), ==, 0);
    g_assert_true(cw_recovery_flush(shelf->recovery));
}

int main(int argc, char **argv)
{
    char *home = enter_new_home();
    g_test_init(&argc, &argv, NULL);
    static const struct {
        const char *path;
        void (*run)(Shelf *shelf, gconstpointer data);
    } tests[] = {
        {"/storage/failures-change-nothing", test_failures_change_nothing},
        {"/storage/foreign-change-is-kept", test_foreign_change_is_kept},
        {"/storage/removed-file-is-unsaved-work", test_removed_file_is_unsaved_work},
        {"/storage/restamps-edited-caves-only", test_restamps_edited_caves_only},
        {"/recovery/work-outlives-a-crash", test_work_outlives_a_crash},
        {"/recovery/recovered-work-is-restamped", test_recovered_work_is_restamped},
        {"/recovery/failure-is-told-at-once", test_failure_is_told_at_once},
        {"/recovery/later-format-is-left-alone", test_later_format_is_left_alone},
    };
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Shelf, NULL, set_up, tests[i].run, tear_down);
    int status = g_test_run();
    leave_home(home);
    return status;
}
