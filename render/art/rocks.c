#include "render/art/art.h"

/* A stone's outline, the flat face that catches the light, and the facets in shade. */
static const struct {
    const char *outline;
    const char *face;
    const char *shade;
    const char *crack;
} STONES[] = {
    {"M-45 0 -38 -26 Q-35 -32 -29 -35 L-8 -44 Q-2 -46 4 -44 L27 -36 Q33 -33 36 -27 L45 -2 Q46 4 44 "
     "10 L36 32 Q33 38 27 40 L2 45 -24 42 Q-31 40 -34 34 L-44 10Z",
     "M-36 -6 -30 -27 -3 -38 22 -31 17 -10 -8 2Z", "M50 -8 24 12 -12 23 -48 8 -40 60 60 60Z",
     "M10 -4 16 4 12 12 M16 4 25 3"},
    {"M-45 12 -43 -14 Q-42 -20 -38 -24 L-22 -41 Q-18 -45 -11 -45 L18 -43 Q24 -42 28 -37 L43 -15 45 "
     "16 Q44 23 40 27 L24 42 Q20 45 13 45 L-20 44 Q-26 43 -30 38 L-43 19Z",
     "M-36 -15 -16 -38 18 -36 22 -20 0 -3 -26 0Z", "M48 -22 28 6 4 23 -46 16 -40 60 60 60Z",
     "M-20 9 -11 13 -9 21"},
    {"M-44 -16 Q-43 -23 -38 -28 L-20 -41 10 -45 Q17 -45 21 -41 L40 -23 Q44 -19 44 -12 L44 18 Q43 "
     "25 39 30 L28 41 Q24 45 17 45 L-16 44 -37 30 Q-42 26 -43 19Z",
     "M-37 -16 -18 -35 12 -39 28 -24 10 -8 -20 3Z", "M50 -12 22 17 -18 23 -48 10 -40 60 60 60Z",
     "M30 -12 22 -4 24 5 M22 -4 13 0"},
    {"M-46 4 -36 -28 Q-34 -34 -28 -37 L-12 -44 22 -42 Q29 -41 32 -35 L44 -8 42 22 Q41 28 36 32 L16 "
     "44 Q10 46 4 46 L-26 39 Q-32 37 -35 32Z",
     "M-37 -2 -28 -29 -10 -38 24 -35 14 -12 -12 -2Z", "M48 -14 26 12 -2 22 -44 24 -40 60 60 60Z",
     "M-6 6 2 10 9 6 M2 10 1 18"},
};

static void draw_stone(const CwBrush *brush, CwInk ink)
{
    cairo_t *cr = brush->cr;
    const char *outline = STONES[brush->variant].outline;
    cw_body(cr, outline, cw_tone(ink, -0.3));
    cw_enter_clip(cr, outline);
    cw_fill(cr, STONES[brush->variant].shade, cw_fade(cw_tone(ink, -2.6), 0.45));
    cw_blend(cr, STONES[brush->variant].face, cw_tone(ink, 1.5), cw_tone(ink, 0.4));
    cw_stroke(cr, STONES[brush->variant].crack, cw_tone(ink, -1.7), 2.5);
    cairo_restore(cr);
}

void cw_art_boulder(const CwBrush *brush)
{
    draw_stone(brush, brush->scheme->rock);
}

static void draw_winged(const CwBrush *brush, CwArt *thing, double y)
{
    cw_part(brush->cr, "|M20 4 Q22 -26 47 -34 49 -20 43 -13 47 -6 38 0 38 10 20 4Z", CW_INK_CREAM);
    cw_enter(brush->cr, 0, y, 0, 0.8);
    thing(brush);
    cairo_restore(brush->cr);
}

void cw_art_flying_boulder(const CwBrush *brush)
{
    draw_winged(brush, cw_art_boulder, 6);
}

/* Dark, and bound with iron. */
void cw_art_mega_boulder(const CwBrush *brush)
{
    draw_stone(brush, cw_tone(brush->scheme->rock, -1.7));
    cw_rod(brush->cr, "M-40 0 Q0 16 40 0 M0 -40 Q10 0 0 41", CW_INK_IRON, 9);
    cw_fill(brush->cr, "O-28 4 3 3 O28 4 3 3 O3 -24 3 3 O3 29 3 3", CW_INK_SILVER);
    cw_part(brush->cr, "O5 8 8 8", CW_INK_GOLD);
}

/* Pumice. */
void cw_art_light_boulder(const CwBrush *brush)
{
    CwInk ink = cw_tone(brush->scheme->rock, 1.6);
    cw_body(brush->cr, "O0 4 41 40", ink);
    cw_blend(brush->cr, "O-16 -14 8 7 O14 -18 5 5 O20 6 9 8 O-4 8 5 5 O-22 14 5 5 O2 27 6 5",
             cw_tone(ink, -1.6), cw_tone(ink, -2.4));
}

