/* Neighbours across the edges. Cells that lie alike towards the edges share one table of steps, so
 * a rule finds any neighbour with one addition. */
#include "sim/engine/engine.h"
#include "sim/settings.h"

gboolean cw_edges_all_join(const CwSettings *settings)
{
    return settings->sides_join && settings->ends_join;
}

static guint8 class_of_row(int y, int height)
{
    return (y == 0) * CW_IN_TOP_ROW | (y == 1) * CW_BELOW_TOP_ROW |
           (y == height - 2) * CW_ABOVE_BOTTOM_ROW | (y == height - 1) * CW_IN_BOTTOM_ROW;
}

gboolean cw_settings_is_beyond_closed_edge(const CwSettings *settings, int x, int y)
{
    int carry = (x >= settings->width) - (x < 0);
    int row = settings->line_shift ? y + carry : y;
    return (carry != 0 && !settings->sides_join) ||
           ((row < 0 || row >= settings->height) && !settings->ends_join);
}

static void work_out_steps(CwSetup *setup, int x, int y)
{
    const CwSettings *settings = &setup->settings;
    int cell = y * settings->width + x;
    gint32 *to = setup->steps[setup->edge_classes[cell]].to;
    if (to[CW_DIRECTION_DOWN] != 0)
        return;
    for (CwDirection direction = CW_DIRECTION_UP; direction < CW_N_DIRECTIONS; direction++) {
        CwPoint step = cw_direction_step(direction);
        CwPoint target = {x + step.x, y + step.y};
        if (cw_box_contains((CwBox){0, 0, settings->width - 1, settings->height - 1}, target))
            to[direction] = step.y * settings->width + step.x;
        else if (cw_settings_is_beyond_closed_edge(settings, target.x, target.y))
            to[direction] = (gint32)setup->cell_count;
        else
            to[direction] = cw_wrap_index(settings->width, settings->height, settings->line_shift,
                                          target.x, target.y) -
                            cell;
    }
}

void cw_edges_build(CwSetup *setup)
{
    int width = setup->settings.width;
    int height = setup->settings.height;
    for (int y = 0; y < height; y++) {
        guint8 *row = &setup->edge_classes[(CwIndex)y * width];
        memset(row, class_of_row(y, height), width);
        row[0] |= CW_IN_LEFT_COLUMN;
        row[width - 1] |= CW_IN_RIGHT_COLUMN;
        work_out_steps(setup, 0, y);
        work_out_steps(setup, width / 2, y);
        work_out_steps(setup, width - 1, y);
    }
    if (!cw_edges_all_join(&setup->settings))
        memset(&setup->edge_classes[setup->cell_count], CW_BEYOND_EDGE, setup->cell_count);
}
