#include "editor/widgets/badge.h"

#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

typedef enum { SIGN_NONE, SIGN_TICK, SIGN_CROSS, SIGN_BAR } Sign;

static const struct {
    const char *colour;
    double alpha;
    gboolean filled;
    Sign sign;
} looks[CW_N_STANDINGS] = {
    [CW_STANDING_NONE] = {"theme_fg_color", 0.12, TRUE, SIGN_NONE},
    [CW_STANDING_UNPROVEN] = {"theme_fg_color", 0.5, FALSE, SIGN_NONE},
    [CW_STANDING_BROKEN] = {"cw_broken_color", 1, TRUE, SIGN_CROSS},
    [CW_STANDING_IMPOSSIBLE] = {"cw_broken_color", 1, FALSE, SIGN_BAR},
    [CW_STANDING_SOLVED] = {"cw_proven_color", 1, FALSE, SIGN_TICK},
    [CW_STANDING_PROVEN] = {"cw_proven_color", 1, TRUE, SIGN_TICK},
};

static void trace_sign(cairo_t *cr, Sign sign)
{
    if (sign == SIGN_TICK) {
        cairo_move_to(cr, -0.42, 0.02);
        cairo_line_to(cr, -0.12, 0.33);
        cairo_line_to(cr, 0.42, -0.3);
    } else if (sign == SIGN_CROSS) {
        cairo_move_to(cr, -0.35, -0.35);
        cairo_line_to(cr, 0.35, 0.35);
        cairo_move_to(cr, 0.35, -0.35);
        cairo_line_to(cr, -0.35, 0.35);
    } else if (sign == SIGN_BAR) {
        cairo_move_to(cr, -0.4, 0);
        cairo_line_to(cr, 0.4, 0);
    }
}

void cw_badge_paint(CwStanding badge, cairo_t *cr, GtkWidget *widget, double x, double y,
                    double radius)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, radius, radius);
    cairo_set_line_width(cr, 0.24);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cw_cairo_set_theme_colour(cr, widget, looks[badge].colour, looks[badge].alpha);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, looks[badge].filled ? 1 : 0.88, 0, 2 * G_PI);
    if (looks[badge].filled) {
        cairo_fill(cr);
        cairo_set_source_rgb(cr, 1, 1, 1);
    }
    trace_sign(cr, looks[badge].sign);
    cairo_stroke(cr);
    cairo_restore(cr);
}

char *cw_badge_describe(CwStanding badge, int level)
{
    switch (badge) {
    case CW_STANDING_UNPROVEN:
        return g_strdup_printf(_("Level %d is unproven"), level);
    case CW_STANDING_BROKEN:
        return g_strdup_printf(_("Level %d is broken"), level);
    case CW_STANDING_IMPOSSIBLE:
        return g_strdup_printf(_("Level %d is impossible"), level);
    case CW_STANDING_SOLVED:
        return g_strdup_printf(_("Level %d can be won"), level);
    case CW_STANDING_PROVEN:
        return g_strdup_printf(_("Level %d is proven"), level);
    default:
        return g_strdup_printf(_("Level %d"), level);
    }
}

static gboolean draw_image(GtkWidget *image, cairo_t *cr)
{
    double radius = gtk_widget_get_allocated_width(image) / 2.0;
    cw_badge_paint(GPOINTER_TO_INT(g_object_get_data(G_OBJECT(image), "badge")), cr, image, radius,
                   radius, radius);
    return GDK_EVENT_PROPAGATE;
}

GtkWidget *cw_badge_image_new(int size)
{
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "width-request", size, "height-request", size,
                                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect(image, "draw", G_CALLBACK(draw_image), NULL);
    return image;
}

void cw_badge_image_set(GtkWidget *image, CwStanding badge)
{
    g_object_set_data(G_OBJECT(image), "badge", GINT_TO_POINTER(badge));
    gtk_widget_queue_draw(image);
}
