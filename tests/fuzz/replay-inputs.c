/* Runs all targets over the inputs that fuzzing starts from, and those that once broke something.
 */
#include "tests/fuzz/fuzz.h"

static void test_input(gconstpointer path)
{
    g_autofree char *data = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    LLVMFuzzerTestOneInput((const guint8 *)data, size);
}

static void add_folder(const char *name)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz", name, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(listing);
    for (const char *file; (file = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *test = g_strdup_printf("/fuzz/%s/%s", name, file);
        g_test_add_data_func_full(test, g_build_filename(folder, file, NULL), test_input, g_free);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_folder("seeds");
    add_folder("finds");
    return g_test_run();
}
