/* The things and creatures of an adventure. */
#include "render/props/figures.h"

void cw_art_gate_key(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_glow(cr, 0, 0, 50, cw_fade(brush->style, 0.35));
    cw_part(cr, "M-14 -6 45 -6 45 24 36 24 36 14 30 14 30 24 21 24 21 6 -14 6Z", brush->style);
    cw_part(cr, "O-22 -15 13 13 O-22 15 13 13 O-34 0 12 12 R-6 -11 7 22 3", brush->style);
    cw_fill(cr, "O-22 -15 5 5 O-22 15 5 5 O-35 0 4 4", cw_tone(brush->style, -4.5));
    cw_glint(cr, 14, -7, 11, CW_INK_WHITE);
}

/* A portcullis. Open, its bars are drawn up and the cell shows through. */
void cw_art_gate(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    gboolean shut = brush->state == CW_POSE_PLAIN;
    if (shut)
        cw_fill(cr, "R-50 -50 100 100 0", CW_INK_NIGHT);
    cw_enter_clip(cr, "R-50 -46 100 96 0");
    cairo_translate(cr, 0, shut ? 0 : -58);
    cw_rod(cr, "|M20 -40 20 42 M0 -40 0 42 M0 -12 34 -12 M0 18 34 18", brush->style, 6);
    cairo_restore(cr);
    cw_body(cr,
            "M-47 47 -47 -47 -30 -47 -30 -40 -9 -40 -9 -47 9 -47 9 -40 30 -40 30 -47 47 -47 47 47 "
            "35 47 35 -4 C35 -38 -35 -38 -35 -4 L-35 47Z",
            cw_tone(brush->style, -1.2));
    if (shut) {
        cw_part(cr, "O0 4 12 14", brush->style);
        cw_fill(cr, "O0 0 4 4 M-2 0 2 0 4 12 -4 12Z", CW_INK_NIGHT);
    }
}

void cw_art_sword(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_glow(cr, 0, 0, 50, cw_fade(CW_INK_SKY, 0.35));
    cw_enter(cr, 0, 0, 45, 1);
    cw_part(cr, "M0 -60 11 -44 10 22 -10 22 -11 -44Z", 0xdde6f5);
    cw_fill(cr, "M0 -60 11 -44 10 22 0 22Z", cw_fade(CW_INK_IRON, 0.35));
    cw_rod(cr, "M0 28 0 46", CW_INK_WOOD, 9);
    cw_part(cr, "R-24 20 48 10 5 O0 51 8 8", brush->style);
    cairo_restore(cr);
    cw_glint(cr, 22, -30, 14, CW_INK_WHITE);
}

void cw_art_chalice(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_glow(cr, 0, -4, 52, cw_fade(brush->style, 0.55));
    cw_rod(cr, "|M26 -26 C48 -30 42 0 20 0", brush->style, 4);
    cw_body(cr,
            "M-29 -36 29 -36 C29 -6 20 8 6 12 L6 28 Q22 32 24 44 L-24 44 Q-22 32 -6 28 L-6 12 C-20 "
            "8 -29 -6 -29 -36Z",
            brush->style);
    cw_part(cr, "O0 -36 28 6", cw_tone(brush->style, -2));
    cw_part(cr, "M0 -22 8 -12 0 -2 -8 -12Z", CW_INK_RED);
    cw_glint(cr, -22, -30, 15, CW_INK_WHITE);
}

void cw_art_magnet(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_body(
        cr,
        "M-37 24 -37 -6 C-37 -54 37 -54 37 -6 L37 24 14 24 14 -6 C14 -24 -14 -24 -14 -6 L-14 24Z",
        brush->style);
    cw_part(cr, "|M14 14 37 14 37 30 14 30Z", 0xe8ecf4);
    if (brush->state == CW_POSE_WORKING)
        cw_stroke(cr, brush->frame & 2 ? "|M14 38 22 46 28 38 37 46" : "|M14 46 22 38 28 46 37 38",
                  CW_INK_SKY, 4);
}

