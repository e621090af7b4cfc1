/* The player is a mole in a miner's helmet and a red scarf. */
#include "render/art/art.h"

enum { FUR = 0xa9765c, OVERALLS = 0x2f8fe0, BOOT = 0x70493a, PAW = 0xffc2b0 };

static void draw_boot(cairo_t *cr, double x, double y, double degrees)
{
    cw_enter(cr, x, y, degrees, 1);
    cw_part(cr, "M-9 5 -9 -2 Q-9 -7 0 -7 12 -7 12 5Z", BOOT);
    cairo_restore(cr);
}

static void draw_paw(cairo_t *cr, double x, double y)
{
    cw_ellipse(cr, x, y, 6.5, 6.5);
    cw_part(cr, NULL, PAW);
}

static void draw_trunk(cairo_t *cr)
{
    cw_body(cr, "M-18 6 18 6 Q27 24 19 35 0 42 -19 35 -27 24 -18 6Z", OVERALLS);
}

static void draw_helmet(cairo_t *cr, const char *brim)
{
    cw_body(cr, "M-30 -22 C-30 -54 30 -54 30 -22Z", CW_INK_GOLD);
    cw_part(cr, brim, CW_INK_GOLD);
}

static void draw_lamp(cairo_t *cr, double x, double width)
{
    cw_ellipse(cr, x, -34, width, 9);
    cw_part(cr, NULL, CW_INK_SILVER);
    cw_glow(cr, x, -34, 17, cw_fade(0xfff6c8, 0.8));
    cw_ellipse(cr, x, -34, width * 0.72, 6.5);
    cw_fill(cr, NULL, CW_INK_WHITE);
}

#define HEAD "M-29 -22 29 -22 Q37 -2 26 8 16 16 0 16 -16 16 -26 8 -37 -2 -29 -22Z"
#define SCARF "M-22 10 Q0 18 22 10 L20 18 Q0 26 -20 18Z"
#define BRIM "R-36 -25 72 7 3"

static void draw_face(cairo_t *cr, gboolean blinking)
{
    cw_part(cr, HEAD, FUR);
    cw_fill(cr,
            "M0 -12 Q-8 -21 -18 -17 -27 -12 -25 0 -22 14 0 14 22 14 25 0 27 -12 18 -17 "
            "8 -21 0 -12Z",
            CW_INK_CREAM);
    cw_fill(cr, "|O20 4 5 3", cw_fade(CW_INK_PINK, 0.6));
    if (blinking) {
        cw_stroke(cr, "|M8 -6 Q13 -2 18 -6", CW_INK_NIGHT, 3);
    } else {
        cw_fill(cr, "|O13 -7 5 7", CW_INK_NIGHT);
        cw_fill(cr, "O-14 -10 2 2 O12 -10 2 2", CW_INK_WHITE);
    }
    cw_stroke(cr, "|M0 4 Q2 11 8 8", cw_tone(FUR, -2.5), 2);
    cw_fill(cr, "O0 1 7 5", 0xf0587e);
    cw_fill(cr, "O-2 0 2 1", cw_fade(CW_INK_WHITE, 0.8));
}

/* Standing, or running up or down. */
static void draw_upright(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    double stride = brush->state & CW_STANCE_RUN ? 5 * cw_wave(brush, 0) : 0;
    double tap = brush->state & CW_STANCE_TAP ? 16 + 16 * cw_wave(brush, 0) : 0;
    cairo_scale(cr, -1, 1);
    draw_boot(cr, 13, 41 - fmax(stride, 0), 0);
    cairo_scale(cr, -1, 1);
    draw_boot(cr, 13, 41 + fmin(stride, 0) - tap / 10, -tap);
    draw_trunk(cr);
    cw_fill(cr, "|O9 28 3 3", brush->state & CW_STANCE_UP ? cw_tone(OVERALLS, -2) : CW_INK_GOLD);
    draw_paw(cr, -27, 24 + stride);
    draw_paw(cr, 27, 24 - stride);
    cw_enter(cr, 0, 1 + 0.8 * cw_wave(brush, 0.25), stride / 2, 1);
    cw_part(cr, SCARF, CW_INK_RED);
    if (brush->state & CW_STANCE_UP)
        cw_body(cr, HEAD, FUR);
    else
        draw_face(cr, brush->state & CW_STANCE_BLINK);
    draw_helmet(cr, BRIM);
    if (!(brush->state & CW_STANCE_UP))
        draw_lamp(cr, 0, 9);
    cairo_restore(cr);
}

static void draw_profile(cairo_t *cr, gboolean straining)
{
    cw_part(cr, "M-28 -22 26 -22 Q28 -10 39 -5 40 8 22 13 -2 19 -20 11 -35 0 -28 -22Z", FUR);
    cw_fill(cr, "M-2 -6 Q0 -20 14 -19 24 -19 26 -11 30 -7 38 -4 38 7 21 12 -4 16 -2 -6Z",
            CW_INK_CREAM);
    cw_fill(cr, "O7 4 5 3", cw_fade(CW_INK_PINK, 0.6));
    if (straining) {
        cw_stroke(cr, "M10 -12 19 -7 10 -3", CW_INK_NIGHT, 3);
    } else {
        cw_fill(cr, "O16 -7 5 7", CW_INK_NIGHT);
        cw_fill(cr, "O17 -10 2 2", CW_INK_WHITE);
    }
    cw_stroke(cr, "M20 6 Q25 9 30 6", cw_tone(FUR, -2.5), 2);
    cw_fill(cr, "O39 -3 6 6", 0xf0587e);
    draw_helmet(cr, "R-33 -25 74 7 3");
    draw_lamp(cr, 24, 6);
}

