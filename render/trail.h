/* What a run leaves on a picture. Cell x,y is at x * cell_size, y * cell_size in user space. */
#pragma once

#include "bdcff/geometry.h"

#include <cairo.h>

/* The player's way, from his cell in each frame (cw_replay_dup_trail()). Its colour changes from
 * start to end; a jump through a teleporter or an open edge is left as a gap between two rings. */
void cw_draw_trail(cairo_t *cr, const CwPoint *points, gsize count, double cell_size);

/* Marks where he died. It reaches half a cell beyond the cell. */
void cw_draw_death_marker(cairo_t *cr, CwPoint place, double cell_size);
