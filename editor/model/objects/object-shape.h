/* Where an object is, and how it is moved, resized and turned. */
#pragma once

#include "bdcff/object.h"
#include "editor/model/transform.h"

enum { CW_MAX_HANDLES = 4 };

/* A join has none: it acts all over the cave. */
gboolean cw_object_has_place(const CwObject *object);

/* The box that it draws in, or the cell at which a fill starts. Empty if it has no place. */
CwBox cw_object_get_extent(const CwObject *object);

/* Moves what it draws. A copy keeps its source, and a join its look-out. */
void cw_object_move(CwObject *object, CwPoint offset);

/* Follows the whole cave, when that is shifted. */
void cw_object_shift(CwObject *object, CwPoint offset);

/* Transforms it along with a box, about that box's middle. */
void cw_object_transform(CwObject *object, CwTransform transform, CwBox box);

/* The cells by which it is resized. Returns how many there are. */
int cw_object_list_handles(const CwObject *object, CwPoint handles[CW_MAX_HANDLES]);
void cw_object_drag_handle(CwObject *object, int handle, CwPoint cell);

/* Whether both have the same line in a file, on the same levels. */
gboolean cw_object_equal(const CwObject *a, const CwObject *b);
