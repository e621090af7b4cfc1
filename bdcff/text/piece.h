/* A file is kept as a list of pieces that alternate: what stands before the first cave, that cave,
 * what stands between it and the next, and so on, ending with what follows the last. Pieces never
 * change, so the packs of an editing session share all that an edit did not touch. */
#pragma once

#include "bdcff/text/scanner.h"

typedef struct {
    CwSpan text;
    GBytes *owner; /* holds the text, and perhaps the rest of the file */
    int n_lines;   /* that end in it */
    gboolean has_map_codes;
    gboolean closes_cave; /* its last line is [/cave] */
} CwPiece;

/* Takes the string over. */
CwPiece *cw_piece_new(GString *text);
CwPiece *cw_piece_new_from_span(CwSpan text);
CwPiece *cw_piece_ref(const CwPiece *piece);
void cw_piece_unref(CwPiece *piece);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwPiece, cw_piece_unref)

/* Whether a line that is put after the text would run on from its last one. */
gboolean cw_text_lacks_line_end(CwSpan text);

/* Lists of pieces own them. */
GPtrArray *cw_pieces_new(void);
GPtrArray *cw_pieces_copy(const GPtrArray *pieces);

/* Cuts a file up. NULL if it has more caves or lines than a pack may have. */
GPtrArray *cw_pieces_split(GBytes *bytes, GError **error);

GBytes *cw_pieces_join(const GPtrArray *pieces);

/* Puts a piece, which the list takes over, in the place of another. */
void cw_pieces_replace(GPtrArray *pieces, guint index, CwPiece *piece);

static inline guint cw_piece_index_of_cave(guint cave)
{
    return 2 * cave + 1;
}

static inline gboolean cw_piece_index_is_cave(guint index)
{
    return index % 2 == 1;
}
