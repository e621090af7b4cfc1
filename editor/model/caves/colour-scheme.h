/* Random colours for a cave. */
#pragma once

#include "bdcff/attribute.h"

/* Gives all five levels one scheme from the palette: a dark ground, and on it dirt, steel, brick,
 * amoeba and slime of different hues. */
void cw_settings_randomise_colours(CwSettings settings[CW_N_LEVELS], CwPalette palette);
