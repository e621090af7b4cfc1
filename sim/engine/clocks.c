/* The timers, which all run on the duration of the frame that has just been scanned. */
#include "sim/engine/sleep.h"
#include "sim/engine/sound.h"
#include "sim/rules/rules.h"
#include "sim/settings.h"

enum { TICKING_SECONDS = 9 };

/* Returns whether the timer has run out. */
static gboolean run_down(const CwState *state, gint32 *timer_ms)
{
    *timer_ms = MAX(*timer_ms - state->vars.duration_ms, 0);
    return *timer_ms == 0;
}

static void run_time_left(CwState *state, int penalties)
{
    CwVariables *vars = &state->vars;
    gint32 penalty_ms = penalties * settings_of(state)->voodoo_cost_seconds * vars->second_ms;
    gint32 before_ms = vars->time_left_ms = MAX(vars->time_left_ms - penalty_ms, 0);
    if (!vars->hatched)
        return;

    run_down(state, &vars->time_left_ms);
    if (G_UNLIKELY(vars->time_left_ms < TICKING_SECONDS * vars->second_ms)) {
        int seconds = vars->time_left_ms / vars->second_ms;
        if (seconds != before_ms / vars->second_ms)
            raise_sound(state, CW_SOUND_TICK_9 - seconds);
    }
}

static void run_gravity(CwState *state)
{
    CwVariables *vars = &state->vars;
    if (G_LIKELY(vars->gravity_countdown_ms <= 0) || !run_down(state, &vars->gravity_countdown_ms))
        return;
    vars->gravity = vars->coming_gravity;
    cw_wake_followers(state, NULL);
    raise_sound(state, CW_SOUND_GRAVITY_CHANGE);
}

static void run_reversal(CwState *state)
{
    CwVariables *vars = &state->vars;
    if (G_LIKELY(vars->reversal_countdown_ms <= 0) ||
        !run_down(state, &vars->reversal_countdown_ms))
        return;
    cw_reverse_creatures(state);
    if (settings_of(state)->hear_creatures_reverse)
        raise_sound(state, CW_SOUND_CREATURE_SWITCH);
    vars->reversal_countdown_ms = settings_of(state)->creatures_reverse_seconds * vars->second_ms;
}

static void run_magic_wall(CwState *state)
{
    CwVariables *vars = &state->vars;
    const CwSettings *settings = settings_of(state);
    if (vars->magic_state == CW_MAGIC_MILLING &&
        (vars->hatched || !settings->magic_clock_after_hatch) &&
        (vars->magic_time_ms != 0 || !settings->magic_zero_never_ends) &&
        run_down(state, &vars->magic_time_ms))
        vars->magic_state = CW_MAGIC_SPENT;
}

ALWAYS_INLINE void run_amoeba(CwState *state, CwAmoeba *amoeba, gint32 fast_chance)
{
    const CwSettings *settings = settings_of(state);
    gboolean hatched = state->vars.hatched;
    gboolean runs =
        settings->amoeba_clock_runs_at_once ||
        (amoeba->phase == CW_AMOEBA_AWAKE && (hatched || !settings->amoeba_clock_after_hatch));
    if (runs && (hatched || settings->amoeba_grows_before_hatch) &&
        run_down(state, &amoeba->slow_time_ms))
        amoeba->growth_chance = fast_chance;
}

/* Quirk: a countdown that starts at 0 never hatches the cave. */
static void run_hatching(CwState *state)
{
    gint32 *countdown = &state->vars.hatch_countdown;
    if (G_LIKELY(*countdown <= 0))
        return;
    gboolean counts_frames = state->setup->pace.fixed && !plays_broadribb(state);
    if (counts_frames ? --*countdown == 0 : run_down(state, countdown))
        cw_hatch(state);
}

/* Quirk: this overrules an exit made in the same frame. */
static void check_time_out(CwState *state)
{
    if (G_LIKELY(state->vars.time_left_ms != 0) || state->vars.status == CW_STATUS_TIMEOUT ||
        !cw_settings_has_time_limit(settings_of(state)))
        return;
    state->vars.status = CW_STATUS_TIMEOUT;
    silence(state);
    raise_sound(state, CW_SOUND_TIME_OUT);
}

void cw_run_clocks(CwState *state, int penalties)
{
    CwVariables *vars = &state->vars;
    const CwSettings *settings = settings_of(state);
    if (cw_settings_has_time_limit(settings))
        run_time_left(state, penalties);
    if (vars->hatched)
        vars->time_played_ms += vars->duration_ms;
    run_gravity(state);
    run_reversal(state);
    run_magic_wall(state);
    run_amoeba(state, &vars->amoebas[0], settings->amoeba_fast_chance);
    run_amoeba(state, &vars->amoebas[1], settings->amoeba2_fast_chance);
    run_hatching(state);
    vars->biter_wait = vars->biter_wait == 0 ? vars->biter_delay : vars->biter_wait - 1;
    vars->replicator_wait =
        vars->replicator_wait == 0 ? settings->replicator_pause_frames : vars->replicator_wait - 1;
    check_time_out(state);
}

gint32 cw_state_get_time_bonus(const CwState *state)
{
    const CwVariables *vars = &state->vars;
    const CwSettings *settings = settings_of(state);
    if (settings->no_time_limit)
        return 0;
    if (settings->clock_counts_up)
        return -settings->points_per_second * (vars->time_played_ms / vars->second_ms);
    return settings->points_per_second *
           ((vars->time_left_ms + vars->second_ms - 1) / vars->second_ms);
}
