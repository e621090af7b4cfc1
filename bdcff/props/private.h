/* What the reader needs of props besides their interface. */
#pragma once

#include "bdcff/props.h"

/* Our own spelling of a line's value. Free it with g_free(). */
char *cw_props_format_item(const CwProps *props, CwPropList list, int index);

/* An upper bound on the cells and props that one frame looks at, in a cave of this size, and the
 * cells that starting the cave assigns to rooms. Both are 0 for NULL. */
guint64 cw_props_estimate_work(const CwProps *props, int width, int height);
guint64 cw_props_sum_room_areas(const CwProps *props);
