/* A cave's [map]. */
#pragma once

#include "bdcff/read/cave-reader.h"

/* What the lines that have been seen so far say about the map. */
typedef struct {
    CwScanner start; /* stands before the first row */
    gboolean found;
    gboolean indented; /* its tag and all its rows */
    int n_rows;
    gsize longest;  /* row, without the spaces at its end */
    gsize shortest; /* row */
} CwMapOutline;

/* Takes note of a line that the scanner has just given. */
void cw_map_outline_add(CwMapOutline *outline, const CwScanner *scanner, const CwLine *line);

/* The size of the map in cells; 0 by 0 if it has no rows. */
CwPoint cw_map_outline_get_size(const CwMapOutline *outline, const CwMapCodes *codes);

/* Gives its map to a cave whose settings have been read. */
void cw_map_read(CwCave *cave, const CwMapOutline *outline, const CwMapCodes *codes);
