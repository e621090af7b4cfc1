/* Dragons: one routine, with a character that comes from what each fears and guards. */
#include "sim/props/stage.h"

enum { BITE_FRAMES = 4 };

static gboolean is_sword(const CwStage *stage, int dragon, int index)
{
    return plan_of(stage, index)->kind == CW_PROP_SWORD && !in_one_group(stage, dragon, index);
}

/* The jaws close on the cell where the player stood as they opened. */
static void go_on_biting(CwStage *stage, CwPropState *dragon)
{
    if (++dragon->counter < BITE_FRAMES)
        return;
    if (dragon->subject == stage->now->player) {
        cw_explode_with_cause(stage->state, dragon->subject, CW_DEATH_DRAGON, CW_ELEMENT_NONE);
        stage->now->player = CW_NO_INDEX;
    }
    dragon->pose = CW_POSE_PLAIN;
    dragon->counter = 0;
    dragon->subject = CW_NO_INDEX;
}

static void start_biting(CwStage *stage, CwPropState *dragon, CwPoint player)
{
    if (!cw_point_equal(player, dragon->cell))
        dragon->heading = cw_stage_way_to(stage, dragon->cell, player);
    dragon->pose = CW_POSE_BITING;
    dragon->counter = 0;
    dragon->subject = stage->now->player;
    raise_sound(stage->state, CW_SOUND_DRAGON_BITES);
}

/* Straight away if it can, and else along the wall, to the side that gains more ground. */
static void flee(CwStage *stage, int index, CwPoint terror)
{
    CwPoint at = stage->props[index].cell;
    CwDirection away = cw_stage_way_to(stage, terror, at);
    if (away == CW_DIRECTION_NONE)
        away = CW_DIRECTION_UP;
    CwDirection aside = cw_direction_clockwise(away);
    if (distance_between(point_beside(at, aside), terror) < distance_between(at, terror))
        aside = cw_direction_opposite(aside);
    if (!cw_stage_travel(stage, index, away))
        cw_stage_travel(stage, index, aside);
}

static void approach(CwStage *stage, int index, CwPoint goal)
{
    CwPoint at = stage->props[index].cell;
    if (!in_one_room(stage, at, goal) || distance_between(at, goal) > 1)
        cw_stage_travel(stage, index, cw_stage_way_to(stage, at, goal));
}

static void roam(CwStage *stage, int index, CwPropState *dragon)
{
    const CwProp *design = design_of(stage, index);
    CwPoint player = point_of(stage->state, MAX(stage->now->player, 0));
    gboolean afraid = design->fears != CW_NO_INDEX &&
                      in_one_room(stage, dragon->cell, stage->props[design->fears].cell);
    gboolean hunts =
        !afraid && stage->now->player != CW_NO_INDEX && in_one_room(stage, dragon->cell, player);
    if (hunts && distance_between(dragon->cell, player) <= 1) {
        start_biting(stage, dragon, player);
        return;
    }
    if (!can_roam(stage, index) || ++dragon->counter < design->pace)
        return;
    dragon->counter = 0;
    if (afraid)
        flee(stage, index, stage->props[design->fears].cell);
    else if (hunts)
        approach(stage, index, player);
    else if (design->guards != CW_NO_INDEX)
        approach(stage, index, stage->props[design->guards].cell);
}

CW_PROP_ROUTINE(dragon)
{
    if (prop->pose == CW_POSE_DEAD)
        return;
    if (cw_stage_find_beside(stage, index, is_sword) != CW_NO_INDEX) {
        prop->pose = CW_POSE_DEAD;
        raise_sound(stage->state, CW_SOUND_DRAGON_DIES);
    } else if (prop->pose == CW_POSE_BITING) {
        go_on_biting(stage, prop);
    } else {
        roam(stage, index, prop);
    }
}
