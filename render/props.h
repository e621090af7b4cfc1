/* Drawing a cave's rooms, links, props and wires over its cells. Cell x,y is at x * cell_size,
 * y * cell_size in user space. Input 0 is in the upper half of a cell's left side, input 1 in the
 * lower, and the output on the right. */
#pragma once

#include "render/scene.h"
#include "sim/props.h"

#include <cairo.h>

/* Everything is borrowed. */
typedef struct {
    const CwProps *props;      /* with NULL nothing is drawn */
    const CwPropState *states; /* of the running cave; NULL draws the props as designed */
    CwLook look;               /* outside play, names of rooms, links and glue are shown too */
    guint tick;
    CwBox bounds; /* the cells that a sign's text is kept within, if it is in no room */

    /* May be NULL. Each prop's cell in the last frame, from which it has slid `progress`, 0 to 1.
     */
    const CwPoint *previous;
    double progress;
} CwPropScene;

CwPropScene cw_prop_scene_from_cave(const CwCave *cave, CwLook look, guint tick);
CwPropScene cw_prop_scene_from_state(const CwState *state, guint tick);

/* What lies outside the context's clip costs next to nothing. */
void cw_draw_props(cairo_t *cr, const CwPropScene *scene, double cell_size);

/* One prop at rest with no background, in the square from 0,0 to size,size. */
void cw_draw_prop(cairo_t *cr, const CwProp *prop, double size);
