/* What a player does with the frame's input. All players obey the same one. */
#include "sim/rules/rules.h"

/* What every player's visit begins with. Returns FALSE if he did not survive it. */
gboolean cw_meet_player(CwState *state, CwIndex cell)
{
    CwVariables *vars = &state->vars;
    if (G_UNLIKELY(vars->doomed)) {
        cw_explode_with_cause(state, cell, CW_DEATH_VOODOO, CW_ELEMENT_VOODOO);
        return FALSE;
    }
    vars->unseen_count = 0;
    if (vars->status != CW_STATUS_EXITED)
        vars->status = CW_STATUS_ALIVE;
    return TRUE;
}

static inline void move_player(CwState *state, CwIndex from, CwIndex to, CwElement player)
{
    if (G_UNLIKELY((state->cells[to] & CELL_ELEMENT) == CW_ELEMENT_LAVA))
        cw_record_death(state, to, CW_DEATH_LAVA, CW_ELEMENT_LAVA);
    move_to(state, from, to, player);
}

static void place_bomb(CwState *state, CwIndex cell, CwIndex target)
{
    if (!is_open(state, target) && !has_trait(state, target, CW_TRAIT_DIRT))
        return;
    put(state, target, CW_ELEMENT_IGNITED_BOMB_1);
    put(state, cell, CW_ELEMENT_PLAYER);
    raise_sound(state, CW_SOUND_BOMB_PLACED);
}

static void launch_rocket(CwState *state, CwIndex cell, CwIndex target)
{
    if (!is_open(state, target))
        return;
    if (cw_direction_is_orthogonal(state->move)) {
        put(state, target, cw_element_facing(CW_ELEMENT_ROCKET_UP, state->move));
        if (!settings_of(state)->endless_rockets)
            put(state, cell, CW_ELEMENT_PLAYER);
    }
    raise_sound(state, CW_SOUND_BOMB_PLACED);
}

/* Returns whether that was his turn. An armed player never snaps, even if his weapon is no use. */
[[gnu::noinline]] static gboolean use_tool(CwState *state, CwIndex cell, CwIndex target,
                                           CwElement player)
{
    if (player == CW_ELEMENT_PLAYER)
        return cw_start_hammering(state, cell);
    if (player == CW_ELEMENT_PLAYER_BOMB)
        place_bomb(state, cell, target);
    else
        launch_rocket(state, cell, target);
    return TRUE;
}

/* He comes out of the next teleporter in reading order that has room, maybe the one he entered. */
static void teleport(CwState *state, CwIndex cell, CwElement player)
{
    CwIndex count = state->setup->cell_count;
    for (CwIndex ahead = cell + 1; ahead < cell + count; ahead++) {
        CwIndex other = ahead < count ? ahead : ahead - count;
        if ((state->cells[other] & CELL_ELEMENT) == CW_ELEMENT_TELEPORTER &&
            is_open_at(state, other, state->move)) {
            move_player(state, cell, neighbour(state, other, state->move), player);
            raise_sound(state, CW_SOUND_TELEPORTER);
            return;
        }
    }
}

static void pick_up_weapon(CwState *state, CwIndex cell, CwIndex target, CwElement armed)
{
    raise_sound(state, CW_SOUND_BOMB_TAKEN);
    put_space(state, target);
    if (state->fire)
        put(state, cell, armed);
    else
        move_to(state, cell, target, armed);
}

static void start_stirring(CwState *state, CwIndex cell, CwIndex pot)
{
    CwVariables *vars = &state->vars;
    gint32 cost = settings_of(state)->pot_skeleton_cost;
    if (state->fire || vars->gravity_switch_armed || vars->skeletons < cost)
        return;
    vars->skeletons -= cost;
    move_to(state, cell, pot, CW_ELEMENT_PLAYER_STIRRING);
    vars->stirring = TRUE;
}

/* Returns whether the target is equipment. */
static gboolean use_equipment(CwState *state, CwIndex cell, CwIndex target, CwElement found)
{
    if (found == CW_ELEMENT_BOMB)
        pick_up_weapon(state, cell, target, CW_ELEMENT_PLAYER_BOMB);
    else if (found == CW_ELEMENT_ROCKET_LAUNCHER)
        pick_up_weapon(state, cell, target, CW_ELEMENT_PLAYER_LAUNCHER);
    else if (found == CW_ELEMENT_POT)
        start_stirring(state, cell, target);
    else
        return FALSE;
    return TRUE;
}

/* Quirk: an armed player walks over a switch or a clock, whatever it would leave behind. */
void cw_player_take(CwState *state, CwIndex cell, CwIndex target, CwElement player)
{
    CwElement left = cw_take(state, element_at(state, target));
    if (left == CW_ELEMENT_NONE)
        return;
    if (player == CW_ELEMENT_PLAYER && left != CW_ELEMENT_SPACE)
        put(state, target, left);
    else if (state->fire)
        put(state, target, settings_of(state)->snap_leaves);
    else
        move_player(state, cell, target, player);
}

static gboolean can_be_pushed(CwElement thing)
{
    return cw_element_has(thing, CW_TRAIT_PUSHABLE) || is_form_of(thing, CW_ELEMENT_BLADDER);
}

static void push(CwState *state, CwIndex cell, CwIndex target, CwElement player)
{
    if (!cw_push(state, cell, player))
        return;
    if (state->fire)
        put_space(state, target);
    else
        move_to(state, cell, target, player);
}

/* Returns whether the target is something to use rather than to take. */
[[gnu::noinline]] static gboolean use_special(CwState *state, CwIndex cell, CwIndex target,
                                              CwElement player)
{
    CwElement found = element_at(state, target);
    if (found == CW_ELEMENT_TELEPORTER)
        teleport(state, cell, player);
    else if (can_be_pushed(found))
        push(state, cell, target, player);
    else
        return player == CW_ELEMENT_PLAYER && use_equipment(state, cell, target, found);
    return TRUE;
}

static void act(CwState *state, CwIndex cell, CwElement player)
{
    CwIndex target = neighbour(state, cell, state->move);
    if (state->fire && use_tool(state, cell, target, player))
        return;
    /* Space and dirt, which are most of his way, are none of the special things. */
    if ((state->cells[target] & CELL_AMOEBA_FOOD) || !use_special(state, cell, target, player))
        cw_player_take(state, cell, target, player);
}

CW_RULE(cw_visit_player)
{
    if (cw_meet_player(state, cell) && state->move != CW_DIRECTION_NONE)
        act(state, cell, element);
}

CW_RULE(cw_visit_stirring_player)
{
    if (!cw_meet_player(state, cell))
        return;
    raise_sound(state, CW_SOUND_STIRRING);
    if (state->fire) {
        state->vars.stirring = FALSE;
        put(state, cell, CW_ELEMENT_PLAYER);
        state->vars.gravity_switch_armed = TRUE;
    }
}
