/* Writes the lines of a cave's [objects]. */
#pragma once

#include "bdcff/write/settings.h"

/* Replaces `removed` of the objects `old`, which were read from the piece, from `position` on. To
 * add objects at the end, `old` may be NULL. */
void cw_piece_splice_objects(CwPiece **piece, const char *line_end, const GArray *old,
                             guint position, guint removed, const CwObject *objects, guint count);

/* The tag after which objects are drawn on these levels. Free it with g_free(). */
char *cw_format_level_tag(guint levels);
