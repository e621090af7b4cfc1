#include "tests/fuzz/fuzz.h"

#include "bdcff/drawing.h"
#include "sim/playback.h"
#include "tests/bdcff/invariants.h"

enum { N_EDITS = 2, N_RANDOM_FRAMES = 60, MAX_FRAMES = 300 };

/* NULL also for a pack that would slow the search down. */
static CwPack *load(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(CwPack) pack = cw_pack_new_from_bytes(bytes, "fuzz.bd", NULL);
    if (pack == NULL)
        return NULL;
    g_autoptr(GBytes) saved = cw_pack_dup_bytes(pack);
    g_assert_true(g_bytes_equal(bytes, saved));
    return pack_is_small(pack) ? g_steal_pointer(&pack) : NULL;
}

void fuzz_reader(const guint8 *data, gsize size)
{
    g_autoptr(CwPack) pack = load(data, size);
    if (pack == NULL)
        return;
    assert_tidies_well(pack);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)size);
    for (int i = 0; i < N_EDITS; i++) {
        g_autoptr(CwPack) before = g_steal_pointer(&pack);
        pack = edit_at_random(before, random);
    }
}

void fuzz_drawing(const guint8 *data, gsize size)
{
    g_autoptr(CwPack) pack = load(data, size);
    for (guint i = 0; pack != NULL && i < cw_pack_count_caves(pack); i++) {
        const CwCave *cave = cw_pack_get_cave(pack, i);
        g_autofree gint32 *owners = g_new(gint32, cave->settings->width * cave->settings->height);
        for (int level = 1; level <= CW_N_LEVELS; level++) {
            g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, (gint32)size, NULL);
            g_autoptr(CwGrid) again = cw_cave_draw_with_owners(cave, level, (gint32)size, owners);
            g_assert_true(cw_grid_equal(grid, again));
            for (int cell = 0; cell < cw_grid_count(grid); cell++)
                g_assert_cmpuint(cw_element_plain(grid->cells[cell]), <, CW_N_ELEMENTS);
        }
    }
}

static void play(const CwCave *cave, const CwReplay *replay)
{
    g_autoptr(CwState) fast = cw_state_new(cave, replay->level, replay->seed, CW_START_DEFAULT);
    g_autoptr(CwState) plain =
        cw_state_new(cave, replay->level, replay->seed, CW_START_PLAIN_DRIVER);
    CwRun run = cw_state_play(fast, replay, NULL, NULL);
    CwRun baseline = cw_state_play(plain, replay, NULL, NULL);
    g_assert_cmpint(run.outcome, ==, baseline.outcome);
    g_assert_cmpint(run.score, ==, baseline.score);
    g_assert_cmpint(run.real_ms, ==, baseline.real_ms);
    g_free(cw_run_describe(&run));

    g_autoptr(CwGrid) grid = cw_state_dup_grid(fast);
    g_autoptr(CwGrid) expected = cw_state_dup_grid(plain);
    g_assert_true(cw_grid_equal(grid, expected));
    g_autoptr(CwState) copy = cw_state_copy(fast);
    g_assert_true(cw_state_equal(copy, fast));
    g_assert_cmpuint(cw_state_hash(copy), ==, cw_state_hash(fast));
}

void fuzz_engine(const guint8 *data, gsize size)
{
    g_autoptr(CwPack) pack = load(data, size);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)size);
    for (guint i = 0; pack != NULL && i < cw_pack_count_caves(pack); i++) {
        const CwCave *cave = cw_pack_get_cave(pack, i);
        for (guint k = 0; k < cave->replays->len; k++) {
            if (cw_replay_count_frames(cave->replays->pdata[k]) <= MAX_FRAMES)
                play(cave, cave->replays->pdata[k]);
        }
        g_autoptr(CwReplay) replay = cw_replay_new(1 + (int)(size % CW_N_LEVELS), (gint32)size);
        for (int frame = 0; frame < N_RANDOM_FRAMES; frame += 2) {
            CwInput fire = g_rand_int_range(random, 0, 6) == 0 ? CW_INPUT_FIRE : 0;
            cw_replay_append(replay, g_rand_int_range(random, 0, CW_N_DIRECTIONS) | fire, 2);
        }
        play(cave, replay);
    }
}

void fuzz_all(const guint8 *data, gsize size)
{
    fuzz_reader(data, size);
    fuzz_drawing(data, size);
    fuzz_engine(data, size);
}
