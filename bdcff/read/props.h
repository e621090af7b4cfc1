/* A cave's Room, Link, Prop and Wire lines. */
#pragma once

#include "bdcff/props.h"
#include "bdcff/read/faults.h"

gboolean cw_line_is_of_props(const CwLine *line);

/* `lines` holds the CwLine of each such line of a cave of this size, in file order. Every fault is
 * an error. */
CwProps *cw_props_read(const GArray *lines, int width, int height, CwFaults *faults);
