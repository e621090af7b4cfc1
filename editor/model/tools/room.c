/* Dragging out rooms, moving them, and linking their sides. */
#include "editor/model/props-private.h"
#include "editor/model/props.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"
#include "editor/model/selection.h"
#include "editor/model/tools/tools.h"

#include <glib/gi18n-lib.h>

static const CwProps *get_props(CwContext *context)
{
    return cw_context_get_cave(context)->props;
}

/* Where rooms overlap, the selected one comes first. */
static int find_room(CwContext *context, CwPoint cell)
{
    const CwProps *props = get_props(context);
    int selected = cw_context_get_selected_room(context);
    if (selected != CW_NO_INDEX && cw_box_contains(cw_props_room(props, selected)->box, cell))
        return selected;
    return props ? cw_props_find_room_at(props, cell) : CW_NO_INDEX;
}

static CwGrip get_grip(CwContext *context, CwPoint cell)
{
    int room = find_room(context, cell);
    if (room == CW_NO_INDEX)
        return CW_GRIP_DRAW;
    CwBox box = cw_props_room(get_props(context), room)->box;
    return cw_box_contains(cw_box_grow(box, -1), cell) ? CW_GRIP_MOVE : CW_GRIP_RESIZE;
}

static void press_room(CwGesture *gesture)
{
    gboolean is_new = (gesture->modifiers & CW_MODIFIER_CONTROL) != 0;
    int room = is_new ? CW_NO_INDEX : find_room(gesture->context, gesture->start);
    if (room == CW_NO_INDEX)
        cw_context_select_none(gesture->context);
    else
        cw_context_select_room(gesture->context, room);
}

/* The sides on which the gesture began follow the pointer. */
static CwBox stretch(CwBox box, const CwGesture *gesture)
{
    CwPoint from = {box.left, box.top};
    CwPoint to = {box.right, box.bottom};
    if (gesture->start.x == box.left || gesture->start.x == box.right)
        (gesture->start.x == box.right ? &to : &from)->x = gesture->cell.x;
    if (gesture->start.y == box.top || gesture->start.y == box.bottom)
        (gesture->start.y == box.bottom ? &to : &from)->y = gesture->cell.y;
    return cw_box_between(from, to);
}

static CwBox choose_box(const CwGesture *gesture, int room)
{
    CwBox bounds = cw_context_get_bounds(gesture->context);
    if (room == CW_NO_INDEX)
        return cw_box_intersect(cw_gesture_get_box(gesture), bounds);
    CwBox box = cw_props_room(get_props(gesture->context), room)->box;
    if (get_grip(gesture->context, gesture->start) == CW_GRIP_RESIZE)
        return cw_box_intersect(stretch(box, gesture), bounds);
    return cw_box_move(box, cw_box_limit_offset(box, cw_gesture_get_offset(gesture), bounds));
}

static void drag_room(CwGesture *gesture)
{
    int room = cw_context_get_selected_room(gesture->context);
    CwBox box = choose_box(gesture, room);
    g_autoptr(CwProps) props = cw_context_dup_props(gesture->context);
    if (room != CW_NO_INDEX)
        cw_props_room(props, room)->box = box;
    else if (!cw_box_is_empty(box) && !cw_point_equal(gesture->cell, gesture->start))
        cw_props_add_room(props, box);
    cw_gesture_show_frame(gesture, box);
    cw_proposal_set_props(cw_gesture_begin_proposal(gesture), props);
}

static void release_room(CwGesture *gesture)
{
    gboolean is_new = cw_context_get_selected_room(gesture->context) == CW_NO_INDEX;
    cw_context_commit_props(gesture->context, &gesture->proposal,
                            is_new ? _("New Room") : _("Change Room"));
}

const CwToolClass cw_room_tool = {
    .press = press_room,
    .drag = drag_room,
    .release = release_room,
    .get_grip = get_grip,
};

/* The side nearest to where the gesture began; of two as near, the one that it heads for. */
static CwDirection choose_side(CwBox box, const CwGesture *gesture)
{
    const int distances[CW_N_DIRECTIONS] = {
        [CW_DIRECTION_UP] = gesture->start.y - box.top,
        [CW_DIRECTION_RIGHT] = box.right - gesture->start.x,
        [CW_DIRECTION_DOWN] = box.bottom - gesture->start.y,
        [CW_DIRECTION_LEFT] = gesture->start.x - box.left,
    };
    CwDirection best = cw_gesture_get_heading(gesture);
    for (CwDirection side = CW_DIRECTION_UP; side < CW_N_DIRECTIONS; side += 2) {
        if (distances[side] < distances[best])
            best = side;
    }
    return best;
}

/* A link back to the same side goes with it. */
static void unlink_side(CwProps *props, int room, CwDirection side)
{
    for (int i = (int)props->links->len - 1; i >= 0; i--) {
        const CwLink *link = cw_props_link(props, i);
        if ((link->from == room && link->side == side) ||
            (link->to == room && link->side == cw_direction_opposite(side)))
            g_array_remove_index(props->links, i);
    }
}

static void link_rooms(CwGesture *gesture, CwProps *props, int from)
{
    CwDirection side = choose_side(cw_props_room(props, from)->box, gesture);
    int to = cw_props_find_room_at(props, gesture->cell);
    if (gesture->modifiers & CW_MODIFIER_OTHER_HAND) {
        unlink_side(props, from, side);
        return;
    }
    cw_gesture_show_thread(gesture);
    if (to == CW_NO_INDEX || cw_point_equal(gesture->cell, gesture->start))
        return;
    cw_props_set_link(props, (CwLink){from, side, to});
    if (!(gesture->modifiers & CW_MODIFIER_CONTROL))
        cw_props_set_link(props, (CwLink){to, cw_direction_opposite(side), from});
}

static void drag_link(CwGesture *gesture)
{
    g_autoptr(CwProps) props = cw_context_dup_props(gesture->context);
    int from = cw_props_find_room_at(props, gesture->start);
    CwProposal *proposal = cw_gesture_begin_proposal(gesture);
    if (from == CW_NO_INDEX) {
        cw_proposal_fail(proposal, _("A link starts at the side of a room."));
        return;
    }
    link_rooms(gesture, props, from);
    cw_proposal_set_props(proposal, props);
}

const CwToolClass cw_link_tool = {
    .drag = drag_link,
    .release = cw_gesture_commit,
};
