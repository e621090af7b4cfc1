#include "render/art/art.h"

/* A switch shows what it works on a screen, and its position on a slider below. */
void cw_art_switch(const CwBrush *brush)
{
    static const struct {
        CwInk ink;
        const char *signs[2]; /* off and on */
    } KINDS[] = {
        [CW_SWITCH_WALLS] = {CW_INK_GOLD,
                             {"|M0 -12 21 -12 M13 -20 21 -12 13 -4",
                              "M0 -27 0 3 M-8 -19 0 -27 8 -19 M-8 -5 0 3 8 -5"}},
        [CW_SWITCH_CREATURES] = {CW_INK_ORANGE,
                                 {"M-13 2 -13 -12 Q-13 -21 -4 -21 L15 -21 M8 -28 15 -21 8 -13",
                                  "M13 2 13 -12 Q13 -21 4 -21 L-15 -21 M-8 -28 -15 -21 -8 -13"}},
        [CW_SWITCH_BITERS] =
            {CW_INK_VIOLET, {"M-20 -24 -10 -15 0 -24 10 -15 20 -24 M-20 -8 -10 1 0 -8 10 1 20 -8"}},
        [CW_SWITCH_REPLICATORS] = {CW_INK_PINK, {"O-8 -15 10 10 O8 -9 10 10"}},
        [CW_SWITCH_BELTS] = {CW_INK_SKY, {"R-22 -22 44 20 10 M-11 -12 -10 -12 M10 -12 11 -12"}},
        [CW_SWITCH_BELT_DIRECTION] = {CW_INK_TEAL,
                                      {"M-16 -24 -4 -12 -16 0 M4 -24 16 -12 4 0",
                                       "M16 -24 4 -12 16 0 M-4 -24 -16 -12 -4 0"}},
        [CW_SWITCH_GRAVITY] = {CW_INK_LIME, {"M0 -27 0 -7 M-9 -15 0 -6 9 -15 M-16 2 16 2"}},
    };
    cairo_t *cr = brush->cr;
    const char *const *signs = KINDS[brush->style].signs;
    double position = brush->style == CW_SWITCH_BITERS ? brush->state / 3.0 : brush->state;
    cw_body(cr, "R-44 -44 88 88 12", brush->scheme->steel);
    cw_fill(cr, "R-33 -34 66 45 7", CW_INK_NIGHT);
    cw_stroke(cr, brush->state && signs[1] ? signs[1] : signs[0], KINDS[brush->style].ink, 5);
    cw_rod(cr, "M-20 26 20 26", brush->state ? CW_INK_GREEN : cw_tone(CW_INK_RED, -1.5), 10);
    cw_ellipse(cr, 40 * position - 20, 26, 9, 9);
    cw_part(cr, NULL, CW_INK_CREAM);
}

