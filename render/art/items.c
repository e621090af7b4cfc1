#include "render/art/art.h"

/* Its style is its colour. */
void cw_art_key(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_enter(cr, 0, 0, -45, 1);
    cw_part(cr, "M-6 -8 6 -8 6 18 20 18 20 27 6 27 6 34 23 34 23 44 -6 44Z", brush->style);
    cw_body(cr, "O0 -24 22 21", brush->style);
    cw_fill(cr, "O0 -26 9 9", cw_tone(brush->style, -4.5));
    cairo_restore(cr);
    cw_glint(cr, -28, -28, 10, CW_INK_WHITE);
}

void cw_art_release_key(const CwBrush *brush)
{
    CwBrush part = {brush->cr, brush->scheme};
    cw_enter(brush->cr, 0, 0, -45, 1);
    cw_part(brush->cr, "M-5 -8 5 -8 5 22 19 22 19 30 5 30 5 36 19 36 19 45 -5 45Z", CW_INK_SILVER);
    cairo_restore(brush->cr);
    cw_enter(brush->cr, -15, -15, -45, 0.62);
    cw_art_diamond(&part);
    cairo_restore(brush->cr);
}

void cw_art_clock(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_rod(cr, "|M20 32 28 42", CW_INK_SILVER, 5);
    cw_part(cr, "|M10 -36 Q26 -52 40 -34 44 -26 39 -18Z", CW_INK_GOLD);
    cw_body(cr, "O0 4 37 37", CW_INK_RED);
    cw_part(cr, "O0 4 26 26", CW_INK_WHITE);
    cw_fill(cr, "O0 -17 2 2 O0 25 2 2 O-21 4 2 2 O21 4 2 2", CW_INK_IRON);
    cw_stroke(cr, "M0 -11 0 4 12 11", CW_INK_NIGHT, 5);
}

void cw_art_sweet(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_enter(cr, 0, 0, -30, 1);
    cw_part(cr, "|M20 0 42 -18 Q48 -9 43 0 48 9 42 18Z", CW_INK_PINK);
    cw_body(cr, "O0 0 27 23", 0xfff0f2);
    cw_enter_clip(cr, "O0 0 27 23");
    cw_stroke(cr, "M-12 -26 Q-14 0 -28 16 M6 -26 Q4 6 -10 26 M24 -22 Q22 8 8 28", CW_INK_RED, 8);
    cairo_restore(cr);
    cw_stroke(cr, "M-14 -12 Q-6 -17 4 -16", cw_fade(CW_INK_WHITE, 0.85), 4);
    cairo_restore(cr);
}

void cw_art_skeleton(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_rod(cr, "|M-34 10 34 36", CW_INK_CREAM, 7);
    cw_part(cr, "|O38 33 5 5 O34 41 5 5 O38 13 5 5 O34 5 5 5", CW_INK_CREAM);
    cw_body(cr, "M-17 10 C-44 -4 -32 -43 0 -43 32 -43 44 -4 17 10 L16 24 -16 24Z", CW_INK_CREAM);
    cw_fill(cr, "|O13 -12 8 9 M0 -2 5 7 0 7Z", CW_INK_NIGHT);
    cw_stroke(cr, "|M5 15 5 23", CW_INK_NIGHT, 3);
}

void cw_art_bomb(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_rod(cr, "M16 -24 Q22 -40 34 -34", CW_INK_CREAM, 4);
    cw_part(cr, "M5 -26 12 -33 27 -22 23 -12Z", CW_INK_SILVER);
    cw_stroke(cr, "O-4 10 35 35", cw_fade(CW_INK_SILVER, 0.45), 10);
    cw_body(cr, "O-4 10 34 34", CW_INK_IRON);
    cw_stroke(cr, "M-26 4 Q-23 -10 -10 -14", cw_fade(CW_INK_WHITE, 0.8), 6);
}

/* It reddens as the fuse burns. */
void cw_art_lit_bomb(const CwBrush *brush)
{
    cw_art_bomb(brush);
    cw_glow(brush->cr, -4, 10, 36, cw_fade(0xff4020, brush->progress * 0.9));
    double x = 36 - 16 * brush->progress;
    cw_glow(brush->cr, x, -34, 16, CW_INK_ORANGE);
    cw_glint(brush->cr, x, -34, 13 + 3 * cw_wave(brush, 0), 0xfff6c8);
}

/* Its style is 0 when it lies about, and otherwise the side that the player is on: 1 or -1. */
void cw_art_hammer(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    int side = (gint32)brush->style;
    cw_enter(cr, 14 * side, side && brush->frame & 2 ? 3 : -1, 0, 1);
    cw_part(cr, "M-5 14 5 14 5 36 0 47 -5 36Z", CW_INK_SILVER);
    cw_rod(cr, "M-29 -32 29 -32", CW_INK_IRON, 9);
    cw_body(cr, "M-17 -42 17 -42 17 -4 10 18 -10 18 -17 -4Z", CW_INK_ORANGE);
    cw_stroke(cr, "M-8 -22 8 -22 M-8 -13 8 -13 M-8 -4 8 -4", cw_tone(CW_INK_ORANGE, -3), 4);
    if (side)
        cw_stroke(cr, brush->frame & 2 ? "|M12 40 24 30" : "|M18 42 30 40", CW_INK_GOLD, 4);
    cairo_restore(cr);
}

void cw_art_launcher(const CwBrush *brush)
{
    const CwInk olive = 0x76a04a;
    cairo_t *cr = brush->cr;
    cw_enter(cr, 0, 0, -18, 1);
    cw_part(cr, "R-14 8 12 24 3 R2 -24 14 14 3", CW_INK_IRON);
    cw_part(cr, "M28 -11 Q42 -9 48 0 42 9 28 11Z", CW_INK_RED);
    cw_body(cr, "R-38 -13 68 26 3", olive);
    cw_part(cr, "R-45 -17 11 34 3 R20 -16 10 32 3", cw_tone(olive, -1.2));
    cairo_restore(cr);
}

void cw_art_rocket(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_enter(cr, 0, 0, cw_degrees(brush->facing), 1);
    cw_glow(cr, 0, 30, 20, cw_fade(CW_INK_ORANGE, 0.8));
    cw_blend(cr,
             brush->frame % 2 ? "M-9 18 9 18 Q8 34 0 42 -8 34 -9 18Z"
                              : "M-9 18 9 18 Q10 36 0 50 -10 36 -9 18Z",
             CW_INK_WHITE, CW_INK_GOLD);
    cw_part(cr, "|M12 -4 Q28 6 27 26 L10 17Z", CW_INK_RED);
    cw_body(cr, "M0 -46 Q24 -22 12 20 L-12 20 Q-24 -22 0 -46Z", 0xe8ecf4);
    cw_fill(cr, "M0 -46 Q9 -37 13 -26 L-13 -26 Q-9 -37 0 -46Z", CW_INK_RED);
    cw_part(cr, "O0 -9 6 6", CW_INK_SKY);
    cairo_restore(cr);
}
