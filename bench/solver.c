/* Measures the solver on a list of caves. See docs/solver.md. */
#include <stdio.h>

#include "bdcff/pack.h"
#include "validate/solver/base/tactics.h"
#include "validate/solver/solver.h"

typedef struct {
    char *name;
    int caves;
    int impossible;
    GArray *seconds; /* double, for each win */
} Set;

static void clear_set(Set *set)
{
    g_free(set->name);
    g_array_unref(set->seconds);
}

static Set *ensure_set(GArray *sets, const char *name)
{
    for (guint i = 0; i < sets->len; i++)
        if (g_str_equal(g_array_index(sets, Set, i).name, name))
            return &g_array_index(sets, Set, i);
    Set set = {.name = g_strdup(name), .seconds = g_array_new(FALSE, FALSE, sizeof(double))};
    g_array_append_val(sets, set);
    return &g_array_index(sets, Set, sets->len - 1);
}

/* The fields are the set, the file, the cave and the level. */
static gboolean measure(char **fields, const char *folder, const CwSolveOptions *options,
                        GArray *sets, GError **error)
{
    g_autofree char *path = g_canonicalize_filename(fields[1], folder);
    g_autoptr(CwPack) pack = cw_pack_load(path, error);
    guint64 number;
    guint64 level;
    if (!pack ||
        !g_ascii_string_to_unsigned(fields[2], 10, 1, MAX(cw_pack_count_caves(pack), 1), &number,
                                    error) ||
        !g_ascii_string_to_unsigned(fields[3], 10, 1, CW_N_LEVELS, &level, error))
        return FALSE;
    if (number > cw_pack_count_caves(pack) || !cw_pack_get_cave(pack, number - 1)->readable) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "the cave cannot be read");
        return FALSE;
    }

    g_autoptr(CwSolution) solution =
        cw_solve_level(cw_pack_get_cave(pack, number - 1), (int)level, NULL, options);
    Set *set = ensure_set(sets, fields[0]);
    set->caves++;
    set->impossible += solution->result == CW_SOLVE_IMPOSSIBLE;
    if (solution->replay)
        g_array_append_val(set->seconds, solution->seconds);
    printf("%s\t%s\t%s\t%s\t%s\t%.3f\t%" G_GUINT64_FORMAT "\t", fields[0], fields[1], fields[2],
           fields[3], cw_solve_result_get_name(solution->result), solution->seconds,
           solution->frames);
    if (solution->replay)
        printf("%d frames, found after %.3f s\n", solution->run.end.frame,
               solution->seconds_to_win);
    else
        printf("%s\n", solution->reason);
    fflush(stdout);
    return TRUE;
}

static int compare_seconds(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void summarize(const Set *set)
{
    GArray *seconds = set->seconds;
    g_array_sort(seconds, compare_seconds);
    printf("# %s: %u of %d solved, %d impossible", set->name, seconds->len, set->caves,
           set->impossible);
    if (seconds->len > 0)
        printf("; half the wins within %.3f s, nine in ten within %.3f s",
               g_array_index(seconds, double, seconds->len / 2),
               g_array_index(seconds, double, seconds->len * 9 / 10));
    printf("\n");
}

static gboolean measure_list(const char *path, const CwSolveOptions *options, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return FALSE;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) sets = g_array_new(FALSE, FALSE, sizeof(Set));
    g_array_set_clear_func(sets, (GDestroyNotify)clear_set);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) fields = g_strsplit(g_strchomp(lines[i]), "\t", -1);
        if (!fields[0] || fields[0][0] == '#' || (i == 0 && g_str_equal(fields[0], "set")))
            continue;
        if (g_strv_length(fields) < 4)
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "expected four fields");
        if (*error || !measure(fields, folder, options, sets, error)) {
            g_prefix_error(error, "%s:%d: ", path, i + 1);
            return FALSE;
        }
    }
    for (guint i = 0; i < sets->len; i++)
        summarize(&g_array_index(sets, Set, i));
    return TRUE;
}

int main(int argc, char **argv)
{
    CwSolveOptions options = CW_SOLVE_OPTIONS_DEFAULT;
    g_auto(GStrv) pins = NULL;
    const GOptionEntry entries[] = {
        {"time", 0, 0, G_OPTION_ARG_DOUBLE, &options.seconds, "Seconds for each cave (10)", "S"},
        {"frames", 0, 0, G_OPTION_ARG_INT64, &options.frames, "Frames in place of seconds", "N"},
        {"jobs", 0, 0, G_OPTION_ARG_INT, &options.threads, "Threads (all cores)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &options.search_seed, "The search's own seed (0)", "N"},
        {"pin", 0, 0, G_OPTION_ARG_STRING_ARRAY, &pins, "Fix a knob, term or macro", "NAME=N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new("LIST...");
    g_option_context_set_summary(context, "A list has one cave on each line: a set's name, a file, "
                                          "a cave and a level, with tabs between.");
    g_option_context_add_main_entries(context, entries, NULL);
    if (g_option_context_parse(context, &argc, &argv, &error) && argc < 2)
        g_set_error(&error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "name a list of caves");
    for (char **pin = pins; !error && pin && *pin; pin++)
        if (!cw_tactics_pin_is_valid(*pin))
            g_set_error(&error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "bad pin %s", *pin);
    options.pins = (const char *const *)pins;
    for (int i = 1; !error && i < argc; i++)
        measure_list(argv[i], &options, &error);
    if (error)
        g_printerr("%s: %s\n", g_get_prgname(), error->message);
    return error ? 2 : 0;
}
