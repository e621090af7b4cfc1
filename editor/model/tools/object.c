/* The tools that always make an object. */
#include "editor/model/tools/tools.h"

/* The element of the nearest cell. */
static gint32 look_at(const CwGesture *gesture, CwPoint cell)
{
    const CwGrid *grid = cw_context_get_grid(gesture->context);
    return (gint32)cw_grid_get(grid, CLAMP(cell.x, 0, grid->width - 1),
                               CLAMP(cell.y, 0, grid->height - 1));
}

/* The search runs against the distance, so that it does not find what the join itself has drawn. */
static void aim_join(CwObject *join, const CwGesture *gesture)
{
    join->offset = cw_gesture_get_offset(gesture);
    join->other = look_at(gesture, gesture->start);
    gboolean forwards = join->offset.y > 0 || (join->offset.y == 0 && join->offset.x > 0);
    if (forwards && join->element == join->other)
        join->kind = CW_OBJECT_JOIN_BACKWARD;
}

/* Until the pointer is on something else, the fill stops at the cave's border. */
static void aim_boundary_fill(CwObject *fill, const CwGesture *gesture)
{
    fill->from = gesture->start;
    fill->other = look_at(gesture, gesture->cell);
    if (fill->other == look_at(gesture, gesture->start))
        fill->other = look_at(gesture, (CwPoint){0, 0});
}

static void drag_object(CwGesture *gesture)
{
    CwObject object = cw_gesture_make_object(gesture, gesture->tool->variant);
    CwBox box = cw_gesture_get_box(gesture);
    switch (object.kind) {
    case CW_OBJECT_RASTER:
        object.count = (CwPoint){(box.right - box.left) / object.offset.x + 1,
                                 (box.bottom - box.top) / object.offset.y + 1};
        cw_gesture_show_frame(gesture, box);
        break;
    case CW_OBJECT_COPY_PASTE:
        object.offset = (CwPoint){box.right + 1, box.top};
        cw_gesture_show_frame(gesture, box);
        break;
    case CW_OBJECT_JOIN:
        aim_join(&object, gesture);
        break;
    case CW_OBJECT_BOUNDARY_FILL:
        aim_boundary_fill(&object, gesture);
        break;
    default:
        object.from = gesture->cell;
        object.other = look_at(gesture, gesture->cell);
    }
    cw_gesture_add_object(gesture, &object);
}

const CwToolClass cw_object_tool = {
    .uses_element = TRUE,
    .drag = drag_object,
    .release = cw_gesture_commit,
};

static void drag_maze(CwGesture *gesture)
{
    CwObject maze = cw_gesture_make_object(gesture, CW_OBJECT_MAZE);
    maze.maze_kind = gesture->tool->variant;
    cw_gesture_show_frame(gesture, cw_gesture_get_box(gesture));
    cw_gesture_add_object(gesture, &maze);
}

const CwToolClass cw_maze_tool = {
    .uses_element = TRUE,
    .drag = drag_maze,
    .release = cw_gesture_commit,
};
