#include "render/art/art.h"

static void draw_pebble(cairo_t *cr, double x, double y, double size, double turn, CwInk ink)
{
    cw_ellipse(cr, x + 0.5, y + 2.5, size * 1.25, size * 0.95);
    cw_fill(cr, NULL, cw_fade(CW_INK_NIGHT, 0.28));
    cw_enter(cr, x, y, 70 * turn - 35, size / 10);
    cw_fill(cr, "M-12 1 Q-11 -8 -1 -9 10 -9 12 -1 12 8 0 8 -11 8 -12 1", ink);
    cairo_restore(cr);
}

/* The number that seeds a square of the patch, `dx` and `dy` squares from the brush's. */
static guint32 patch_seed(const CwBrush *brush, int dx, int dy)
{
    int x = (brush->variant % CW_PATCH_WIDTH + dx + CW_PATCH_WIDTH) % CW_PATCH_WIDTH;
    int y = (brush->variant / CW_PATCH_WIDTH + dy + CW_PATCH_HEIGHT) % CW_PATCH_HEIGHT;
    return y * CW_PATCH_WIDTH + x;
}

/* Seams of lighter and darker soil run on from square to square, which hides the grid. */
static void draw_seams(const CwBrush *brush, double steps, guint32 salt)
{
    for (int i = 0; i < 9; i++) {
        int dx = i % 3 - 1;
        int dy = i / 3 - 1;
        guint32 seed = patch_seed(brush, dx, dy) + salt;
        double x = (dx + cw_noise(seed, 1) - 0.5) * CW_CELL_UNITS;
        double y = (dy + cw_noise(seed, 2) - 0.5) * CW_CELL_UNITS;
        double half = 22 + 34 * cw_noise(seed, 3);
        if (fabs(x) < 60 + half + 18 && fabs(y) < 85) {
            cw_rounded(brush->cr, x - half, y - 9, 2 * half, 18, 9);
            cw_rounded(brush->cr, x - half / 2 + 36 * cw_noise(seed, 4) - 18, y + 5, half + 10, 16,
                       8);
        }
    }
    cw_fill(brush->cr, NULL, cw_tone(brush->scheme->dirt, steps));
}

static void draw_grit(const CwBrush *brush, guint32 seed, CwInk ink)
{
    for (guint32 i = 0; i < 4; i++) {
        double radius = 1.8 + 1.8 * cw_noise(seed, 20 + i);
        cw_ellipse(brush->cr, 90 * cw_noise(seed, i) - 45, 90 * cw_noise(seed, 10 + i) - 45,
                   radius * 1.2, radius);
    }
    cw_fill(brush->cr, NULL, ink);
}

void cw_art_earth(const CwBrush *brush)
{
    CwInk dirt = brush->scheme->dirt;
    guint32 seed = brush->variant;
    cw_fill(brush->cr, CW_WHOLE_CELL, dirt);
    draw_seams(brush, -0.36, 100);
    draw_seams(brush, 0.28, 200);
    draw_grit(brush, seed + 300, cw_tone(dirt, -1.1));
    draw_grit(brush, seed + 400, cw_tone(dirt, 0.9));
    for (guint32 i = 0; i < 2; i++)
        if (cw_noise(seed, 50 + i) < 0.55)
            draw_pebble(brush->cr, 72 * cw_noise(seed, 52 + i) - 36,
                        72 * cw_noise(seed, 54 + i) - 36, 4 + 4.5 * cw_noise(seed, 56 + i),
                        cw_noise(seed, 58 + i), cw_tone(dirt, 1.2));
}

/* Every edge leaves its square straight and at the middle of a side, so that squares always fit.
 * These are the top left quarter and the top half; the first of each has the line of a wall. */
static const char *const QUARTERS[] = {
    "M-99 0 0 0 0 -99 -99 -99Z",
    "M-99 0 -46 0 C-38 0 -34 3 -25 2 -8 0 -1 -8 1 -24 2 -34 0 -38 0 -46 L0 -99 -99 -99Z",
    "M-99 0 -46 0 C-38 0 -36 -3 -28 -2 -10 2 0 -6 -2 -26 -3 -36 0 -38 0 -46 L0 -99 -99 -99Z",
    "M-99 0 -46 0 C-36 0 -30 2 -20 -1 -8 -5 -4 -12 -1 -22 2 -32 0 -38 0 -46 L0 -99 -99 -99Z",
};
static const char *const HALVES[] = {
    "M-99 0 99 0 99 -99 -99 -99Z",
    "M-99 0 -46 0 C-34 0 -30 4 -18 4 -6 4 2 -3 16 -3 28 -3 34 0 46 0 L99 0 99 -99 -99 -99Z",
    "M-99 0 -46 0 C-36 0 -32 -3 -22 -3 -10 -3 -6 3 8 4 26 5 32 0 46 0 L99 0 99 -99 -99 -99Z",
    "M-99 0 -46 0 C-38 0 -36 3 -26 3 -16 3 -12 -3 0 -3 12 -3 16 3 26 3 36 3 38 0 46 0 "
    "L99 0 99 -99 -99 -99Z",
};
#define EVERYWHERE "M-120 -120 120 -120 120 120 -120 120Z"

static int rotate_corners(int corners, int turns)
{
    return (corners >> turns | corners << (4 - turns)) & CW_HOLLOW_ALL;
}

