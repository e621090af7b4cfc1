/* Filling the area of one element that is under the pointer. */
#include "editor/model/tools/tools.h"

static void fill_area(CwGesture *gesture, const CwGrid *grid, CwPoint start)
{
    CwElement replaced = cw_grid_get(grid, start.x, start.y);
    g_autofree guint8 *seen = g_new0(guint8, cw_grid_count(grid));
    g_autofree CwPoint *waiting = g_new(CwPoint, cw_grid_count(grid));
    int n_waiting = 0;
    waiting[n_waiting++] = start;
    seen[start.y * grid->width + start.x] = TRUE;

    while (n_waiting > 0) {
        CwPoint cell = waiting[--n_waiting];
        cw_gesture_plot(gesture, cell, gesture->element);
        for (CwDirection side = CW_DIRECTION_UP; side < CW_N_DIRECTIONS; side += 2) {
            CwPoint next = cw_point_add(cell, cw_direction_step(side));
            int index = next.y * grid->width + next.x;
            if (cw_grid_contains(grid, next.x, next.y) && !seen[index] &&
                grid->cells[index] == replaced) {
                seen[index] = TRUE;
                waiting[n_waiting++] = next;
            }
        }
    }
}

static void replace_everywhere(CwGesture *gesture, const CwGrid *grid, CwElement replaced)
{
    for (int i = 0; i < cw_grid_count(grid); i++) {
        if (grid->cells[i] == replaced)
            cw_gesture_plot(gesture, (CwPoint){i % grid->width, i / grid->width}, gesture->element);
    }
}

static void drag(CwGesture *gesture)
{
    const CwGrid *grid = cw_context_get_grid(gesture->context);
    CwPoint cell = gesture->cell;
    if (!cw_grid_contains(grid, cell.x, cell.y))
        return;
    CwElement replaced = cw_grid_get(grid, cell.x, cell.y);
    if (gesture->modifiers & CW_MODIFIER_SHIFT) {
        cw_gesture_begin_paint(gesture);
        replace_everywhere(gesture, grid, replaced);
    } else if (cw_context_has_mode(gesture->context, CW_MODE_MAKE_OBJECTS)) {
        CwObject fill = cw_gesture_make_object(gesture, CW_OBJECT_FLOOD_FILL);
        fill.from = cell;
        fill.other = (gint32)replaced;
        g_clear_pointer(&gesture->paint, cw_grid_free);
        cw_gesture_add_object(gesture, &fill);
    } else {
        cw_gesture_begin_paint(gesture);
        fill_area(gesture, grid, cell);
    }
}

const CwToolClass cw_fill_tool = {
    .uses_element = TRUE,
    .drag = drag,
    .release = cw_gesture_commit,
    .dup_brush = cw_brush_dup_element,
};
