/* Plugs: connections between parts that stand side by side, made by dropping and undone by moving.
 */
#include "sim/props/stage.h"

static int free_input(const CwStage *stage, int index)
{
    for (int input = 0; input < cw_prop_count_inputs(design_of(stage, index)); input++) {
        if (stage->props[index].sources[input] == CW_NO_INDEX)
            return input;
    }
    return CW_NO_INDEX;
}

/* Whether a plug, and not a wire, feeds that input of the target from the source. */
static gboolean is_plug(const CwStage *stage, int source, int target, int input)
{
    return stage->props[target].sources[input] == source &&
           (stage->props[target].plugged >> input & 1);
}

static gboolean could_feed(const CwStage *stage, int target, int source)
{
    const CwPropState *prop = &stage->props[target];
    return cw_prop_is(design_of(stage, source), CW_PROP_IS_OUTPUT) &&
           !in_one_group(stage, source, target) && free_input(stage, target) != CW_NO_INDEX &&
           prop->sources[0] != source && prop->sources[1] != source &&
           prop->carrier == CW_NO_INDEX && stage->props[source].carrier == CW_NO_INDEX;
}

static gboolean could_be_fed(const CwStage *stage, int source, int target)
{
    return could_feed(stage, target, source);
}

static void plug(CwStage *stage, int source, int target)
{
    if (source == CW_NO_INDEX || target == CW_NO_INDEX)
        return;
    int input = free_input(stage, target);
    stage->props[target].sources[input] = source;
    stage->props[target].plugged |= 1 << input;
    raise_sound(stage->state, CW_SOUND_PLUG);
}

/* Connects a group that has just been dropped to the parts left and right of it. */
void cw_stage_plug_in(CwStage *stage, int head)
{
    for (int member = head; member != CW_NO_INDEX; member = plan_of(stage, member)->next_member) {
        CwPoint cell = stage->props[member].cell;
        plug(stage,
             cw_stage_find_at(stage, member, point_beside(cell, CW_DIRECTION_LEFT), could_feed),
             member);
        plug(stage, member,
             cw_stage_find_at(stage, member, point_beside(cell, CW_DIRECTION_RIGHT), could_be_fed));
    }
}

/* Calls `func` for each plug at a part: those at its inputs, and those of the parts to its right.
 */
static void for_each_plug(CwStage *stage, int index, CwPlugFunc func, gpointer data)
{
    CwPoint right = point_beside(stage->props[index].cell, CW_DIRECTION_RIGHT);
    int first = cw_box_contains(whole_grid(stage), right)
                    ? stage->first_in_cell[index_of(stage->state, right)]
                    : CW_NO_INDEX;
    for (int input = 0; input < CW_MAX_PROP_INPUTS; input++) {
        if (stage->props[index].plugged >> input & 1)
            func(stage, stage->props[index].sources[input], index, input, data);
        for (int other = first; other != CW_NO_INDEX; other = stage->chain[other].next) {
            if (is_plug(stage, index, other, input))
                func(stage, index, other, input, data);
        }
    }
}

void cw_stage_for_each_plug(CwStage *stage, int head, CwPlugFunc func, gpointer data)
{
    for (int member = head; member != CW_NO_INDEX; member = plan_of(stage, member)->next_member) {
        const CwProp *design = design_of(stage, member);
        if (cw_prop_is(design, CW_PROP_IS_OUTPUT) || cw_prop_count_inputs(design) > 0)
            for_each_plug(stage, member, func, data);
    }
}

void cw_stage_pull_plug(CwStage *stage, [[maybe_unused]] int source, int target, int input,
                        gpointer)
{
    stage->props[target].sources[input] = CW_NO_INDEX;
    stage->props[target].plugged &= ~(1 << input);
}

void cw_stage_unplug(CwStage *stage, int head)
{
    cw_stage_for_each_plug(stage, head, cw_stage_pull_plug, NULL);
}