/* Its style is the way that its top runs, 1 or -1; a state turns that round. */
void cw_art_conveyor(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cairo_save(cr);
    cairo_scale(cr, (gint32)brush->style * (brush->state ? -1 : 1), 1);
    cw_fill(cr, CW_WHOLE_CELL, CW_INK_NIGHT);
    cw_blend(cr, "M-54 -28 54 -28 54 28 -54 28Z", cw_tone(brush->scheme->steel, -2.5),
             cw_tone(brush->scheme->steel, -1.5));
    cw_fill(cr, "M-54 -48 54 -48 54 -30 -54 -30Z M-54 30 54 30 54 48 -54 48Z", CW_INK_IRON);
    for (int i = -2; i <= 1; i++) {
        for (int half = 0; half < 2; half++) {
            cw_enter(cr, 0, 0, 180 * half, 1);
            cairo_translate(cr, 50 * (i + cw_phase(brush)), 0);
            cw_fill(cr, "M0 -48 16 -48 26 -39 16 -30 0 -30 10 -39Z", CW_INK_GOLD);
            cairo_restore(cr);
        }
    }
    for (int x = -25; x <= 25; x += 50) {
        cw_enter(cr, x, 0, 0, 1);
        cw_part(cr, "O0 0 20 20", CW_INK_SILVER);
        cairo_rotate(cr, brush->frame * G_PI / 16);
        cw_stroke(cr, "M-12 0 12 0 M0 -12 0 12", CW_INK_IRON, 5);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

/* Its state says that it is on. */
void cw_art_replicator(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    CwInk steel = brush->scheme->steel;
    CwInk light = brush->state ? CW_INK_PINK : cw_tone(CW_INK_PINK, -3);
    cw_body(cr,
            "M-46 -46 46 -46 46 -30 36 -20 36 20 46 30 46 46 -46 46 -46 30 -36 20 -36 -20 "
            "-46 -30Z",
            steel);
    cw_part(cr, "R-25 -30 50 60 9", cw_tone(light, -3.5));
    cw_enter_clip(cr, "R-25 -30 50 60 9");
    for (int i = -2; i < 2; i++) {
        double y = 24 * (i + cw_phase(brush));
        cairo_move_to(cr, -15, y);
        cairo_line_to(cr, 0, y + 11);
        cairo_line_to(cr, 15, y);
    }
    cw_stroke(cr, NULL, light, 7);
    cairo_restore(cr);
}

void cw_art_teleporter(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_body(cr, "O0 0 45 45", brush->scheme->steel);
    cw_part(cr, "O0 0 34 34", cw_tone(CW_INK_VIOLET, -2.6));
    for (int arm = 0; arm < 3; arm++) {
        cw_enter(cr, 0, 0, 120 * arm + 15 * brush->frame, 1);
        cw_blend(cr, "M0 0 C-14 -8 -8 -32 16 -30 26 -24 30 -16 31 -12 14 -26 -2 -18 0 0Z",
                 CW_INK_VIOLET, CW_INK_SKY);
        cairo_restore(cr);
    }
    cw_glow(cr, 0, 0, 15, CW_INK_WHITE);
    cw_fill(cr, "O0 -40 3 3 O0 40 3 3 O-40 0 3 3 O40 0 3 3", CW_INK_SKY);
}

void cw_art_pot(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_rod(cr, "|M20 32 26 42", CW_INK_IRON, 8);
    cw_body(cr, "M-32 -12 32 -12 C56 16 32 40 0 40 -32 40 -56 16 -32 -12Z",
            cw_tone(CW_INK_IRON, 0.6));
    cw_part(cr, "O0 -14 38 11", CW_INK_SILVER);
    cw_fill(cr, "O0 -14 31 7", CW_INK_GREEN);
    for (int i = 0; i < 3; i++) {
        double age = fmod(cw_phase(brush) + i * 0.37, 1);
        cw_dot(cr, 17 * i - 17, -16 - 26 * age, 7 - 4 * age, cw_tone(CW_INK_GREEN, 1.5));
    }
}

void cw_art_bladder(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    double wobble = 2 * cw_wave(brush, 0);
    cw_ellipse(cr, 0, 0, 39 + wobble, 39 - wobble);
    cw_blend(cr, NULL, cw_fade(CW_INK_SKY, 0.15), cw_fade(CW_INK_VIOLET, 0.55));
    cw_ellipse(cr, 0, 0, 39 + wobble, 39 - wobble);
    cw_stroke(cr, NULL, CW_INK_SKY, 4);
    cw_stroke(cr, "M-27 -8 Q-23 -23 -8 -27", CW_INK_WHITE, 7);
    cw_stroke(cr, "M27 10 Q23 23 10 27", cw_fade(CW_INK_PINK, 0.9), 4);
}

void cw_art_bladder_spender(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_enter(cr, 0, -22, 0, 0.58);
    cw_art_bladder(brush);
    cairo_restore(cr);
    cw_part(cr, "M-24 -6 24 -6 14 12 -14 12Z", CW_INK_GOLD);
    cw_body(cr, "R-43 10 86 35 8", brush->scheme->steel);
    cw_fill(cr, "O-22 27 5 5 O0 27 5 5 O22 27 5 5", CW_INK_SKY);
}
