/* Still pictures as PNG and SVG. */
#pragma once

#include "render/export.h"

/* Takes the image, and gives it as a PNG. */
GBytes *cw_export_take_image(cairo_surface_t *image, GError **error);
