/* How each kind of object is drawn, but for mazes. */
#include "bdcff/drawing/plotter.h"

#include "bdcff/line-walk.h"

static void plot_line(CwPlotter *plotter, const CwObject *line)
{
    CwPoint cell;
    for (CwLineWalk walk = cw_line_walk(line->from, line->to); cw_line_walk_next(&walk, &cell);)
        cw_plot(plotter, cell.x, cell.y, line->element);
}

static void plot_raster(CwPlotter *plotter, const CwObject *raster)
{
    CwBox box = cw_object_get_box(raster);
    for (int y = box.top; y <= box.bottom; y += MAX(raster->offset.y, 1)) {
        for (int x = box.left; x <= box.right; x += MAX(raster->offset.x, 1))
            cw_plot(plotter, x, y, raster->element);
    }
}

/* A join sees what it has itself drawn further on, so the order of the search matters. */
static void plot_join(CwPlotter *plotter, const CwObject *join)
{
    const CwGrid *grid = plotter->grid;
    int count = cw_grid_count(grid);
    for (int step = 0; step < count; step++) {
        int index = join->kind == CW_OBJECT_JOIN ? step : count - 1 - step;
        if (grid->cells[index] == join->other)
            cw_plot(plotter, index % grid->width + join->offset.x,
                    index / grid->width + join->offset.y, join->element);
    }
}

typedef struct {
    const CwObject *object;
    const CwGrid *grid;
    guint8 *seen;
    CwPoint *waiting;
    int n_waiting;
} Fill;

static inline void fill_offer(Fill *fill, int x, int y)
{
    const CwGrid *grid = fill->grid;
    if (!cw_grid_contains(grid, x, y) || fill->seen[y * grid->width + x])
        return;
    fill->seen[y * grid->width + x] = TRUE;
    gboolean holds_other = (gint32)cw_grid_get(grid, x, y) == fill->object->other;
    if (holds_other == (fill->object->kind == CW_OBJECT_FLOOD_FILL))
        fill->waiting[fill->n_waiting++] = (CwPoint){x, y};
}

static void plot_fill(CwPlotter *plotter, const CwObject *object)
{
    if (object->kind == CW_OBJECT_FLOOD_FILL && object->element == object->other)
        return;
    g_autofree guint8 *seen = g_malloc0(cw_grid_count(plotter->grid));
    g_autofree CwPoint *waiting = g_new(CwPoint, cw_grid_count(plotter->grid));
    Fill fill = {object, plotter->grid, seen, waiting, 0};

    fill_offer(&fill, object->from.x, object->from.y);
    while (fill.n_waiting > 0) {
        CwPoint at = waiting[--fill.n_waiting];
        cw_plot(plotter, at.x, at.y, object->element);
        fill_offer(&fill, at.x, at.y - 1);
        fill_offer(&fill, at.x, at.y + 1);
        fill_offer(&fill, at.x - 1, at.y);
        fill_offer(&fill, at.x + 1, at.y);
    }
}

static void plot_copy(CwPlotter *plotter, const CwObject *copy)
{
    CwBox box = cw_object_get_box(copy);
    int width = cw_box_width(box);
    int height = cw_box_height(box);
    g_autoptr(CwGrid) original = cw_grid_new(width, height, CW_ELEMENT_NONE);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            cw_grid_set(original, x, y, cw_plotter_read(plotter, box.left + x, box.top + y));
    }

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            cw_plot(plotter, copy->offset.x + (copy->mirror ? width - 1 - x : x),
                    copy->offset.y + (copy->flip ? height - 1 - y : y),
                    cw_grid_get(original, x, y));
    }
}

static void plot_random_fill(CwPlotter *plotter, const CwObject *fill, guint32 seed)
{
    CwScatter scatter;
    cw_scatter_init(&scatter, fill->element, fill->scatter_elements, fill->scatter_below);
    CwC64Random c64 = cw_c64_random_from_seed((gint32)seed);
    CwTwister twister;
    cw_twister_seed(&twister, seed);

    CwBox box = cw_object_get_box(fill);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            guint number = fill->kind == CW_OBJECT_RANDOM_FILL ? cw_twister_roll(&twister, 256)
                                                               : (guint)cw_c64_random_byte(&c64);
            if (fill->other == CW_ELEMENT_NONE ||
                (gint32)cw_plotter_read(plotter, x, y) == fill->other)
                cw_plot(plotter, x, y, scatter.elements[number]);
        }
    }
}

void cw_plot_object(CwPlotter *plotter, const CwObject *object, guint32 seed)
{
    switch (object->kind) {
    case CW_OBJECT_POINT:
        cw_plot(plotter, object->from.x, object->from.y, object->element);
        break;
    case CW_OBJECT_LINE:
        plot_line(plotter, object);
        break;
    case CW_OBJECT_RECTANGLE:
        cw_plot_box(plotter, cw_object_get_box(object), object->element, CW_ELEMENT_NONE);
        break;
    case CW_OBJECT_FILL_RECT:
        cw_plot_box(plotter, cw_object_get_box(object), object->element, object->other);
        break;
    case CW_OBJECT_RASTER:
        plot_raster(plotter, object);
        break;
    case CW_OBJECT_JOIN:
    case CW_OBJECT_JOIN_BACKWARD:
        plot_join(plotter, object);
        break;
    case CW_OBJECT_FLOOD_FILL:
    case CW_OBJECT_BOUNDARY_FILL:
        plot_fill(plotter, object);
        break;
    case CW_OBJECT_COPY_PASTE:
        plot_copy(plotter, object);
        break;
    case CW_OBJECT_RANDOM_FILL:
    case CW_OBJECT_RANDOM_FILL_C64:
        plot_random_fill(plotter, object, seed);
        break;
    case CW_OBJECT_MAZE:
        cw_plot_maze(plotter, object, seed);
        break;
    case CW_N_OBJECT_KINDS:
        g_assert_not_reached();
    }
}
