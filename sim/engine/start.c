/* Frame 0 of a cave. */
#include "sim/engine/write.h"
#include "sim/settings.h"

enum { BROADRIBB_WAIT = 4, BROADRIBB_TWO_PLAYER_WAIT = 6 };

static gint32 hatch_countdown(const CwState *state, int level)
{
    const CwSettings *settings = settings_of(state);
    if (plays_broadribb(state)) {
        int seconds =
            state->setup->flags & CW_START_TWO_PLAYERS ? BROADRIBB_TWO_PLAYER_WAIT : BROADRIBB_WAIT;
        return (seconds + (level == 2)) * state->vars.second_ms;
    }
    return settings->timing == CW_TIMING_MS ? settings->hatch_frames
                                            : settings->hatch_seconds * state->vars.second_ms;
}

static CwVariables starting_variables(const CwSettings *settings)
{
    gint32 second = cw_settings_get_second_ms(settings);
    return (CwVariables){
        .second_ms = second,
        .time_left_ms = settings->cave_time * second,
        .diamonds_needed = settings->diamonds_required,
        .diamond_worth = settings->points_per_diamond,
        .gravity = settings->gravity,
        .gravity_switch_armed = settings->gravity_switch_ready,
        .creatures_reversed = settings->creatures_start_reversed,
        .walls_swapped = settings->walls_start_swapped,
        .belts_on = settings->belts_start_on,
        .belts_reversed = settings->belts_start_reversed,
        .replicators_on = settings->replicator_starts_on,
        .biter_delay = settings->biter_pause_frames,
        .magic_time_ms = settings->magic_seconds * second,
        .amoebas = {{.slow_time_ms = settings->amoeba_slow_seconds * second,
                     .growth_chance = settings->amoeba_slow_chance},
                    {.slow_time_ms = settings->amoeba2_slow_seconds * second,
                     .growth_chance = settings->amoeba2_slow_chance}},
    };
}

static void consider_inbox(gpointer data, CwIndex cell)
{
    CwState *state = data;
    if (element_at(state, cell) == CW_ELEMENT_INBOX &&
        (state->tracked < 0 || !settings_of(state)->follow_first_player))
        state->tracked = (gint32)cell;
}

/* Players that are drawn into the grid do not count here, only inboxes. */
static void track_inbox(CwState *state)
{
    state->tracked = -1;
    cell_set_foreach(state->noted, state->setup->groups, consider_inbox, state);
    state->tracked = MAX(state->tracked, 0);
    for (int i = 0; i < CW_TRAIL_LENGTH; i++)
        state->trail[i] = state->tracked;
}

CwState *cw_state_new(const CwCave *cave, int level, gint32 seed, CwStartFlags flags)
{
    g_return_val_if_fail(level >= 1 && level <= CW_N_LEVELS, NULL);
    const CwSettings *settings = cw_cave_get_settings(cave, level);
    CwGenerators random;
    g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, seed, &random);
    if (settings->slime_generator_seed != -1)
        random.c64 = cw_c64_random_from_seed(settings->slime_generator_seed);

    const CwSetup *setup = cw_setup_new(settings, grid, cave->props, flags);
    CwState *state = g_malloc0(setup->layout.size);
    state->setup = setup;
    state->random = random;
    state->vars = starting_variables(settings);
    state->vars.hatch_countdown = hatch_countdown(state, level);
    cw_state_bind(state);
    state->vars.duration_ms = cw_pace_get_duration(&setup->pace, cw_lay_grid(state, grid));
    track_inbox(state);
    if (setup->stage != NULL)
        cw_stage_start(state, seed);
    return state;
}

CwState *cw_state_new_for_replay(const CwCave *cave, const CwReplay *replay)
{
    return cw_state_new(cave, replay->level, replay->seed,
                        replay->players == 2 ? CW_START_TWO_PLAYERS : CW_START_DEFAULT);
}
