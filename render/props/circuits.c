/* Circuit parts, in the shapes that engineers draw. Their pins are added by figures.c. */
#include "render/props/figures.h"

/* The mark on a part lights up with its output. */
static void draw_part(const CwBrush *brush, const char *leads, const char *body, const char *mark)
{
    cairo_t *cr = brush->cr;
    if (brush->state)
        cw_glow(cr, 0, 0, 50, cw_fade(CW_INK_ORANGE, 0.8));
    cw_rod(cr, leads, CW_INK_SILVER, 4);
    cw_body(cr, body, brush->style);
    cw_rod(cr, mark, cw_signal_ink(brush->state), 5);
}

#define ONE_LEAD "M-42 0 42 0"
#define TWO_LEADS "M-42 -20 0 -20 M-42 20 0 20 M0 0 42 0"

/* An eye on an open frame, through which the cell that it watches shows. */
void cw_art_sensor(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_rod(cr, "|M0 -42 34 -42 Q42 -42 42 -34 L42 34 Q42 42 34 42 L26 42",
           brush->state ? CW_INK_ORANGE : brush->style, 5);
    cw_part(cr, "M-33 -32 Q0 -62 33 -32 0 -2 -33 -32Z", brush->style);
    cw_fill(cr, "M-21 -32 Q0 -53 21 -32 0 -11 -21 -32Z", cw_signal_ink(brush->state));
    cw_dot(cr, 0, -32, 8, CW_INK_NIGHT);
}

void cw_art_and(const CwBrush *brush)
{
    draw_part(brush, TWO_LEADS, "M-28 -35 -4 -35 C42 -35 42 35 -4 35 L-28 35Z",
              "M-13 12 -2 -13 9 12");
}

void cw_art_or(const CwBrush *brush)
{
    draw_part(brush, TWO_LEADS, "M-32 -36 Q16 -38 33 0 16 38 -32 36 -16 0 -32 -36Z",
              "M-11 -12 0 13 11 -12");
}

void cw_art_not(const CwBrush *brush)
{
    draw_part(brush, ONE_LEAD, "M-28 -36 22 0 -28 36Z", "M-19 -4 -3 -4 -3 5");
    cw_part(brush->cr, "O23 0 8 8", brush->style);
}

void cw_art_relay(const CwBrush *brush)
{
    draw_part(brush, ONE_LEAD, "R-28 -17 56 34 15", "M-15 0 15 0");
}

void cw_art_flipflop(const CwBrush *brush)
{
    draw_part(brush, TWO_LEADS, "R-28 -37 56 74 9",
              brush->state ? "M12 0 -11 -18 O12 0 3 3" : "M12 0 -11 18 O12 0 3 3");
}

/* An hourglass over its number of frames. */
void cw_art_delay(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    draw_part(brush, ONE_LEAD, "R-32 -41 64 82 12", "M-8 -32 8 -32 -8 -14 8 -14Z");
    cw_fill(cr, "R-29 -4 58 41 8", cw_fade(CW_INK_NIGHT, 0.85));
    cw_enter(cr, 0, 16, 0, 1.2);
    cairo_scale(cr, brush->number < 100 ? 1 : brush->number < 1000 ? 0.78 : 0.6, 1);
    cw_number(cr, brush->number);
    cairo_restore(cr);
    cw_stroke(cr, NULL, CW_INK_WHITE, brush->number < 100 ? 5.5 : 4);
}

void cw_art_boot(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    gboolean kicking = brush->state == CW_POSE_WORKING;
    gboolean leftwards = brush->facing == CW_DIRECTION_LEFT;
    cw_enter(cr, 0, 0, leftwards ? 0 : cw_degrees(brush->facing) - 90, 0.92);
    cairo_scale(cr, leftwards ? -1 : 1, 1);
    if (kicking) {
        cw_glint(cr, 36, -20, 17, CW_INK_ORANGE);
        cairo_rotate(cr, -0.3 - 0.12 * cw_wave(brush, 0));
    }
    cw_body(cr, "M-27 -36 7 -36 8 -4 Q42 0 42 28 L-29 28Z", brush->style);
    cw_part(cr, "M-31 26 44 26 44 36 -4 36 -8 33 -10 39 -31 39Z R-31 -42 42 13 5", CW_INK_CREAM);
    cw_stroke(cr, "M-4 -18 7 -18 M-3 -8 8 -8 M2 4 11 -2", CW_INK_CREAM, 4);
    cairo_restore(cr);
}

void cw_art_clacker(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    gboolean working = brush->state == CW_POSE_WORKING;
    for (int side = -1; side <= 1; side += 2) {
        cw_enter(cr, -26, 0, working && brush->frame % 2 ? 0 : -22 * side, 1);
        cairo_scale(cr, 1, side);
        cw_body(cr, "M0 -2 0 -9 16 -9 C26 -30 60 -26 62 -2Z", brush->style);
        cairo_restore(cr);
    }
    cw_part(cr, "O-24 0 9 9", CW_INK_IRON);
    if (working)
        cw_stroke(cr, "M41 -12 47 -18 M42 0 48 0 M41 12 47 18", CW_INK_ORANGE, 4);
}

void cw_art_lever(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_rod(cr, "M-42 0 -36 34 -20 34", CW_INK_SILVER, 4);
    cw_enter(cr, 4, 28, brush->state == CW_POSE_WORKING ? 28 : -18, 1);
    cw_rod(cr, "M0 0 0 -48", CW_INK_SILVER, 7);
    cw_body(cr, "O0 -54 14 14", brush->style);
    cairo_restore(cr);
    cw_body(cr, "M-28 44 C-28 2 36 2 36 44Z", cw_tone(CW_INK_IRON, 1));
    cw_part(cr, "O4 30 5 5", cw_signal_ink(brush->state == CW_POSE_WORKING));
}
