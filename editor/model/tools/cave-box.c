/* The tools for the cave's size and its visible part. */
#include "editor/model/cave-shape.h"
#include "editor/model/caves/resize.h"
#include "editor/model/tools/tools.h"

#include <glib/gi18n-lib.h>

static void drag_visible_part(CwGesture *gesture)
{
    CwBox all = cw_context_get_bounds(gesture->context);
    gboolean is_click = cw_point_equal(gesture->cell, gesture->start);
    cw_gesture_show_frame(gesture,
                          is_click ? all : cw_box_intersect(cw_gesture_get_box(gesture), all));
}

static void release_visible_part(CwGesture *gesture)
{
    cw_context_set_visible_box(gesture->context, gesture->frame);
}

const CwToolClass cw_visible_part_tool = {
    .drag = drag_visible_part,
    .release = release_visible_part,
};

/* -1, 0 or 1, for the first quarter of a side, its middle, and its last quarter. */
static int find_zone(int position, int length)
{
    int quarter = MAX(length / 4, 1);
    return (position >= length - quarter) - (position < quarter);
}

static CwPoint find_zones(CwContext *context, CwPoint cell)
{
    const CwSettings *settings = cw_context_get_cave(context)->settings;
    return (CwPoint){find_zone(cell.x, settings->width), find_zone(cell.y, settings->height)};
}

static CwGrip get_grip(CwContext *context, CwPoint cell)
{
    CwPoint zones = find_zones(context, cell);
    return zones.x == 0 && zones.y == 0 ? CW_GRIP_MOVE : CW_GRIP_RESIZE;
}

/* A new size is shown as a frame, since the picture must not move under the pointer. */
static void drag_size(CwGesture *gesture)
{
    CwPoint offset = cw_gesture_get_offset(gesture);
    if (get_grip(gesture->context, gesture->start) == CW_GRIP_MOVE) {
        cw_proposal_shift(cw_gesture_begin_proposal(gesture), offset);
        cw_gesture_show_proposal(gesture);
        return;
    }
    CwPoint zones = find_zones(gesture->context, gesture->start);
    CwBox box = cw_context_get_bounds(gesture->context);
    box.left = MIN(box.left + (zones.x < 0 ? offset.x : 0), box.right);
    box.top = MIN(box.top + (zones.y < 0 ? offset.y : 0), box.bottom);
    box.right = MAX(box.right + (zones.x > 0 ? offset.x : 0), box.left);
    box.bottom = MAX(box.bottom + (zones.y > 0 ? offset.y : 0), box.top);
    cw_gesture_show_frame(gesture, box);
}

static void release_size(CwGesture *gesture)
{
    if (gesture->has_frame)
        cw_context_resize_cave(gesture->context, gesture->frame);
    else
        cw_context_commit(gesture->context, &gesture->proposal, _("Shift Cave"), NULL);
}

const CwToolClass cw_resize_tool = {
    .drag = drag_size,
    .release = release_size,
    .get_grip = get_grip,
};
