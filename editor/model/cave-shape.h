/* Commands on the size and the map of the shown cave. Each is one undo step. */
#pragma once

#include "editor/model/context.h"

/* Makes the cave this box of its present cells. The box may reach outside, where it grows. A border
 * that runs all round the map stays all round it, and objects keep their cells. */
void cw_context_resize_cave(CwContext *context, CwBox box);

void cw_context_set_visible_box(CwContext *context, CwBox box);

/* Cuts off the rows and columns of plain border, but for one on each side. A cave with a random
 * fill, which depends on its size, only has its visible part set. */
void cw_context_shrink_cave(CwContext *context);

/* Cuts the cave down to the selected cells and a ring round them for the border. */
void cw_context_crop_cave(CwContext *context);

/* Moves everything by so many cells. What leaves the map on one side comes in on the other, inside
 * the border if there is one. */
void cw_context_shift_cave(CwContext *context, int dx, int dy);

/* Replaces the objects by the map that the canvas shows. */
void cw_context_flatten_cave(CwContext *context);

void cw_context_remove_map(CwContext *context);

/* How often each plain element occurs in the selected cells, or else in the whole grid. */
void cw_context_count_elements(CwContext *context, guint counts[CW_N_ELEMENTS]);
