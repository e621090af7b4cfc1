#pragma once

#include "bdcff/drawing.h"
#include "bdcff/pack.h"

/* A pack of one cave with these attribute lines and these objects. */
CwPack *sketch_new(const char *attributes, const char *objects);

/* The starting grid of such a cave on level 1. */
CwGrid *sketch_draw(const char *attributes, const char *objects, gint32 seed);

/* The grid in map codes, with a slash between rows. Free it with g_free(). */
char *sketch_describe(const CwGrid *grid);

void add_drawing_tests(void);
void add_maze_tests(void);
