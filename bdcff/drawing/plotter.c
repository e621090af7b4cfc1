#include "bdcff/drawing/plotter.h"

void cw_scatter_init(CwScatter *scatter, CwElement base,
                     const gint32 elements[CW_N_SCATTER_ENTRIES],
                     const gint32 below[CW_N_SCATTER_ENTRIES])
{
    for (int number = 0; number < 256; number++)
        scatter->elements[number] = (guint16)base;
    for (int entry = 0; entry < CW_N_SCATTER_ENTRIES; entry++) {
        for (int number = 0; number < MIN(below[entry], 256); number++)
            scatter->elements[number] = (guint16)elements[entry];
    }
}

int cw_plotter_wrap(const CwPlotter *plotter, int x, int y)
{
    const CwGrid *grid = plotter->grid;
    if (!plotter->objects_wrap)
        return -1;
    if (!plotter->line_shift) {
        /* As in GDash, what is more than one grid to the left or above stays negative. */
        x = (x + grid->width) % grid->width;
        y = (y + grid->height) % grid->height;
        return cw_grid_contains(grid, x, y) ? y * grid->width + x : -1;
    }

    /* GDash carries these one column too far, off the grid. */
    if (x < 0 && x % grid->width == 0)
        return -1;
    gint64 index = (gint64)y * grid->width + x;
    return index >= 0 && index < cw_grid_count(grid) ? (int)index : -1;
}

/* Plots the columns from `left` to `right` of one row, if there are any. */
static void plot_row(CwPlotter *plotter, int left, int right, int y, CwElement element)
{
    CwGrid *grid = plotter->grid;
    if (element == CW_ELEMENT_NONE)
        return;
    if (plotter->owners == NULL && cw_grid_contains(grid, left, y) && right < grid->width) {
        guint16 *row = &grid->cells[y * grid->width];
        for (int x = left; x <= right; x++)
            row[x] = (guint16)element;
        return;
    }
    for (int x = left; x <= right; x++)
        cw_plot(plotter, x, y, element);
}

/* Reading order matters here: a box that wraps can land on itself. */
void cw_plot_box(CwPlotter *plotter, CwBox box, CwElement outline, CwElement inside)
{
    for (int y = box.top; y <= box.bottom; y++) {
        cw_plot(plotter, box.left, y, outline);
        plot_row(plotter, box.left + 1, box.right - 1, y,
                 y == box.top || y == box.bottom ? outline : inside);
        cw_plot(plotter, box.right, y, outline);
    }
}
