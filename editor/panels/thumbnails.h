/* Small pictures of a context's caves. Only those that are asked for are drawn, on another thread,
 * and a cave keeps its old picture until the new one is ready.
 *
 * Signals:
 *   "ready" ()   there are new pictures
 */
#pragma once

#include "editor/model/context.h"

#include <cairo.h>

#define CW_TYPE_THUMBNAILS (cw_thumbnails_get_type())
G_DECLARE_FINAL_TYPE(CwThumbnails, cw_thumbnails, CW, THUMBNAILS, GObject)

/* The pictures fit in that many logical pixels. The context must outlive the result. */
CwThumbnails *cw_thumbnails_new(CwContext *context, int width, int height);

/* Starts on those of the caves from `first` to `last` whose pictures are out of date, unless it is
 * busy; ask again when it is ready. */
void cw_thumbnails_request(CwThumbnails *thumbnails, guint first, guint last, int scale);

/* Lent until the main loop runs again; NULL if the cave has had none yet. */
cairo_surface_t *cw_thumbnails_get(CwThumbnails *thumbnails, guint cave);
