/* The contact sheet of a pack. */
#include "render/art/brush.h"
#include "render/art/text.h"
#include "render/export/limits.h"
#include "render/export/still.h"

/* A cave's slot and its surroundings, in cells of a classic cave. */
enum { SLOT_COLUMNS = 40, SLOT_ROWS = 22, GAP = 2, CAPTION_ROWS = 3, TITLE_ROWS = 5 };

typedef struct {
    int unit; /* pixels in such a cell */
    int across;
    gint64 width;
    gint64 height;
} Layout;

static Layout lay_out(guint count, int unit)
{
    int across = MAX(1, (int)ceil(sqrt(count * 0.8)));
    gint64 down = (count + across - 1) / across;
    return (Layout){unit, across, (gint64)unit * (GAP + across * (SLOT_COLUMNS + GAP)),
                    unit * (TITLE_ROWS + down * (SLOT_ROWS + CAPTION_ROWS + 1))};
}

static int choose_unit(guint count)
{
    const gint64 comfortable_pixels = 32000000;
    int unit = 12;
    for (; unit > 1; unit--) {
        Layout layout = lay_out(count, unit);
        if (layout.width * layout.height <= comfortable_pixels)
            break;
    }
    return unit;
}

static void draw_line(cairo_t *cr, const char *text, double y, double height, int width)
{
    g_autoptr(PangoLayout) layout = cw_text_layout_new(cr, text, height, width, 1);
    cw_set_ink(cr, CW_INK_CREAM);
    cairo_move_to(cr, 0, y);
    pango_cairo_show_layout(cr, layout);
}

static void draw_slot(cairo_t *cr, const CwSnapshot *snapshot, guint number, int unit)
{
    int width = SLOT_COLUMNS * unit;
    int height = SLOT_ROWS * unit;
    cairo_surface_t *picture = cw_snapshot_render_to_fit(snapshot, width, height);
    int left = (width - cairo_image_surface_get_width(picture)) / 2;
    int top = (height - cairo_image_surface_get_height(picture)) / 2;
    cairo_set_source_surface(cr, picture, left, top);
    cairo_paint(cr);
    cairo_surface_destroy(picture);

    g_autofree char *caption = g_strdup_printf("%u  %s", number, snapshot->cave->texts.name);
    draw_line(cr, caption, height + 0.6 * unit, 1.4 * unit, width);
}

GBytes *cw_export_sheet(const CwPack *pack, int level, gint32 seed, int cell_size, GError **error)
{
    guint count = cw_pack_count_caves(pack);
    Layout layout = lay_out(count, cell_size != 0 ? cell_size : choose_unit(count));
    int unit = layout.unit;
    if (!cw_export_check_size(unit, layout.width, layout.height, CW_MAX_PICTURE_PIXELS, error))
        return NULL;

    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)layout.width, (int)layout.height);
    cairo_t *cr = cairo_create(image);
    cw_set_ink(cr, CW_INK_NIGHT);
    cairo_paint(cr);
    draw_line(cr, cw_pack_get_texts(pack)->name, 1.2 * unit, 2.2 * unit, (int)layout.width);
    for (guint i = 0; i < count; i++) {
        int left = unit * (GAP + (int)i % layout.across * (SLOT_COLUMNS + GAP));
        int top = unit * (TITLE_ROWS + (int)i / layout.across * (SLOT_ROWS + CAPTION_ROWS + 1));
        cw_enter(cr, left, top, 0, 1);
        draw_slot(cr, &(CwSnapshot){cw_pack_get_cave(pack, i), level, seed, CW_LOOK_PLAY}, i + 1,
                  unit);
        cairo_restore(cr);
    }
    cairo_destroy(cr);
    return cw_export_take_image(image, error);
}
