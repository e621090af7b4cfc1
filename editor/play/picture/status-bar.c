#include "editor/play/picture/status-bar.h"

#include "render/vector.h"

#define PLAIN "#eef1f6"
#define FAINT "#8d96a8"
#define GOOD "#7ce8a0"
#define GOLD "#ffd166"
#define ALARM "#ff6b6b"

enum { ALARM_SECONDS = 10 };

/* Items are laid from both ends towards the middle. */
typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    CwScheme scheme;
    double height;
    double left;
    double right;
} Strip;

typedef enum { FROM_LEFT, FROM_RIGHT } End;

static double take_room(Strip *strip, End end, double width)
{
    if (end == FROM_RIGHT)
        return strip->right -= width;
    strip->left += width;
    return strip->left - width;
}

static void add_gap(Strip *strip, End end)
{
    take_room(strip, end, strip->height * 0.55);
}

static void add_icon(Strip *strip, End end, CwElement element)
{
    double size = strip->height * 0.68;
    double x = take_room(strip, end, size * 1.2);
    cairo_save(strip->cr);
    cairo_translate(strip->cr, x, (strip->height - size) / 2);
    cw_draw_bare_element(strip->cr, &strip->scheme, element, CW_LOOK_PLAY, 0, size);
    cairo_restore(strip->cr);
}

static void show_layout(Strip *strip, double x)
{
    int height;
    pango_layout_get_pixel_size(strip->layout, NULL, &height);
    cairo_move_to(strip->cr, x, (strip->height - height) / 2);
    pango_cairo_show_layout(strip->cr, strip->layout);
}

/* A number, and after it something in smaller letters. */
static void add_text(Strip *strip, End end, const char *colour, const char *text, const char *note)
{
    g_autofree char *markup =
        g_markup_printf_escaped("<span color='%s' font_features='tnum'>%s</span>"
                                "<span color='" FAINT "' size='smaller' weight='normal'>%s</span>",
                                colour, text, note);
    int width;
    pango_layout_set_markup(strip->layout, markup, -1);
    pango_layout_get_pixel_size(strip->layout, &width, NULL);
    show_layout(strip, take_room(strip, end, width));
}

static void add_count(Strip *strip, End end, CwElement icon, const char *colour, int count)
{
    g_autofree char *text = g_strdup_printf("%d", count);
    if (end == FROM_LEFT)
        add_icon(strip, end, icon);
    add_text(strip, end, colour, text, "");
    if (end == FROM_RIGHT)
        add_icon(strip, end, icon);
    add_gap(strip, end);
}

static void add_diamonds(Strip *strip, const CwStatusBar *bar)
{
    const CwVariables *variables = cw_state_get_variables(bar->state);
    g_autofree char *count =
        bar->shows_quota && variables->diamonds_needed > 0
            ? g_strdup_printf("%d/%d", variables->diamonds, variables->diamonds_needed)
            : g_strdup_printf("%d", variables->diamonds);
    g_autofree char *worth = g_strdup_printf(" ×%d", variables->diamond_worth);
    add_icon(strip, FROM_LEFT, CW_ELEMENT_DIAMOND);
    add_text(strip, FROM_LEFT, bar->shows_quota && variables->exit_open ? GOOD : PLAIN, count,
             worth);
    add_gap(strip, FROM_LEFT);
}

static void add_belongings(Strip *strip, const CwVariables *variables)
{
    const struct {
        CwElement icon;
        int count;
    } belongings[] = {
        {CW_ELEMENT_KEY_1, variables->keys[0]},     {CW_ELEMENT_KEY_2, variables->keys[1]},
        {CW_ELEMENT_KEY_3, variables->keys[2]},     {CW_ELEMENT_SKELETON, variables->skeletons},
        {CW_ELEMENT_HAMMER, variables->has_hammer}, {CW_ELEMENT_SWEET, variables->has_sweet},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(belongings); i++) {
        if (belongings[i].count == 1)
            add_icon(strip, FROM_LEFT, belongings[i].icon);
        else if (belongings[i].count > 1)
            add_count(strip, FROM_LEFT, belongings[i].icon, PLAIN, belongings[i].count);
    }
}

static void add_clock(Strip *strip, const CwStatusBar *bar)
{
    const CwSettings *settings = cw_state_get_settings(bar->state);
    gboolean running_out = bar->clock < ALARM_SECONDS && !settings->clock_counts_up &&
                           cw_state_get_variables(bar->state)->status != CW_STATUS_EXITED;
    if (!settings->no_time_limit || settings->clock_counts_up)
        add_count(strip, FROM_RIGHT, CW_ELEMENT_CLOCK, running_out ? ALARM : PLAIN, bar->clock);
}

/* In the middle of the bar, as far as the items leave room there. */
static void add_title(Strip *strip, const CwStatusBar *bar, int width)
{
    g_autofree char *markup = g_markup_printf_escaped(
        "<span color='%s'>%s</span>  <span color='" FAINT "' weight='normal'>%s</span>",
        bar->introduces ? PLAIN : FAINT, bar->title, bar->caption);
    int room = (int)(strip->right - strip->left);
    if (room < 2 * strip->height)
        return;
    int text_width;
    pango_layout_set_markup(strip->layout, markup, -1);
    pango_layout_set_width(strip->layout, room * PANGO_SCALE);
    pango_layout_set_ellipsize(strip->layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_get_pixel_size(strip->layout, &text_width, NULL);
    show_layout(strip, CLAMP((width - text_width) / 2.0, strip->left, strip->right - text_width));
}

static PangoLayout *new_layout(cairo_t *cr, int height)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    pango_font_description_set_absolute_size(font, height * 0.42 * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    return layout;
}

void cw_status_bar_draw(const CwStatusBar *bar, cairo_t *cr, int width, int height)
{
    const CwVariables *variables = cw_state_get_variables(bar->state);
    g_autoptr(PangoLayout) layout = new_layout(cr, height);
    Strip strip = {cr,     layout, cw_scheme_from_settings(cw_state_get_settings(bar->state)),
                   height, 0,      width};

    cairo_set_source_rgb(cr, 0.055, 0.063, 0.09);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);

    g_autofree char *score = g_strdup_printf("%06" G_GINT64_FORMAT, bar->score);
    add_gap(&strip, FROM_LEFT);
    add_gap(&strip, FROM_RIGHT);
    add_text(&strip, FROM_RIGHT, GOLD, score, "");
    add_gap(&strip, FROM_RIGHT);
    if (bar->lives > 0)
        add_count(&strip, FROM_LEFT, CW_ELEMENT_PLAYER, PLAIN, bar->lives);
    if (!bar->introduces) {
        add_diamonds(&strip, bar);
        add_belongings(&strip, variables);
        add_clock(&strip, bar);
    }
    add_title(&strip, bar, width);
}
