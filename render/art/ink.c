#include "render/ink.h"

#include <math.h>

static double to_linear(double value)
{
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static CwInk to_byte(double linear)
{
    double value = linear <= 0.0031308 ? linear * 12.92 : 1.055 * pow(linear, 1 / 2.4) - 0.055;
    return (CwInk)lround(CLAMP(value, 0, 1) * 255);
}

static double cube(double value)
{
    return value * value * value;
}

/* The matrices are those that Björn Ottosson published for OKLab. */
CwLch cw_ink_to_lch(CwInk ink)
{
    double red = to_linear(cw_ink_channel(ink, 2));
    double green = to_linear(cw_ink_channel(ink, 1));
    double blue = to_linear(cw_ink_channel(ink, 0));
    double l = cbrt(0.4122215 * red + 0.5363325 * green + 0.0514460 * blue);
    double m = cbrt(0.2119035 * red + 0.6806995 * green + 0.1073970 * blue);
    double s = cbrt(0.0883025 * red + 0.2817188 * green + 0.6299787 * blue);
    double a = 1.9779985 * l - 2.4285922 * m + 0.4505937 * s;
    double b = 0.0259040 * l + 0.7827718 * m - 0.8086758 * s;
    return (CwLch){0.2104543 * l + 0.7936178 * m - 0.0040720 * s, hypot(a, b), atan2(b, a)};
}

CwLch cw_ink_to_warm_lch(CwInk ink)
{
    const double lemon = 1.85;
    const double reach = 0.6;
    CwLch colour = cw_ink_to_lch(ink);
    colour.hue -= 0.6 * fmax(0, reach - fabs(colour.hue - lemon));
    return colour;
}

static CwInk from_lab(double lightness, double a, double b)
{
    const double slack = 0.02;
    lightness = CLAMP(lightness, 0, 1);
    for (;;) {
        double l = cube(lightness + 0.3963378 * a + 0.2158038 * b);
        double m = cube(lightness - 0.1055613 * a - 0.0638542 * b);
        double s = cube(lightness - 0.0894842 * a - 1.2914855 * b);
        double red = 4.0767417 * l - 3.3077116 * m + 0.2309699 * s;
        double green = -1.2684380 * l + 2.6097574 * m - 0.3413194 * s;
        double blue = -0.0041961 * l - 0.7034186 * m + 1.7076147 * s;
        if (fmin(red, fmin(green, blue)) > -slack && fmax(red, fmax(green, blue)) < 1 + slack)
            return to_byte(red) << 16 | to_byte(green) << 8 | to_byte(blue);
        a *= 0.9;
        b *= 0.9;
    }
}

CwInk cw_ink_from_lch(CwLch colour)
{
    return from_lab(colour.lightness, colour.chroma * cos(colour.hue),
                    colour.chroma * sin(colour.hue));
}

/* Light is warm and shade is cool, as a painter would have it. */
CwInk cw_tone(CwInk ink, double steps)
{
    CwLch colour = cw_ink_to_lch(ink);
    double chroma = colour.chroma * (1 - 0.09 * fabs(steps));
    double lightness =
        steps > 0 ? colour.lightness + 0.08 * steps : colour.lightness * (1 + 0.15 * steps);
    return from_lab(lightness, chroma * cos(colour.hue) - 0.002 * steps,
                    chroma * sin(colour.hue) + 0.006 * steps);
}
