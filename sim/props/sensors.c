/* What a sensor sees. */
#include "sim/props/stage.h"

/* A boulder is a boulder while it falls, and a creature whichever way it faces. */
static gboolean looks_like(CwElement element, CwElement wanted)
{
    if (cw_element_has(wanted, CW_TRAIT_CREATURE) &&
        cw_elements[wanted].facing != CW_DIRECTION_NONE)
        return cw_elements[element].facing != CW_DIRECTION_NONE &&
               cw_element_facing(element, cw_elements[wanted].facing) == wanted;
    return element == wanted ||
           (element == wanted + 1 && cw_element_has(element, CW_TRAIT_FALLING));
}

static gboolean is_live_creature(const CwStage *stage, int sensor, int index)
{
    return cw_prop_is(design_of(stage, index), CW_PROP_IS_CREATURE) &&
           stage->props[index].pose != CW_POSE_DEAD && !in_one_group(stage, sensor, index);
}

static gboolean has_wanted_colour(const CwStage *stage, int sensor, int index)
{
    return plan_of(stage, index)->rgb == plan_of(stage, sensor)->seen_rgb &&
           !in_one_group(stage, sensor, index);
}

static gboolean sees_in(const CwStage *stage, int sensor, CwSight sight, CwPoint cell)
{
    CwElement element = stage->state->cells[index_of(stage->state, cell)] & CELL_ELEMENT;
    switch (sight.kind) {
    case CW_SEES_PLAYER:
        return cw_element_has(element, CW_TRAIT_PLAYER);
    case CW_SEES_CREATURE:
        return cw_element_has(element, CW_TRAIT_CREATURE) ||
               cw_stage_find_at(stage, sensor, cell, is_live_creature) != CW_NO_INDEX;
    case CW_SEES_FALLING:
        return cw_element_has(element, CW_TRAIT_FALLING);
    case CW_SEES_ELEMENT:
        return looks_like(element, sight.value);
    default:
        return cw_stage_find_at(stage, sensor, cell, has_wanted_colour) != CW_NO_INDEX;
    }
}

gboolean cw_sensor_look(const CwStage *stage, int index)
{
    const CwProp *sensor = design_of(stage, index);
    CwPoint corner = stage->props[index].cell;
    CwBox grid = whole_grid(stage);
    for (int y = corner.y; y < corner.y + sensor->area.y && y <= grid.bottom; y++) {
        for (int x = corner.x; x < corner.x + sensor->area.x && x <= grid.right; x++) {
            if (sees_in(stage, index, sensor->sees, (CwPoint){x, y}))
                return TRUE;
        }
    }
    return FALSE;
}
