/* The bat. Its counter is the number of steps for which it is still content with what it has. */
#include "sim/props/stage.h"

enum { LEAST_CONTENT_STEPS = 30, MORE_CONTENT_STEPS = 30, STEPS_PER_TURN = 8 };

static gboolean is_coveted(const CwStage *stage, int bat, int index)
{
    return plan_of(stage, index)->takable && stage->props[index].carrier < 0 &&
           !in_one_group(stage, bat, index) &&
           in_one_room(stage, stage->props[bat].cell, stage->props[index].cell);
}

static void swap(CwStage *stage, int index, CwPropState *bat, int prize)
{
    int head = plan_of(stage, prize)->head;
    if (stage->props[prize].carrier == CW_CARRIED_BY_PLAYER)
        cw_stage_drop_load(stage);
    if (bat->subject != CW_NO_INDEX)
        cw_stage_hand_over(stage, bat->subject, CW_NO_INDEX, bat->cell);
    cw_stage_unplug(stage, head);
    cw_stage_hand_over(stage, head, index, bat->cell);
    bat->subject = head;
    bat->counter = LEAST_CONTENT_STEPS + stage_roll(stage, MORE_CONTENT_STEPS);
    raise_sound(stage->state, CW_SOUND_BAT);
}

static CwDirection any_side(CwStage *stage)
{
    return CW_DIRECTION_UP + 2 * stage_roll(stage, CW_N_SIDES);
}

static void wander(CwStage *stage, int index, CwPropState *bat)
{
    CwDirection way = stage_roll(stage, STEPS_PER_TURN) == 0 ? any_side(stage) : bat->heading;
    if (!cw_stage_travel(stage, index, way))
        bat->heading = any_side(stage);
}

CW_PROP_ROUTINE(bat)
{
    if (!can_roam(stage, index) ||
        (stage->state->vars.frame + 1) % design_of(stage, index)->pace != 0)
        return;
    prop->counter -= prop->counter > 0;
    int prize = prop->counter == 0 ? cw_stage_find_nearest(stage, index, is_coveted) : CW_NO_INDEX;
    if (prize == CW_NO_INDEX)
        wander(stage, index, prop);
    else
        cw_stage_travel(stage, index, cw_stage_way_to(stage, prop->cell, stage->props[prize].cell));

    if (prop->subject != CW_NO_INDEX)
        cw_stage_bring_along(stage, prop->subject, prop->cell);
    if (prize != CW_NO_INDEX && cw_point_equal(stage->props[prize].cell, prop->cell))
        swap(stage, index, prop, prize);
}
