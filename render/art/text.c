#include "render/art/text.h"

PangoLayout *cw_text_layout_new(cairo_t *cr, const char *text, double height, int width, int lines)
{
    const glong most_letters = 2000;
    PangoLayout *layout = pango_cairo_create_layout(cr);

    /* Unhinted metrics keep a text's line breaks the same at every zoom. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
    cairo_font_options_destroy(options);

    PangoFontDescription *font = pango_font_description_from_string("Sans Bold");
    pango_font_description_set_absolute_size(font, height * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), most_letters));
    pango_layout_set_text(layout, start, -1);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_height(layout, (int)((lines + 0.2) * 1.2 * height * PANGO_SCALE));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    return layout;
}
