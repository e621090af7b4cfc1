/* Getting about: within a room, and from room to room by the links. */
#include "sim/props/stage.h"

/* The box of a cell's room. The cells that are in no room count as one, as large as the grid. */
CwBox cw_stage_get_bounds(const CwStage *stage, CwPoint cell)
{
    int room = room_at(stage, cell);
    return room == CW_NO_INDEX ? whole_grid(stage) : cw_props_room(stage->plan->props, room)->box;
}

/* The room that one comes to by stepping out of this cell's, or CW_NO_INDEX. */
static int room_beyond(const CwStage *stage, CwPoint cell, CwDirection side)
{
    int room = room_at(stage, cell);
    if (room == CW_NO_INDEX || !cw_direction_is_orthogonal(side) ||
        cw_box_contains(cw_stage_get_bounds(stage, cell), point_beside(cell, side)))
        return CW_NO_INDEX;
    return stage->plan->exits[room][side_number(side)];
}

/* Takes a player whom the scan did not move through a link, if that is where he is heading.
 * Returns his cell. */
CwIndex cw_stage_follow_link(CwStage *stage, CwIndex player)
{
    CwState *state = stage->state;
    CwPoint cell = point_of(state, player);
    CwElement element = element_at(state, player);
    int room = room_beyond(stage, cell, state->move);
    if (room == CW_NO_INDEX || state->fire || cw_element_is_marked(element) ||
        cw_behaviours[element].rule != cw_visit_player)
        return player;
    CwBox box = cw_props_room(stage->plan->props, room)->box;
    CwPoint entry = cw_link_get_entry(cw_stage_get_bounds(stage, cell), state->move, box, cell);
    if (!cw_box_contains(box, entry))
        return player;

    CwIndex target = index_of(state, entry);
    cw_player_take(state, player, target, element);
    if (element_at(state, player) == element)
        return player;
    return element_at(state, target) == CW_ELEMENT_LAVA ? CW_NO_INDEX : target;
}

/* Moves a creature one cell through anything. It leaves its room only by a link, and comes in at
 * the corner if the other side is shorter. Returns whether it moved. */
gboolean cw_stage_travel(CwStage *stage, int index, CwDirection way)
{
    CwPoint cell = stage->props[index].cell;
    CwPoint target = point_beside(cell, way);
    int room = room_beyond(stage, cell, way);
    if (room != CW_NO_INDEX) {
        CwBox box = cw_props_room(stage->plan->props, room)->box;
        CwPoint entry = cw_link_get_entry(cw_stage_get_bounds(stage, cell), way, box, cell);
        target =
            (CwPoint){CLAMP(entry.x, box.left, box.right), CLAMP(entry.y, box.top, box.bottom)};
    } else if (way == CW_DIRECTION_NONE ||
               !cw_box_contains(cw_stage_get_bounds(stage, cell), target)) {
        return FALSE;
    }
    stage->props[index].heading = way;
    cw_stage_unplug(stage, index);
    cw_stage_move_group(stage, index, target);
    return TRUE;
}

/* The next step towards a goal: along the longer axis, or to the link that leads to its room. */
CwDirection cw_stage_way_to(const CwStage *stage, CwPoint from, CwPoint goal)
{
    int room = room_at(stage, from);
    int goal_room = room_at(stage, goal);
    if (room == goal_room || room == CW_NO_INDEX) {
        int dx = goal.x - from.x;
        int dy = goal.y - from.y;
        return ABS(dx) >= ABS(dy) ? cw_direction_towards(dx, 0) : cw_direction_towards(0, dy);
    }
    if (goal_room == CW_NO_INDEX)
        return CW_DIRECTION_NONE;
    return stage->plan->routes[room * stage->plan->props->rooms->len + goal_room];
}
