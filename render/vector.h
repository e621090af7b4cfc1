/* Drawing cells as vectors, with no cache: for icons, and for output that has no pixels. */
#pragma once

#include "render/scene.h"
#include "render/scheme.h"

#include <cairo.h>

/* One element on the cave's background, filling the square from 0,0 to size,size in user space. */
void cw_draw_element(cairo_t *cr, const CwScheme *scheme, CwElement element, CwLook look,
                     guint tick, double size);

/* The same with no background, as for a status bar. */
void cw_draw_bare_element(cairo_t *cr, const CwScheme *scheme, CwElement element, CwLook look,
                          guint tick, double size);

/* What cw_tiles_paint() paints. The box lies in the grid. */
void cw_draw_scene(cairo_t *cr, const CwScheme *scheme, const CwScene *scene, CwBox box,
                   double cell_size);
