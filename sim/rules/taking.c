/* What a player gets from the cell that he walks into or snaps. */
#include "sim/rules/rules.h"

static void add_diamonds(CwState *state, gint32 count)
{
    state->events.points += count * state->vars.diamond_worth;
    state->vars.diamonds += count;
}

static void open_exit(CwState *state)
{
    state->vars.exit_open = TRUE;
    state->vars.diamond_worth = settings_of(state)->points_per_spare_diamond;
    state->events.flash = TRUE;
    cw_wake_followers(state, cw_visit_outbox);
    raise_sound(state, CW_SOUND_CRACK);
}

/* Quirk: the exit opens only as the count reaches the number needed, so never if that is 0. */
void cw_credit_diamonds(CwState *state, gint32 count)
{
    if (count <= 0)
        return;
    gint32 missing = state->vars.diamonds_needed - state->vars.diamonds;
    if (missing > 0 && missing <= count) {
        add_diamonds(state, missing);
        open_exit(state);
        count -= missing;
    }
    add_diamonds(state, count);
    state->events.diamond_taken = TRUE;
    raise_sound(state, CW_SOUND_DIAMOND_TAKEN);
}

static CwElement taken_with(CwState *state, CwSound sound)
{
    raise_sound(state, sound);
    return CW_ELEMENT_SPACE;
}

static CwElement take_diamond(CwState *state)
{
    cw_credit_diamonds(state, 1);
    return CW_ELEMENT_SPACE;
}

static CwElement take_skeleton(CwState *state)
{
    state->vars.skeletons++;
    cw_credit_diamonds(state, settings_of(state)->diamonds_per_skeleton);
    return taken_with(state, CW_SOUND_SKELETON);
}

static CwElement take_release_key(CwState *state)
{
    state->vars.has_release_key = TRUE;
    cw_wake_followers(state, cw_visit_trapped_diamond);
    return taken_with(state, CW_SOUND_RELEASE_KEY);
}

static CwElement unlock_door(CwState *state, gint32 *keys)
{
    if (*keys == 0)
        return CW_ELEMENT_NONE;
    --*keys;
    return taken_with(state, CW_SOUND_DOOR);
}

/* The clock overflows as the three digits of the original did. */
static CwElement take_clock(CwState *state)
{
    CwVariables *vars = &state->vars;
    gint32 ceiling_ms = settings_of(state)->max_time * vars->second_ms;
    vars->time_left_ms += settings_of(state)->clock_seconds * vars->second_ms;
    if (vars->time_left_ms > ceiling_ms)
        vars->time_left_ms -= ceiling_ms;
    raise_sound(state, CW_SOUND_CLOCK);
    return CW_ELEMENT_DIRT;
}

CwElement cw_take(CwState *state, CwElement target)
{
    CwVariables *vars = &state->vars;
    if (cw_element_has(target, CW_TRAIT_DIRT))
        return taken_with(state, CW_SOUND_DIG);

    switch (target) {
    case CW_ELEMENT_SPACE:
    case CW_ELEMENT_LAVA:
        return taken_with(state, CW_SOUND_STEP);
    case CW_ELEMENT_STEEL_EATABLE:
    case CW_ELEMENT_WALL_EATABLE:
        return taken_with(state, CW_SOUND_DIG);
    case CW_ELEMENT_DIAMOND:
    case CW_ELEMENT_FLYING_DIAMOND:
        return take_diamond(state);
    case CW_ELEMENT_DIAMOND_FALLING:
    case CW_ELEMENT_FLYING_DIAMOND_FALLING:
        return plays_broadribb(state) ? take_diamond(state) : CW_ELEMENT_NONE;
    case CW_ELEMENT_SKELETON:
        return take_skeleton(state);
    case CW_ELEMENT_OUTBOX_OPEN:
    case CW_ELEMENT_HIDDEN_OUTBOX_OPEN:
        vars->status = CW_STATUS_EXITED;
        return CW_ELEMENT_SPACE;
    case CW_ELEMENT_SWEET:
        vars->has_sweet = TRUE;
        return taken_with(state, CW_SOUND_SWEET);
    case CW_ELEMENT_HAMMER:
        vars->has_hammer = TRUE;
        return taken_with(state, CW_SOUND_HAMMER_TAKEN);
    case CW_ELEMENT_RELEASE_KEY:
        return take_release_key(state);
    case CW_ELEMENT_KEY_1 ... CW_ELEMENT_KEY_3:
        vars->keys[target - CW_ELEMENT_KEY_1]++;
        return taken_with(state, CW_SOUND_KEY);
    case CW_ELEMENT_DOOR_1 ... CW_ELEMENT_DOOR_3:
        return unlock_door(state, &vars->keys[target - CW_ELEMENT_DOOR_1]);
    case CW_ELEMENT_CLOCK:
        return take_clock(state);
    default:
        return cw_work_switch(state, target) ? target : CW_ELEMENT_NONE;
    }
}
