/* Text in pictures. Users' words are only ever plain text here, never markup. */
#pragma once

#include <pango/pangocairo.h>

/* Centred lines of letters `height` units high, wrapped at `width` and cut short after `lines`
 * lines. Unref it. */
PangoLayout *cw_text_layout_new(cairo_t *cr, const char *text, double height, int width, int lines);
