/* Explosions, and the things that come out of them. */
#include "render/art/art.h"

static void trace_puffs(cairo_t *cr, double distance, double radius, double turn)
{
    for (int i = 0; i < 7; i++) {
        double angle = turn + i * 2 * G_PI / 7;
        double size = radius * (0.8 + 0.3 * cw_noise(i, 5));
        cw_ellipse(cr, distance * cos(angle), distance * sin(angle), size, size);
    }
}

/* A flash, a fireball, and then a ring of smoke that thins out. */
void cw_art_blast(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    CwInk fire = brush->style;
    double age = brush->progress;
    double turn = brush->variant + age;
    double distance = 12 + 24 * age;
    double radius = age < 0.55 ? 14 + 16 * age : 38 - 30 * age;
    cw_glow(cr, 0, 0, 54, cw_fade(fire, 1.1 - age));
    trace_puffs(cr, distance, radius, turn);
    cw_fill(cr, NULL, cw_tone(fire, -0.4 - 2 * age * age));
    trace_puffs(cr, distance * 0.85, radius * 0.72, turn);
    cw_fill(cr, NULL, cw_tone(fire, 1.6 - 2 * age * age));
    if (age < 0.7) {
        cw_glow(cr, 0, 0, 30, 0xfffbe0);
        cw_glint(cr, 0, 0, 62 - 60 * age, CW_INK_WHITE);
    }
}

/* The thing grows out of a light, in a ring of sparks. */
static void draw_birth(const CwBrush *brush, CwArt *thing, CwInk light)
{
    cairo_t *cr = brush->cr;
    double age = brush->progress;
    CwBrush plain = {cr, brush->scheme};
    cw_glow(cr, 0, 0, 54, cw_fade(light, 1.2 - 0.8 * age));
    cw_enter(cr, 0, 0, 0, 0.2 + 0.7 * age);
    cw_enter_clip(cr, "R-52 -52 104 104 10");
    thing(&plain);
    cairo_restore(cr);
    cairo_restore(cr);
    cw_glow(cr, 0, 0, 32, cw_fade(CW_INK_WHITE, 1.1 - age));
    for (int i = 0; i < 6; i++) {
        double angle = i * G_PI / 3 + age;
        double distance = 24 + 17 * age;
        cw_glint(cr, distance * cos(angle), distance * sin(angle), 18 - 10 * age, CW_INK_WHITE);
    }
}

void cw_art_player_birth(const CwBrush *brush)
{
    draw_birth(brush, cw_art_player, CW_INK_GOLD);
}

void cw_art_diamond_birth(const CwBrush *brush)
{
    draw_birth(brush, cw_art_diamond, brush->scheme->gem);
}

void cw_art_boulder_birth(const CwBrush *brush)
{
    draw_birth(brush, cw_art_boulder, CW_INK_WOOD);
}

void cw_art_steel_birth(const CwBrush *brush)
{
    draw_birth(brush, cw_art_steel, CW_INK_BLUE);
}

void cw_art_clock_birth(const CwBrush *brush)
{
    draw_birth(brush, cw_art_clock, CW_INK_RED);
}

/* The two halves of the shell fall away from a light. */
void cw_art_nut_crack(const CwBrush *brush)
{
    cairo_t *cr = brush->cr;
    double age = brush->progress;
    cw_glow(cr, 0, 0, 20 + 28 * age, brush->scheme->gem);
    cw_glint(cr, 0, 0, 12 + 24 * age, CW_INK_WHITE);
    for (int side = -1; side <= 1; side += 2) {
        cw_enter(cr, side * 20 * age, 10 * age, side * 24 * age, 1 - 0.4 * age);
        cw_enter_clip(cr, side < 0 ? "M-60 -60 0 -60 -6 -14 6 2 -5 18 0 60 -60 60Z"
                                   : "M60 -60 0 -60 -6 -14 6 2 -5 18 0 60 60 60Z");
        cw_art_nut(brush);
        cairo_restore(cr);
        cairo_restore(cr);
    }
}
