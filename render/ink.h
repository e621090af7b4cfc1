/* Colours as the artwork uses them, and the arithmetic on them, which is done in OKLab so that
 * equal steps look equal whatever the hue. */
#pragma once

#include <glib.h>

/* 0xTTRRGGBB, where TT is the transparency: a plain 0xRRGGBB is opaque. */
typedef guint32 CwInk;

typedef struct {
    double lightness; /* 0 to 1 */
    double chroma;    /* 0 is grey, and 0.2 is vivid */
    double hue;       /* radians */
} CwLch;

CwLch cw_ink_to_lch(CwInk ink);

/* The colour that a pack names, with its yellows leaning to gold: the old machines' are greenish,
 * and would turn olive in shade. */
CwLch cw_ink_to_warm_lch(CwInk ink);

/* Gives up chroma, never hue or lightness, for a colour that a screen cannot show. */
CwInk cw_ink_from_lch(CwLch colour);

/* The same material in more light or, below 0, in shade. Three steps span highlight or outline. */
CwInk cw_tone(CwInk ink, double steps);

/* The colour with an opacity from 0 to 1. */
static inline CwInk cw_fade(CwInk ink, double opacity)
{
    return (ink & 0xffffff) | (CwInk)((1 - CLAMP(opacity, 0, 1)) * 255) << 24;
}

/* Blue is channel 0, red 2 and transparency 3. The result is from 0 to 1. */
static inline double cw_ink_channel(CwInk ink, int channel)
{
    return (ink >> 8 * channel & 0xff) / 255.0;
}
