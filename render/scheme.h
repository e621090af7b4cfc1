/* The colours that a cave is drawn in. A cave's own colours give the hues; lightness and saturation
 * are pulled into ranges in which everything stays readable, even in a black-on-black cave. */
#pragma once

#include "bdcff/attribute.h"

/* sRGB, from 0 to 1. */
typedef struct {
    float red;
    float green;
    float blue;
} CwRgb;

/* The tones of one material, from darkest to lightest. */
typedef struct {
    CwRgb deep;
    CwRgb shade;
    CwRgb base;
    CwRgb light;
    CwRgb shine;
} CwRamp;

typedef struct {
    CwRgb background; /* of empty space; always dark */
    CwRamp dirt;
    CwRamp steel;
    CwRamp brick;
    CwRamp rock;
    CwRamp gem;
    CwRamp amoeba;
    CwRamp slime;
} CwScheme;

/* With NULL, the scheme of a cave that names no colours. */
CwScheme cw_scheme_from_settings(const CwSettings *settings);

gboolean cw_scheme_equal(const CwScheme *a, const CwScheme *b);

/* The tones round a colour, given as 0xRRGGBB, which becomes the base. */
CwRamp cw_ramp_from_rgb(guint32 rgb);
