/* How large a picture is made, and how large it may be. */
#pragma once

#include "render/export.h"

/* The size that was asked for or, for 0, one that makes the cave about `width` pixels wide. */
int cw_export_choose_cell_size(const CwCave *cave, int cell_size, int width);

/* Refuses a cell size out of range, and a picture that is too large. */
gboolean cw_export_check_size(int cell_size, gint64 width, gint64 height, gint64 most_pixels,
                              GError **error);

/* The same for a picture of the cave's visible part. */
gboolean cw_export_check_cave(const CwCave *cave, int cell_size, gint64 most_pixels,
                              GError **error);
