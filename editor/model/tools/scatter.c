/* Sprinkling an element over a box. */
#include "editor/model/tools/tools.h"

enum { THIN = 40, THICK = 112 }; /* in 256ths of the cells */

/* A byte that depends on the cell alone, so that what is sprinkled stays put as the box grows. */
static guint hash_cell(CwPoint cell, gint32 seed)
{
    guint32 hash = (guint32)cell.x * 0x9e3779b1U ^ (guint32)cell.y * 0x85ebca77U ^ (guint32)seed;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return hash >> 24;
}

/* Only dirt and space are sprinkled on, so that what has been built stays whole. */
static void sprinkle(CwGesture *gesture, CwBox box, guint share)
{
    const CwGrid *grid = cw_context_get_grid(gesture->context);
    box = cw_box_intersect(box, cw_grid_get_box(grid));
    cw_gesture_begin_paint(gesture);
    for (CwPoint cell = {0, box.top}; cell.y <= box.bottom; cell.y++) {
        for (cell.x = box.left; cell.x <= box.right; cell.x++) {
            CwElementGroup group = cw_element_info(cw_grid_get(grid, cell.x, cell.y))->group;
            if (group == CW_GROUP_GROUND && hash_cell(cell, gesture->seed) < share)
                cw_gesture_plot(gesture, cell, gesture->element);
        }
    }
}

static void drag(CwGesture *gesture)
{
    CwBox box = cw_gesture_get_box(gesture);
    guint share = gesture->modifiers & CW_MODIFIER_CONTROL ? THICK : THIN;
    cw_gesture_show_frame(gesture, box);
    if (!cw_gesture_makes_objects(gesture)) {
        sprinkle(gesture, box, share);
        return;
    }
    CwObject fill = cw_gesture_make_object(gesture, CW_OBJECT_RANDOM_FILL);
    fill.element = CW_ELEMENT_NONE;
    fill.other = CW_ELEMENT_NONE;
    fill.scatter_elements[0] = (gint32)gesture->element;
    fill.scatter_below[0] = (gint32)share;
    cw_gesture_add_object(gesture, &fill);
}

const CwToolClass cw_scatter_tool = {
    .uses_element = TRUE,
    .drag = drag,
    .release = cw_gesture_commit,
    .dup_brush = cw_brush_dup_element,
};
