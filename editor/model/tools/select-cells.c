/* Selecting a box of cells, and dragging it about. The state is the CwClipping being dragged. */
#include "editor/model/selection.h"
#include "editor/model/selection/clipping.h"
#include "editor/model/tools/tools.h"

#include <glib/gi18n-lib.h>

static CwGrip get_grip(CwContext *context, CwPoint cell)
{
    CwBox box;
    gboolean inside = cw_context_get_selected_cells(context, &box) && cw_box_contains(box, cell);
    return inside ? CW_GRIP_MOVE : CW_GRIP_SELECT;
}

static void press(CwGesture *gesture)
{
    CwContext *context = gesture->context;
    if (get_grip(context, gesture->start) != CW_GRIP_MOVE)
        cw_context_select_none(context);
    else if (gesture->modifiers & CW_MODIFIER_CONTROL)
        gesture->state = cw_clipping_lift_copy(context);
    else
        gesture->state = cw_clipping_lift(context);
}

static void drag(CwGesture *gesture)
{
    CwClipping *clipping = gesture->state;
    if (!clipping) {
        cw_gesture_show_frame(gesture, cw_gesture_get_box(gesture));
        return;
    }
    cw_clipping_move(clipping, cw_point_subtract(gesture->cell, gesture->previous));
    cw_proposal_clear(&gesture->proposal);
    gesture->proposal = cw_clipping_propose_props(clipping, gesture->context);
    cw_gesture_show_frame(gesture, cw_clipping_get_box(clipping));
    cw_gesture_show_picture(gesture, cw_clipping_draw(clipping));
}

static void release(CwGesture *gesture)
{
    if (!gesture->state)
        cw_context_select_cells(gesture->context, &gesture->frame);
    else if (!cw_point_equal(gesture->cell, gesture->start))
        cw_clipping_put_down(g_steal_pointer(&gesture->state), gesture->context, _("Move Cells"),
                             NULL);
}

const CwToolClass cw_select_cells_tool = {
    .press = press,
    .drag = drag,
    .release = release,
    .free_state = (GDestroyNotify)cw_clipping_free,
    .get_grip = get_grip,
};
