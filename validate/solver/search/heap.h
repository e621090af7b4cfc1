/* A queue in which the least worn item is always on top. */
#pragma once

#include <glib.h>

GArray *cw_heap_new(void);
void cw_heap_add(GArray *heap, gpointer item, gint64 wear);

/* Returns the top item, which stays in the heap with more wear. */
gpointer cw_heap_wear_top(GArray *heap, int wear);
