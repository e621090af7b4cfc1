/* The fewest shapes are too costly to find, so this is greedy: it takes the first cell that is
 * still open, and the shape from there that covers most other open cells. Shapes of one element may
 * cross each other. */
#include "editor/model/cells/cover.h"

#include "bdcff/line-walk.h"

/* With more cells than this, trying a line to each of them would be felt. */
enum { MOST_CELLS_FOR_ANY_SLOPE = 2048 };

typedef struct {
    const CwGrid *paint;
    guint8 *open;      /* for each cell: painted, and not covered yet */
    int *column_gains; /* room for grow_box() */
    GArray *cells;     /* CwPoint: the painted ones, in reading order */
    GArray *objects;
} Cover;

typedef struct {
    CwObjectKind kind;
    CwPoint from;
    CwPoint to;
    int gain; /* how many open cells it covers */
} Shape;

static int index_of(const Cover *cover, CwPoint cell)
{
    return cell.y * cover->paint->width + cell.x;
}

static gboolean holds(const Cover *cover, int x, int y, CwElement element)
{
    return cw_grid_contains(cover->paint, x, y) && cw_grid_get(cover->paint, x, y) == element;
}

/* How many cells from `first` on hold the element, going by `step`. */
static int measure_run(const Cover *cover, CwPoint first, CwPoint step, CwElement element, int most)
{
    int length = 0;
    while (length < most &&
           holds(cover, first.x + length * step.x, first.y + length * step.y, element))
        length++;
    return length;
}

/* The best box that has this top left corner. */
static Shape grow_box(const Cover *cover, CwPoint corner, CwElement element)
{
    Shape best = {CW_OBJECT_FILL_RECT, corner, corner, 0};
    int width = cover->paint->width;
    for (CwPoint row = corner; width > 0; row.y++) {
        width = measure_run(cover, row, (CwPoint){1, 0}, element, width);
        int gain = 0;
        for (int i = 0; i < width; i++) {
            int above = row.y > corner.y ? cover->column_gains[i] : 0;
            cover->column_gains[i] = above + cover->open[index_of(cover, row) + i];
            gain += cover->column_gains[i];
            if (gain > best.gain)
                best = (Shape){CW_OBJECT_FILL_RECT, corner, {row.x + i, row.y}, gain};
        }
    }
    return best;
}

static void try_line(const Cover *cover, CwPoint from, CwPoint to, CwElement element, Shape *best)
{
    if (MAX(ABS(to.x - from.x), ABS(to.y - from.y)) < best->gain)
        return;
    int gain = 0;
    CwPoint cell;
    for (CwLineWalk walk = cw_line_walk(from, to); cw_line_walk_next(&walk, &cell);) {
        if (!holds(cover, cell.x, cell.y, element))
            return;
        gain += cover->open[index_of(cover, cell)];
    }
    if (gain > best->gain)
        *best = (Shape){CW_OBJECT_LINE, from, to, gain};
}

static void try_diagonals(const Cover *cover, CwPoint from, CwElement element, Shape *best)
{
    for (int dx = -1; dx <= 1; dx += 2) {
        int steps = measure_run(cover, from, (CwPoint){dx, 1}, element, G_MAXINT) - 1;
        try_line(cover, from, (CwPoint){from.x + dx * steps, from.y + steps}, element, best);
    }
}

/* Lines that cover the cell at `position` in the list. One that falls gently to the left starts at
 * the right end of that cell's run. */
static void try_all_slopes(const Cover *cover, guint position, CwElement element, Shape *best)
{
    CwPoint first = g_array_index(cover->cells, CwPoint, position);
    CwPoint last = first;
    last.x += measure_run(cover, first, (CwPoint){1, 0}, element, G_MAXINT) - 1;
    for (guint i = cover->cells->len - 1; i > position; i--) {
        CwPoint to = g_array_index(cover->cells, CwPoint, i);
        if (!cover->open[index_of(cover, to)] || !holds(cover, to.x, to.y, element))
            continue;
        try_line(cover, first, to, element, best);
        if (to.x < first.x && last.x > first.x)
            try_line(cover, last, to, element, best);
    }
}

static void add_shape(Cover *cover, Shape shape, CwElement element)
{
    CwObject object = {shape.kind,     CW_ALL_LEVELS,      .from = shape.from,
                       .to = shape.to, .element = element, .other = element};
    if (cw_point_equal(shape.from, shape.to))
        object.kind = CW_OBJECT_POINT;
    else if (shape.from.x == shape.to.x || shape.from.y == shape.to.y)
        object.kind = CW_OBJECT_LINE;
    g_array_append_val(cover->objects, object);

    CwPoint cell;
    if (shape.kind == CW_OBJECT_LINE) {
        for (CwLineWalk walk = cw_line_walk(shape.from, shape.to); cw_line_walk_next(&walk, &cell);)
            cover->open[index_of(cover, cell)] = FALSE;
        return;
    }
    for (cell.y = shape.from.y; cell.y <= shape.to.y; cell.y++) {
        for (cell.x = shape.from.x; cell.x <= shape.to.x; cell.x++)
            cover->open[index_of(cover, cell)] &= !holds(cover, cell.x, cell.y, element);
    }
}

/* Paint that fills a box, as a pasted piece does, starts with its commonest element all over. */
static void add_ground(Cover *cover)
{
    CwPoint first = g_array_index(cover->cells, CwPoint, 0);
    CwPoint last = g_array_index(cover->cells, CwPoint, cover->cells->len - 1);
    CwBox box = {first.x, first.y, last.x, last.y};
    if (cw_box_width(box) * cw_box_height(box) != (int)cover->cells->len)
        return;
    guint counts[2 * CW_ELEMENT_MARK] = {};
    CwElement commonest = CW_ELEMENT_SPACE;
    for (guint i = 0; i < cover->cells->len; i++) {
        CwPoint cell = g_array_index(cover->cells, CwPoint, i);
        CwElement element = cw_grid_get(cover->paint, cell.x, cell.y);
        if (!cw_box_contains(box, cell))
            return;
        if (++counts[element] > counts[commonest])
            commonest = element;
    }
    add_shape(cover, (Shape){CW_OBJECT_FILL_RECT, first, last, 0}, commonest);
}

static void cover_cell(Cover *cover, guint position)
{
    CwPoint cell = g_array_index(cover->cells, CwPoint, position);
    CwElement element = cw_grid_get(cover->paint, cell.x, cell.y);
    while (cover->open[index_of(cover, cell)]) {
        Shape best = grow_box(cover, cell, element);
        try_diagonals(cover, cell, element, &best);
        if (cover->cells->len <= MOST_CELLS_FOR_ANY_SLOPE)
            try_all_slopes(cover, position, element, &best);
        add_shape(cover, best, element);
    }
}

GArray *cw_cover_paint(const CwGrid *paint)
{
    g_autofree guint8 *open = g_new0(guint8, cw_grid_count(paint));
    g_autofree int *column_gains = g_new(int, paint->width);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    Cover cover = {paint, open, column_gains, cells, g_array_new(FALSE, FALSE, sizeof(CwObject))};

    for (int i = 0; i < cw_grid_count(paint); i++) {
        if (paint->cells[i] != CW_ELEMENT_NONE) {
            CwPoint cell = {i % paint->width, i / paint->width};
            g_array_append_val(cells, cell);
            open[i] = TRUE;
        }
    }
    if (cells->len > 0)
        add_ground(&cover);
    for (guint position = 0; position < cells->len; position++)
        cover_cell(&cover, position);
    return cover.objects;
}
