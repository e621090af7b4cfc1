/* The inside of a pack, for the code that reads and edits one. */
#pragma once

#include "bdcff/pack.h"
#include "bdcff/read/cave-reader.h"

struct CwPack {
    GPtrArray *pieces;
    CwHeader *header;
    GPtrArray *caves;
    guint64 playing_work;
    int *first_lines;    /* of each piece, from 1 */
    gboolean ends_in_cr; /* the file has CR wherever the pieces have LF */
};

/* The pack that these pieces mean; it takes the list over. What `previous`, if given, has read of
 * the same pieces is used again wherever it still holds, and its line ends stay. Fails if the pack
 * is past a limit. */
CwPack *cw_pack_assemble(GPtrArray *pieces, const CwPack *previous, GError **error);
