/* Placing props, and picking and dragging those that are there. */
#include "editor/model/index-list.h"
#include "editor/model/props-private.h"
#include "editor/model/props.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"
#include "editor/model/selection.h"
#include "editor/model/tools/tools.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwGrip grip;
    int prop;            /* the one that was pressed */
    gboolean was_picked; /* it was selected before that */
} Hold;

static CwGrip get_grip(CwContext *context, CwPoint cell)
{
    int prop = cw_props_find_at(cw_context_get_cave(context)->props, cell, NULL);
    return prop != CW_NO_INDEX ? CW_GRIP_MOVE : CW_GRIP_DRAW;
}

static void press(CwGesture *gesture)
{
    CwContext *context = gesture->context;
    const CwProps *props = cw_context_get_cave(context)->props;
    Hold *hold = gesture->state = g_new0(Hold, 1);
    hold->prop = cw_props_find_at(props, gesture->start, NULL);
    hold->grip = get_grip(context, gesture->start);
    if ((gesture->modifiers & CW_MODIFIER_OTHER_HAND) ||
        (hold->grip == CW_GRIP_DRAW && (gesture->modifiers & CW_MODIFIER_SHIFT)))
        hold->grip = CW_GRIP_SELECT;
    if (hold->grip != CW_GRIP_MOVE) {
        if (!(gesture->modifiers & CW_MODIFIER_SHIFT))
            cw_context_select_none(context);
        return;
    }
    const GArray *selected = cw_context_get_selected_props(context);
    g_autoptr(GArray) group = cw_props_dup_group(props, hold->prop);
    hold->was_picked = cw_index_list_contains(selected, hold->prop);
    g_autoptr(GArray) picked = cw_gesture_pick(gesture, selected, group, hold->was_picked);
    cw_context_select_props(context, cw_index_list_data(picked), picked->len);
}

/* Dragging out a new prop points a boot, and gives a sensor its area. */
static void place_prop(CwGesture *gesture, CwProps *props, CwBox bounds)
{
    CwPropKind kind = cw_context_get_prop_kind(gesture->context);
    CwPoint offset = cw_gesture_get_offset(gesture);
    if (!cw_box_contains(bounds, gesture->start))
        return;
    guint index = cw_props_add_prop(props, kind, gesture->start);
    CwProp *prop = cw_props_prop(props, index);
    if (cw_prop_kinds[kind].options & 1U << CW_OPTION_AREA) {
        CwBox area = cw_box_intersect(cw_gesture_get_box(gesture), bounds);
        prop->position = cw_box_corner(area);
        prop->area = (CwPoint){cw_box_width(area), cw_box_height(area)};
    } else if (cw_prop_kinds[kind].options & 1U << CW_OPTION_FACING) {
        if (offset.x != 0 || offset.y != 0)
            prop->facing = (gint32)cw_gesture_get_heading(gesture);
    } else {
        prop->position = cw_point_add(
            gesture->start, cw_box_limit_offset(cw_box_at(gesture->start, 1, 1), offset, bounds));
    }
}

static void drag(CwGesture *gesture)
{
    CwContext *context = gesture->context;
    const Hold *hold = gesture->state;
    if (hold->grip == CW_GRIP_SELECT) {
        cw_gesture_show_frame(gesture, cw_box_between(gesture->start, gesture->cell));
        return;
    }
    CwBox bounds = cw_context_get_bounds(context);
    CwProposal *proposal = cw_gesture_begin_proposal(gesture);
    if (hold->grip == CW_GRIP_MOVE && (gesture->modifiers & CW_MODIFIER_CONTROL)) {
        g_autoptr(CwProps) copies = cw_context_extract_props(context);
        cw_proposal_add_props(proposal, copies, cw_gesture_get_offset(gesture));
    } else {
        g_autoptr(CwProps) props = cw_context_dup_props(context);
        if (hold->grip == CW_GRIP_MOVE)
            cw_props_move(props, cw_context_get_selected_props(context),
                          cw_gesture_get_offset(gesture), bounds);
        else
            place_prop(gesture, props, bounds);
        cw_proposal_set_props(proposal, props);
    }
    cw_gesture_show_proposal(gesture);
}

static void ask_for_text(CwContext *context)
{
    const GArray *selected = cw_context_get_selected_props(context);
    if (selected->len != 1)
        return;
    const CwProp *prop =
        cw_props_prop(cw_context_get_cave(context)->props, cw_index_at(selected, 0));
    if (cw_prop_kinds[prop->kind].options & 1U << CW_OPTION_TEXT)
        g_signal_emit_by_name(context, "wants-text", cw_index_at(selected, 0));
}

void cw_select_props_within(CwContext *context, CwBox box)
{
    g_autoptr(GArray) within = cw_props_dup_within(cw_context_get_cave(context)->props, box);
    g_autoptr(GArray) all =
        cw_index_list_toggle(cw_context_get_selected_props(context), within, TRUE);
    cw_context_select_props(context, cw_index_list_data(all), all->len);
}

static void release(CwGesture *gesture)
{
    CwContext *context = gesture->context;
    const Hold *hold = gesture->state;
    if (hold->grip == CW_GRIP_SELECT) {
        cw_select_props_within(context, gesture->frame);
    } else if (hold->grip == CW_GRIP_DRAW) {
        cw_context_commit_props(context, &gesture->proposal, _("Place Prop"));
        ask_for_text(context);
    } else if (!cw_point_equal(gesture->cell, gesture->start)) {
        cw_context_commit_props(context, &gesture->proposal, _("Move Props"));
    } else if (hold->was_picked && !(gesture->modifiers & CW_MODIFIER_SHIFT)) {
        /* A second click reaches into a group. */
        cw_context_select_props(context, &(guint){hold->prop}, 1);
        ask_for_text(context);
    }
}

const CwToolClass cw_prop_tool = {
    .press = press,
    .drag = drag,
    .release = release,
    .free_state = g_free,
    .get_grip = get_grip,
};
