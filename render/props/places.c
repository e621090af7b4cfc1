/* Rooms, links and all that is written over a cave. */
#include "render/art/text.h"
#include "render/props/layer.h"

enum {
    LEGIBLE_FROM = 9, /* pixels in a cell */
    TEXT_WIDTH = 11 * CW_CELL_UNITS,
    TEXT_LINES = 10,
    PADDING = 16,
};

static CwSpot top_left(CwBox box)
{
    return (CwSpot){box.left * CW_CELL_UNITS, box.top * CW_CELL_UNITS};
}

static CwSpot bottom_right(CwBox box)
{
    return (CwSpot){(box.right + 1) * CW_CELL_UNITS, (box.bottom + 1) * CW_CELL_UNITS};
}

static CwInk room_ink(const CwRoom *room)
{
    return cw_prop_ink(room->colour, CW_INK_SKY);
}

/* Words on a rounded card that fits them. */
typedef struct {
    PangoLayout *layout;
    PangoRectangle text;
    double width;
    double height;
} Card;

static Card make_card(cairo_t *cr, const char *text, double height, int width, int lines)
{
    Card card = {cw_text_layout_new(cr, text, height, width, lines)};
    pango_layout_get_pixel_extents(card.layout, NULL, &card.text);
    card.width = card.text.width + 2 * PADDING;
    card.height = card.text.height + PADDING;
    return card;
}

static void draw_and_free_card(cairo_t *cr, const Card *card, CwSpot corner, CwInk rim)
{
    cw_rounded(cr, corner.x, corner.y, card->width, card->height, PADDING);
    cw_fill(cr, NULL, cw_fade(CW_INK_NIGHT, 0.82));
    cw_rounded(cr, corner.x, corner.y, card->width, card->height, PADDING);
    cw_stroke(cr, NULL, rim, 4);
    cw_set_ink(cr, CW_INK_CREAM);
    cairo_move_to(cr, corner.x + PADDING - card->text.x, corner.y + PADDING / 2.0);
    pango_cairo_show_layout(cr, card->layout);
    cairo_new_path(cr);
    g_object_unref(card->layout);
}

void cw_prop_layer_draw_rooms(const CwPropLayer *layer)
{
    const CwProps *props = layer->scene->props;
    gboolean playing = layer->scene->look == CW_LOOK_PLAY;
    for (guint i = 0; i < props->rooms->len; i++) {
        const CwRoom *room = cw_props_room(props, (int)i);
        CwSpot from = top_left(room->box);
        CwSpot to = bottom_right(room->box);
        if (!cw_prop_layer_shows(layer, from, to, 0) || (playing && room->colour == CW_NO_COLOUR))
            continue;
        cw_rounded(layer->cr, from.x + 7, from.y + 7, to.x - from.x - 14, to.y - from.y - 14, 14);
        cw_stroke(layer->cr, NULL, cw_fade(room_ink(room), 0.85), 10);
        if (!playing && layer->cell_pixels >= LEGIBLE_FROM) {
            Card card = make_card(layer->cr, room->name, 42, (int)MAX(to.x - from.x - 70, 60), 1);
            draw_and_free_card(layer->cr, &card, (CwSpot){from.x + 18, from.y + 18},
                               room_ink(room));
        }
    }
}

/* Just inside a side, and a little off its middle, so that a link and its way back lie apart. */
static CwSpot find_doorstep(CwBox box, CwDirection side, CwDirection travel)
{
    CwSpot from = top_left(box);
    CwSpot to = bottom_right(box);
    CwPoint out = cw_direction_step(side);
    CwPoint aside = cw_direction_step(cw_direction_clockwise(travel));
    return (CwSpot){(from.x + to.x + out.x * (to.x - from.x - CW_CELL_UNITS)) / 2 + 28 * aside.x,
                    (from.y + to.y + out.y * (to.y - from.y - CW_CELL_UNITS)) / 2 + 28 * aside.y};
}

void cw_prop_layer_draw_links(const CwPropLayer *layer)
{
    cairo_t *cr = layer->cr;
    const CwProps *props = layer->scene->props;
    for (guint i = 0; i < props->links->len; i++) {
        const CwLink *link = cw_props_link(props, (int)i);
        const CwRoom *room = cw_props_room(props, link->from);
        CwSpot a = find_doorstep(room->box, link->side, link->side);
        CwSpot b = find_doorstep(cw_props_room(props, link->to)->box,
                                 cw_direction_opposite(link->side), link->side);
        double swing = fmin(hypot(b.x - a.x, b.y - a.y) / 3, 300);
        if (!cw_prop_layer_shows(layer, a, b, swing + CW_CELL_UNITS))
            continue;
        CwPoint way = cw_direction_step(link->side);
        cairo_move_to(cr, a.x, a.y);
        cairo_curve_to(cr, a.x + swing * way.x, a.y + swing * way.y, b.x - swing * way.x,
                       b.y - swing * way.y, b.x, b.y);
        cw_rod(cr, NULL, room_ink(room), 5);
        cw_ellipse(cr, a.x, a.y, 13, 13);
        cw_part(cr, NULL, room_ink(room));
        cw_enter(cr, b.x, b.y, cw_degrees(link->side), 1);
        cw_part(cr, "M0 -26 22 12 0 4 -22 12Z", room_ink(room));
        cairo_restore(cr);
    }
}

/* The card goes above the sign or, where there is no room, below it. */
static void draw_sign_text(const CwPropLayer *layer, const char *text, CwSpot sign)
{
    const CwProps *props = layer->scene->props;
    int room = cw_props_find_room_at(
        props, (CwPoint){(int)sign.x / CW_CELL_UNITS, (int)sign.y / CW_CELL_UNITS});
    CwBox bounds = room == CW_NO_INDEX ? layer->scene->bounds : cw_props_room(props, room)->box;
    CwSpot from = top_left(bounds);
    CwSpot to = bottom_right(bounds);
    int width = (int)CLAMP(to.x - from.x - 3 * PADDING, CW_CELL_UNITS, TEXT_WIDTH);
    Card card = make_card(layer->cr, text, 44, width, TEXT_LINES);
    CwSpot corner = {sign.x - card.width / 2, sign.y - 54 - card.height};
    corner.x = fmax(from.x + 6, fmin(corner.x, to.x - 6 - card.width));
    if (corner.y < from.y)
        corner.y = sign.y + 54;
    draw_and_free_card(layer->cr, &card, corner, CW_INK_WOOD);
}

void cw_prop_layer_draw_texts(const CwPropLayer *layer)
{
    const CwProps *props = layer->scene->props;
    for (guint i = 0; layer->cell_pixels >= LEGIBLE_FROM && i < props->props->len; i++) {
        const char *text = cw_props_prop(props, (int)i)->text;
        CwSpot centre = layer->centres[i];
        if (text && *text && cw_prop_layer_shows(layer, centre, centre, TEXT_WIDTH + CW_CELL_UNITS))
            draw_sign_text(layer, text, centre);
    }
}
