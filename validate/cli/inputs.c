#include "validate/cli/inputs.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "bdcff/file.h"
#include "validate/cli/console.h"

typedef struct {
    GPtrArray *pending;  /* paths still to look at; the last is next */
    GHashTable *visited; /* folders, by device and inode: links can form a loop */
    CwExit status;
} Search;

static gboolean is_named_like_pack(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL &&
           (g_ascii_strcasecmp(dot, ".bd") == 0 || g_ascii_strcasecmp(dot, ".bdcff") == 0);
}

static gboolean begins_like_pack(const char *path)
{
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    if (file == NULL)
        return FALSE;
    char start[4096];
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);

    const char *at = g_str_has_prefix(start, "\xef\xbb\xbf") ? start + 3 : start;
    at += strspn(at, " \t\r\n");
    while (*at == ';') {
        at += strcspn(at, "\r\n");
        at += strspn(at, " \t\r\n");
    }
    return g_ascii_strncasecmp(at, "[BDCFF]", 7) == 0 ||
           g_ascii_strncasecmp(at, "[game]", 6) == 0 || g_ascii_strncasecmp(at, "[cave]", 6) == 0;
}

gboolean cw_path_holds_pack(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           (is_named_like_pack(path) || begins_like_pack(path));
}

static void note_skipped_file(const char *path)
{
    CwFinding *note = cw_finding_new(
        "skipped-file", CW_SEVERITY_NOTE,
        g_strdup(_("This file begins like a pack, but was skipped because of its name.")));
    note->advice = _("Rename it to end in .bd, or name it on the command line.");
    cw_print_finding(path, note, NULL);
    cw_finding_free(note);
}

static int compare_backwards(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

/* macOS keeps a file's attributes in ._NAME, and Emacs locks it with .#NAME. */
static gboolean is_bookkeeping(const char *name)
{
    return g_str_equal(name, ".git") || g_str_has_prefix(name, "._") ||
           g_str_has_prefix(name, ".#");
}

static void enter_folder(Search *search, const char *path, const GStatBuf *facts)
{
    char *identity = g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
                                     (guint64)facts->st_dev, (guint64)facts->st_ino);
    if (!g_hash_table_add(search->visited, identity))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &error);
    if (folder == NULL) {
        cw_complain("%s", error->message);
        search->status = CW_EXIT_TROUBLE;
        return;
    }
    GPtrArray *entries = g_ptr_array_new();
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;)
        if (!is_bookkeeping(name))
            g_ptr_array_add(entries, g_build_filename(path, name, NULL));
    g_ptr_array_sort(entries, compare_backwards);
    g_ptr_array_extend_and_steal(search->pending, entries);
}

static CwExit search_folder(const char *top, GPtrArray *packs)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {pending, visited, CW_EXIT_OK};
    g_ptr_array_add(pending, g_strdup(top));
    while (pending->len > 0) {
        g_autofree char *path = g_ptr_array_steal_index(pending, pending->len - 1);
        GStatBuf facts;
        /* A dangling link with a pack's name is kept, so that it is reported as missing. */
        gboolean exists = g_stat(path, &facts) == 0;
        if (exists && S_ISDIR(facts.st_mode))
            enter_folder(&search, path, &facts);
        else if (is_named_like_pack(path) && (!exists || S_ISREG(facts.st_mode)))
            g_ptr_array_add(packs, g_steal_pointer(&path));
        else if (begins_like_pack(path))
            note_skipped_file(path);
    }
    return search.status;
}

GPtrArray *cw_find_packs(char **paths, CwExit *status)
{
    GPtrArray *packs = g_ptr_array_new_with_free_func(g_free);
    for (char **path = paths; *path != NULL; path++) {
        if (cw_path_is_stdin(*path) || !g_file_test(*path, G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(packs, g_strdup(*path));
            continue;
        }
        guint before = packs->len;
        if (search_folder(*path, packs) != CW_EXIT_OK)
            *status = CW_EXIT_TROUBLE;
        if (packs->len == before) {
            cw_complain(_("no pack found in %s; a pack’s name ends in .bd or .bdcff"), *path);
            *status = CW_EXIT_TROUBLE;
        }
    }
    return packs;
}

gboolean cw_paths_name_one_pack(char **paths)
{
    return paths[1] == NULL && !g_file_test(paths[0], G_FILE_TEST_IS_DIR);
}

CwPack *cw_load_input(const char *path, GError **error)
{
    if (!cw_path_is_stdin(path))
        return cw_pack_load(path, error);
    const char *name = _("standard input");
    g_autoptr(GBytes) bytes = cw_file_read_descriptor(STDIN_FILENO, name, error);
    return bytes != NULL ? cw_pack_new_from_bytes(bytes, name, error) : NULL;
}

CwPack *cw_open_input(CwArguments *arguments, const char *path, GArray **caves)
{
    g_autoptr(GError) error = NULL;
    CwPack *pack = cw_load_input(path, &error);
    if (pack != NULL)
        *caves = cw_selection_take(&arguments->selection, pack);
    else
        cw_complain("%s", error->message);
    return pack;
}

CwExit cw_print_diagnostics(const char *path, const CwPack *pack, const GArray *caves,
                            CwSeverity least)
{
    CwExit status = CW_EXIT_OK;
    g_autofree gboolean *selected = g_new0(gboolean, cw_pack_count_caves(pack));
    for (guint i = 0; i < caves->len; i++) {
        guint index = g_array_index(caves, guint, i);
        selected[index] = TRUE;
        if (!cw_pack_get_cave(pack, index)->readable)
            status = CW_EXIT_TROUBLE;
    }
    g_autoptr(GPtrArray) diagnostics = cw_pack_list_diagnostics(pack);
    for (guint i = 0; i < diagnostics->len && caves->len > 0; i++) {
        const CwDiagnostic *diagnostic = diagnostics->pdata[i];
        int cave = diagnostic->cave;
        if (diagnostic->severity < least || (cave >= 0 && !selected[cave]))
            continue;
        CwFinding *finding = cw_finding_new_from_diagnostic(diagnostic);
        cw_print_finding(path, finding,
                         cave >= 0 ? cw_pack_get_cave(pack, cave)->texts.name : NULL);
        cw_finding_free(finding);
    }
    return status;
}

static CwExit visit_pack(CwArguments *arguments, const char *path, CwPackFunc func, gpointer data)
{
    g_autoptr(GArray) caves = NULL;
    g_autoptr(CwPack) pack = cw_open_input(arguments, path, &caves);
    if (pack == NULL)
        return CW_EXIT_TROUBLE;
    CwExit reading = cw_print_diagnostics(path, pack, caves, CW_SEVERITY_ERROR);
    CwExit working = func(path, pack, caves, data);
    return MAX(reading, working);
}

CwExit cw_for_each_pack(CwArguments *arguments, CwPackFunc func, gpointer data)
{
    CwExit status = CW_EXIT_OK;
    g_autoptr(GPtrArray) paths = cw_find_packs(arguments->paths, &status);
    for (guint i = 0; i < paths->len; i++) {
        CwExit pack_status = visit_pack(arguments, paths->pdata[i], func, data);
        status = MAX(status, pack_status);
    }
    return cw_arguments_check_met(arguments) ? status : CW_EXIT_TROUBLE;
}