void cw_art_chasing_boulder(const CwBrush *brush)
{
    draw_stone(brush, brush->scheme->rock);
    cw_part(brush->cr, "|M7 -2 29 -14 Q30 6 18 6 8 6 7 -2Z", CW_INK_ORANGE);
    cw_fill(brush->cr, "|O17 -1 4 5", CW_INK_NIGHT);
    cw_stroke(brush->cr, "M-16 25 -8 19 0 25 8 19 16 25", CW_INK_NIGHT, 4);
}

void cw_art_box(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_body(cr, "R-44 -44 88 88 7", CW_INK_WOOD);
    cw_part(cr, "R-28 -29 56 56 1", cw_tone(CW_INK_WOOD, -1.3));
    cw_stroke(cr, "|M10 -28 10 26", cw_tone(CW_INK_WOOD, -2.6), 2);
    cw_part(cr, "M-29 18 19 -30 29 -30 29 -20 -19 28 -29 28Z", CW_INK_WOOD);
    cw_fill(cr, "|O36 -36 3 3 O36 34 3 3", cw_tone(CW_INK_WOOD, -3));
}

void cw_art_nitro(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    cw_part(cr, "R-11 -45 22 14 3", CW_INK_SILVER);
    cw_body(cr, "M-30 -34 30 -34 Q48 5 30 44 L-30 44 Q-48 5 -30 -34Z", CW_INK_RED);
    cw_stroke(cr, "M-33 -22 33 -22 M-33 33 33 33", cw_tone(CW_INK_RED, -2.6), 4);
    cw_part(cr, "M0 -15 22 24 -22 24Z", CW_INK_GOLD);
    cw_stroke(cr, "M0 -1 0 10 M0 18 0 19", CW_INK_NIGHT, 5);
}

static void draw_gem(const CwBrush *brush, CwInk gem)
{
    static const struct {
        const char *outline;
        double tone;
    } FACETS[] = {
        {"M-43 -11 -24 -35 -19 -11Z", 1.3}, {"M-24 -35 0 -35 -19 -11Z", 2.6},
        {"M0 -35 19 -11 -19 -11Z", 1.5},    {"M0 -35 24 -35 19 -11Z", 0.7},
        {"M24 -35 43 -11 19 -11Z", -0.3},   {"M19 -11 43 -11 0 43Z", -1.5},
        {"M-19 -11 19 -11 0 43Z", 0.4},     {"M-43 -11 -19 -11 0 43Z", -0.5},
    };
    const char *outline = "M-43 -11 -24 -35 24 -35 43 -11 0 43Z";
    cw_stroke(brush->cr, outline, cw_tone(gem, -3.4), 7);
    cw_fill(brush->cr, outline, gem);
    for (gsize i = 0; i < G_N_ELEMENTS(FACETS); i++) {
        double shimmer = 0.25 * cw_wave(brush, i / -8.0);
        cw_fill(brush->cr, FACETS[i].outline, cw_tone(gem, FACETS[i].tone + shimmer));
    }
    cw_blend(brush->cr, "M-19 -11 19 -11 0 43Z", cw_fade(CW_INK_WHITE, 0),
             cw_fade(CW_INK_WHITE, 0.6));
    cw_stroke(brush->cr, "M-41 -11 41 -11", cw_fade(CW_INK_WHITE, 0.55), 2);
}

/* Its state says that it catches the light in this cycle. */
void cw_art_diamond(const CwBrush *brush)
{
    cw_glow(brush->cr, 0, 0, 52, cw_fade(brush->scheme->gem, 0.5));
    draw_gem(brush, brush->scheme->gem);
    double flare = brush->state ? sin((brush->frame + 0.5) * G_PI / 8) : 0;
    cw_glint(brush->cr, -20, -24, 11 + 15 * flare, CW_INK_WHITE);
}

void cw_art_flying_diamond(const CwBrush *brush)
{
    draw_winged(brush, cw_art_diamond, 8);
}

void cw_art_trapped_diamond(const CwBrush *brush)
{
    cw_enter(brush->cr, 0, 2, 0, 0.85);
    draw_gem(brush, brush->scheme->gem);
    cairo_restore(brush->cr);
    cw_rod(brush->cr, "|M14 -40 14 40 M40 -40 40 40", CW_INK_SILVER, 4);
    cw_part(brush->cr, "R-46 -46 92 9 3 R-46 37 92 9 3", CW_INK_IRON);
}

void cw_art_nut(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    CwInk cap = cw_tone(CW_INK_WOOD, -1.6);
    cw_rod(cr, "M0 -30 Q0 -40 8 -42", cap, 6);
    cw_body(cr, "M-33 -8 33 -8 Q36 32 0 45 -36 32 -33 -8Z", 0xe3a552);
    cw_body(cr, "M-41 -2 Q-42 -33 0 -33 42 -33 41 -2 0 8 -41 -2Z", cap);
    cw_stroke(cr, "M-26 -18 -18 -8 -9 -20 0 -7 9 -20 18 -8 26 -18", cw_tone(cap, -1.5), 3);
    cw_stroke(cr, "M-21 12 Q-19 22 -12 28", cw_fade(CW_INK_WHITE, 0.6), 5);
}