/* Adds the outline of the open cells, moved a little, for the even-odd rule. */
static void trace_hollow(const CwBrush *brush, double dx, double dy)
{
    int shape = brush->state & CW_HOLLOW_WALLED ? 0 : 1 + brush->variant;
    for (int turns = 0; turns < 4; turns++) {
        int open = rotate_corners(brush->state & CW_HOLLOW_ALL, turns);
        cw_enter(brush->cr, dx, dy, 90 * turns, 1);
        if (open == 1 || open == 5 || open == 14)
            cw_path(brush->cr, QUARTERS[shape]);
        if (open == 3)
            cw_path(brush->cr, HALVES[shape]);
        if (open == 14)
            cw_path(brush->cr, EVERYWHERE);
        cairo_restore(brush->cr);
    }
}

void cw_art_hollow(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    const CwScheme *scheme = brush->scheme;
    if ((brush->state & CW_HOLLOW_ALL) == CW_HOLLOW_ALL) {
        cw_fill(cr, CW_WHOLE_CELL, scheme->space);
        return;
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    CwInk shadow = cw_tone(scheme->space, -1.5);
    trace_hollow(brush, 0, 0);
    if (brush->state & CW_HOLLOW_WALLED) {
        /* The walls hide this; it leaves no gap where cells end within a pixel. */
        cw_stroke(cr, NULL, shadow, 16);
    } else {
        cw_stroke(cr, NULL, cw_fade(cw_tone(scheme->dirt, -2), 0.28), 22);
        trace_hollow(brush, -3, -9);
        cw_fill(cr, NULL, cw_tone(scheme->dirt, -1.7));
        trace_hollow(brush, 2, 7);
        cw_fill(cr, NULL, cw_tone(scheme->dirt, 1.3));
    }
    trace_hollow(brush, 0, 0);
    cw_fill(cr, NULL, shadow);

    trace_hollow(brush, 0, 0);
    cw_enter_clip(cr, NULL);
    trace_hollow(brush, 7, 15);
    cw_fill(cr, NULL, scheme->space);
    cairo_restore(cr);
}

/* Its state says that a bonus life makes it sparkle. */
void cw_art_space(const CwBrush *brush)
{
    for (guint32 i = 0; brush->state && i < 2; i++) {
        guint32 seed = brush->variant * 2 + i;
        cw_glint(brush->cr, 64 * cw_noise(seed, 1) - 32, 64 * cw_noise(seed, 2) - 32,
                 15 * cw_wave(brush, cw_noise(seed, 3)), i ? CW_INK_GOLD : CW_INK_CREAM);
    }
}

void cw_art_slope(const CwBrush *brush, CwArt *fill, CwInk edge)
{
    cairo_t *cr = brush->cr;
    double degrees = cw_degrees(brush->facing) - 45;
    gboolean lit = cw_direction_step(brush->facing).y < 0;
    cw_enter(cr, 0, 0, degrees, 1);
    cw_path(cr, "M-56 -60 60 56 -56 56Z");
    cairo_restore(cr);
    cw_enter_clip(cr, NULL);
    fill(brush);
    cairo_rotate(cr, degrees * G_PI / 180);
    cw_stroke(cr, "M-56 -60 60 56", cw_tone(edge, lit ? 1.4 : -1.7), 14);
    cairo_restore(cr);
}

void cw_art_sloped_dirt(const CwBrush *brush)
{
    cw_art_slope(brush, cw_art_earth, brush->scheme->dirt);
}

/* The second kind of dirt is stony. */
void cw_art_gravel(const CwBrush *brush)
{
    for (guint32 i = 0; i < 9; i++) {
        guint32 seed = brush->variant * 9 + i;
        int column = (int)i % 3 - 1;
        int row = (int)i / 3 - 1;
        draw_pebble(brush->cr, column * 27 + 12 * cw_noise(seed, 1) - 6,
                    row * 27 + 12 * cw_noise(seed, 2) - 7, 6 + 4 * cw_noise(seed, 3),
                    cw_noise(seed, 4), cw_tone(brush->scheme->dirt, 0.8 + 1.4 * cw_noise(seed, 5)));
    }
}

void cw_art_dirt_ball(const CwBrush *brush)
{
    CwInk dirt = cw_tone(brush->scheme->dirt, 0.6);
    cw_body(brush->cr, "O0 2 42 42", dirt);
    cw_fill(brush->cr, "O-18 14 5 4 O16 -14 4 3 O6 24 4 3 O-4 -4 3 3", cw_tone(dirt, -1.4));
    draw_pebble(brush->cr, -14, -16, 7, 0.2, cw_tone(dirt, 1.5));
    draw_pebble(brush->cr, 18, 6, 6, 0.8, cw_tone(dirt, 1.2));
}

void cw_art_loose_dirt(const CwBrush *brush)
{
    CwInk dirt = cw_tone(brush->scheme->dirt, 0.6);
    cw_body(brush->cr,
            "M-45 45 Q-46 26 -32 18 -30 -4 -14 -8 -4 -30 12 -12 30 -8 31 14 46 22 45 45Z", dirt);
    cw_part(brush->cr, "O-28 -24 6 5 O28 -28 5 5 O-4 -38 4 4", dirt);
    cw_fill(brush->cr, "O-20 28 5 4 O10 6 4 3 O20 28 4 3", cw_tone(dirt, -1.4));
    draw_pebble(brush->cr, -6, 14, 6, 0.4, cw_tone(dirt, 1.5));
}
