/* How reading, tidying and editing grow with the file.
 * usage: bench-files [PACK] */
#include <stdio.h>
#include <sys/resource.h>

#include "bdcff/edit.h"
#include "bdcff/tidy.h"
#include "bench/stopwatch.h"

enum { TRIES = 5, N_CAVES = 10000, SIDE = 512 };

static void load(gpointer bytes)
{
    cw_pack_unref(cw_pack_new_from_bytes(bytes, NULL, NULL));
}

static void load_and_tidy(gpointer bytes)
{
    g_autoptr(CwPack) pack = cw_pack_new_from_bytes(bytes, NULL, NULL);
    g_autoptr(CwPack) tidy = cw_pack_tidy(pack, NULL);
    g_bytes_unref(cw_pack_dup_bytes(tidy));
}

/* One cell of the first cave, with the patch that an editor keeps of it. */
static void paint(gpointer pack)
{
    g_autoptr(CwGrid) map = cw_grid_copy(cw_pack_get_cave(pack, 0)->map);
    cw_grid_set(map, 1, 1, CW_ELEMENT_DIAMOND);
    g_autoptr(CwPack) painted = cw_pack_set_map(pack, 0, map, NULL);
    cw_patch_free(cw_patch_new(pack, painted));
}

static void move_first_cave_last(gpointer pack)
{
    g_autoptr(CwPack) moved = cw_pack_move_cave(pack, 0, cw_pack_count_caves(pack) - 1);
    cw_patch_free(cw_patch_new(pack, moved));
}

/* Packs that are joined end to end are one pack. */
static GBytes *repeat(const CwPack *pack, int times)
{
    g_autoptr(GBytes) once = cw_pack_dup_bytes(pack);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < times; i++)
        g_string_append(text, g_bytes_get_data(once, NULL));
    return g_string_free_to_bytes(text);
}

static void time_reading(const CwPack *pack)
{
    puts("| Copies | MB | Load, ms | Load and tidy, ms | Peak memory, MB |\n|---|---|---|---|---|");
    for (int times = 1; times <= 100; times *= 10) {
        g_autoptr(GBytes) bytes = repeat(pack, times);
        double loading = time_best_of(TRIES, load, bytes);
        double tidying = time_best_of(TRIES, load_and_tidy, bytes);
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("| %d | %.2f | %.1f | %.1f | %.0f |\n", times, g_bytes_get_size(bytes) / 1e6,
               loading * 1e3, tidying * 1e3, usage.ru_maxrss / 1e3);
    }
}

static CwPack *make_pack(int width, int height, int n_caves)
{
    g_autoptr(CwPack) blank = cw_pack_new_from_text("[cave]\n[/cave]\n\n", NULL);
    g_autoptr(CwGrid) map = cw_grid_new(width, height, CW_ELEMENT_DIRT);
    g_autoptr(CwPack) one = cw_pack_set_map(blank, 0, map, NULL);
    g_autoptr(GBytes) bytes = repeat(one, n_caves);
    return cw_pack_new_from_bytes(bytes, NULL, NULL);
}

static void time_editing(void)
{
    g_autoptr(CwPack) large = make_pack(SIDE, SIDE, 1);
    g_autoptr(CwPack) many = make_pack(40, 22, N_CAVES);
    puts("\n| Edit | ms |\n|---|---|");
    printf("| A cell of a map of %d by %d | %.1f |\n", SIDE, SIDE,
           time_best_of(TRIES, paint, large) * 1e3);
    printf("| A cell in a pack of %d caves | %.1f |\n", N_CAVES,
           time_best_of(TRIES, paint, many) * 1e3);
    printf("| Moving its first cave to the end | %.1f |\n",
           time_best_of(TRIES, move_first_cave_last, many) * 1e3);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = cw_pack_load(argc > 1 ? argv[1] : SAMPLES "/first-steps.bd", &error);
    if (pack == NULL) {
        g_printerr("%s\n", error->message);
        return 2;
    }
    time_reading(pack);
    time_editing();
    return 0;
}
