#include "editor/play/screen/panels.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

/* The slider is at least this many frames long, so that the start of a run does not race. */
enum { SHORTEST_SPAN = 120, MARK_ROOM = 10 };

static const GdkRGBA mark_colours[] = {
    [CW_MARK_DIAMOND] = {0.20, 0.67, 0.93, 1},
    [CW_MARK_EXIT_OPENS] = {0.96, 0.68, 0.10, 1},
    [CW_MARK_DEATH] = {0.90, 0.22, 0.24, 1},
    [CW_MARK_WIN] = {0.18, 0.74, 0.42, 1},
};

static CwTimeline *timeline_of(gpointer scrubber)
{
    return cw_playtest_get_view(cw_panel_get_playtest(scrubber))->timeline;
}

static void update(GtkWidget *scrubber)
{
    CwTimeline *timeline = timeline_of(scrubber);
    int length = cw_timeline_get_length(timeline);
    gtk_range_set_range(GTK_RANGE(scrubber), 0, MAX(length, SHORTEST_SPAN));
    gtk_range_set_fill_level(GTK_RANGE(scrubber), length);
    gtk_range_set_value(GTK_RANGE(scrubber), cw_timeline_get_frame(timeline));
    gtk_widget_queue_draw(scrubber);
}

static gboolean on_change_value(GtkRange *scrubber, GtkScrollType, double value)
{
    if (timeline_of(scrubber))
        cw_playtest_seek(cw_panel_get_playtest(scrubber), (int)(value + 0.5));
    return GDK_EVENT_STOP;
}

/* Each kind has a shape of its own, as colours alone do not tell everyone apart. */
static void draw_mark(cairo_t *cr, CwMarkKind kind, double x, double y)
{
    gdk_cairo_set_source_rgba(cr, &mark_colours[kind]);
    cairo_set_line_width(cr, 2);
    if (kind == CW_MARK_DEATH) {
        cairo_move_to(cr, x - 4, y - 4);
        cairo_line_to(cr, x + 4, y + 4);
        cairo_move_to(cr, x + 4, y - 4);
        cairo_line_to(cr, x - 4, y + 4);
        cairo_stroke(cr);
    } else if (kind == CW_MARK_EXIT_OPENS) {
        cairo_rectangle(cr, x - 4, y - 4.5, 8, 9);
        cairo_stroke(cr);
    } else if (kind == CW_MARK_WIN) {
        cairo_arc(cr, x, y, 5, 0, 2 * G_PI);
        cairo_fill(cr);
    } else {
        cairo_move_to(cr, x, y - 4.5);
        cairo_line_to(cr, x + 3.5, y);
        cairo_line_to(cr, x, y + 4.5);
        cairo_line_to(cr, x - 3.5, y);
        cairo_fill(cr);
    }
}

static gboolean draw_marks(GtkWidget *scrubber, cairo_t *cr)
{
    CwTimeline *timeline = timeline_of(scrubber);
    if (!timeline)
        return GDK_EVENT_PROPAGATE;

    GdkRectangle trough;
    gtk_range_get_range_rect(GTK_RANGE(scrubber), &trough);
    double span = gtk_adjustment_get_upper(gtk_range_get_adjustment(GTK_RANGE(scrubber)));
    const GArray *marks = cw_timeline_get_marks(timeline);
    int last_x = -1;
    for (guint i = 0; i < marks->len; i++) {
        const CwMark *mark = &g_array_index(marks, CwMark, i);
        int x = trough.x + (int)(trough.width * (double)mark->frame / span);
        if (x != last_x || mark->kind != CW_MARK_DIAMOND)
            draw_mark(cr, mark->kind, x, MAX(trough.y - MARK_ROOM, 6));
        last_x = x;
    }
    return GDK_EVENT_PROPAGATE;
}

GtkWidget *cw_scrubber_new(CwPlaytest *playtest)
{
    GtkWidget *scrubber = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, SHORTEST_SPAN, 1);
    g_object_set(scrubber, "draw-value", FALSE, "can-focus", FALSE, "show-fill-level", TRUE,
                 "hexpand", TRUE, NULL);
    cw_widget_set_accessible_name(scrubber, _("Timeline"));
    cw_panel_follow(scrubber, playtest, update);
    g_signal_connect(scrubber, "change-value", G_CALLBACK(on_change_value), NULL);
    g_signal_connect_after(scrubber, "draw", G_CALLBACK(draw_marks), NULL);
    return scrubber;
}
