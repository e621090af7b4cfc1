#include "editor/panels/cave-card.h"

#include "editor/widgets/badge.h"
#include "editor/widgets/helpers.h"
#include "render/shapes.h"

#include <glib/gi18n-lib.h>

enum { INSET = 4, NAME_TOP = 72, BADGE_MIDDLE = 96, BADGE_RADIUS = 5, BADGE_PITCH = 13, ICON = 12 };

static void draw_frame(const CwCard *card, GtkWidget *widget, cairo_t *cr)
{
    cw_rounded(cr, 1, 1, CW_CARD_WIDTH - 2, CW_CARD_HEIGHT - 2, 6);
    cw_cairo_set_theme_colour(cr, widget, "cw_accent_color", 0.22);
    cairo_fill_preserve(cr);
    cw_cairo_set_theme_colour(cr, widget, "cw_accent_color", card->shown ? 1 : 0.3);
    cairo_set_line_width(cr, card->shown && gtk_widget_has_focus(widget) ? 2 : 1);
    cairo_stroke(cr);
}

static void draw_picture(const CwCard *card, GtkWidget *widget, cairo_t *cr)
{
    double width = CW_CARD_PICTURE_WIDTH;
    double height = CW_CARD_PICTURE_HEIGHT;
    cw_cairo_set_theme_colour(cr, widget, "theme_fg_color", 0.1);
    if (card->picture) {
        double scale = 1;
        cairo_surface_get_device_scale(card->picture, &scale, &scale);
        width = cairo_image_surface_get_width(card->picture) / scale;
        height = cairo_image_surface_get_height(card->picture) / scale;
    }
    int x = INSET + (int)(CW_CARD_PICTURE_WIDTH - width) / 2;
    int y = INSET + (int)(CW_CARD_PICTURE_HEIGHT - height) / 2;
    if (card->picture)
        cairo_set_source_surface(cr, card->picture, x, y);
    cw_rounded(cr, x, y, width, height, MIN(3, MIN(width, height) / 2));
    cairo_fill(cr);
}

static void draw_name(const CwCard *card, GtkWidget *widget, cairo_t *cr)
{
    g_autofree char *markup = g_markup_printf_escaped("<span alpha='60%%'>%u</span>  %s",
                                                      card->index + 1, card->cave->texts.name);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    pango_layout_set_markup(layout, markup, -1);
    pango_layout_set_width(layout, (CW_CARD_PICTURE_WIDTH - 2) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    gtk_render_layout(gtk_widget_get_style_context(widget), cr, INSET + 1, NAME_TOP, layout);
}

/* Icons stand in a row from the right; `place` counts them. */
static void draw_icon(GtkWidget *widget, cairo_t *cr, const char *name, const char *colour,
                      int place)
{
    cairo_surface_t *icon = gtk_icon_theme_load_surface(gtk_icon_theme_get_default(), name, ICON,
                                                        gtk_widget_get_scale_factor(widget), NULL,
                                                        GTK_ICON_LOOKUP_FORCE_SIZE, NULL);
    if (!icon)
        return;
    int top = BADGE_MIDDLE - ICON / 2;
    cw_cairo_set_theme_colour(cr, widget, colour, 1);
    cairo_mask_surface(cr, icon, CW_CARD_WIDTH - INSET - (place + 1) * (ICON + 2), top);
    cairo_surface_destroy(icon);
}

void cw_card_draw(const CwCard *card, GtkWidget *widget, cairo_t *cr)
{
    if (card->selected)
        draw_frame(card, widget, cr);
    draw_picture(card, widget, cr);
    draw_name(card, widget, cr);
    for (int i = 0; i < card->n_levels; i++)
        cw_badge_paint(card->badges[i], cr, widget, INSET + 1 + BADGE_RADIUS + i * BADGE_PITCH,
                       BADGE_MIDDLE, BADGE_RADIUS);
    if (card->has_problems)
        draw_icon(widget, cr, "dialog-warning-symbolic", "cw_warning_color", 0);
    if (!card->cave->settings->selectable)
        draw_icon(widget, cr, "changes-prevent-symbolic", "insensitive_fg_color",
                  card->has_problems);
}

char *cw_card_describe(const CwCard *card)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Cave %u: %s"), card->index + 1, card->cave->texts.name);
    for (int i = 0; i < card->n_levels; i++) {
        g_autofree char *state = cw_badge_describe(card->badges[i], i + 1);
        if (card->badges[i] != CW_STANDING_NONE)
            g_string_append_printf(text, "\n%s", state);
    }
    if (card->has_problems)
        g_string_append_printf(text, "\n%s", _("It has problems"));
    if (!card->cave->settings->selectable)
        g_string_append_printf(text, "\n%s", _("A game cannot start here"));
    return g_string_free(text, FALSE);
}
