/* Times the engine and cavecheck on made-up packs of extreme shapes. */
#include "bdcff/pack.h"
#include "bench/stopwatch.h"
#include "sim/playback.h"

#include <glib/gstdio.h>

enum { TRIES = 5, REPEATS = 1000 };

#define PLAYER_ALONE "[objects]\nFillRect=0 0 2 2 STEELWALL GUY\n[/objects]\n"
#define RESTING "RandomFill=BOULDER 60 DIAMOND 10\n" PLAYER_ALONE

static const struct {
    const char *name;
    const char *lines;
} fillings[] = {
    {"quiet", RESTING},
    {"amoeba",
     "AmoebaThreshold=1\nAmoebaGrowthProb=0.001 0.001\nRandomFill=AMOEBA 128\n" PLAYER_ALONE},
    {"flies", "InitialFill=SPACE\nRandomFill=FIREFLYl 100 WALL 30\n" PLAYER_ALONE},
    {"slime", "RandomFill=SLIME 128\n" PLAYER_ALONE},
    {"falling boulders", "InitialBorder=SPACE\nInitialFill=SPACE\nRandomFill=BOULDERf 40\n"},
};

static void append_cave(GString *text, int width, int height, const char *lines, int frames)
{
    g_string_append_printf(
        text,
        "[cave]\nSize=%d %d\nCaveTime=100000\n%s\n[replay]\nMovements=.%d\n[/replay]\n[/cave]\n",
        width, height, lines, frames);
}

static CwPack *make_pack(int caves, int width, int height, const char *lines, int frames)
{
    g_autoptr(GString) text = g_string_new("[BDCFF]\nVersion=0.5\n[game]\n");
    for (int i = 0; i < caves; i++)
        append_cave(text, width, height, lines, frames);
    return cw_pack_new_from_text(text->str, NULL);
}

static CwState *start_settled(int width, int height, const char *lines)
{
    g_autoptr(CwPack) pack = make_pack(1, width, height, lines, 1);
    CwState *state = cw_state_new(cw_pack_get_cave(pack, 0), 1, 0, CW_START_DEFAULT);
    for (int frame = 0; frame < 30; frame++)
        cw_state_step(state, CW_INPUT_NONE);
    return state;
}

typedef struct {
    CwState *state;
    CwState *other;
    const CwCave *cave;
    int repeats;
} Subject;

static void step(gpointer data)
{
    Subject *subject = data;
    for (int i = 0; i < subject->repeats; i++)
        cw_state_step(subject->state, CW_INPUT_NONE);
}

static void assign(gpointer data)
{
    Subject *subject = data;
    for (int i = 0; i < subject->repeats; i++)
        cw_state_assign(subject->other, subject->state);
}

static void hash(gpointer data)
{
    Subject *subject = data;
    for (int i = 0; i < subject->repeats; i++)
        cw_state_hash(subject->state);
}

static void start(gpointer data)
{
    Subject *subject = data;
    for (int i = 0; i < subject->repeats; i++)
        cw_state_free(cw_state_new(subject->cave, 1, i, CW_START_DEFAULT));
}

static double nanoseconds_each(Job job, Subject subject)
{
    return time_best_of(TRIES, job, &subject) * 1e9 / subject.repeats;
}

static void time_frames(void)
{
    g_print("%-28s %14s %14s\n", "ns for a frame", "40 x 22", "512 x 512");
    for (gsize i = 0; i < G_N_ELEMENTS(fillings); i++) {
        g_autoptr(CwState) small = start_settled(40, 22, fillings[i].lines);
        g_autoptr(CwState) large = start_settled(512, 512, fillings[i].lines);
        g_print("  %-26s %14.0f %14.0f\n", fillings[i].name,
                nanoseconds_each(step, (Subject){small, .repeats = REPEATS}),
                nanoseconds_each(step, (Subject){large, .repeats = i == 0 ? REPEATS : 10}));
    }
}

static void time_states(int width, int height, int repeats)
{
    g_autoptr(CwPack) pack = make_pack(1, width, height, RESTING, 1);
    g_autoptr(CwState) state = start_settled(width, height, RESTING);
    g_autoptr(CwState) other = cw_state_copy(state);
    Subject subject = {state, other, cw_pack_get_cave(pack, 0), repeats};
    g_print("A state of %d x %d: %zu bytes; ns to start %.0f, to copy %.0f, to hash %.0f\n", width,
            height, cw_state_get_size(state), nanoseconds_each(start, subject),
            nanoseconds_each(assign, subject), nanoseconds_each(hash, subject));
}

/* All kinds in equal shares, sixteen to a room. */
static void time_props(int count)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        CwPoint room = {i / 16 % 16 * 16, i / 256 * 16};
        if (i % 16 == 0)
            g_string_append_printf(lines, "Room=r%d %d %d %d %d\n", i, room.x, room.y, room.x + 15,
                                   room.y + 15);
        g_string_append_printf(lines, "Prop=p%d %s %d %d\n", i,
                               cw_prop_kinds[i % CW_N_PROP_KINDS].name, room.x + i % 16,
                               room.y + i * 7 % 16);
    }
    g_autoptr(CwState) state = start_settled(256, 256, lines->str);
    g_print("A frame with %d props: %.1f ns for each\n", count,
            nanoseconds_each(step, (Subject){state, .repeats = REPEATS}) / count);
}

static void time_commands(const char *name, CwPack *taken, const char *path)
{
    static const char *const commands[][3] = {{"verify", "--no-lint", "--require=none"},
                                              {"verify", "--require=none"},
                                              {"info", "--format=json"},
                                              {"trace"}};
    g_autoptr(CwPack) pack = taken;
    if (!cw_pack_save(pack, path, NULL))
        g_error("cannot write %s", path);
    g_print("  %-38s", name);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        const char *argv[] = {CAVECHECK,      commands[i][0], path,
                              commands[i][1], commands[i][2], NULL};
        g_print(" %9.1f", time_best_of(3, run_command, argv) * 1e3);
    }
    g_print("\n");
}

static void time_cavecheck(void)
{
    g_autofree char *folder = g_dir_make_tmp("cavewright-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "pack.bd", NULL);
    g_print("%-40s %9s %9s %9s %9s\n", "ms for cavecheck", "replays", "checks", "info", "trace");
    time_commands("one cave of 5 x 5, 1 frame", make_pack(1, 5, 5, RESTING, 1), path);
    time_commands("10,000 caves of 5 x 5, 30 frames", make_pack(10000, 5, 5, RESTING, 30), path);
    time_commands("one cave of 40 x 22, 100,000 frames", make_pack(1, 40, 22, RESTING, 100000),
                  path);
    time_commands("one cave of 512 x 512, 1,000 frames", make_pack(1, 512, 512, RESTING, 1000),
                  path);
    g_remove(path);
    g_remove(folder);
}

int main(void)
{
    time_frames();
    time_states(40, 22, REPEATS);
    time_states(512, 512, 10);
    for (int count = 64; count <= 4096; count *= 8)
        time_props(count);
    time_cavecheck();
    return 0;
}
