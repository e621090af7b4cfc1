#include "render/art/brush.h"

#include <stdlib.h>

enum { OUTLINE_WIDTH = 6 };

static int count_numbers(char command)
{
    switch (command) {
    case 'C':
        return 6;
    case 'R':
        return 5;
    case 'Q':
    case 'O':
        return 4;
    case 'Z':
        return 0;
    default:
        return 2;
    }
}

static void quadratic_to(cairo_t *cr, const double *n)
{
    double x = 0;
    double y = 0;
    cairo_get_current_point(cr, &x, &y);
    cairo_curve_to(cr, (x + 2 * n[0]) / 3, (y + 2 * n[1]) / 3, (n[2] + 2 * n[0]) / 3,
                   (n[3] + 2 * n[1]) / 3, n[2], n[3]);
}

static void add_command(cairo_t *cr, char command, const double *n)
{
    switch (command) {
    case 'M':
        cairo_move_to(cr, n[0], n[1]);
        break;
    case 'L':
        cairo_line_to(cr, n[0], n[1]);
        break;
    case 'Q':
        quadratic_to(cr, n);
        break;
    case 'C':
        cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case 'O':
        cw_ellipse(cr, n[0], n[1], n[2], n[3]);
        break;
    case 'R':
        cw_rounded(cr, n[0], n[1], n[2], n[3], n[4]);
        break;
    default:
        cairo_close_path(cr);
    }
}

static void add_commands(cairo_t *cr, const char *text)
{
    char command = 'M';
    while (*text) {
        if (g_ascii_isupper(*text))
            command = *text++;
        double numbers[6] = {};
        for (int i = 0; i < count_numbers(command); i++) {
            char *end = NULL;
            numbers[i] = (double)strtol(text, &end, 10);
            g_assert(end != text);
            text = end;
        }
        add_command(cr, command, numbers);
        if (command == 'M' || command == 'Z')
            command = 'L';
        while (*text == ' ')
            text++;
    }
}

void cw_path(cairo_t *cr, const char *outline)
{
    if (!outline)
        return;
    if (*outline == '|') {
        cairo_scale(cr, -1, 1);
        add_commands(cr, ++outline);
        cairo_scale(cr, -1, 1);
    }
    add_commands(cr, outline);
}

/* The digits are drawn, so that pictures are the same whatever fonts a machine has. */
void cw_number(cairo_t *cr, guint number)
{
    static const char *const DIGITS[] = {
        "O0 0 7 12",
        "M-4 -8 2 -12 2 12",
        "M-7 -7 C-5 -16 12 -13 5 -2 L-7 12 7 12",
        "M-6 -10 C4 -17 13 -3 -1 -1 14 0 6 18 -7 10",
        "M4 12 4 -12 -8 5 8 5",
        "M6 -12 -5 -12 -6 -2 C12 -7 11 18 -7 10",
        "M4 -12 Q-7 -8 -7 5 O0 5 7 7",
        "M-7 -12 7 -12 -2 12",
        "O0 -6 6 6 O0 6 7 6",
        "M-4 12 Q7 8 7 -5 O0 -5 7 7",
    };
    const double pitch = 18;
    g_autofree char *text = g_strdup_printf("%u", number);
    double middle = (strlen(text) - 1) / 2.0;
    for (int i = 0; text[i]; i++) {
        cw_enter(cr, (i - middle) * pitch, 0, 0, 1);
        cw_path(cr, DIGITS[text[i] - '0']);
        cairo_restore(cr);
    }
}

void cw_set_ink(cairo_t *cr, CwInk ink)
{
    cairo_set_source_rgba(cr, cw_ink_channel(ink, 2), cw_ink_channel(ink, 1),
                          cw_ink_channel(ink, 0), 1 - cw_ink_channel(ink, 3));
}

static void add_stop(cairo_pattern_t *gradient, double offset, CwInk ink)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, cw_ink_channel(ink, 2),
                                      cw_ink_channel(ink, 1), cw_ink_channel(ink, 0),
                                      1 - cw_ink_channel(ink, 3));
}

