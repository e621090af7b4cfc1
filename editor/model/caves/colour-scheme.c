#include "editor/model/caves/colour-scheme.h"

#include <math.h>

typedef struct {
    double red;
    double green;
    double blue;
} Rgb;

typedef struct {
    const char *attribute;
    double turn; /* of the hue, from that of the dirt, in whole circles */
    double saturation;
    double brightness;
} Material;

static double hue_channel(double hue, double peak)
{
    double distance = fabs(fmod(hue - peak + 1.5, 1.0) - 0.5);
    return CLAMP(2 - 6 * distance, 0, 1);
}

static Rgb mix_colour(double hue, double saturation, double brightness)
{
    double grey = brightness * (1 - saturation);
    double chroma = brightness * saturation;
    return (Rgb){grey + chroma * hue_channel(hue, 0), grey + chroma * hue_channel(hue, 1 / 3.0),
                 grey + chroma * hue_channel(hue, 2 / 3.0)};
}

static double measure_distance(Rgb wanted, guint32 rgb)
{
    return pow(wanted.red - (rgb >> 16) / 255.0, 2) +
           pow(wanted.green - (rgb >> 8 & 0xff) / 255.0, 2) +
           pow(wanted.blue - (rgb & 0xff) / 255.0, 2);
}

/* The nearest colour of the palette that is not `taken` yet, which it then is. */
static CwColour choose_colour(Rgb wanted, CwPalette palette, gboolean taken[256])
{
    if (palette == CW_PALETTE_RGB)
        return CW_COLOUR(palette, (int)(wanted.red * 255) << 16 | (int)(wanted.green * 255) << 8 |
                                      (int)(wanted.blue * 255));
    int best = 0;
    double least = INFINITY;
    for (int i = 0; i < (palette == CW_PALETTE_C64 ? CW_N_C64_COLOURS : 256); i++) {
        double distance = measure_distance(wanted, cw_colour_to_rgb(CW_COLOUR(palette, i)));
        if (!taken[i] && distance < least) {
            best = i;
            least = distance;
        }
    }
    taken[best] = TRUE;
    return CW_COLOUR(palette, best);
}

void cw_settings_randomise_colours(CwSettings settings[CW_N_LEVELS], CwPalette palette)
{
    double hue = g_random_double();
    double spread = g_random_double_range(0.25, 0.5) * (g_random_boolean() ? 1 : -1);
    const Material materials[] = {
        {"colour_background", 0, 0, 0},
        {"colour_dirt", 0, g_random_double_range(0.5, 0.8), 0.6},
        {"colour_steel", spread, g_random_double_range(0.1, 0.5), 0.55},
        {"colour_brick", -spread / 2, g_random_double_range(0.2, 0.6), 0.9},
        {"colour_amoeba", 0.5 + spread / 3, 0.8, 0.8},
        {"colour_slime", spread / 2, 0.7, 0.85},
    };

    gboolean taken[256] = {FALSE};
    for (guint i = 0; i < G_N_ELEMENTS(materials); i++) {
        const Material *material = &materials[i];
        Rgb wanted =
            mix_colour(hue + material->turn + 1, material->saturation, material->brightness);
        CwColour colour = choose_colour(wanted, palette, taken);
        gsize offset = cw_cave_attribute(material->attribute)->offset;
        for (int level = 0; level < CW_N_LEVELS; level++)
            G_STRUCT_MEMBER(gint32, &settings[level], offset) = colour;
    }
}
