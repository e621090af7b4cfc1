/* Hatching, and the way from the inbox to a player. */
#include "sim/rules/rules.h"

static gint32 worth_in_diamonds(const CwState *state, CwElement element)
{
    if (element == CW_ELEMENT_SKELETON)
        return settings_of(state)->diamonds_per_skeleton;
    return is_form_of(element, CW_ELEMENT_DIAMOND) ||
           is_form_of(element, CW_ELEMENT_FLYING_DIAMOND);
}

/* A quota of 0 or less means all the diamonds in the cave, but for that many. */
static void count_diamonds_needed(CwState *state)
{
    gint32 needed = state->vars.diamonds_needed;
    for (CwIndex cell = 0; cell < state->setup->cell_count; cell++)
        needed += worth_in_diamonds(state, state->cells[cell] & CELL_ELEMENT);
    state->vars.diamonds_needed = MAX(needed, 0);
}

static void open_inboxes(CwState *state)
{
    for (CwIndex cell = state->setup->scan_start; cell < state->setup->scan_end; cell++) {
        if (element_at(state, cell) == CW_ELEMENT_INBOX)
            put(state, cell, CW_ELEMENT_PLAYER_BIRTH_1);
    }
}

void cw_hatch(CwState *state)
{
    CwVariables *vars = &state->vars;
    const CwSettings *settings = settings_of(state);
    vars->hatched = TRUE;
    if (vars->diamonds_needed <= 0)
        count_diamonds_needed(state);
    if (settings->creatures_reverse_seconds != 0) {
        vars->reversal_countdown_ms = settings->creatures_reverse_seconds * vars->second_ms;
        if (settings->creatures_reverse_at_hatch)
            cw_reverse_creatures(state);
    }
    if (plays_broadribb(state))
        open_inboxes(state);
    if (vars->status == CW_STATUS_UNBORN)
        vars->status = CW_STATUS_ALIVE;
    state->events.hatched = TRUE;
    raise_sound(state, CW_SOUND_CRACK);
}

gboolean cw_is_sheltered_birth(const CwState *state, CwElement element)
{
    return plays_broadribb(state) &&
           (element == CW_ELEMENT_INBOX || is_form_of(element, CW_ELEMENT_PLAYER_BIRTH_1));
}

/* Quirk: inboxes share one flag that flips with each visit, so several of them take turns. */
CW_RULE(cw_visit_inbox)
{
    state->vars.unseen_count = 0;
    if (state->vars.hatched && (!state->inbox_turn || plays_broadribb(state)))
        put(state, cell, CW_ELEMENT_PLAYER_BIRTH_1);
    state->inbox_turn ^= TRUE;
}

CW_RULE(cw_visit_birth)
{
    state->vars.unseen_count = 0;
    if (plays_broadribb(state) && !state->vars.hatched)
        return;
    CwElement last_stage =
        plays_broadribb(state) ? CW_ELEMENT_PLAYER_BIRTH_4 : CW_ELEMENT_PLAYER_BIRTH_3;
    put(state, cell, element >= last_stage ? CW_ELEMENT_PLAYER : element + 1);
}