static void fill_with(cairo_t *cr, cairo_pattern_t *gradient, CwInk from, CwInk to)
{
    add_stop(gradient, 0, from);
    add_stop(gradient, 1, to);
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
    cairo_fill(cr);
}

static void stroke_and_keep(cairo_t *cr, CwInk ink, double width)
{
    cw_set_ink(cr, ink);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
}

void cw_fill(cairo_t *cr, const char *outline, CwInk ink)
{
    cw_path(cr, outline);
    cw_set_ink(cr, ink);
    cairo_fill(cr);
}

void cw_stroke(cairo_t *cr, const char *outline, CwInk ink, double width)
{
    cw_path(cr, outline);
    stroke_and_keep(cr, ink, width);
    cairo_new_path(cr);
}

void cw_dot(cairo_t *cr, double x, double y, double radius, CwInk ink)
{
    cw_ellipse(cr, x, y, radius, radius);
    cw_fill(cr, NULL, ink);
}

void cw_blend(cairo_t *cr, const char *outline, CwInk top, CwInk bottom)
{
    double left = 0;
    double right = 0;
    double from = 0;
    double to = 0;
    cw_path(cr, outline);
    cairo_path_extents(cr, &left, &from, &right, &to);
    fill_with(cr, cairo_pattern_create_linear(0, from, 0, to), top, bottom);
}

static CwInk outline_ink(CwInk ink)
{
    return cw_tone(ink, -4);
}

void cw_part(cairo_t *cr, const char *outline, CwInk ink)
{
    cw_path(cr, outline);
    stroke_and_keep(cr, outline_ink(ink), OUTLINE_WIDTH);
    cw_blend(cr, NULL, cw_tone(ink, 0.8), cw_tone(ink, -0.6));
}

/* Paints the crescent of a shape that is not covered when the shape is moved. */
static void paint_rim(cairo_t *cr, const cairo_path_t *shape, double dx, double dy, CwInk ink)
{
    cw_enter(cr, dx, dy, 0, 1);
    cairo_append_path(cr, shape);
    cairo_rectangle(cr, -CW_CELL_UNITS, -CW_CELL_UNITS, 2 * CW_CELL_UNITS, 2 * CW_CELL_UNITS);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cw_fill(cr, NULL, ink);
    cairo_restore(cr);
}

void cw_body(cairo_t *cr, const char *outline, CwInk ink)
{
    cw_path(cr, outline);
    cairo_path_t *shape = cairo_copy_path(cr);
    cw_part(cr, NULL, ink);
    cairo_append_path(cr, shape);
    cw_enter_clip(cr, NULL);
    paint_rim(cr, shape, -4, -7, cw_fade(cw_tone(ink, -2.4), 0.5));
    paint_rim(cr, shape, 2, 4, cw_fade(cw_tone(ink, 2.6), 0.7));
    cairo_restore(cr);
    cairo_path_destroy(shape);
}

void cw_rod(cairo_t *cr, const char *outline, CwInk ink, double width)
{
    cw_path(cr, outline);
    stroke_and_keep(cr, outline_ink(ink), width + OUTLINE_WIDTH);
    cw_stroke(cr, NULL, ink, width);
}

void cw_glow(cairo_t *cr, double x, double y, double radius, CwInk ink)
{
    cw_ellipse(cr, x, y, radius, radius);
    fill_with(cr, cairo_pattern_create_radial(x, y, radius * 0.3, x, y, radius), ink,
              cw_fade(ink, 0));
}

void cw_glint(cairo_t *cr, double x, double y, double radius, CwInk ink)
{
    if (radius < 1)
        return;
    cw_enter(cr, x, y, 0, radius / 20);
    cw_fill(cr, "M0 -20 Q2 -2 20 0 2 2 0 20 -2 2 -20 0 -2 -2 0 -20", ink);
    cairo_restore(cr);
}

void cw_enter(cairo_t *cr, double x, double y, double degrees, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, degrees * G_PI / 180);
    cairo_scale(cr, scale, scale);
}

void cw_enter_clip(cairo_t *cr, const char *outline)
{
    cairo_save(cr);
    cw_path(cr, outline);
    cairo_clip(cr);
}
