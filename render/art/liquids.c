/* A liquid flows on into the cells that it joins, so a pool has one outline. */
#include "render/art/art.h"

/* The pool's outline in this cell, whose free sides swell by `swell` as the animation goes. */
static void trace_pool(const CwBrush *brush, double swell)
{
    static const int SIDES[] = {CW_JOIN_UP, CW_JOIN_RIGHT, CW_JOIN_DOWN, CW_JOIN_LEFT};
    const double free_reach = 44;
    const double joined_reach = 90;
    cairo_t *cr = brush->cr;
    cairo_new_path(cr);
    for (int side = 0; side < 4; side++) {
        double y = brush->state & SIDES[side] ? -joined_reach : -free_reach;
        double end = brush->state & SIDES[(side + 1) % 4] ? joined_reach : free_reach;
        double start = brush->state & SIDES[(side + 3) % 4] ? joined_reach : free_reach;
        double from = fmax(24 - start, -50);
        double to = fmin(end - 24, 50);
        double bulge = swell * cw_wave(brush, side * 0.3) * (to - from) / 100;
        cw_enter(cr, 0, 0, 90 * side, 1);
        cairo_line_to(cr, from, y);
        cairo_curve_to(cr, from / 3, y - bulge, to / 3, y + bulge, to, y);
        cairo_line_to(cr, end - 24, y);
        cairo_curve_to(cr, end - 10, y, end, y + 10, end, y + 24);
        cairo_restore(cr);
    }
    cairo_close_path(cr);
}

/* Leaves the context saved and clipped to the pool. */
static void enter_pool(const CwBrush *brush, CwInk ink, double swell)
{
    cairo_t *cr = brush->cr;
    trace_pool(brush, swell);
    cw_stroke(cr, NULL, cw_tone(ink, -3.6), 7);
    trace_pool(brush, swell);
    cw_enter_clip(cr, NULL);
    cw_fill(cr, CW_WHOLE_CELL, cw_tone(ink, -0.7));
    trace_pool(brush, swell);
    cw_stroke(cr, NULL, cw_tone(ink, 1.2), 11);
}

static void draw_cell(cairo_t *cr, double x, double y, double radius, CwInk ink)
{
    cw_dot(cr, x, y, radius + 2.5, cw_tone(ink, -1.5));
    cw_ellipse(cr, x, y, radius, radius);
    cw_blend(cr, NULL, cw_tone(ink, 1.5), ink);
    cw_dot(cr, x + radius * 0.15, y + radius * 0.2, radius * 0.38, cw_tone(ink, -2));
    cw_dot(cr, x - radius * 0.4, y - radius * 0.45, radius * 0.2, cw_fade(CW_INK_WHITE, 0.85));
}

static void draw_colony(const CwBrush *brush, CwInk ink)
{
    static const struct {
        double x, y, radius;
    } CELLS[] = {{-15, -13, 18}, {22, 15, 13}, {-13, 25, 8}, {23, -22, 7}};
    enter_pool(brush, ink, 12);
    double turn = brush->variant * G_PI_2;
    for (gsize i = 0; i < G_N_ELEMENTS(CELLS); i++)
        draw_cell(brush->cr, CELLS[i].x * cos(turn) - CELLS[i].y * sin(turn),
                  CELLS[i].x * sin(turn) + CELLS[i].y * cos(turn),
                  CELLS[i].radius + 1.5 * cw_wave(brush, 0.3 * (i + brush->variant)), ink);
    cairo_restore(brush->cr);
}

void cw_art_amoeba(const CwBrush *brush)
{
    draw_colony(brush, brush->scheme->amoeba);
}

void cw_art_amoeba2(const CwBrush *brush)
{
    CwLch colour = cw_ink_to_lch(brush->scheme->amoeba);
    colour.hue += G_PI;
    draw_colony(brush, cw_ink_from_lch(colour));
}

/* A line that ripples from side to side, and meets itself in the next cell. */
static void trace_ripple(const CwBrush *brush, double y, double height, double lead)
{
    for (int x = -60; x <= 60; x += 5)
        cairo_line_to(brush->cr, x, y + height * cw_wave(brush, lead + x / 100.0));
}

void cw_art_slime(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    CwInk ink = brush->scheme->slime;
    enter_pool(brush, ink, 8);
    for (int i = 0; i < 3; i++) {
        double x = 29 * (i - 1);
        double length = 40 + 12 * (i % 2) + 6 * cw_wave(brush, i * 0.37);
        cw_rounded(cr, x - 8, -30 + 8 * (i == 2), 16, length, 8);
        cw_blend(cr, NULL, cw_tone(ink, -0.7), cw_tone(ink, 1.8));
        cw_dot(cr, x - 2, length - 39 + 8 * (i == 2), 3, cw_fade(CW_INK_WHITE, 0.8));
    }
    cairo_restore(cr);
}

void cw_art_acid(const CwBrush *brush)
{
    enter_pool(brush, CW_INK_LIME, 10);
    for (int i = 0; i < 5; i++) {
        double age = fmod(cw_phase(brush) + i * 0.4, 1);
        cw_ellipse(brush->cr, 15 * i - 30, (i % 2 ? 28 : 0) - 22 * age, 3 + 8 * age, 3 + 8 * age);
        cw_stroke(brush->cr, NULL, cw_fade(i % 2 ? 0xfbffd8 : 0x4d7a10, 1.3 - age), 4);
    }
    cairo_restore(brush->cr);
}

void cw_art_water(const CwBrush *brush)
{
    enter_pool(brush, CW_INK_BLUE, 10);
    for (int i = 0; i < 3; i++) {
        trace_ripple(brush, 33 * i - 30, 4, i * 0.33);
        cw_stroke(brush->cr, NULL, cw_fade(CW_INK_SKY, i == 1 ? 0.35 : 0.6), 5);
    }
    cairo_restore(brush->cr);
}

void cw_art_lava(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    enter_pool(brush, 0xff7a1c, 6);
    cw_glow(cr, 0, 0, 46, cw_fade(0xffe060, 0.75 + 0.2 * cw_wave(brush, brush->variant / 4.0)));
    cw_enter(cr, 0, cw_wave(brush, 0), 90 * brush->variant, 1);
    const char *crust = "M-34 -26 -14 -34 -4 -20 -14 -6 -32 -10Z M14 -28 32 -24 34 -6 18 -10Z "
                        "M-2 12 20 8 32 24 16 35 -2 30Z M-32 14 -20 14 -18 28 -30 28Z";
    cw_stroke(cr, crust, 0xd8381a, 8);
    cw_fill(cr, crust, 0x6e2020);
    cairo_restore(cr);
    cairo_restore(cr);
}
