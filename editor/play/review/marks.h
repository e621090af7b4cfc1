/* Signs drawn over a cave. Cell x,y is at x * cell_size, y * cell_size in user space. */
#pragma once

#include "editor/play/replays/course.h"

#include <cairo.h>

/* The trail, where it strays, and where it fails. */
void cw_draw_course(cairo_t *cr, const CwCourse *course, int cell_size);

/* Arrows for those CwForecastStep that end in the box, fainter the later they are taken. */
void cw_draw_forecast(cairo_t *cr, const GArray *steps, CwBox cells, int cell_size);
