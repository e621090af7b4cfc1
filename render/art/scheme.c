#include "render/scheme.h"

#include <string.h>

/* What a material makes of the colour that a cave gives it. */
typedef struct {
    double darkest; /* the lightness that black gets */
    double lightest;
    double least_chroma;
    double most_chroma;
    CwInk neutral; /* lends its hue and chroma to black, white and grey */
} Material;

/* Space is darkest, then dirt; whatever moves or matters is lighter than both. */
static const Material SPACE = {0.19, 0.23, 0.022, 0.035, 0x141624};
static const Material DIRT = {0.39, 0.51, 0.055, 0.078, 0x6b625c};
static const Material STEEL = {0.50, 0.63, 0.035, 0.052, 0x66758c};
static const Material BRICK = {0.58, 0.70, 0.060, 0.085, 0xb5a48c};
static const Material ROCK = {0.68, 0.74, 0.020, 0.030, 0x9aa0b0};
static const Material GEM = {0.74, 0.82, 0.140, 0.170, 0x3ccff5};
static const Material AMOEBA = {0.68, 0.76, 0.150, 0.190, 0x4fd050};
static const Material SLIME = {0.60, 0.70, 0.130, 0.170, 0x4f8cf0};

static CwInk adapt(CwInk wanted, const Material *material)
{
    const double grey_below = 0.025;
    CwLch colour = cw_ink_to_warm_lch(wanted);
    double lightness =
        material->darkest + (material->lightest - material->darkest) * colour.lightness;
    if (colour.chroma < grey_below)
        colour = cw_ink_to_lch(material->neutral);
    else
        colour.chroma = CLAMP(colour.chroma, material->least_chroma, material->most_chroma);
    colour.lightness = lightness;
    return cw_ink_from_lch(colour);
}

static CwInk colour_of(const CwSettings *settings, const char *id)
{
    const CwAttribute *attribute = cw_cave_attribute(id);
    return cw_colour_to_rgb(settings ? cw_attribute_get(attribute, settings)
                                     : attribute->defaults[0]);
}

CwScheme cw_scheme_from_settings(const CwSettings *settings)
{
    CwInk steel = colour_of(settings, "colour_steel");
    CwInk brick = colour_of(settings, "colour_brick");
    return (CwScheme){
        .space = adapt(colour_of(settings, "colour_background"), &SPACE),
        .dirt = adapt(colour_of(settings, "colour_dirt"), &DIRT),
        .steel = adapt(steel, &STEEL),
        .brick = adapt(brick, &BRICK),
        .rock = adapt(steel, &ROCK),
        .gem = adapt(brick, &GEM),
        .amoeba = adapt(colour_of(settings, "colour_amoeba"), &AMOEBA),
        .slime = adapt(colour_of(settings, "colour_slime"), &SLIME),
    };
}

gboolean cw_scheme_equal(const CwScheme *a, const CwScheme *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}
