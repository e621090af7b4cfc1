#include "render/art/art.h"

static void draw_brick(cairo_t *cr, double x, double y, double width, CwInk ink)
{
    cw_rounded(cr, x + 2.5, y + 2.5, width - 5, 45, 7);
    cw_fill(cr, NULL, cw_tone(ink, -1.4));
    cw_rounded(cr, x + 2.5, y + 2.5, width - 7, 38, 7);
    cw_fill(cr, NULL, cw_tone(ink, 1.2));
    cw_rounded(cr, x + 5, y + 7, width - 9.5, 34, 5);
    cw_blend(cr, NULL, cw_tone(ink, 0.15), cw_tone(ink, -0.35));
}

/* Two courses. The bricks that lie across two cells are all of one tone, so that they join. */
static void draw_courses(const CwBrush *brush, CwInk ink, CwInk mortar)
{
    cairo_t *cr = brush->cr;
    guint32 seed = brush->variant;
    double joint = 24 * cw_noise(seed, 7) - 12;
    cw_fill(cr, CW_WHOLE_CELL, mortar);
    draw_brick(cr, -50, -50, 50 + joint, cw_tone(ink, cw_noise(seed, 1) - 0.6));
    draw_brick(cr, joint, -50, 50 - joint, cw_tone(ink, cw_noise(seed, 2) - 0.6));
    draw_brick(cr, -75, 0, 50, cw_tone(ink, -0.2));
    draw_brick(cr, 25, 0, 50, cw_tone(ink, -0.2));
    draw_brick(cr, -25, 0, 50, cw_tone(ink, 1.2 * cw_noise(seed, 3) - 0.8));
    cw_enter(cr, 14 * cw_noise(seed, 4) - 7, 0, 0, 1);
    cw_fill(cr, seed % 2 ? "O-28 -20 4 2 O4 30 3 2" : "O26 -30 3 2 O-4 18 4 2", cw_tone(ink, -1.2));
    cairo_restore(cr);
}

void cw_art_brick(const CwBrush *brush)
{
    draw_courses(brush, brush->scheme->brick, cw_tone(brush->scheme->brick, -3.6));
}

void cw_art_sloped_brick(const CwBrush *brush)
{
    cw_art_slope(brush, cw_art_brick, brush->scheme->brick);
}

/* Its state says that it is milling; until then it passes for brick. */
void cw_art_magic_wall(const CwBrush *brush)
{
    if (!brush->state) {
        cw_art_brick(brush);
        return;
    }
    draw_courses(brush, cw_tone(CW_INK_VIOLET, -1),
                 cw_tone(brush->scheme->gem, 0.8 + 0.7 * cw_wave(brush, 0)));
    for (guint32 i = 0; i < 3; i++) {
        double phase = cw_noise(brush->variant, i) + i / 3.0;
        cw_glint(brush->cr, 28.0 * i - 28, i % 2 ? 22 : -22, 12 + 9 * cw_wave(brush, phase),
                 CW_INK_WHITE);
    }
}

static void draw_plate(cairo_t *cr, CwInk steel)
{
    cw_fill(cr, CW_WHOLE_CELL, cw_tone(steel, -3.6));
    cw_fill(cr, "R-48 -48 96 96 9", cw_tone(steel, -1.7));
    cw_fill(cr, "R-48 -48 93 90 9", cw_tone(steel, 1.5));
    cw_blend(cr, "R-45 -43 90 85 7", cw_tone(steel, 0.3), cw_tone(steel, -0.6));
}

static void draw_rivets(cairo_t *cr, CwInk steel)
{
    cw_fill(cr, "|O32 -28 6 6 O32 31 6 6", cw_tone(steel, -2.2));
    cw_fill(cr, "|O32 -30 5 5 O32 29 5 5", cw_tone(steel, 2));
}

void cw_art_steel(const CwBrush *brush)
{
    CwInk steel = brush->scheme->steel;
    draw_plate(brush->cr, steel);
    cw_fill(brush->cr, "M-45 14 12 -43 30 -43 -45 32Z", cw_fade(CW_INK_WHITE, 0.06));
    cw_fill(brush->cr, "M0 -22 24 2 0 26 -24 2Z", cw_tone(steel, 0.9));
    cw_blend(brush->cr, "M0 -25 24 -1 0 22 -24 -1Z", cw_tone(steel, -1.5), cw_tone(steel, -0.7));
    draw_rivets(brush->cr, steel);
}

void cw_art_sloped_steel(const CwBrush *brush)
{
    cw_art_slope(brush, cw_art_steel, brush->scheme->steel);
}

#define ARCH "M-30 42 -30 -6 C-30 -44 30 -44 30 -6 L30 42Z"

static void draw_doorway(const CwBrush *brush, CwInk light, const char *sign)
{
    cairo_t *cr = brush->cr;
    CwInk steel = brush->scheme->steel;
    draw_plate(cr, steel);
    if (brush->state == CW_DOOR_SHUT) {
        cw_stroke(cr, ARCH, cw_tone(steel, -2.6), 6);
        cw_blend(cr, ARCH, cw_tone(steel, -0.9), cw_tone(steel, -0.2));
        cw_stroke(cr, "M0 -33 0 40", cw_tone(steel, -2.6), 3);
        cw_fill(cr, "|O9 10 4 4", cw_tone(steel, 2));
        return;
    }
    gboolean open = brush->state == CW_DOOR_OPEN;
    if (open)
        cw_glow(cr, 0, 4, 58, cw_fade(light, 0.9));
    cw_rod(cr, ARCH, open ? cw_tone(light, 1.5) : light, 7);
    cw_blend(cr, ARCH, cw_tone(light, open ? 0.5 : -4), open ? CW_INK_WHITE : cw_tone(light, -2.5));
    cw_stroke(cr, sign, open ? cw_tone(light, -2.6) : cw_tone(light, 2), 9);
}

void cw_art_entrance(const CwBrush *brush)
{
    draw_doorway(brush, CW_INK_GOLD, "M0 -12 0 24 M-14 10 0 25 14 10");
}

void cw_art_exit(const CwBrush *brush)
{
    draw_doorway(brush, CW_INK_GREEN, "M0 26 0 -10 M-14 3 0 -12 14 3");
}

/* Its style is its key's colour. */
void cw_art_locked_door(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    draw_plate(cr, CW_INK_IRON);
    cw_body(cr, "M-36 42 -36 -8 C-36 -50 36 -50 36 -8 L36 42Z", cw_tone(brush->style, -0.5));
    cw_stroke(cr, "|M13 -35 13 40", cw_tone(brush->style, -2), 3);
    cw_part(cr, "O0 6 18 20", CW_INK_CREAM);
    cw_fill(cr, "O0 0 7 7 M-3 0 3 0 6 18 -6 18Z", CW_INK_NIGHT);
}

/* A shutter, whose chevrons roll with the animation. */
void cw_art_cover(const CwBrush *brush)
{
    CwInk steel = brush->scheme->steel;
    cw_fill(brush->cr, CW_WHOLE_CELL, cw_tone(steel, -2.6));
    for (int i = -1; i < 3; i++) {
        cw_enter(brush->cr, 0, 50 * (i - cw_phase(brush)) - 25, 0, 1);
        cw_fill(brush->cr, "M-75 0 -50 12 0 -12 50 12 75 0 75 22 50 34 0 10 -50 34 -75 22Z",
                cw_tone(steel, -1.8));
        cairo_restore(brush->cr);
    }
}
