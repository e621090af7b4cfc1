/* The tools that all the artwork is made with, and that give it one style: dark outlines, light
 * from the top left, and a shaded rim. A cell is 100 units wide, with 0,0 at its centre.
 *
 * Outlines are written much as in SVG, with whole numbers:
 *
 *   M x y    L x y    Q x1 y1 x y    C x1 y1 x2 y2 x y    Z
 *   O x y rx ry        an ellipse
 *   R x y w h radius   a rounded rectangle
 *
 * A letter holds until the next one, M turning into L. A leading | adds the mirror image. Wherever
 * an outline is NULL, the context's current path is used. */
#pragma once

#include "render/scheme.h"
#include "render/shapes.h"

#include <math.h>

enum { CW_CELL_UNITS = 100 };

/* The colours that are the same in every cave. */
enum {
    CW_INK_NIGHT = 0x1b1626,
    CW_INK_WHITE = 0xffffff,
    CW_INK_CREAM = 0xfbe9cf,
    CW_INK_GOLD = 0xffc531,
    CW_INK_ORANGE = 0xff8a24,
    CW_INK_RED = 0xee4444,
    CW_INK_PINK = 0xff86ae,
    CW_INK_VIOLET = 0xa772f7,
    CW_INK_BLUE = 0x4595f7,
    CW_INK_SKY = 0x8fdcff,
    CW_INK_TEAL = 0x22b8ab,
    CW_INK_GREEN = 0x4cd46a,
    CW_INK_LIME = 0xbfe830,
    CW_INK_WOOD = 0xc08447,
    CW_INK_SILVER = 0xbcc5d4,
    CW_INK_IRON = 0x555b70,
};

/* The sides on which a liquid meets more of itself. */
enum { CW_JOIN_UP = 1, CW_JOIN_RIGHT = 2, CW_JOIN_DOWN = 4, CW_JOIN_LEFT = 8 };

/* Which picture is wanted of a drawing function, and where. */
typedef struct {
    cairo_t *cr;
    const CwScheme *scheme;
    guint32 style;      /* tells apart the elements that share the function */
    CwDirection facing; /* of the element */
    double progress;    /* along a chain of stages: above 0, and 1 at the last */
    int frame;          /* of the animation, 0 to 7 */
    int variant;        /* keeps neighbours from looking stamped */
    int state;          /* a pose, a switch's position or a liquid's joins */
    guint number;       /* that is written on it */
} CwBrush;

typedef void CwArt(const CwBrush *brush);

void cw_path(cairo_t *cr, const char *outline);

/* Adds the strokes of a number round 0,0. A digit takes 18 by 24 units. */
void cw_number(cairo_t *cr, guint number);

void cw_set_ink(cairo_t *cr, CwInk ink);
void cw_fill(cairo_t *cr, const char *outline, CwInk ink);
void cw_stroke(cairo_t *cr, const char *outline, CwInk ink, double width);
void cw_dot(cairo_t *cr, double x, double y, double radius, CwInk ink);

/* Fills with a gradient from the outline's top to its bottom. */
void cw_blend(cairo_t *cr, const char *outline, CwInk top, CwInk bottom);

/* A small solid thing: outlined, and lighter at the top. */
void cw_part(cairo_t *cr, const char *outline, CwInk ink);

/* A large solid thing: a part with a lit rim and a shaded one. */
void cw_body(cairo_t *cr, const char *outline, CwInk ink);

/* An outlined stroke: a limb, a handle, a wire. */
void cw_rod(cairo_t *cr, const char *outline, CwInk ink, double width);

void cw_glow(cairo_t *cr, double x, double y, double radius, CwInk ink);

/* A four-pointed star. */
void cw_glint(cairo_t *cr, double x, double y, double radius, CwInk ink);

/* Saves the context, then moves, turns (clockwise, in degrees) and scales it. */
void cw_enter(cairo_t *cr, double x, double y, double degrees, double scale);

/* Saves the context and clips it. */
void cw_enter_clip(cairo_t *cr, const char *outline);

/* Decoration's own chance, from 0 up to 1: always the same for the same two numbers. */
static inline double cw_noise(guint32 a, guint32 b)
{
    guint32 bits = (a + 0x7f4a7c15) * 0x9e3779b1 ^ (b + 0x165667b1) * 0x85ebca77;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6d;
    bits = (bits ^ bits >> 13) * 0x297a2d39;
    return (bits ^ bits >> 16) / 4294967296.0;
}

/* How far the animation has gone, from 0 up to 1. */
static inline double cw_phase(const CwBrush *brush)
{
    return brush->frame / 8.0;
}

/* A sine that goes round once in an animation, `lead` turns ahead. */
static inline double cw_wave(const CwBrush *brush, double lead)
{
    return sin((cw_phase(brush) + lead) * 2 * G_PI);
}

/* The turn that takes up to the direction. */
static inline double cw_degrees(CwDirection direction)
{
    return 45.0 * ((int)direction - CW_DIRECTION_UP);
}
