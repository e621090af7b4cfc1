/* What the passes that draw props share. */
#pragma once

#include "render/props.h"
#include "render/props/figures.h"

/* In a cell's units, from the grid's top left corner. */
typedef struct {
    double x;
    double y;
} CwSpot;

typedef struct {
    cairo_t *cr;
    const CwPropScene *scene;
    const CwSpot *centres; /* of the props */
    CwSpot clip_from;
    CwSpot clip_to;
    double cell_pixels;
} CwPropLayer;

/* Whether anything within `margin` of the rectangle between two spots can be seen. */
static inline gboolean cw_prop_layer_shows(const CwPropLayer *layer, CwSpot a, CwSpot b,
                                           double margin)
{
    return fmax(a.x, b.x) + margin > layer->clip_from.x &&
           fmin(a.x, b.x) - margin < layer->clip_to.x &&
           fmax(a.y, b.y) + margin > layer->clip_from.y &&
           fmin(a.y, b.y) - margin < layer->clip_to.y;
}

/* places.c */
void cw_prop_layer_draw_rooms(const CwPropLayer *layer);
void cw_prop_layer_draw_links(const CwPropLayer *layer);
void cw_prop_layer_draw_texts(const CwPropLayer *layer);
