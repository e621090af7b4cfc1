/* Logic parts, and the machines that they drive. Each acts on its inputs as the last frame left
 * them. */
#include "sim/props/stage.h"

CW_PROP_ROUTINE(and)
{
    prop->output = prop->inputs[0] && prop->inputs[1];
}

CW_PROP_ROUTINE(or)
{
    prop->output = prop->inputs[0] || prop->inputs[1];
}

CW_PROP_ROUTINE(not)
{
    prop->output = !prop->inputs[0];
}

CW_PROP_ROUTINE(relay)
{
    prop->output = prop->inputs[0];
}

CW_PROP_ROUTINE(flipflop)
{
    if (prop->inputs[0] != prop->inputs[1])
        prop->output = prop->inputs[0];
}

/* A ring of one bit for each frame. Crossing the part is the first of them. */
CW_PROP_ROUTINE(delay)
{
    guint8 *ring = &stage->delay_lines[plan_of(stage, index)->delay_line];
    guint at = prop->counter;
    ring[at / 8] = (ring[at / 8] & ~(1 << at % 8)) | prop->inputs[0] << at % 8;
    at = prop->counter = (at + 1) % design_of(stage, index)->frames;
    prop->output = ring[at / 8] >> at % 8 & 1;
}

/* Returns whether the machine is on. */
static gboolean switch_machine(CwPropState *machine)
{
    machine->pose = machine->inputs[0] ? CW_POSE_WORKING : CW_POSE_PLAIN;
    return machine->inputs[0];
}

static gboolean can_be_kicked(const CwStage *stage, int boot, int index)
{
    return lies_loose(stage, index) && !in_one_group(stage, boot, index);
}

CW_PROP_ROUTINE(boot)
{
    CwState *state = stage->state;
    CwDirection way = design_of(stage, index)->facing;
    CwPoint front = point_beside(prop->cell, way);
    CwPoint beyond = point_beside(front, way);
    if (!switch_machine(prop) || !cw_box_contains(whole_grid(stage), beyond) ||
        !is_open(state, index_of(state, beyond)))
        return;

    CwElement thing = state->cells[index_of(state, front)] & CELL_ELEMENT;
    int kicked = cw_stage_find_at(stage, index, front, can_be_kicked);
    if (cw_is_loose(thing))
        move_to(state, index_of(state, front), index_of(state, beyond), thing);
    else if (kicked != CW_NO_INDEX)
        cw_stage_shift(stage, kicked, way);
    else
        return;
    raise_sound(state, CW_SOUND_KICK);
}

CW_PROP_ROUTINE(clacker)
{
    if (switch_machine(prop))
        raise_sound(stage->state, CW_SOUND_CLACK);
}

CW_PROP_ROUTINE(lever)
{
    gboolean was_on = prop->pose == CW_POSE_WORKING;
    if (switch_machine(prop) && !was_on)
        cw_work_switch(stage->state, design_of(stage, index)->works);
}
