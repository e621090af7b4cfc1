/* Picking objects, and dragging them or their handles. */
#include "editor/model/index-list.h"
#include "editor/model/objects/groups.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/objects/object-shape.h"
#include "editor/model/selection.h"
#include "editor/model/tools/tools.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwGrip grip;
    int handle;
    CwPoint cell;        /* where the handle is dragged to */
    gboolean was_picked; /* the object under the pointer was selected before the press */
} Hold;

static int find_handle(CwContext *context, CwPoint cell)
{
    const GArray *selected = cw_context_get_selected_objects(context);
    if (selected->len != 1)
        return -1;
    const GArray *objects = cw_context_get_cave(context)->objects;
    CwPoint handles[CW_MAX_HANDLES];
    int count = cw_object_list_handles(cw_object_at(objects, cw_index_at(selected, 0)), handles);
    for (int handle = 0; handle < count; handle++) {
        if (cw_point_equal(handles[handle], cell))
            return handle;
    }
    return -1;
}

/* The object that drew the cell, or a selected one above that reaches over it: what is sparse can
 * be dragged by its gaps too. -1 if there is none. */
static int find_object(CwContext *context, CwPoint cell)
{
    const GArray *objects = cw_context_get_cave(context)->objects;
    const GArray *selected = cw_context_get_selected_objects(context);
    int found = cw_context_get_owner(context, cell);
    for (guint i = 0; i < selected->len; i++) {
        int index = (int)cw_index_at(selected, i);
        if (index > found &&
            cw_box_contains(cw_object_get_extent(cw_object_at(objects, index)), cell))
            found = index;
    }
    return found;
}

/* Props stand above all objects, and this tool leaves them to theirs. */
static gboolean is_on_prop(CwContext *context, CwPoint cell)
{
    return cw_prop_tool.get_grip(context, cell) == CW_GRIP_MOVE;
}

static CwGrip get_grip(CwContext *context, CwPoint cell)
{
    if (is_on_prop(context, cell))
        return CW_GRIP_MOVE;
    if (find_handle(context, cell) >= 0)
        return CW_GRIP_RESIZE;
    return find_object(context, cell) >= 0 ? CW_GRIP_MOVE : CW_GRIP_SELECT;
}

static void select_list(CwContext *context, const GArray *list)
{
    cw_context_select_objects(context, cw_index_list_data(list), list->len);
}

static void pick_group(CwGesture *gesture, Hold *hold)
{
    CwContext *context = gesture->context;
    guint index = find_object(context, gesture->start);
    const GArray *selected = cw_context_get_selected_objects(context);
    g_autoptr(GArray) group = cw_cave_dup_group(cw_context_get_cave(context), index);
    hold->was_picked = cw_index_list_contains(selected, index);
    g_autoptr(GArray) picked = cw_gesture_pick(gesture, selected, group, hold->was_picked);
    select_list(context, picked);
}

static void press(CwGesture *gesture)
{
    if (is_on_prop(gesture->context, gesture->start)) {
        gesture->tool = cw_tool_find("prop");
        cw_prop_tool.press(gesture);
        return;
    }
    Hold *hold = gesture->state = g_new0(Hold, 1);
    hold->grip = get_grip(gesture->context, gesture->start);
    hold->handle = find_handle(gesture->context, gesture->start);
    /* The right button drags out a box even where all is objects. */
    if (gesture->modifiers & CW_MODIFIER_OTHER_HAND)
        hold->grip = CW_GRIP_SELECT;
    if (hold->grip == CW_GRIP_MOVE)
        pick_group(gesture, hold);
    else if (hold->grip == CW_GRIP_SELECT && !(gesture->modifiers & CW_MODIFIER_SHIFT))
        cw_context_select_none(gesture->context);
}

static void drag_handle(CwObject *object, gconstpointer data)
{
    const Hold *hold = data;
    cw_object_drag_handle(object, hold->handle, hold->cell);
}

static void drag(CwGesture *gesture)
{
    Hold *hold = gesture->state;
    if (hold->grip == CW_GRIP_SELECT) {
        cw_gesture_show_frame(gesture, cw_box_between(gesture->start, gesture->cell));
        return;
    }
    const GArray *selected = cw_context_get_selected_objects(gesture->context);
    CwProposal *proposal = cw_gesture_begin_proposal(gesture);
    hold->cell = gesture->cell;
    if (cw_point_equal(gesture->cell, gesture->start))
        cw_proposal_clear(proposal);
    else if (hold->grip == CW_GRIP_RESIZE)
        cw_proposal_change_objects(proposal, selected, drag_handle, hold);
    else if (gesture->modifiers & CW_MODIFIER_CONTROL)
        cw_proposal_copy_objects(proposal, selected, cw_gesture_get_offset(gesture));
    else
        cw_proposal_move_objects(proposal, selected, cw_gesture_get_offset(gesture));
    cw_gesture_show_proposal(gesture);
}

static void select_within(CwContext *context, CwBox frame)
{
    const GArray *objects = cw_context_get_cave(context)->objects;
    int level = cw_context_get_level(context);
    g_autoptr(GArray) list = g_array_copy((GArray *)cw_context_get_selected_objects(context));
    for (guint i = 0; i < objects->len; i++) {
        const CwObject *object = cw_object_at(objects, i);
        if (cw_object_is_on_level(object, level) && cw_object_has_place(object) &&
            cw_box_equal(cw_box_union(frame, cw_object_get_extent(object)), frame))
            g_array_append_val(list, i);
    }
    if (list->len > 0)
        select_list(context, list);
    else
        cw_select_props_within(context, frame);
}

static void release(CwGesture *gesture)
{
    CwContext *context = gesture->context;
    const Hold *hold = gesture->state;
    if (hold->grip == CW_GRIP_SELECT) {
        select_within(context, gesture->frame);
    } else if (!cw_point_equal(gesture->cell, gesture->start)) {
        cw_context_commit_objects(context, &gesture->proposal,
                                  hold->grip == CW_GRIP_RESIZE ? _("Resize Object")
                                                               : _("Move Objects"));
    } else if (hold->was_picked && !(gesture->modifiers & CW_MODIFIER_SHIFT)) {
        /* A second click reaches into a group, or through a selected box. */
        int owner = cw_context_get_owner(context, gesture->cell);
        cw_context_select_object_range(context, MAX(owner, 0), owner >= 0);
    }
}

const CwToolClass cw_select_objects_tool = {
    .press = press,
    .drag = drag,
    .release = release,
    .free_state = g_free,
    .get_grip = get_grip,
};
