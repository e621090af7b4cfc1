#include "render/art/art.h"

static void draw_glare(cairo_t *cr, double y, double scale)
{
    cw_enter(cr, 0, y, 0, scale);
    cw_fill(cr, "|M3 0 18 -8 Q20 7 10 7 3 7 3 0Z", CW_INK_WHITE);
    cw_fill(cr, "|O9 2 3 4", CW_INK_NIGHT);
    cairo_restore(cr);
}

/* A pair of clear wings from 0,y, at an angle below the horizontal. */
static void draw_clear_wings(cairo_t *cr, double y, double degrees)
{
    for (int side = -1; side <= 1; side += 2) {
        cw_enter(cr, 0, y, side * degrees, 1);
        cairo_scale(cr, side, 1);
        const char *wing = "M4 0 Q30 -17 44 -7 52 2 40 8 24 12 4 0Z";
        cw_fill(cr, wing, cw_fade(0xd8f0ff, 0.6));
        cw_stroke(cr, wing, cw_fade(CW_INK_WHITE, 0.9), 2.5);
        cairo_restore(cr);
    }
}

/* Its style is the colour of its light. */
void cw_art_firefly(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    CwInk light = brush->style;
    double pulse = cw_wave(brush, 0);
    cw_glow(cr, 0, 6, 50, cw_fade(light, 0.6 + 0.15 * pulse));
    cw_part(cr, "M-22 -2 22 -2 C34 22 18 42 0 45 -18 42 -34 22 -22 -2Z", light);
    cw_glow(cr, 0, 24, 21 + 2 * pulse, cw_fade(0xfffbd0, 0.95));
    cw_stroke(cr, "M-24 13 Q0 22 24 13 M-20 28 Q0 36 20 28", cw_fade(cw_tone(light, -1.6), 0.7), 3);
    draw_clear_wings(cr, -4, 4 + 24 * sin(brush->frame * G_PI_2));
    cw_rod(cr, "|M8 -28 Q12 -41 22 -41", cw_tone(light, -1), 2);
    cw_fill(cr, "|O23 -41 5 5", cw_tone(light, 1.5));
    cw_body(cr, "O0 -13 24 20", cw_tone(light, -2.6));
    draw_glare(cr, -13, 1.05);
}

typedef struct {
    const char *fore;
    const char *hind;
    const char *marks;
} Wings;

static void draw_flutterer(const CwBrush *brush, const Wings *wings, CwInk ink)
{
    cairo_t *cr = brush->cr;
    cw_enter(cr, 0, 2 * cw_wave(brush, 0), 0, 1);
    cairo_save(cr);
    cairo_scale(cr, 0.76 + 0.24 * cw_wave(brush, 0.25), 1);
    cw_part(cr, wings->hind, cw_tone(ink, -1.2));
    cw_body(cr, wings->fore, cw_tone(ink, -0.3));
    cw_fill(cr, wings->marks, cw_tone(ink, 3));
    cairo_restore(cr);
    cw_stroke(cr, "|M3 -22 Q5 -36 13 -41", CW_INK_CREAM, 3);
    cw_part(cr, "O0 10 6 22", CW_INK_IRON);
    cw_part(cr, "O0 -15 12 11", CW_INK_IRON);
    draw_glare(cr, -15, 0.58);
    cairo_restore(cr);
}

/* It wears the colour of the diamonds that it turns into. */
void cw_art_butterfly(const CwBrush *brush)
{
    static const Wings WINGS = {
        "|M3 -4 C10 -34 38 -46 45 -34 50 -20 42 2 26 6 L3 6Z",
        "|M3 4 26 4 C46 12 42 38 26 40 12 40 5 24 3 4Z",
        "|M32 -31 39 -21 30 -8 22 -19Z O25 24 6 7",
    };
    cw_glow(brush->cr, 0, 0, 50, cw_fade(brush->scheme->gem, 0.25));
    draw_flutterer(brush, &WINGS, brush->scheme->gem);
}

