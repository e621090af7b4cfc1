/* A pack while it is being changed, and the changes to a whole file that some edits need first. */
#pragma once

#include "bdcff/text/sheet.h"
#include "bdcff/write/code-book.h"

typedef struct {
    const CwPack *pack; /* as it was */
    GPtrArray *pieces;
    CwCodeBook *book;
} CwRevision;

typedef gboolean (*CwReviseFunc)(CwRevision *revision, gconstpointer data, GError **error);

/* The pack that a function makes of the pieces. If codes of one character run out, the file is
 * given codes of two and the function is run again. */
CwPack *cw_pack_revise(const CwPack *pack, CwReviseFunc revise, gconstpointer data, GError **error);

/* The pack with other lines for one cave. Takes the piece over. */
CwPack *cw_pack_with_cave(const CwPack *pack, guint cave, CwPiece *piece, GError **error);
CwPack *cw_pack_with_cave_sheet(const CwPack *pack, guint cave, CwSheet *sheet, GError **error);

static inline CwSheet *cw_pack_open_cave(const CwPack *pack, guint cave)
{
    return cw_sheet_new(cw_pack_get_cave(pack, cave)->source->piece, pack->header->line_end);
}

/* Sets a key of [game], or of [BDCFF] for Version; NULL removes it. */
void cw_pieces_set_key(GPtrArray *pieces, const CwKey *key, const char *value,
                       const char *line_end);

/* Changes `*piece`, the lines of a cave that was read under the header `from`, so that they mean
 * that cave under `to`. With `portable`, the map reads the same in and out of any dialect. */
gboolean cw_piece_adopt(CwPiece **piece, const CwCave *cave, const CwHeader *from,
                        const CwHeader *to, CwCodeBook *book, gboolean portable, GError **error);

/* The pack whose pieces are these, which it takes over, with each cave adopted from `original`. */
CwPack *cw_pack_assemble_adopting(GPtrArray *pieces, const CwPack *original, gboolean portable,
                                  GError **error);

/* The same caves in a file of version 0.5, in which an intermission can have any size. */
CwPack *cw_pack_upgrade(const CwPack *pack, GError **error);
