/* What the parts of drawing share: a grid under construction, and the ways to draw on it. */
#pragma once

#include "bdcff/drawing.h"

typedef struct {
    CwGrid *grid;
    gint32 *owners; /* NULL if nobody asked */
    gint32 owner;   /* the object being drawn */
    gboolean objects_wrap;
    gboolean line_shift;
} CwPlotter;

/* The element that a random fill draws for each number. */
typedef struct {
    guint16 elements[256];
} CwScatter;

void cw_scatter_init(CwScatter *scatter, CwElement base,
                     const gint32 elements[CW_N_SCATTER_ENTRIES],
                     const gint32 below[CW_N_SCATTER_ENTRIES]);

/* The cell on which a position outside the grid is plotted, or -1 if it is lost. */
int cw_plotter_wrap(const CwPlotter *plotter, int x, int y);

static inline void cw_plotter_store(CwPlotter *plotter, int index, CwElement element)
{
    plotter->grid->cells[index] = (guint16)element;
    if (plotter->owners != NULL)
        plotter->owners[index] = plotter->owner;
}

static inline void cw_plot(CwPlotter *plotter, int x, int y, CwElement element)
{
    const CwGrid *grid = plotter->grid;
    int index = cw_grid_contains(grid, x, y) ? y * grid->width + x : cw_plotter_wrap(plotter, x, y);
    if (index >= 0 && element != CW_ELEMENT_NONE)
        cw_plotter_store(plotter, index, element);
}

/* Reading wraps as it does in play, whether or not plotting does. */
static inline CwElement cw_plotter_read(const CwPlotter *plotter, int x, int y)
{
    const CwGrid *grid = plotter->grid;
    if (cw_grid_contains(grid, x, y))
        return cw_grid_get(grid, x, y);
    return grid->cells[cw_wrap_index(grid->width, grid->height, plotter->line_shift, x, y)];
}

void cw_plot_box(CwPlotter *plotter, CwBox box, CwElement outline, CwElement inside);

/* `seed` is the object's own, for the kinds that have one. */
void cw_plot_object(CwPlotter *plotter, const CwObject *object, guint32 seed);
void cw_plot_maze(CwPlotter *plotter, const CwObject *maze, guint32 seed);
