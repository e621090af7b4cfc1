#include "render/art/art.h"

/* A stone's outline, the flat face that catches the light, and the facets in shade. */
static const struct {
    const char *outline;
    const char *face;
    const char *shade;
    const char *pits;
} STONES[] = {
    {"M-44 -4 Q-43 -16 -33 -31 -27 -39 -8 -43 6 -46 22 -38 34 -32 41 -14 46 -2 43 14 39 30 26 39 "
     "14 46 -6 45 -24 44 -34 32 -45 18 -44 -4Z",
     "M-33 -8 -25 -28 -3 -36 18 -29 20 -10 -6 4Z", "M50 -14 24 14 -12 25 -48 14 -40 60 60 60Z",
     "O12 10 5 4 O24 -2 3 3 O-20 13 3 2"},
    {"M-44 6 Q-46 -12 -38 -24 -28 -40 -14 -43 2 -45 18 -42 30 -38 39 -22 45 -10 44 8 42 24 32 35 "
     "20 46 0 45 -18 45 -30 36 -42 26 -44 6Z",
     "M-34 -14 -16 -35 14 -34 22 -20 2 -4 -24 0Z", "M48 -22 29 6 4 24 -46 20 -40 60 60 60Z",
     "O-12 12 5 4 O20 -4 4 3 O2 12 2 2"},
    {"M-43 -10 Q-40 -26 -28 -36 -16 -45 2 -44 16 -44 30 -33 42 -22 44 -4 45 14 37 28 28 43 8 45 "
     "-12 46 -27 38 -40 28 -44 12 -45 2 -43 -10Z",
     "M-34 -6 -27 -27 0 -37 24 -25 10 -8 -14 5Z", "M50 -4 21 18 -18 24 -48 6 -40 60 60 60Z",
     "O20 0 5 4 O6 11 3 2 O-14 -16 3 2"},
    {"M-45 0 Q-44 -18 -35 -29 -24 -42 -4 -44 14 -45 27 -36 40 -26 43 -10 46 8 40 22 33 38 18 43 "
     "2 47 -16 43 -32 38 -39 24 -45 12 -45 0Z",
     "M-35 -4 -27 -26 -6 -36 20 -31 14 -12 -12 -2Z", "M48 -18 27 12 -4 22 -44 26 -40 60 60 60Z",
     "O-18 11 4 3 O10 4 5 4 O25 -12 2 2"},
};

static void draw_stone(const CwBrush *brush, CwInk ink)
{
    cairo_t *cr = brush->cr;
    const char *outline = STONES[brush->variant].outline;
    cw_body(cr, outline, cw_tone(ink, -0.3));
    cw_enter_clip(cr, outline);
    cw_fill(cr, STONES[brush->variant].shade, cw_fade(cw_tone(ink, -2.6), 0.36));
    cw_blend(cr, STONES[brush->variant].face, cw_tone(ink, 1.5), cw_tone(ink, 0.4));
    cw_fill(cr, STONES[brush->variant].pits, cw_tone(ink, -1.3));
    cairo_restore(cr);
}

void cw_art_boulder(const CwBrush *brush)
{
    draw_stone(brush, brush->scheme->rock);
}

#define WINGS "|M20 4 Q22 -26 47 -34 49 -20 43 -13 47 -6 38 0 38 10 20 4Z"

void cw_art_flying_boulder(const CwBrush *brush)
{
    cw_part(brush->cr, WINGS, CW_INK_CREAM);
    cw_enter(brush->cr, 0, 6, 0, 0.8);
    cw_art_boulder(brush);
    cairo_restore(brush->cr);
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
    cw_part(brush->cr, WINGS, CW_INK_CREAM);
    cw_enter(brush->cr, 0, 8, 0, 0.8);
    cw_art_diamond(brush);
    cairo_restore(brush->cr);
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
