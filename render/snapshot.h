/* A whole picture of a cave's start: the visible cells, its props and, if wanted, a run. */
#pragma once

#include "render/scene.h"

#include <cairo.h>

typedef struct {
    const CwCave *cave;
    int level;
    gint32 seed;
    CwLook look;

    /* May be NULL. Its level and seed then count, and its trail and place of death are drawn. */
    const CwReplay *replay;
} CwSnapshot;

/* A new image with cells of that many pixels. The caller destroys it. */
cairo_surface_t *cw_snapshot_render(const CwSnapshot *snapshot, int cell_size);

/* A new image in the cave's proportions, as large as fits in that many pixels. Any thread may call
 * this. The caller destroys it. */
cairo_surface_t *cw_snapshot_render_to_fit(const CwSnapshot *snapshot, int width, int height);

/* As vectors, with the first visible cell at 0,0 in user space. */
void cw_snapshot_draw(const CwSnapshot *snapshot, cairo_t *cr, double cell_size);
