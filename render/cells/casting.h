/* Choosing the sprite for each cell of a scene. */
#pragma once

#include "render/cells/pictures.h"

/* What the cell is shown as: its plain element, a disguise or CW_SPRITE_COVER. A position outside
 * the grid counts as the nearest cell. */
int cw_scene_get_subject(const CwScene *scene, int x, int y);

/* The sprite of a subject that stands alone. */
CwSprite cw_scene_cast_alone(const CwScene *scene, int subject);

/* The sprite of the subject that is at x,y. */
CwSprite cw_scene_cast_cell(const CwScene *scene, int subject, int x, int y);

/* Gets a sprite whose top left corner is at x,y, counted in half cells. */
typedef void (*CwSpriteFunc)(CwSprite sprite, int x, int y, gpointer data);

/* Lists the sprites of a box in the grid, from back to front. Those of the ground reach half a cell
 * beyond the box. */
void cw_scene_cast(const CwScene *scene, CwBox box, CwSpriteFunc place, gpointer data);

/* Tints an area that has been drawn, if the scene flashes. */
void cw_scene_draw_flash(const CwScene *scene, cairo_t *cr, cairo_rectangle_t area);
