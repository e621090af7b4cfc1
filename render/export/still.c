#include "render/export/still.h"

#include "render/export/limits.h"

#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

/* Cairo 1.16 loses some 500 bytes for each different picture that an SVG file refers to. A leak
 * checker sees only "libcairo" there, and suppressing that would hide every lost surface. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define WITH_KNOWN_LEAK(call) (__lsan_disable(), (call), __lsan_enable())
#else
#define WITH_KNOWN_LEAK(call) (call)
#endif

enum { STILL_WIDTH = 1280 };

static cairo_status_t append_bytes(void *contents, const guchar *data, guint length)
{
    g_byte_array_append(contents, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *finish(GByteArray *contents, cairo_status_t status, GError **error)
{
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(contents);
    g_byte_array_unref(contents);
    g_set_error(error, CW_EXPORT_ERROR, CW_EXPORT_ERROR_FAILED,
                _("The picture could not be made: %s"), cairo_status_to_string(status));
    return NULL;
}

GBytes *cw_export_take_image(cairo_surface_t *image, GError **error)
{
    GByteArray *contents = g_byte_array_new();
    cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, contents);
    cairo_surface_destroy(image);
    return finish(contents, status, error);
}

GBytes *cw_export_png(const CwSnapshot *snapshot, int cell_size, GError **error)
{
    cell_size = cw_export_choose_cell_size(snapshot->cave, cell_size, STILL_WIDTH);
    if (!cw_export_check_cave(snapshot->cave, cell_size, CW_MAX_PICTURE_PIXELS, error))
        return NULL;
    return cw_export_take_image(cw_snapshot_render(snapshot, cell_size), error);
}

GBytes *cw_export_svg(const CwSnapshot *snapshot, int cell_size, GError **error)
{
    CwBox box = cw_cave_get_visible_box(snapshot->cave);
    int cells = cw_box_width(box) * cw_box_height(box);
    if (cells > CW_MAX_SVG_CELLS) {
        g_set_error(error, CW_EXPORT_ERROR, CW_EXPORT_ERROR_LIMIT,
                    _("The cave has %d cells, and an SVG picture can have %d. Make a PNG instead."),
                    cells, CW_MAX_SVG_CELLS);
        return NULL;
    }
    cell_size = cw_export_choose_cell_size(snapshot->cave, cell_size, STILL_WIDTH);
    if (!cw_export_check_cave(snapshot->cave, cell_size,
                              (gint64)CW_MAX_PICTURE_SIDE * CW_MAX_PICTURE_SIDE, error))
        return NULL;

    GByteArray *contents = g_byte_array_new();
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        append_bytes, contents, cw_box_width(box) * cell_size, cw_box_height(box) * cell_size);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_t *cr = cairo_create(surface);
    WITH_KNOWN_LEAK(cw_snapshot_draw(snapshot, cr, cell_size));
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    cairo_status_t status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return finish(contents, status, error);
}
