/* Pictures as files. A `cell_size` is in pixels; 0 chooses one that suits the cave. A picture past
 * a limit is refused before any work is done. Any thread may call these. */
#pragma once

#include "bdcff/pack.h"
#include "render/snapshot.h"

#include <gio/gio.h>

enum {
    CW_MAX_PICTURE_SIDE = 32000,       /* pixels */
    CW_MAX_PICTURE_PIXELS = 128000000, /* of a PNG */
    CW_MAX_SVG_CELLS = 256 * 256,      /* visible ones */
    CW_MAX_GIF_PIXELS = 4096 * 4096,   /* in one frame */
    CW_MAX_GIF_FRAMES = 100000,        /* of the replay */
    CW_MAX_GIF_MEGAPIXELS = 40000,     /* in all its frames together */
};

#define CW_EXPORT_ERROR (cw_export_error_quark())
GQuark cw_export_error_quark(void);

typedef enum { CW_EXPORT_ERROR_LIMIT, CW_EXPORT_ERROR_FAILED } CwExportError;

/* The file's contents, which the caller owns, or NULL. */
GBytes *cw_export_png(const CwSnapshot *snapshot, int cell_size, GError **error);
GBytes *cw_export_svg(const CwSnapshot *snapshot, int cell_size, GError **error);

/* A PNG of all of a pack's caves on one level, with their numbers and names. `cell_size` is that of
 * a cave 40 cells wide; others are scaled to take the same room. */
GBytes *cw_export_sheet(const CwPack *pack, int level, gint32 seed, int cell_size, GError **error);

/* Writes the replay as a looping GIF at the cave's own speed. If that fails or is cancelled,
 * `path` is left as it was. `cancellable` may be NULL. */
gboolean cw_export_gif(const CwCave *cave, const CwReplay *replay, int cell_size, const char *path,
                       GCancellable *cancellable, GError **error);
