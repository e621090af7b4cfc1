/* The pneumatic hammer, and the walls that come back after it. Player and hammer are not linked:
 * each finishes by the cave's one countdown. */
#include "sim/rules/rules.h"

static CwCellSet regrowing_cells(const CwState *state)
{
    return cw_state_get_set(state, state->setup->layout.regrowing);
}

static gint32 *regrowth_timer(CwState *state, CwIndex cell)
{
    return (gint32 *)G_STRUCT_MEMBER_P(state, state->setup->layout.regrowth_timers) + cell;
}

gboolean cw_start_hammering(CwState *state, CwIndex cell)
{
    gboolean left = state->move == CW_DIRECTION_LEFT;
    if (!state->vars.has_hammer || (!left && state->move != CW_DIRECTION_RIGHT))
        return FALSE;
    CwIndex beside = neighbour(state, cell, state->move);
    if (!is_open(state, beside) || is_open_at(state, cell, CW_DIRECTION_DOWN) ||
        !has_trait(state, neighbour(state, beside, CW_DIRECTION_DOWN), CW_TRAIT_HAMMERABLE))
        return FALSE;
    state->vars.hammer_countdown = settings_of(state)->hammer_frames;
    put(state, beside, left ? CW_ELEMENT_HAMMER_ACTIVE_LEFT : CW_ELEMENT_HAMMER_ACTIVE_RIGHT);
    put(state, cell, left ? CW_ELEMENT_PLAYER_HAMMER_LEFT : CW_ELEMENT_PLAYER_HAMMER_RIGHT);
    return TRUE;
}

CW_RULE(cw_visit_hammering_player)
{
    if (cw_meet_player(state, cell) && state->vars.hammer_countdown == 0)
        put(state, cell, CW_ELEMENT_PLAYER);
}

static CwElement yield_of_wall(CwElement wall)
{
    if (wall >= CW_ELEMENT_WALLED_KEY_1 && wall <= CW_ELEMENT_WALLED_KEY_3)
        return CW_ELEMENT_KEY_1 + (wall - CW_ELEMENT_WALLED_KEY_1);
    return wall == CW_ELEMENT_WALLED_DIAMOND ? CW_ELEMENT_DIAMOND : CW_ELEMENT_SPACE;
}

static void break_wall(CwState *state, CwIndex wall)
{
    const CwSettings *settings = settings_of(state);
    put(state, wall, yield_of_wall(element_at(state, wall)));
    if (settings->hammered_regrow && settings->hammered_regrow_frames > 0) {
        *regrowth_timer(state, wall) = settings->hammered_regrow_frames;
        cell_set_add(regrowing_cells(state), wall);
    }
}

CW_RULE(cw_visit_working_hammer)
{
    if (state->vars.hammer_countdown > 0)
        raise_sound(state, CW_SOUND_HAMMERING);
    if (state->vars.hammer_countdown != 0)
        return;
    put_space(state, cell);
    CwIndex below = neighbour(state, cell, CW_DIRECTION_DOWN);
    if (has_trait(state, below, CW_TRAIT_HAMMERABLE))
        break_wall(state, below);
}

/* Quirk: it is always a brick wall that comes back, and over anything, players and steel too. */
static void count_down_regrowth(gpointer data, CwIndex cell)
{
    CwState *state = data;
    if (--*regrowth_timer(state, cell) > 0)
        return;
    cell_set_remove(regrowing_cells(state), cell);
    note_victim(state, cell, CW_DEATH_CONSUMED, CW_ELEMENT_WALL);
    put(state, cell, CW_ELEMENT_WALL);
    raise_sound(state, CW_SOUND_WALL_RETURNS);
}

void cw_regrow_walls(CwState *state)
{
    cell_set_foreach(regrowing_cells(state), state->setup->groups, count_down_regrowth, state);
}
