#include "render/trail.h"

#include "render/art/brush.h"

#include <stdlib.h>

/* The trail is stroked in this many stretches, each of one colour. */
enum { N_STRETCHES = 32 };

static gboolean is_jump(CwPoint from, CwPoint to)
{
    return abs(to.x - from.x) > 1 || abs(to.y - from.y) > 1;
}

/* From yellow through orange to pink, which no cave's ground is bright enough to match. */
static CwInk trail_ink(double along)
{
    return cw_ink_from_lch((CwLch){0.92 - 0.17 * along, 0.18, 1.8 - 2.2 * along});
}

static GArray *drop_waits(const CwPoint *points, gsize count)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    for (gsize i = 0; i < count; i++)
        if (i == 0 || !cw_point_equal(points[i], points[i - 1]))
            g_array_append_val(steps, points[i]);
    return steps;
}

/* Adds the steps that end at points `from` to `to`, but for those that a later step covers: however
 * long a run is, no more is drawn than fits in the cave. */
static void trace_steps(cairo_t *cr, const CwPoint *points, const gboolean *covered, gsize from,
                        gsize to)
{
    for (gsize i = from; i < to; i++) {
        CwPoint a = points[i - 1];
        CwPoint b = points[i];
        if (covered[i])
            continue;
        if (is_jump(a, b)) {
            cw_ellipse(cr, a.x, a.y, 0.25, 0.25);
            cw_ellipse(cr, b.x, b.y, 0.25, 0.25);
            continue;
        }
        if (i == from || covered[i - 1] || is_jump(points[i - 2], a))
            cairo_move_to(cr, a.x, a.y);
        cairo_line_to(cr, b.x, b.y);
    }
}

static gboolean *find_covered_steps(const CwPoint *points, gsize count)
{
    gboolean *covered = g_new0(gboolean, count);
    g_autofree gint64 *keys = g_new(gint64, count);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (gsize i = count - 1; i > 0; i--) {
        gint64 a = points[i - 1].y * CW_MAX_SIDE + points[i - 1].x;
        gint64 b = points[i].y * CW_MAX_SIDE + points[i].x;
        keys[i] = MIN(a, b) * (CW_MAX_SIDE * CW_MAX_SIDE + 7) + MAX(a, b);
        covered[i] = !g_hash_table_add(seen, &keys[i]);
    }
    return covered;
}

static void draw_end(cairo_t *cr, CwPoint place, CwInk ink)
{
    cw_dot(cr, place.x, place.y, 0.24, CW_INK_NIGHT);
    cw_dot(cr, place.x, place.y, 0.17, ink);
}

void cw_draw_trail(cairo_t *cr, const CwPoint *points, gsize count, double cell_size)
{
    if (count == 0)
        return;
    g_autoptr(GArray) steps = drop_waits(points, count);
    const CwPoint *way = (const CwPoint *)steps->data;
    g_autofree gboolean *covered = find_covered_steps(way, steps->len);
    gsize moves = steps->len - 1;
    double width = fmax(0.14, 1.2 / cell_size);

    cw_enter(cr, cell_size / 2, cell_size / 2, 0, cell_size);
    cairo_new_path(cr);
    trace_steps(cr, way, covered, 1, steps->len);
    cw_stroke(cr, NULL, cw_fade(CW_INK_NIGHT, 0.75), width * 1.9);
    for (gsize i = 0; i < N_STRETCHES; i++) {
        trace_steps(cr, way, covered, 1 + moves * i / N_STRETCHES,
                    1 + moves * (i + 1) / N_STRETCHES);
        cw_stroke(cr, NULL, trail_ink((double)i / N_STRETCHES), width);
    }
    draw_end(cr, way[0], trail_ink(0));
    draw_end(cr, way[moves], trail_ink(1));
    cairo_restore(cr);
}

void cw_draw_death_marker(cairo_t *cr, CwPoint place, double cell_size)
{
    cw_enter(cr, (place.x + 0.5) * cell_size, (place.y + 0.5) * cell_size, 0,
             cell_size / CW_CELL_UNITS);
    cairo_new_path(cr);
    cw_glow(cr, 0, 0, 100, cw_fade(CW_INK_RED, 0.55));
    cw_rod(cr, "O0 0 66 66", CW_INK_RED, 11);
    cw_rod(cr, "|M-22 -22 22 22", CW_INK_WHITE, 13);
    cairo_restore(cr);
}
