#include "render/art/badges.h"

#include "render/art/art.h"

/* Leaves the context saved, and centred on a dark disc. */
static void enter_disc(cairo_t *cr, double x, double y, CwInk rim)
{
    cw_enter(cr, x, y, 0, 1);
    cw_fill(cr, "O0 0 26 26", CW_INK_NIGHT);
    cw_stroke(cr, "O0 0 23 23", rim, 3);
}

static void draw_held(const CwBrush *brush, CwArt *thing)
{
    cw_fill(brush->cr, "O0 0 36 36", cw_fade(CW_INK_NIGHT, 0.85));
    cw_enter(brush->cr, 0, 1, 0, 0.62);
    thing(brush);
    cairo_restore(brush->cr);
}

static void draw_growth(cairo_t *cr, CwBadge badge)
{
    const char *arrow = "|M0 0 34 0 M22 -12 35 0 22 12";
    if (badge != CW_BADGE_GROWS_UPRIGHT)
        cw_path(cr, arrow);
    cw_enter(cr, 0, 0, 90, 1);
    if (badge != CW_BADGE_GROWS_ACROSS)
        cw_path(cr, arrow);
    cairo_restore(cr);
    cw_rod(cr, NULL, CW_INK_GOLD, 8);
}

void cw_badge_draw(const CwBrush *brush, CwBadge badge)
{
    static const struct {
        CwInk ink;
        const char *sign;
    } SIGNS[] = {
        [CW_BADGE_GLUED] = {CW_INK_LIME, "M0 -13 C14 4 8 12 0 12 -8 12 -14 4 0 -13Z"},
        [CW_BADGE_EATABLE] = {CW_INK_GREEN, "M0 0 11 -7 C2 -19 -13 -11 -13 0 -13 11 2 19 11 7Z"},
        [CW_BADGE_FRAGILE] = {CW_INK_ORANGE, "M5 -14 -7 1 7 -1 -5 14"},
        [CW_BADGE_HIDDEN] = {CW_INK_SKY, "M-14 -4 Q0 10 14 -4 M-9 2 -12 8 M0 4 0 11 M9 2 12 8"},
        [CW_BADGE_SQUARE] = {CW_INK_WHITE, "M-9 -9 9 -9 9 9 -9 9Z"},
        [CW_BADGE_HEAVY] = {CW_INK_ORANGE, "M-7 -4 7 -4 11 10 -11 10Z O0 -9 4 4"},
        [CW_BADGE_ASLEEP] = {CW_INK_SKY, "M-8 -9 8 -9 -8 9 8 9"},
        [CW_BADGE_TRIGGERED] = {CW_INK_RED, "M0 -13 0 3 M0 12 0 13"},
        [CW_BADGE_PENALTY] = {CW_INK_RED, "M-8 -12 8 -12 -8 12 8 12Z"},
        [CW_BADGE_UNKNOWN] = {CW_INK_PINK, "M-7 -7 C-6 -17 14 -13 5 -3 Q0 0 0 4 M0 12 0 13"},
        [CW_BADGE_NOTHING] = {CW_INK_SILVER, "M-14 14 14 -14"},
    };
    switch (badge) {
    case CW_BADGE_NONE:
        break;
    case CW_BADGE_GROWS_ACROSS:
    case CW_BADGE_GROWS_UPRIGHT:
    case CW_BADGE_GROWS:
        draw_growth(brush->cr, badge);
        break;
    case CW_BADGE_HOLDS_DIAMOND:
        draw_held(brush, cw_art_diamond);
        break;
    case CW_BADGE_HOLDS_KEY:
        draw_held(brush, cw_art_key);
        break;
    default:
        enter_disc(brush->cr, 23, 23, SIGNS[badge].ink);
        cw_stroke(brush->cr, SIGNS[badge].sign, SIGNS[badge].ink, 5);
        cairo_restore(brush->cr);
    }
}

void cw_badge_draw_pointer(cairo_t *cr, CwDirection direction, double scale)
{
    cw_enter(cr, 0, 0, cw_degrees(direction), 1);
    cairo_translate(cr, 0, -46);
    cairo_scale(cr, scale, scale);
    cw_stroke(cr, "M0 0 18 22 -18 22Z", CW_INK_NIGHT, 10);
    cw_fill(cr, "M0 0 18 22 -18 22Z", CW_INK_WHITE);
    cairo_restore(cr);
}

void cw_badge_draw_falling(cairo_t *cr, CwDirection direction)
{
    enter_disc(cr, -23, 23, CW_INK_WHITE);
    cairo_rotate(cr, cw_degrees(direction) * G_PI / 180);
    cw_stroke(cr, "M0 13 0 -12 M-10 -3 0 -13 10 -3", CW_INK_WHITE, 6);
    cairo_restore(cr);
}

void cw_badge_draw_number(cairo_t *cr, int number)
{
    enter_disc(cr, 23, 23, CW_INK_WHITE);
    cw_number(cr, number);
    cw_stroke(cr, NULL, CW_INK_WHITE, 4.5);
    cairo_restore(cr);
}
