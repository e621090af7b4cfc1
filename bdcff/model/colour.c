#include "bdcff/colour.h"

#include "bdcff/words.h"

#include <math.h>

/* The values are those of Philip Timmermann's Colodore palette. */
static const struct {
    const char *name;
    guint32 rgb;
} c64_colours[CW_N_C64_COLOURS] = {
    {"Black", 0x000000},  {"White", 0xffffff},      {"Red", 0x813338},       {"Cyan", 0x75cec8},
    {"Purple", 0x8e3c97}, {"Green", 0x56ac4d},      {"Blue", 0x2e2c9b},      {"Yellow", 0xedf171},
    {"Orange", 0x8e5029}, {"Brown", 0x553800},      {"LightRed", 0xc46c71},  {"Gray1", 0x4a4a4a},
    {"Gray2", 0x7b7b7b},  {"LightGreen", 0xa9ff9f}, {"LightBlue", 0x706deb}, {"Gray3", 0xb2b2b2},
};

/* The VIC-20's names. They are never written, as GDash does not read them. */
static const struct {
    const char *name;
    CwColour colour;
} port_colours[] = {
    {"Lt.Blue", CW_COLOUR_C64(14)},
    {"Lt.Green", CW_COLOUR_C64(13)},
    {"Lt.Yellow", 0xffffb0},
    {"Lt.Orange", 0xe9b287},
    {"Lt.Purple", 0xe99df5},
    {"Lt.Cyan", 0xc7ffff},
    {"Pink", 0xe6a0a4},
};

/* How the colours that are given in hex digits are spelled; a palette's first row is written. */
static const struct {
    const char *prefix;
    int digits;
    CwPalette palette;
} hex_forms[] = {
    {"#", 6, CW_PALETTE_RGB},
    {"", 6, CW_PALETTE_RGB},
    {"Atari", 2, CW_PALETTE_ATARI},
    {"C64DTV", 2, CW_PALETTE_C64DTV},
};

static guint32 to_byte(double share)
{
    return (guint32)lround(CLAMP(share, 0, 1) * 255);
}

/* A television colour. Hue 0 is grey; the others step round the UV plane from that of hue 1. */
static guint32 television_colour(guint index, double first_degrees, double step_degrees)
{
    guint hue = index >> 4;
    double chroma = hue == 0 ? 0 : 0.16;
    double angle = (first_degrees + (hue - 1.0) * step_degrees) * G_PI / 180;
    double y = (index & 0xf) / 15.0;
    double u = chroma * cos(angle);
    double v = chroma * sin(angle);
    return to_byte(y + 1.140 * v) << 16 | to_byte(y - 0.395 * u - 0.581 * v) << 8 |
           to_byte(y + 2.032 * u);
}

guint32 cw_colour_to_rgb(CwColour colour)
{
    switch ((CwPalette)(colour >> 24)) {
    case CW_PALETTE_C64:
        return c64_colours[colour & 0xf].rgb;
    case CW_PALETTE_ATARI:
        return television_colour(colour & 0xff, 160, -25.7);
    case CW_PALETTE_C64DTV:
        return television_colour(colour & 0xff, 157.5, -22.5);
    default:
        return colour & 0xffffff;
    }
}

static gboolean parse_hex_form(CwWord word, gsize form, CwColour *colour)
{
    gsize skipped = strlen(hex_forms[form].prefix);
    if (word.length != skipped + hex_forms[form].digits ||
        !cw_word_is((CwWord){word.text, skipped}, hex_forms[form].prefix))
        return FALSE;

    gint32 value = 0;
    for (gsize i = skipped; i < word.length; i++) {
        if (!g_ascii_isxdigit(word.text[i]))
            return FALSE;
        value = value << 4 | g_ascii_xdigit_value(word.text[i]);
    }
    *colour = CW_COLOUR(hex_forms[form].palette, value);
    return TRUE;
}

gboolean cw_colour_parse(const char *word, gssize length, CwColour *colour)
{
    CwWord typed = {word, length < 0 ? strlen(word) : (gsize)length};
    for (int i = 0; i < CW_N_C64_COLOURS; i++) {
        if (cw_word_is(typed, c64_colours[i].name)) {
            *colour = CW_COLOUR_C64(i);
            return TRUE;
        }
    }
    for (gsize form = 0; form < G_N_ELEMENTS(hex_forms); form++) {
        if (parse_hex_form(typed, form, colour))
            return TRUE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(port_colours); i++) {
        if (cw_word_is(typed, port_colours[i].name)) {
            *colour = port_colours[i].colour;
            return TRUE;
        }
    }
    return FALSE;
}

void cw_colour_consider_names(CwSpelling *spelling)
{
    for (int i = 0; i < CW_N_C64_COLOURS; i++)
        cw_spelling_consider(spelling, c64_colours[i].name);
}

char *cw_colour_format(CwColour colour)
{
    CwPalette palette = colour >> 24;
    for (gsize form = 0; form < G_N_ELEMENTS(hex_forms); form++) {
        if (hex_forms[form].palette == palette)
            return g_strdup_printf("%s%0*x", hex_forms[form].prefix, hex_forms[form].digits,
                                   colour & 0xffffffU);
    }
    return g_strdup(c64_colours[colour & 0xf].name);
}
