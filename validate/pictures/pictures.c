#include "validate/pictures/pictures.h"

#include "config.h"

#include "bdcff/file.h"
#include "render/export.h"
#include "validate/pictures/html.h"

static gboolean write_picture(const CwPictureRequest *request, const char *path, GError **error)
{
    int size = request->cell_size;
    if (request->kind == CW_PICTURE_GIF)
        return cw_export_gif(request->cave, request->replay, size, path, NULL, error);

    const CwSnapshot snapshot = {request->cave, request->level, request->seed, CW_LOOK_PLAY,
                                 request->replay};
    g_autoptr(GBytes) contents = NULL;
    if (request->kind == CW_PICTURE_SHEET)
        contents = cw_export_sheet(request->pack, request->level, request->seed, size, error);
    else if (request->kind == CW_PICTURE_SVG)
        contents = cw_export_svg(&snapshot, size, error);
    else
        contents = cw_export_png(&snapshot, size, error);
    return contents != NULL && cw_file_replace(path, contents, error);
}

[[gnu::visibility("default")]]
const CwPictures cw_pictures = {CW_VERSION, write_picture, &cw_html_report};
