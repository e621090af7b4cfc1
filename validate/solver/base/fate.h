/* Whether a line is worth playing on. This steers the search and is no part of any proof. */
#pragma once

#include "sim/state.h"

typedef enum { CW_FATE_ALIVE, CW_FATE_LOST, CW_FATE_WON } CwFate;

static inline gboolean cw_state_shows_player(const CwState *state)
{
    CwPoint player = cw_state_get_player(state);
    guint32 cell =
        cw_state_peek_cells(state)[player.y * cw_state_get_settings(state)->width + player.x];
    return cw_element_has(cell & CW_CELL_ELEMENT, CW_TRAIT_PLAYER);
}

/* An inbox that has yet to open keeps a line alive, and so does anything before the hatching. */
static inline CwFate cw_state_get_fate(const CwState *state)
{
    const CwVariables *variables = cw_state_get_variables(state);
    if (variables->status == CW_STATUS_EXITED)
        return CW_FATE_WON;
    if (variables->status == CW_STATUS_TIMEOUT || variables->status == CW_STATUS_DEAD ||
        variables->voodoo_hurt)
        return CW_FATE_LOST;
    gboolean is_gone = cw_state_get_events(state)->player_lost
                           ? !cw_state_shows_player(state)
                           : variables->unseen_count > 0 && variables->status == CW_STATUS_ALIVE;
    return is_gone ? CW_FATE_LOST : CW_FATE_ALIVE;
}
