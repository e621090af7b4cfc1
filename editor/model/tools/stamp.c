/* Painting with a piece of the cave. Dragging lays copies side by side. */
#include "bdcff/line-walk.h"
#include "editor/model/cells/pieces.h"
#include "editor/model/selection.h"
#include "editor/model/tools/tools.h"

static gboolean is_taking(const CwGesture *gesture)
{
    return (gesture->modifiers & CW_MODIFIER_OTHER_HAND) || !cw_context_get_stamp(gesture->context);
}

static CwBox place_stamp(const CwGrid *stamp, CwPoint cell)
{
    CwPoint corner = {cell.x - (stamp->width - 1) / 2, cell.y - (stamp->height - 1) / 2};
    return cw_box_at(corner, stamp->width, stamp->height);
}

static int divide_down(int number, int divisor)
{
    return number >= 0 ? number / divisor : -((divisor - 1 - number) / divisor);
}

/* Which copy a cell lies in, the one at `first` being 0,0. */
static CwPoint find_copy(CwBox first, CwPoint cell)
{
    return (CwPoint){divide_down(cell.x - first.left, cw_box_width(first)),
                     divide_down(cell.y - first.top, cw_box_height(first))};
}

static void plot_stamp(CwGesture *gesture, const CwGrid *stamp, CwPoint corner)
{
    for (int y = 0; y < stamp->height; y++) {
        for (int x = 0; x < stamp->width; x++)
            cw_gesture_plot(gesture, (CwPoint){corner.x + x, corner.y + y},
                            cw_grid_get(stamp, x, y));
    }
}

static void drag(CwGesture *gesture)
{
    if (is_taking(gesture)) {
        cw_gesture_show_frame(gesture, cw_gesture_get_box(gesture));
        return;
    }
    if (!gesture->paint)
        cw_gesture_begin_paint(gesture);
    const CwGrid *stamp = cw_context_get_stamp(gesture->context);
    CwBox first = place_stamp(stamp, gesture->start);
    CwLineWalk walk =
        cw_line_walk(find_copy(first, gesture->previous), find_copy(first, gesture->cell));
    for (CwPoint copy; cw_line_walk_next(&walk, &copy);)
        plot_stamp(
            gesture, stamp,
            (CwPoint){first.left + copy.x * stamp->width, first.top + copy.y * stamp->height});
}

static void release(CwGesture *gesture)
{
    const CwGrid *grid = cw_context_get_grid(gesture->context);
    CwBox box = cw_box_intersect(gesture->frame, cw_grid_get_box(grid));
    if (!gesture->has_frame)
        cw_gesture_commit(gesture);
    else if (!cw_box_is_empty(box))
        cw_context_set_stamp(gesture->context, cw_grid_cut(grid, box));
}

static CwGrid *dup_brush(CwContext *context, CwPoint cell, CwBox *box)
{
    const CwGrid *stamp = cw_context_get_stamp(context);
    if (!stamp)
        return NULL;
    *box = place_stamp(stamp, cell);
    return cw_grid_copy(stamp);
}

const CwToolClass cw_stamp_tool = {
    .take_up = cw_context_stamp_selection,
    .drag = drag,
    .release = release,
    .dup_brush = dup_brush,
};