static void draw_dragon_head(const CwBrush *brush, CwInk hide)
{
    cairo_t *cr = brush->cr;
    gboolean biting = brush->state == CW_POSE_BITING;
    if (biting)
        cw_fill(cr, "M6 -10 42 -30 38 6Z", 0x80142c);
    cw_enter(cr, 6, -10, biting ? 30 + 5 * cw_wave(brush, 0) : 0, 1);
    cw_fill(cr, "M18 0 22 -9 26 0Z", CW_INK_WHITE);
    cw_part(cr, "M-6 -2 33 -1 Q33 9 20 9 L0 10Z", cw_tone(hide, -0.6));
    cairo_restore(cr);

    cw_enter(cr, 6, -10, biting ? -22 : 0, 1);
    cw_part(cr, "M-8 -18 Q-22 -22 -24 -34 -8 -32 3 -24Z", CW_INK_CREAM);
    cw_body(cr, "M-13 0 C-18 -26 10 -34 18 -17 L32 -17 Q41 -16 39 -1Z", hide);
    cw_fill(cr, "M14 -1 18 8 22 -1Z M27 -1 31 8 35 -1Z", CW_INK_WHITE);
    cw_fill(cr, "O32 -11 2 2", CW_INK_NIGHT);
    if (brush->state == CW_POSE_DEAD) {
        cw_stroke(cr, "M-2 -18 9 -8 M9 -18 -2 -8", CW_INK_NIGHT, 4);
    } else {
        cw_fill(cr, "O4 -13 7 7", CW_INK_WHITE);
        cw_fill(cr, "O6 -12 3 5", CW_INK_NIGHT);
        cw_stroke(cr, "M-4 -22 12 -17", cw_tone(hide, -4), 4);
    }
    cairo_restore(cr);
}

/* Dead, it lies pale on its back. */
void cw_art_dragon(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    gboolean dead = brush->state == CW_POSE_DEAD;
    CwLch colour = cw_ink_to_lch(brush->style);
    colour.chroma *= dead ? 0.4 : 1;
    CwInk hide = cw_ink_from_lch(colour);
    cw_enter(cr, 0, dead ? 6 : 1.5 * cw_wave(brush, 0), dead ? 165 : 0, dead ? 0.85 : 1);
    if (cw_direction_step(brush->facing).x < 0)
        cairo_scale(cr, -1, 1);
    cw_enter(cr, -10, 8, 14 * cw_wave(brush, 0.25), 1);
    cw_part(cr, "M2 2 Q-2 -26 -28 -36 -24 -26 -35 -18 -26 -14 -30 -2 -18 -4 -12 8Z",
            cw_tone(hide, -1.5));
    cairo_restore(cr);
    cw_part(cr, "M-10 38 Q-42 42 -43 16 L-47 17 -41 4 -32 16 -37 16 Q-32 28 -14 22Z", hide);
    cw_body(cr, "M-4 -10 14 -8 Q30 14 24 30 18 42 0 42 -22 42 -22 22 -20 8 -4 -10Z", hide);
    cw_fill(cr, "M12 2 Q26 16 21 29 16 39 5 39 0 18 12 2Z", CW_INK_CREAM);
    cw_part(cr, "O-7 41 10 5 O17 41 9 5", hide);
    draw_dragon_head(brush, hide);
    cairo_restore(cr);
}

void cw_art_bat(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cairo_save(cr);
    cairo_scale(cr, 1, 0.46 + 0.7 * cw_wave(brush, 0.2));
    cw_part(cr, "|M8 -8 Q20 -34 36 -32 46 -18 46 6 38 -2 32 12 24 2 10 16Z",
            cw_tone(brush->style, -0.8));
    cairo_restore(cr);
    cw_part(cr, "|M3 -14 16 -34 18 -8Z", brush->style);
    cw_body(cr, "O0 2 19 22", brush->style);
    cw_fill(cr, "|O8 -3 6 6", CW_INK_GOLD);
    cw_fill(cr, "|O7 -2 2 4", CW_INK_NIGHT);
    cw_fill(cr, "|M2 9 8 9 5 17Z", CW_INK_WHITE);
}

void cw_art_sign(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_part(cr, "R-6 -42 12 88 3", cw_tone(CW_INK_WOOD, -1.3));
    cw_body(cr, "R-42 -33 84 52 7", brush->style);
    cw_stroke(cr, "M-27 -16 27 -16 M-27 -1 10 -1", cw_tone(brush->style, -3.4), 6);
}
