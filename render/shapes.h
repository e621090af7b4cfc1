/* The shapes that Cairo lacks. Each is added to the current path as a closed sub-path. */
#pragma once

#include <cairo.h>

/* Adds nothing if a radius is not above 0. */
void cw_ellipse(cairo_t *cr, double x, double y, double rx, double ry);

void cw_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);
