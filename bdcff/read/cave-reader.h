/* From a cave's lines to the cave. */
#pragma once

#include "bdcff/read/header.h"

struct CwCaveSource {
    CwPiece *piece;
    GStringChunk *strings;
    CwFaults faults;
    CwLoad load;
    CwCodeSet used_codes;
};

/* Never fails: what cannot be read is among the faults. Reading stops once the load is past a
 * limit, and such a cave must not be handed out. */
CwCave *cw_cave_read(const CwPiece *piece, const CwHeader *header);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwCave, cw_cave_unref)

/* The levels that a Level tag selects, as in CwObject. `faults` may be NULL. */
guint cw_read_level_tag(const CwLine *line, CwFaults *faults);
