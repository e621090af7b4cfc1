#include "tests/validate/harness.h"

void result_clear(Result *result)
{
    g_free(result->out);
    g_free(result->err);
}

/* Each test has a folder in here. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks. */
static char *scratch;

int run_tests_in_scratch_folder(void)
{
    scratch = g_dir_make_tmp("test-validate-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    int status = g_test_run();
    g_autoptr(GSubprocess) removal =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-r", scratch, NULL);
    g_assert_true(g_subprocess_wait_check(removal, NULL, NULL));
    g_free(scratch);
    return status;
}

char *build_path(const char *name)
{
    char *path = g_build_filename(scratch, g_test_get_path(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return path;
}

void write_file(const char *name, const char *contents)
{
    g_autofree char *path = build_path(name);
    g_assert_true(
        g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
}

static char *read_path(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *contents = NULL;
    g_file_get_contents(path, &contents, NULL, &error);
    g_assert_no_error(error);
    return contents;
}

char *read_file(const char *name)
{
    g_autofree char *path = build_path(name);
    return read_path(path);
}

char *read_source(const char *name)
{
    return read_path(g_test_get_filename(G_TEST_DIST, "..", name, NULL));
}

Result run_shell(const char *command)
{
    g_autofree char *folder = build_path(".");
    g_autofree char *programs = g_test_build_filename(G_TEST_BUILT, "..", "validate", NULL);
    g_autofree char *search_path = g_strconcat(programs, ":", g_getenv("PATH"), NULL);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_setenv(launcher, "PATH", search_path, TRUE);

    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawn(launcher, &error, "sh", "-c", command, NULL);
    g_assert_no_error(error);
    Result result = {};
    g_subprocess_communicate_utf8(process, NULL, NULL, &result.out, &result.err, &error);
    g_assert_no_error(error);
    g_assert_true(g_subprocess_get_if_exited(process));
    result.status = g_subprocess_get_exit_status(process);

    /* A sanitizer's exit status could pass for that of a failed check. */
    assert_lacks(result.err, "Sanitizer");
    assert_lacks(result.err, "runtime error");
    assert_lacks(result.err, "CRITICAL");
    return result;
}

Result run_cavecheck(const char *arguments)
{
    g_autofree char *command = g_strconcat("exec cavecheck ", arguments, NULL);
    return run_shell(command);
}

int get_status(const char *arguments)
{
    g_auto(Result) result = run_cavecheck(arguments);
    return result.status;
}

json_object *run_for_json(const char *arguments, int status)
{
    g_autofree char *all = g_strconcat(arguments, " --format json", NULL);
    g_auto(Result) result = run_cavecheck(all);
    g_assert_cmpint(result.status, ==, status);
    json_object *document = json_tokener_parse(result.out);
    g_assert_nonnull(document);
    assert_fits_schema(document);
    return document;
}

json_object *get_value(json_object *root, const char *pointer)
{
    json_object *value = NULL;
    if (json_pointer_get(root, pointer, &value) != 0)
        g_error("no %s in %s", pointer, json_object_to_json_string(root));
    return value;
}

const char *get_string(json_object *root, const char *pointer)
{
    return json_object_get_string(get_value(root, pointer));
}

int get_int(json_object *root, const char *pointer)
{
    return json_object_get_int(get_value(root, pointer));
}

int get_length(json_object *root, const char *pointer)
{
    return json_object_array_length(get_value(root, pointer));
}

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL)
        g_error("“%s” is not in:\n%.4000s", part, text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part) != NULL)
        g_error("“%s” is in:\n%.4000s", part, text);
}
