/* A rectangle of elements: a map, a starting grid, a snapshot of a running cave, a stamp. */
#pragma once

#include "bdcff/element.h"

typedef struct {
    int width;
    int height;
    guint16 cells[]; /* CwElement, in reading order */
} CwGrid;

CwGrid *cw_grid_new(int width, int height, CwElement fill);
CwGrid *cw_grid_copy(const CwGrid *grid);
void cw_grid_free(CwGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwGrid, cw_grid_free)

gboolean cw_grid_equal(const CwGrid *a, const CwGrid *b);

/* The hash in traces and in `cavecheck info`. */
guint32 cw_grid_hash(const CwGrid *grid);

/* The CheckSum of a replay. */
gint32 cw_grid_checksum(const CwGrid *grid);

static inline int cw_grid_count(const CwGrid *grid)
{
    return grid->width * grid->height;
}

static inline CwBox cw_grid_get_box(const CwGrid *grid)
{
    return (CwBox){0, 0, grid->width - 1, grid->height - 1};
}

static inline gboolean cw_grid_contains(const CwGrid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline CwElement cw_grid_get(const CwGrid *grid, int x, int y)
{
    return grid->cells[y * grid->width + x];
}

static inline void cw_grid_set(CwGrid *grid, int x, int y, CwElement element)
{
    grid->cells[y * grid->width + x] = (guint16)element;
}

/* The index of the cell on which any position lands. There is no outside: the grid is a torus or,
 * with line shift, one ring in reading order. */
static inline int cw_wrap_index(int width, int height, gboolean line_shift, int x, int y)
{
    int count = width * height;
    int column = line_shift ? x : (x % width + width) % width;
    return ((y % height * width + column) % count + count) % count;
}
