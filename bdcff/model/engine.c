#include "bdcff/engine.h"

#include "bdcff/text/span.h"

enum { BD1, BD2, PLCK, FIRST_B, CRAZY_DREAM, CRAZY_LIGHT, N_ENGINES };

static const char *const names[N_ENGINES + 1] = {"BD1", "BD2", "PLCK", "1stB", "CrDr", "CrLi"};

enum { KEEP = -1 }; /* the engine leaves the attribute alone */

#define ROW(field, ...)              \
    {                                \
        offsetof(CwSettings, field), \
        {                            \
            __VA_ARGS__              \
        }                            \
    }
#define ALL(value) value, value, value, value, value, value
#define OLD_NEW(old, new) old, old, old, new, new, new
#define SPACE CW_ELEMENT_SPACE

static const struct {
    gsize offset;
    gint32 values[N_ENGINES];
} presets[] = {
    ROW(timing, CW_TIMING_BD1, CW_TIMING_BD2, CW_TIMING_PLCK, CW_TIMING_PLCK, CW_TIMING_CRDR7,
        CW_TIMING_PLCK),
    ROW(amoeba_threshold, 200, 200, KEEP, KEEP, KEEP, KEEP),
    ROW(amoeba_clock_runs_at_once, TRUE, FALSE, FALSE, FALSE, FALSE, FALSE),
    ROW(amoeba_clock_after_hatch, OLD_NEW(FALSE, TRUE)),
    ROW(magic_clock_after_hatch, OLD_NEW(FALSE, TRUE)),
    ROW(voodoo_takes_diamonds, OLD_NEW(FALSE, TRUE)),
    ROW(voodoo_crushable, OLD_NEW(FALSE, TRUE)),
    ROW(follow_first_player, OLD_NEW(FALSE, TRUE)),
    ROW(life_on_winning, OLD_NEW(FALSE, TRUE)),
    ROW(short_explosions, OLD_NEW(TRUE, FALSE)),
    ROW(life_on_entering, OLD_NEW(TRUE, FALSE)),
    ROW(diagonals_allowed, OLD_NEW(FALSE, KEEP)),
    ROW(creatures_start_reversed, OLD_NEW(FALSE, KEEP)),
    ROW(magic_traps_amoeba, OLD_NEW(FALSE, KEEP)),
    ROW(creatures_reverse_seconds, OLD_NEW(0, KEEP)),
    ROW(creatures_reverse_at_hatch, FALSE, FALSE, FALSE, TRUE, FALSE, FALSE),
    ROW(magic_zero_never_ends, TRUE, TRUE, TRUE, TRUE, FALSE, FALSE),
    ROW(magic_breaks_scan, TRUE, KEEP, KEEP, KEEP, KEEP, KEEP),
    ROW(scan_edge_rows, KEEP, KEEP, FALSE, KEEP, KEEP, KEEP),
    ROW(slime_predictable, TRUE, TRUE, KEEP, TRUE, TRUE, TRUE),
    ROW(snap_leaves, SPACE, SPACE, SPACE, SPACE, SPACE, KEEP),
    ROW(amoeba_trapped_becomes, OLD_NEW(KEEP, CW_ELEMENT_DIAMOND_BIRTH_1)),
    ROW(dirt_shown_as, KEEP, KEEP, KEEP, CW_ELEMENT_DIRT2, KEEP, KEEP),
    ROW(water_never_sinks, KEEP, KEEP, KEEP, KEEP, TRUE, KEEP),
    ROW(diamonds_per_skeleton, KEEP, KEEP, KEEP, KEEP, 1, KEEP),
    ROW(gravity_turns_everything, KEEP, KEEP, KEEP, KEEP, FALSE, KEEP),
    ROW(pal_timing, ALL(TRUE)),
    ROW(line_shift, ALL(TRUE)),
    ROW(objects_wrap, ALL(TRUE)),
    ROW(voodoo_blast_vanishes, ALL(TRUE)),
    ROW(voodoo_harm_is_fatal, ALL(FALSE)),
    ROW(hatch_seconds, ALL(2)),
    ROW(max_time, ALL(999)),
    ROW(amoeba_slow_chance, ALL(CW_CERTAIN / 32)),
    ROW(amoeba_fast_chance, ALL(CW_CERTAIN / 4)),
    ROW(push_chance, ALL(CW_CERTAIN / 4)),
    ROW(push_chance_sweetened, ALL(CW_CERTAIN)),
};

static const gint32 delays[][CW_N_LEVELS] = {[BD1] = {12, 6, 3, 1, 0}, [BD2] = {9, 8, 7, 6, 6}};

const char *const *cw_engine_names(void)
{
    return names;
}

void cw_engine_apply(const char *name, CwSettings settings[CW_N_LEVELS])
{
    int engine = cw_span_find(cw_span_of(name), names);
    g_return_if_fail(engine >= 0);

    for (int level = 0; level < CW_N_LEVELS; level++) {
        for (gsize i = 0; i < G_N_ELEMENTS(presets); i++) {
            if (presets[i].values[engine] != KEEP)
                G_STRUCT_MEMBER(gint32, &settings[level], presets[i].offset) =
                    presets[i].values[engine];
        }
        if (engine <= BD2)
            settings[level].cave_delay = delays[engine][level];
    }
}
