/* Painting cells quickly, from pictures that are drawn on first use and then kept. A CwTiles
 * belongs to one thread at a time; different ones share nothing. */
#pragma once

#include "render/scene.h"
#include "render/scheme.h"

#include <cairo.h>

enum { CW_MAX_TILE_SIZE = 512 };

typedef struct CwTiles CwTiles;

/* `size` is a cell's side in device pixels, from 1 to CW_MAX_TILE_SIZE. This costs next to nothing.
 */
CwTiles *cw_tiles_new(const CwScheme *scheme, int size);
void cw_tiles_free(CwTiles *tiles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwTiles, cw_tiles_free)

/* Makes `*tiles`, which may be NULL, fit the scheme and size, keeping it if it does. Returns it. */
CwTiles *cw_tiles_ensure(CwTiles **tiles, const CwScheme *scheme, int size);

int cw_tiles_get_size(const CwTiles *tiles);

/* Paints the cells that are in the box, in the grid and in the context's clip. Cell x,y goes to
 * x * cell_size, y * cell_size in user space. It is sharpest and fastest when that falls on device
 * pixels and `cell_size` is the tiles' size divided by the widget's scale factor. */
void cw_tiles_paint(CwTiles *tiles, cairo_t *cr, const CwScene *scene, CwBox box, double cell_size);

/* Paints what stands in a cell, without its ground, with its top left corner at x,y in user space:
 * for sliding it from one cell to the next. */
void cw_tiles_paint_figure(CwTiles *tiles, cairo_t *cr, const CwScene *scene, CwPoint cell,
                           double x, double y, double cell_size);

/* As cw_tiles_paint(), straight into an RGB24 or ARGB32 image surface, with cell 0,0 at pixel
 * `origin`, which may lie outside it. */
void cw_tiles_blit(CwTiles *tiles, cairo_surface_t *image, const CwScene *scene, CwBox box,
                   CwPoint origin);

/* A new image of a box that lies in the grid. The caller destroys it. */
cairo_surface_t *cw_tiles_render(CwTiles *tiles, const CwScene *scene, CwBox box);
