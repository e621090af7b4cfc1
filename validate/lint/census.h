/* What a cave starts with, counted by families as cw_element_family() gives them. */
#pragma once

#include "bdcff/cave.h"

/* The count of something that can be made without end. */
enum { CW_COUNTLESS = 1 << 30 };

/* How many there are of each family. */
typedef struct {
    gint32 counts[CW_N_ELEMENTS];
} CwCensus;

/* Counts the cells of a grid of the cave that `mask` marks, or all if it is NULL. */
void cw_census_take(CwCensus *census, const CwCave *cave, const CwGrid *grid, const guint8 *mask);

/* Counts as endless every element that the level's starting grid can hold under some seed. */
void cw_census_take_for_any_seed(CwCensus *census, const CwCave *cave, int level);
