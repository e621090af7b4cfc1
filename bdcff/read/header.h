/* All that a file says outside its caves: the pack's attributes, its map codes, and the defaults
 * that its caves start from. It never changes once it is read. */
#pragma once

#include "bdcff/base/load.h"
#include "bdcff/read/draft.h"
#include "bdcff/read/map-codes.h"
#include "bdcff/text/piece.h"

/* What a cave's meaning depends on besides the map codes; compared as memory. */
typedef struct {
    CwDraft drafts[2];  /* for caves and for intermissions */
    gint32 old_version; /* 0.32, in which intermissions are padded */
    gint32 faulty;
} CwDefaults;

typedef struct {
    CwPackTexts texts;
    CwPackSettings settings;
    CwDefaults defaults;
    CwMapCodes codes;
    GStringChunk *strings;
    CwFaults faults; /* these point into the pieces, which must outlive the header */
    CwLoad load;
    const char *line_end;
} CwHeader;

CwHeader *cw_header_read(const GPtrArray *pieces);
CwHeader *cw_header_ref(CwHeader *header);
void cw_header_unref(CwHeader *header);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwHeader, cw_header_unref)

/* Whether the header is read from this piece of the list. */
static inline gboolean cw_header_reads(const GPtrArray *pieces, guint index)
{
    return !cw_piece_index_is_cave(index) || ((CwPiece *)pieces->pdata[index])->has_map_codes;
}
