#include "editor/play/review/marks.h"

#include "render/trail.h"
#include "sim/game/motion.h"

constexpr double FAINTEST = 0.45;
constexpr double FADING_PER_FRAME = 0.02;

/* Strokes the path over a dark edge, so that it shows on any cave. */
static void stroke_with_edge(cairo_t *cr, guint32 rgb, double alpha, double width)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.6 * alpha);
    cairo_set_line_width(cr, width + 2);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgba(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                          alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void draw_ring(cairo_t *cr, CwPoint cell, guint32 rgb, int cell_size)
{
    cairo_new_path(cr);
    cairo_arc(cr, (cell.x + 0.5) * cell_size, (cell.y + 0.5) * cell_size, cell_size * 0.75, 0,
              2 * G_PI);
    stroke_with_edge(cr, rgb, 1, MAX(cell_size / 8.0, 2));
}

void cw_draw_course(cairo_t *cr, const CwCourse *course, int cell_size)
{
    const CwPoint *points = (const CwPoint *)(void *)course->trail->data;
    cw_draw_trail(cr, points, course->trail->len, cell_size);
    if (course->strays)
        draw_ring(cr, points[course->trouble_frame], 0xffc233, cell_size);
    if (course->run.outcome == CW_OUTCOME_EXITED)
        return;
    if (course->run.death.cause != CW_DEATH_NONE)
        cw_draw_death_marker(cr, course->run.death.place, cell_size);
    else
        draw_ring(cr, course->run.player, 0xff5252, cell_size);
}

/* To the right of the middle, so that a way there and the way back do not hide each other. */
static void trace_arrow(cairo_t *cr, CwMotion motion, int cell_size)
{
    double dx = (motion.to.x - motion.from.x) * cell_size;
    double dy = (motion.to.y - motion.from.y) * cell_size;
    double x = (motion.to.x + 0.5) * cell_size - 0.1 * dx - 0.12 * dy;
    double y = (motion.to.y + 0.5) * cell_size - 0.1 * dy + 0.12 * dx;
    cairo_move_to(cr, x - 0.7 * dx, y - 0.7 * dy);
    cairo_line_to(cr, x, y);
    cairo_move_to(cr, x - 0.22 * dx + 0.16 * dy, y - 0.22 * dy - 0.16 * dx);
    cairo_line_to(cr, x, y);
    cairo_line_to(cr, x - 0.22 * dx - 0.16 * dy, y - 0.22 * dy + 0.16 * dx);
}

void cw_draw_forecast(cairo_t *cr, const GArray *steps, CwBox cells, int cell_size)
{
    for (guint i = 0; i < steps->len; i++) {
        const CwForecastStep *step = &g_array_index(steps, CwForecastStep, i);
        if (!cw_box_contains(cells, step->motion.to) && !cw_box_contains(cells, step->motion.from))
            continue;
        trace_arrow(cr, step->motion, cell_size);
        stroke_with_edge(cr, step->creature ? 0xff7ac8 : 0x8ce4ff,
                         MAX(1 - step->frame * FADING_PER_FRAME, FAINTEST),
                         MAX(cell_size / 14.0, 1.2));
    }
}
