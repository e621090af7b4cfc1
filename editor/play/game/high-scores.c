#include "editor/play/game/high-scores.h"

#include <glib/gi18n-lib.h>

/* Each other group of the file is an entry, named by its id. */
#define HEADER "High scores"

enum { FORMAT_VERSION = 1 };

char *cw_high_scores_dup_path(const CwPack *pack, const char *pack_path)
{
    const CwPackTexts *texts = cw_pack_get_texts(pack);
    g_autofree char *identity = *texts->name || !pack_path
                                    ? g_strconcat(texts->name, "\n", texts->author, NULL)
                                    : g_canonicalize_filename(pack_path, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, identity, -1);
    g_autofree char *name = g_strconcat(digest, ".ini", NULL);
    return g_build_filename(g_get_user_data_dir(), "cavewright", "high-scores", name, NULL);
}

static GKeyFile *open_file(const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) failure = NULL;
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, &failure) &&
        !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_prefixed_error(error, g_steal_pointer(&failure), "%s: ", path);
        return NULL;
    }
    if (g_key_file_get_integer(file, HEADER, "Version", NULL) > FORMAT_VERSION) {
        g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                    _("%s was written by a later version of Cavewright."), path);
        return NULL;
    }
    return g_steal_pointer(&file);
}

static void free_entry(gpointer data)
{
    CwHighScore *entry = data;
    g_free(entry->name);
    g_free(entry->id);
    g_free(entry);
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    gint64 first = (*(const CwHighScore *const *)a)->score;
    gint64 second = (*(const CwHighScore *const *)b)->score;
    return (first < second) - (first > second);
}

/* The sort is stable, so of two equal scores the earlier stays ahead. */
static GPtrArray *list_entries(GKeyFile *file)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(free_entry);
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (GStrv group = groups; *group; group++) {
        char *name = g_key_file_get_string(file, *group, "Name", NULL);
        CwHighScore entry = {name, g_key_file_get_int64(file, *group, "Score", NULL)};
        if (!name)
            continue;
        entry.id = g_strdup(*group);
        g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
    }
    g_ptr_array_sort(entries, compare_entries);
    return entries;
}

GPtrArray *cw_high_scores_load(const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = open_file(path, error);
    return file ? list_entries(file) : NULL;
}

gboolean cw_high_scores_enter(const char *path, const CwHighScore *score, GError **error)
{
    g_autoptr(GKeyFile) file = open_file(path, error);
    if (!file)
        return FALSE;
    g_key_file_set_integer(file, HEADER, "Version", FORMAT_VERSION);
    g_key_file_set_string(file, score->id, "Name", score->name);
    g_key_file_set_int64(file, score->id, "Score", score->score);

    g_autoptr(GPtrArray) entries = list_entries(file);
    for (guint i = CW_N_HIGH_SCORES; i < entries->len; i++)
        g_key_file_remove_group(file, ((CwHighScore *)entries->pdata[i])->id, NULL);

    /* If the folder cannot be made, saving says so. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    return g_key_file_save_to_file(file, path, error);
}
