#include "render/export/limits.h"

#include "render/tiles.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK(cw_export_error, cw_export_error)

int cw_export_choose_cell_size(const CwCave *cave, int cell_size, int width)
{
    if (cell_size != 0)
        return cell_size;
    CwBox box = cw_cave_get_visible_box(cave);
    int longest = MAX(cw_box_width(box), cw_box_height(box));
    /* A large cave may grow past the width rather than lose its detail at once. */
    return CLAMP(MAX(width / longest, MIN(width / 80, 3 * width / longest)), 1, width / 25);
}

gboolean cw_export_check_size(int cell_size, gint64 width, gint64 height, gint64 most_pixels,
                              GError **error)
{
    if (cell_size < 1 || cell_size > CW_MAX_TILE_SIZE) {
        g_set_error(error, CW_EXPORT_ERROR, CW_EXPORT_ERROR_LIMIT,
                    _("The size of a cell must be from 1 to %d pixels."), CW_MAX_TILE_SIZE);
        return FALSE;
    }
    if (MAX(width, height) > CW_MAX_PICTURE_SIDE || width * height > most_pixels) {
        g_set_error(error, CW_EXPORT_ERROR, CW_EXPORT_ERROR_LIMIT,
                    _("The picture would be %ld by %ld pixels, and the limit is %d a side and %ld "
                      "million in all. Choose a smaller cell size."),
                    (long)width, (long)height, CW_MAX_PICTURE_SIDE, (long)(most_pixels / 1000000));
        return FALSE;
    }
    return TRUE;
}

gboolean cw_export_check_cave(const CwCave *cave, int cell_size, gint64 most_pixels, GError **error)
{
    CwBox box = cw_cave_get_visible_box(cave);
    return cw_export_check_size(cell_size, (gint64)cw_box_width(box) * cell_size,
                                (gint64)cw_box_height(box) * cell_size, most_pixels, error);
}
