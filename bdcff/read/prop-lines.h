/* Hands a cave's Room, Link, Prop and Wire lines to the props' reader. */
#pragma once

#include "bdcff/props.h"
#include "bdcff/read/faults.h"

gboolean cw_line_is_of_props(const CwLine *line);

/* `lines` holds the CwLine of each such line, and is not empty. */
CwProps *cw_prop_lines_read(const GArray *lines, int width, int height, CwFaults *faults);