/* Running or pushing, to the right. */
static void draw_sideways(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    gboolean pushing = (brush->state & CW_STANCE_PUSH) != 0;
    double swing = cw_wave(brush, 0) * (pushing ? 0.5 : 1);
    double lift = 4 * cw_wave(brush, 0.25);
    double back = pushing ? -10 : -2;
    draw_boot(cr, back - 17 * swing, 41 + fmin(lift, 0), 25 * swing);
    cw_enter(cr, -2, 2 - 2 * fabs(swing), pushing ? 12 : 5, 0.97);
    cw_enter(cr, -18, 13, 14 * cw_wave(brush, 0.4), 1);
    cw_part(cr, "M0 -2 Q-12 -6 -24 -2 L-18 3 -22 9 Q-10 8 0 5Z", CW_INK_RED);
    cairo_restore(cr);
    draw_trunk(cr);
    cw_part(cr, SCARF, CW_INK_RED);
    draw_profile(cr, pushing);
    cairo_restore(cr);
    draw_boot(cr, back + 17 * swing, 41 - fmax(lift, 0), -25 * swing);
    if (pushing)
        cw_rod(cr, "M6 26 36 20", OVERALLS, 8);
    draw_paw(cr, pushing ? 40 : -14 * swing, pushing ? 19 : 27);
}

static void draw_gear(const CwBrush *brush)
{
    static CwArt *const ITEMS[] = {[CW_GEAR_BOMB] = cw_art_bomb,
                                   [CW_GEAR_LAUNCHER] = cw_art_launcher};
    if (brush->style == CW_GEAR_SPOON) {
        cw_enter(brush->cr, 28, 24, 22 * cw_wave(brush, 0), 1);
        cw_rod(brush->cr, "M2 -22 0 12", CW_INK_WOOD, 5);
        cw_part(brush->cr, "O0 15 7 8", CW_INK_WOOD);
        cairo_restore(brush->cr);
    } else if (brush->style != CW_GEAR_NONE) {
        cw_enter(brush->cr, brush->style == CW_GEAR_BOMB ? 24 : 14, 25, 0,
                 brush->style == CW_GEAR_BOMB ? 0.52 : 0.7);
        ITEMS[brush->style](brush);
        cairo_restore(brush->cr);
    }
}

void cw_art_player(const CwBrush *brush)
{
    cw_glow(brush->cr, 0, 0, 54, cw_fade(CW_INK_GOLD, 0.3));
    cairo_save(brush->cr);
    if (brush->state & CW_STANCE_LEFT)
        cairo_scale(brush->cr, -1, 1);
    if (brush->state & CW_STANCE_RUN && !(brush->state & (CW_STANCE_UP | CW_STANCE_DOWN)))
        draw_sideways(brush);
    else
        draw_upright(brush);
    draw_gear(brush);
    cairo_restore(brush->cr);
}

/* His style is CW_STANCE_LEFT or 0. */
void cw_art_hammering_player(const CwBrush *brush)
{
    CwBrush braced = *brush;
    braced.style = CW_GEAR_NONE;
    braced.state = CW_STANCE_RUN | CW_STANCE_PUSH | (int)brush->style;
    braced.frame = 0;
    cw_enter(brush->cr, 0, brush->frame & 2 ? -2 : 1, 0, 1);
    cw_art_player(&braced);
    cairo_restore(brush->cr);
}

/* A rag doll of him. */
void cw_art_voodoo(const CwBrush *brush)
{
    const CwInk sacking = 0xd2b07c;
    cairo_t *cr = brush->cr;
    cw_rod(cr, "|M12 20 32 22 M9 30 14 40", sacking, 11);
    cw_part(cr, "R-17 8 34 28 10", sacking);
    cw_body(cr, HEAD, sacking);
    draw_helmet(cr, BRIM);
    cw_stroke(cr, "M-18 -12 -8 -2 M-8 -12 -18 -2 M-11 8 11 8 M-6 5 -6 11 M0 5 0 11 M6 5 6 11",
              CW_INK_NIGHT, 3);
    cw_part(cr, "O13 -7 6 6", CW_INK_VIOLET);
    cw_fill(cr, "|M0 34 Q12 24 7 21 2 18 0 24Z", CW_INK_RED);
    cw_rod(cr, "M6 26 36 6", CW_INK_SILVER, 2);
    cw_part(cr, "O39 4 5 5", CW_INK_RED);
}

void cw_art_gravestone(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    CwInk stone = cw_tone(brush->scheme->rock, -0.5);
    cw_body(cr, "M-30 38 -30 -14 C-30 -54 30 -54 30 -14 L30 38Z", stone);
    cw_stroke(cr, "M0 -26 0 14 M-13 -12 13 -12", cw_tone(stone, -2.6), 7);
    cw_part(cr, "R-41 34 82 12 4", cw_tone(stone, -0.8));
    cw_stroke(cr, "M-32 34 -38 22 M-28 34 -27 20 M-24 34 -18 26", CW_INK_GREEN, 4);
}
