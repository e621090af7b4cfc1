/* A save that cannot finish loses nothing. */
#include "tests/bdcff/tests.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char old_text[] = "[cave]\nName=Old\n";
static const char new_text[] = "[cave]\nName=A longer name than before\n";

typedef struct {
    char *folder;
    char *path;
    CwPack *pack;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer)
{
    fixture->folder = g_dir_make_tmp("cavewright-XXXXXX", NULL);
    fixture->path = g_build_filename(fixture->folder, "pack.bd", NULL);
    fixture->pack = load_text(new_text);
    g_assert_true(g_file_set_contents(fixture->path, old_text, -1, NULL));
}

/* Returns how many files there were. */
static guint empty_folder(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint count = 0;
    for (const char *name; (name = g_dir_read_name(listing)) != NULL; count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    return count;
}

static void tear_down(Fixture *fixture, gconstpointer)
{
    empty_folder(fixture->folder);
    g_rmdir(fixture->folder);
    g_free(fixture->folder);
    g_free(fixture->path);
    cw_pack_unref(fixture->pack);
}

static void assert_file(const char *path, const char *text)
{
    g_autoptr(CwPack) pack = cw_pack_load(path, NULL);
    assert_text(pack, text);
}

static void test_link_and_mode(Fixture *fixture, gconstpointer)
{
    g_autofree char *link = g_build_filename(fixture->folder, "link.bd", NULL);
    g_assert_no_errno(symlink("pack.bd", link));
    g_assert_no_errno(g_chmod(fixture->path, 0662));
    g_assert_true(cw_pack_save(fixture->pack, link, NULL));

    GStatBuf status;
    g_assert_no_errno(g_stat(fixture->path, &status));
    g_assert_cmpint(status.st_mode & 0777, ==, 0662);
    assert_file(fixture->path, new_text);

    g_unlink(fixture->path);
    g_assert_true(cw_pack_save(fixture->pack, link, NULL));
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_file(fixture->path, new_text);
}

static void test_read_only(Fixture *fixture, gconstpointer)
{
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(g_chmod(fixture->path, 0444));
    g_assert_false(cw_pack_save(fixture->pack, fixture->path, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
    g_assert_nonnull(strstr(error->message, "pack.bd"));
    assert_file(fixture->path, old_text);
}

/* Saves in a process whose files cannot grow past a few bytes: the write fails half way, or with
 * the signal's default action kills the process there. Returns its status. */
static int save_without_room(const Fixture *fixture, void (*on_signal)(int))
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, on_signal);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, 8});
        _exit(cw_pack_save(fixture->pack, fixture->path, NULL) ? 0 : 1);
    }
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    return status;
}

static void test_full_disk(Fixture *fixture, gconstpointer)
{
    int status = save_without_room(fixture, SIG_IGN);
    g_assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_file(fixture->path, old_text);
    g_assert_cmpuint(empty_folder(fixture->folder), ==, 1);
}

static void test_killed(Fixture *fixture, gconstpointer)
{
    int status = save_without_room(fixture, SIG_DFL);
    g_assert_true(WIFSIGNALED(status));
    assert_file(fixture->path, old_text);
}

static void test_no_caves(Fixture *fixture, gconstpointer)
{
    g_autoptr(CwPack) empty = cw_pack_remove_cave(fixture->pack, 0);
    g_assert_false(cw_pack_save(empty, fixture->path, NULL));
    assert_file(fixture->path, old_text);
}

static void test_too_large(Fixture *fixture, gconstpointer)
{
    g_autoptr(GError) error = NULL;
    g_assert_no_errno(truncate(fixture->path, CW_MAX_FILE_BYTES + 1));
    g_assert_null(cw_pack_load(fixture->path, &error));
    g_assert_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT);
}

void add_saving_tests(void)
{
    g_test_add("/saving/link-and-mode", Fixture, NULL, set_up, test_link_and_mode, tear_down);
    g_test_add("/saving/read-only", Fixture, NULL, set_up, test_read_only, tear_down);
    g_test_add("/saving/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
    g_test_add("/saving/killed", Fixture, NULL, set_up, test_killed, tear_down);
    g_test_add("/saving/no-caves", Fixture, NULL, set_up, test_no_caves, tear_down);
    g_test_add("/loading/too-large", Fixture, NULL, set_up, test_too_large, tear_down);
}
