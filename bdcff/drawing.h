/* From a cave's attributes, map and objects to the grid of frame 0. */
#pragma once

#include "bdcff/cave.h"
#include "bdcff/random.h"

/* Play goes on with both generators as drawing left them. */
typedef struct {
    CwTwister twister;
    CwC64Random c64;
} CwGenerators;

/* The starting grid for a level and a play seed; the caller owns it. `generators` may be NULL. */
CwGrid *cw_cave_draw(const CwCave *cave, int level, gint32 seed, CwGenerators *generators);

/* The same grid. `owners` has a place for each cell, and gets the index of the object that drew the
 * cell last, or -1. */
CwGrid *cw_cave_draw_with_owners(const CwCave *cave, int level, gint32 seed, gint32 *owners);

/* Draws on a grid of the cave's size what comes after all objects, and so cannot be painted over:
 * the steel of gates, and the padding of an old intermission. */
void cw_cave_draw_fixtures(const CwCave *cave, CwGrid *grid);

/* Whether any cell is left to the random fill: there is no map, or the map asks for it. */
gboolean cw_cave_uses_random_fill(const CwCave *cave);

/* Whether the starting grid can depend on the play seed. */
gboolean cw_cave_drawing_uses_seed(const CwCave *cave, int level);
