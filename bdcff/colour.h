/* A cave's colours, kept as the file names them so that they are written back the same way. */
#pragma once

#include "bdcff/spelling.h"

/* The palette in the top byte, and below it 0xRRGGBB or an index into that palette. */
typedef gint32 CwColour;

typedef enum { CW_PALETTE_RGB, CW_PALETTE_C64, CW_PALETTE_ATARI, CW_PALETTE_C64DTV } CwPalette;

enum { CW_N_C64_COLOURS = 16 };

#define CW_COLOUR(palette, value) ((CwColour)((palette) << 24 | (value)))
#define CW_COLOUR_C64(index) CW_COLOUR(CW_PALETTE_C64, index)

/* The colour as 0xRRGGBB. */
guint32 cw_colour_to_rgb(CwColour colour);

/* Reads one word. A length of -1 reads to the NUL. */
gboolean cw_colour_parse(const char *word, gssize length, CwColour *colour);

/* Offers the names of colours to a search for the nearest spelling. */
void cw_colour_consider_names(CwSpelling *spelling);

/* The word for a file. Free it with g_free(). */
char *cw_colour_format(CwColour colour);
