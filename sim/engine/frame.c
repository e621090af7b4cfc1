/* One frame: what comes before the scan, the scan, and what it leaves to be settled. */
#include "sim/engine/sound.h"
#include "sim/engine/write.h"
#include "sim/rules/rules.h"

enum { MAX_UNSEEN = 100, UNSEEN_UNTIL_DEAD = 15 };

static CwDirection horizontal_part(CwDirection direction)
{
    static const guint8 parts[CW_INPUT_DIRECTION + 1] = {
        [CW_DIRECTION_UP_RIGHT... CW_DIRECTION_DOWN_RIGHT] = CW_DIRECTION_RIGHT,
        [CW_DIRECTION_DOWN_LEFT... CW_DIRECTION_UP_LEFT] = CW_DIRECTION_LEFT,
    };
    return parts[direction];
}

static void take_input(CwState *state, CwInput input)
{
    CwDirection move = input & CW_INPUT_DIRECTION;
    if (move % 2 == 0 && !settings_of(state)->diagonals_allowed)
        move = horizontal_part(move);
    state->move = move;
    state->fire = (input & CW_INPUT_FIRE) != 0;
}

static void commit_suicide(CwState *state)
{
    if (state->vars.status != CW_STATUS_ALIVE || !has_trait(state, state->tracked, CW_TRAIT_PLAYER))
        return;
    put(state, state->tracked, CW_ELEMENT_EXPLOSION_1);
    cw_record_death(state, state->tracked, CW_DEATH_SUICIDE, CW_ELEMENT_PLAYER);
}

static void begin_frame(CwState *state, CwInput input)
{
    CwVariables *vars = &state->vars;
    state->events = (CwEvents){};
    silence(state);
    state->scan_broken = FALSE;
    state->cost_us = state->sleepers.cost_us;
    for (int kind = 0; kind < CW_N_AMOEBAS; kind++) {
        vars->amoebas[kind].head_count = state->sleepers.amoebas[kind];
        vars->amoebas[kind].found_room = FALSE;
    }
    take_input(state, input);

    vars->unseen_count += vars->unseen_count < MAX_UNSEEN;
    vars->hammer_countdown -= vars->hammer_countdown > 0;
    state->inbox_turn = !(vars->frame & 1);
    if (G_UNLIKELY(input & CW_INPUT_SUICIDE))
        commit_suicide(state);
    if (G_UNLIKELY(settings_of(state)->hammered_regrow))
        cw_regrow_walls(state);
}

static void follow_player(CwState *state)
{
    CwVariables *vars = &state->vars;
    if (vars->status == CW_STATUS_ALIVE && state->leading_player >= 0)
        state->tracked = (gint32)state->leading_player;
    state->trail[(guint)vars->frame % CW_TRAIL_LENGTH] = state->tracked;

    if ((vars->status == CW_STATUS_ALIVE && vars->unseen_count > UNSEEN_UNTIL_DEAD) || vars->doomed)
        vars->status = CW_STATUS_DEAD;
    vars->doomed |= vars->voodoo_hurt;
}

static void end_frame(CwState *state)
{
    CwVariables *vars = &state->vars;
    CwDirection sideways = horizontal_part(state->move);
    vars->last_direction = state->move;
    vars->last_sideways = sideways != CW_DIRECTION_NONE ? sideways : vars->last_sideways;
    vars->score += state->events.points;
    vars->frame++;

    CwCellSet emptied = state->due;
    state->due = state->next;
    state->next = emptied;
    state->mark = mark_of_next_frame(state);
    state->cursor = -1;
}

const CwEvents *cw_state_step(CwState *state, CwInput input)
{
    const CwSetup *setup = state->setup;
    begin_frame(state, input);
    setup->scan(state);
    state->cursor = setup->cell_count;
    if (G_UNLIKELY(setup->stage != NULL))
        cw_stage_act(state);

    int penalties = cw_sweep(state);
    follow_player(state);
    state->vars.duration_ms = cw_pace_get_duration(&setup->pace, state->cost_us);
    cw_settle_amoebas(state);
    cw_run_clocks(state, penalties);
    end_frame(state);
    return &state->events;
}
