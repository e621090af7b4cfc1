#include "render/vector.h"

#include "render/cells/casting.h"

static void draw_alone(cairo_t *cr, const CwScheme *scheme, CwSprite sprite, double size)
{
    cairo_rectangle(cr, 0, 0, size, size);
    cw_enter_clip(cr, NULL);
    cw_sprite_draw(sprite, cr, scheme, size);
    cairo_restore(cr);
}

static CwSprite cast_element(CwElement element, CwLook look, guint tick)
{
    return cw_scene_cast_alone(&(CwScene){.look = look, .tick = tick}, cw_element_plain(element));
}

void cw_draw_element(cairo_t *cr, const CwScheme *scheme, CwElement element, CwLook look,
                     guint tick, double size)
{
    CwSprite sprite = cast_element(element, look, tick);
    sprite.grounded = TRUE;
    draw_alone(cr, scheme, sprite, size);
}

void cw_draw_bare_element(cairo_t *cr, const CwScheme *scheme, CwElement element, CwLook look,
                          guint tick, double size)
{
    CwSprite sprite = cast_element(element, look, tick);
    sprite.grounded = (cw_picture_table[sprite.subject].flags & CW_PICTURE_EARTH) != 0;
    draw_alone(cr, scheme, sprite, size);
}

/* Each sprite is recorded once, so that an SVG file defines it once and refers to it after that. */
typedef struct {
    cairo_t *cr;
    const CwScheme *scheme;
    GHashTable *recordings;
} Stamps;

/* Stamps overlap by so many units, or viewers would show hairlines between them. A hollow has to
 * hide the soft edge of the earth under it too. */
static int get_bleed(CwSprite sprite)
{
    return sprite.subject == CW_SPRITE_HOLLOW ? 6 : 1;
}

static void stamp(CwSprite sprite, int x, int y, gpointer data)
{
    const Stamps *stamps = data;
    int bleed = get_bleed(sprite);
    gpointer key = GUINT_TO_POINTER(sprite.key);
    cairo_surface_t *recording = g_hash_table_lookup(stamps->recordings, key);
    if (!recording) {
        cairo_rectangle_t extents = {0, 0, CW_CELL_UNITS + 2 * bleed, CW_CELL_UNITS + 2 * bleed};
        recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
        cairo_t *cr = cairo_create(recording);
        cairo_translate(cr, bleed, bleed);
        cw_sprite_draw(sprite, cr, stamps->scheme, CW_CELL_UNITS);
        cairo_destroy(cr);
        g_hash_table_insert(stamps->recordings, key, recording);
    }
    cairo_set_source_surface(stamps->cr, recording, x * CW_CELL_UNITS / 2.0 - bleed,
                             y * CW_CELL_UNITS / 2.0 - bleed);
    cairo_paint(stamps->cr);
}

void cw_draw_scene(cairo_t *cr, const CwScheme *scheme, const CwScene *scene, CwBox box,
                   double cell_size)
{
    g_autoptr(GHashTable) recordings =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    cairo_rectangle_t area = {box.left * CW_CELL_UNITS, box.top * CW_CELL_UNITS,
                              cw_box_width(box) * CW_CELL_UNITS,
                              cw_box_height(box) * CW_CELL_UNITS};
    cw_enter(cr, 0, 0, 0, cell_size / CW_CELL_UNITS);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_clip(cr);
    cw_set_ink(cr, scheme->space);
    cairo_paint(cr);
    cw_scene_cast(scene, box, stamp, &(Stamps){cr, scheme, recordings});
    cw_scene_draw_flash(scene, cr, area);
    cairo_restore(cr);
}
