/* Lines and rectangles. */
#include "editor/model/tools/tools.h"

static CwPoint straighten(CwPoint offset)
{
    int length = MAX(ABS(offset.x), ABS(offset.y));
    CwPoint step = cw_direction_step(cw_direction_towards(
        2 * ABS(offset.x) > length ? offset.x : 0, 2 * ABS(offset.y) > length ? offset.y : 0));
    return (CwPoint){step.x * length, step.y * length};
}

static CwObject make_shape(const CwGesture *gesture)
{
    CwObject shape = cw_gesture_make_object(gesture, gesture->tool->variant);
    if (!(gesture->modifiers & CW_MODIFIER_CONTROL))
        shape.other = shape.element;
    if (shape.kind == CW_OBJECT_LINE) {
        CwPoint offset = cw_gesture_get_offset(gesture);
        shape.from = gesture->start;
        shape.to = cw_point_add(
            gesture->start, gesture->modifiers & CW_MODIFIER_SHIFT ? straighten(offset) : offset);
    }
    return shape;
}

static void paint_box(CwGesture *gesture, CwBox box, CwElement outline, CwElement inside)
{
    CwBox inner = cw_box_grow(box, -1);
    box = cw_box_intersect(box, cw_grid_get_box(gesture->paint));
    for (CwPoint cell = {0, box.top}; cell.y <= box.bottom; cell.y++) {
        for (cell.x = box.left; cell.x <= box.right; cell.x++)
            cw_gesture_plot(gesture, cell, cw_box_contains(inner, cell) ? inside : outline);
    }
}

static void drag(CwGesture *gesture)
{
    CwObject shape = make_shape(gesture);
    CwBox box = cw_object_get_box(&shape);
    cw_gesture_show_frame(gesture, box);
    if (cw_gesture_makes_objects(gesture)) {
        cw_gesture_add_object(gesture, &shape);
        return;
    }
    cw_gesture_begin_paint(gesture);
    if (shape.kind == CW_OBJECT_LINE)
        cw_gesture_plot_line(gesture, shape.from, shape.to, shape.element);
    else
        paint_box(gesture, box, shape.element,
                  shape.kind == CW_OBJECT_FILL_RECT ? shape.other : CW_ELEMENT_NONE);
}

const CwToolClass cw_shape_tool = {
    .uses_element = TRUE,
    .drag = drag,
    .release = cw_gesture_commit,
    .dup_brush = cw_brush_dup_element,
};
