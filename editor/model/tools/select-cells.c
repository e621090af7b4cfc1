/* Selecting a box of cells, and dragging it about. The state is the CwPiece being dragged. */
#include "editor/model/piece.h"
#include "editor/model/selection.h"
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
        gesture->state = cw_piece_lift_copy(context);
    else
        gesture->state = cw_piece_lift(context);
}

static void drag(CwGesture *gesture)
{
    CwPiece *piece = gesture->state;
    if (!piece) {
        cw_gesture_show_frame(gesture, cw_gesture_get_box(gesture));
        return;
    }
    piece->corner =
        cw_point_add(piece->corner, cw_point_subtract(gesture->cell, gesture->previous));
    cw_gesture_show_frame(gesture, cw_piece_get_box(piece));
    cw_gesture_show_picture(gesture, cw_piece_draw(piece));
}

static void release(CwGesture *gesture)
{
    if (!gesture->state)
        cw_context_select_cells(gesture->context, &gesture->frame);
    else if (!cw_point_equal(gesture->cell, gesture->start))
        cw_piece_put_down(g_steal_pointer(&gesture->state), gesture->context, _("Move Cells"),
                          NULL);
}

const CwToolClass cw_select_cells_tool = {
    .press = press,
    .drag = drag,
    .release = release,
    .free_state = (GDestroyNotify)cw_piece_free,
    .get_grip = get_grip,
};
