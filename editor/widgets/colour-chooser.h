/* Chooses a cave colour from the palettes of three machines, or as red, green and blue.
 *
 * Signals:
 *   "chosen" (CwColour colour)   by the user, also while a slider moves
 */
#pragma once

#include "bdcff/colour.h"

#include <gtk/gtk.h>

#define CW_TYPE_COLOUR_CHOOSER (cw_colour_chooser_get_type())
G_DECLARE_FINAL_TYPE(CwColourChooser, cw_colour_chooser, CW, COLOUR_CHOOSER, GtkBox)

/* It opens on the colour's own palette. */
GtkWidget *cw_colour_chooser_new(CwColour colour);

void cw_cairo_set_cave_colour(cairo_t *cr, CwColour colour);
