/* The pencil and the eraser. They draw lines between the pointer's cells, so that a fast stroke has
 * no gaps. */
#include "editor/model/tools/tools.h"

static void draw(CwGesture *gesture)
{
    cw_gesture_plot_line(gesture, gesture->previous, gesture->cell, gesture->element);
}

const CwToolClass cw_pencil_tool = {
    .uses_element = TRUE,
    .press = cw_gesture_begin_paint,
    .drag = draw,
    .release = cw_gesture_commit,
    .dup_brush = cw_brush_dup_element,
};

static void press_eraser(CwGesture *gesture)
{
    if (!(gesture->modifiers & CW_MODIFIER_OTHER_HAND))
        gesture->element = CW_ELEMENT_SPACE;
    cw_gesture_begin_paint(gesture);
}

const CwToolClass cw_eraser_tool = {
    .press = press_eraser,
    .drag = draw,
    .release = cw_gesture_commit,
};
