/* Plays all replays of some packs with both drivers, and times other programs on the same files. */
#include "bdcff/pack.h"
#include "bench/stopwatch.h"
#include "sim/playback.h"

static char *other_command;
static char *only_driver;
static int tries = 3;

static const GOptionEntry options[] = {
    {"against", 0, 0, G_OPTION_ARG_FILENAME, &other_command,
     "Also time this command, with the packs as its last arguments", "COMMAND"},
    {"tries", 0, 0, G_OPTION_ARG_INT, &tries, "Take the best of so many runs (3)", "N"},
    {"only-play", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &only_driver, NULL, NULL},
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    GPtrArray *packs;
    CwStartFlags driver;
    guint64 frames;
} Playing;

static void play_pack(Playing *playing, const CwPack *pack)
{
    for (guint index = 0; index < cw_pack_count_caves(pack); index++) {
        const CwCave *cave = cw_pack_get_cave(pack, index);
        for (guint i = 0; cave->readable && i < cave->replays->len; i++) {
            const CwReplay *replay = cave->replays->pdata[i];
            g_autoptr(CwState) state =
                cw_state_new(cave, replay->level, replay->seed, playing->driver);
            playing->frames += cw_state_play(state, replay, NULL, NULL).end.frame;
        }
    }
}

static void play_all(gpointer data)
{
    Playing *playing = data;
    playing->frames = 0;
    for (guint i = 0; i < playing->packs->len; i++)
        play_pack(playing, playing->packs->pdata[i]);
}

static GPtrArray *load_all(char **paths, GError **error)
{
    g_autoptr(GPtrArray) packs = g_ptr_array_new_with_free_func((GDestroyNotify)cw_pack_unref);
    for (; *paths != NULL; paths++) {
        CwPack *pack = cw_pack_load(*paths, error);
        if (pack == NULL)
            return NULL;
        g_ptr_array_add(packs, pack);
    }
    return g_steal_pointer(&packs);
}

static double time_process(const char *const *command, char **paths)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)command);
    g_strv_builder_addv(builder, (const char **)paths);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    return time_best_of(tries, run_command, argv);
}

static void print_row(const char *what, double seconds, guint64 frames)
{
    g_print("%-34s %9.3f s %12.0f frames/s %9.0f ns/frame\n", what, seconds,
            (double)frames / seconds, seconds * 1e9 / (double)frames);
}

static void compare_drivers(const char *what, double fast, double plain, guint64 frames)
{
    g_print("%s\n", what);
    print_row("  fast driver", fast, frames);
    print_row("  plain driver", plain, frames);
    g_print("  ratio %.1f\n", plain / fast);
}

static gboolean compare_programs(char **paths, guint64 frames, GError **error)
{
    const char *verify[] = {CAVECHECK,   "verify",    "--jobs", "1",
                            "--no-lint", "--require", "none",   NULL};
    double ours = time_process(verify, paths);
    print_row("cavecheck verify, one thread", ours, frames);
    if (other_command == NULL)
        return TRUE;
    g_auto(GStrv) other = NULL;
    if (!g_shell_parse_argv(other_command, NULL, &other, error))
        return FALSE;
    double theirs = time_process((const char *const *)other, paths);
    print_row(other[0], theirs, frames);
    g_print("  ratio %.1f\n", theirs / ours);
    return TRUE;
}

static gboolean measure(const char *self, char **paths, GError **error)
{
    g_autoptr(GPtrArray) packs = load_all(paths, error);
    if (packs == NULL)
        return FALSE;
    Playing fast = {packs, CW_START_DEFAULT};
    Playing plain = {packs, CW_START_PLAIN_DRIVER};
    if (only_driver != NULL) {
        play_all(g_str_equal(only_driver, "plain") ? &plain : &fast);
        return TRUE;
    }

    double fast_seconds = time_best_of(tries, play_all, &fast);
    g_print("%u packs, %" G_GUINT64_FORMAT " frames\n", packs->len, fast.frames);
    compare_drivers("Simulation alone", fast_seconds, time_best_of(tries, play_all, &plain),
                    fast.frames);
    compare_drivers(
        "Whole process", time_process((const char *[]){self, "--only-play=fast", NULL}, paths),
        time_process((const char *[]){self, "--only-play=plain", NULL}, paths), fast.frames);
    return compare_programs(paths, fast.frames, error);
}

static GStrv list_samples(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GDir) folder = g_dir_open(SAMPLES, 0, NULL);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *path = g_build_filename(SAMPLES, name, NULL);
        if (g_str_has_suffix(name, ".bd"))
            g_strv_builder_add(builder, path);
    }
    return g_strv_builder_end(builder);
}

int main(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("[PACK...]");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) samples = list_samples();
    if (g_option_context_parse(context, &argc, &argv, &error) &&
        measure(argv[0], argc > 1 ? argv + 1 : samples, &error))
        return 0;
    g_printerr("%s\n", error->message);
    return 2;
}
