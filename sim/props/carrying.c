/* How the player takes, carries and drops props. */
#include "sim/props/stage.h"

enum { BEING_TAKEN = CW_CARRIED_BY_PLAYER - 1 };

/* Gives a group to a carrier who stands at `hand`, or to nobody. */
void cw_stage_hand_over(CwStage *stage, int head, int carrier, CwPoint hand)
{
    CwPropState *prop = &stage->props[head];
    if (prop->carrier >= 0)
        stage->props[prop->carrier].subject = CW_NO_INDEX;
    prop->grip = carrier == CW_NO_INDEX ? (CwPoint){0, 0} : cw_point_subtract(prop->cell, hand);
    for (int member = head; member != CW_NO_INDEX; member = plan_of(stage, member)->next_member)
        stage->props[member].carrier = carrier;
}

void cw_stage_bring_along(CwStage *stage, int head, CwPoint hand)
{
    cw_stage_move_group(stage, head, cw_point_add(hand, stage->props[head].grip));
}

static gboolean heads_players_load(const CwStage *stage, int index)
{
    return stage->props[index].carrier == CW_CARRIED_BY_PLAYER &&
           plan_of(stage, index)->head == index;
}

/* A unit that was squeezed against the grid's edge comes apart where it no longer touches. */
static void pull_stretched_plugs(CwStage *stage, int head)
{
    for (int member = head; member != CW_NO_INDEX; member = plan_of(stage, member)->next_member) {
        const CwPropState *prop = &stage->props[member];
        for (int input = 0; input < CW_MAX_PROP_INPUTS; input++) {
            int source = prop->sources[input];
            if ((prop->plugged >> input & 1) &&
                !cw_point_equal(point_beside(stage->props[source].cell, CW_DIRECTION_RIGHT),
                                prop->cell))
                cw_stage_pull_plug(stage, source, member, input, NULL);
        }
    }
}

void cw_stage_drop_load(CwStage *stage)
{
    if (!stage->now->carrying)
        return;
    stage->now->carrying = FALSE;
    raise_sound(stage->state, CW_SOUND_PROP_DROPPED);
    for (int i = 0; i < stage->plan->count; i++) {
        if (heads_players_load(stage, i)) {
            cw_stage_hand_over(stage, i, CW_NO_INDEX, stage->props[i].cell);
            pull_stretched_plugs(stage, i);
            cw_stage_plug_in(stage, i);
        }
    }
}

typedef struct {
    GArray *heads; /* of the groups taken so far */
    CwPoint hand;
} Unit;

static void add_to_unit(CwStage *stage, int head, Unit *unit)
{
    cw_stage_hand_over(stage, head, CW_CARRIED_BY_PLAYER, unit->hand);
    g_array_append_val(unit->heads, head);
}

static void take_along_or_unplug(CwStage *stage, int source, int target, int input, gpointer unit)
{
    int other = stage->props[source].carrier == CW_CARRIED_BY_PLAYER ? target : source;
    if (lies_loose(stage, other))
        add_to_unit(stage, plan_of(stage, other)->head, unit);
    else if (stage->props[other].carrier != CW_CARRIED_BY_PLAYER)
        cw_stage_pull_plug(stage, source, target, input, NULL);
}

/* Takes the prop's group, and with it all the takable parts that are plugged to it. */
static void take_unit(CwStage *stage, int index)
{
    g_autoptr(GArray) heads = g_array_new(FALSE, FALSE, sizeof(int));
    Unit unit = {heads, stage->props[index].cell};
    add_to_unit(stage, plan_of(stage, index)->head, &unit);
    for (guint i = 0; i < heads->len; i++)
        cw_stage_for_each_plug(stage, g_array_index(heads, int, i), take_along_or_unplug, &unit);
    stage->now->carrying = TRUE;
    raise_sound(stage->state, CW_SOUND_PROP_TAKEN);
}

static gboolean can_be_taken(const CwStage *stage, [[maybe_unused]] int asker, int index)
{
    return plan_of(stage, index)->takable && stage->props[index].carrier != CW_CARRIED_BY_PLAYER;
}

/* What he had stays behind, and must not plug into the part that he is about to take. */
static void swap_load(CwStage *stage, int index, gboolean alone)
{
    int head = plan_of(stage, index)->head;
    gint32 carrier = stage->props[head].carrier;
    stage->props[index].carrier = BEING_TAKEN;
    cw_stage_drop_load(stage);
    stage->props[index].carrier = carrier;
    if (alone)
        cw_stage_unplug(stage, head);
    take_unit(stage, index);
}

/* `before` is the cell in which the last frame left the player. */
void cw_stage_serve_player(CwStage *stage, CwIndex before)
{
    CwState *state = stage->state;
    if (stage->now->player == CW_NO_INDEX) {
        cw_stage_drop_load(stage);
        return;
    }
    CwPoint hand = point_of(state, stage->now->player);
    gboolean walked = stage->now->player != before;
    gboolean snaps = !walked && state->fire && state->move != CW_DIRECTION_NONE;
    if (walked || snaps) {
        int found = cw_stage_find_at(stage, CW_NO_INDEX,
                                     snaps ? point_beside(hand, state->move) : hand, can_be_taken);
        if (found != CW_NO_INDEX)
            swap_load(stage, found, snaps);
    }
    for (int i = 0; stage->now->carrying && i < stage->plan->count; i++) {
        if (heads_players_load(stage, i))
            cw_stage_bring_along(stage, i, hand);
    }
    if (state->fire && state->move == CW_DIRECTION_NONE)
        cw_stage_drop_load(stage);
}