void cw_art_alt_butterfly(const CwBrush *brush)
{
    static const Wings WINGS = {
        "|M3 -4 Q18 -34 46 -40 46 -10 30 6 L3 6Z",
        "|M3 4 28 4 Q40 16 32 26 L38 44 20 32 Q6 26 3 4Z",
        "|O32 -22 5 5 O24 -7 4 4 O22 17 5 5",
    };
    draw_flutterer(brush, &WINGS, 0xf56ac0);
}

void cw_art_stonefly(const CwBrush *brush)
{
    static const Wings WINGS = {
        "|M3 -6 20 -34 38 -36 46 -16 36 6 3 6Z",
        "|M3 4 32 4 40 24 26 40 10 32Z",
        "|M22 -26 34 -28 37 -19 26 -15Z M18 16 27 14 29 24 21 26Z",
    };
    draw_flutterer(brush, &WINGS, cw_tone(brush->scheme->rock, -0.4));
}

void cw_art_dragonfly(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    double beat = 11 * sin(brush->frame * G_PI_2);
    draw_clear_wings(cr, -12, -16 + beat);
    draw_clear_wings(cr, -4, 20 - beat);
    cw_part(cr, "M-7 0 7 0 4 40 0 46 -4 40Z", CW_INK_TEAL);
    cw_stroke(cr, "M-5 14 5 14 M-4 24 4 24 M-4 34 4 34", cw_tone(CW_INK_TEAL, -2.5), 3);
    cw_part(cr, "O0 -8 11 15", CW_INK_TEAL);
    cw_part(cr, "|O9 -30 10 11", CW_INK_LIME);
    cw_fill(cr, "|O8 -29 4 5", CW_INK_NIGHT);
}

void cw_art_biter(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    double gape = 12 + 8 * cw_wave(brush, 0.25);
    cw_part(cr, "|M14 -32 34 -45 34 -20Z", CW_INK_CREAM);
    cw_body(cr, "O0 3 42 40", CW_INK_VIOLET);
    draw_glare(cr, -17, 1.35);
    cw_ellipse(cr, 0, 16, 29, gape);
    cw_enter_clip(cr, NULL);
    cw_fill(cr, CW_WHOLE_CELL, 0x40102c);
    for (int jaw = -1; jaw <= 1; jaw += 2) {
        cw_enter(cr, 0, 16 - jaw * gape, jaw < 0 ? 180 : 0, 1);
        cw_fill(cr, "M-30 -2 30 -2 22 15 15 4 8 13 0 3 -8 13 -15 4 -22 15Z", CW_INK_WHITE);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

void cw_art_ghost(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_glow(cr, 0, 0, 52, cw_fade(CW_INK_SKY, 0.4));
    cw_enter(cr, 0, 2.5 * cw_wave(brush, 0), 4 * cw_wave(brush, 0.25), 1);
    cw_body(cr,
            "M-30 -8 C-30 -52 30 -52 30 -8 Q44 -10 41 2 38 10 31 12 32 28 36 38 26 42 18 32 "
            "10 46 0 33 -10 46 -18 32 -26 42 -36 38 -32 28 -31 12 -38 10 -41 2 -44 -10 -30 -8Z",
            0xdfe8fa);
    cw_fill(cr, "|O12 -13 6 9", CW_INK_NIGHT);
    cw_fill(cr, "O0 8 6 8", CW_INK_NIGHT);
    cairo_restore(cr);
}

void cw_art_cow(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_enter(cr, 0, 0, 4 * cw_wave(brush, 0), 1);
    cw_part(cr, "|M12 -28 Q28 -30 27 -44 37 -28 22 -20Z", CW_INK_GOLD);
    cw_part(cr, "|M24 -18 Q40 -26 46 -14 38 -2 24 -6Z", CW_INK_IRON);
    cw_body(cr, "R-28 -33 56 66 24", 0xf2eee8);
    cw_fill(cr, "M4 -33 Q28 -32 28 -8 24 2 12 0 0 -6 4 -33Z", CW_INK_IRON);
    cw_fill(cr, "|O13 -10 6 7", CW_INK_WHITE);
    cw_fill(cr, "|O13 -9 4 5", CW_INK_NIGHT);
    cw_body(cr, "O0 24 31 19", 0xffaab4);
    cw_fill(cr, "|O11 21 4 5", cw_tone(CW_INK_PINK, -3));
    cairo_restore(cr);
}
