/* Which caves and levels of a run of packs are to be worked on: --cave, --level and --shard. */
#pragma once

#include "bdcff/pack.h"

typedef struct {
    guint first;
    guint last;
} CwRange;

typedef struct {
    GArray *caves; /* CwRange of numbers from 1, or NULL for all */
    guint levels;  /* bit 0 is level 1 */
    guint shard;   /* from 0 */
    guint shards;

    /* What cw_selection_take() has met so far. */
    guint dealt;
    guint most_caves;
    guint known_levels;
} CwSelection;

#define CW_SELECTION_ALL ((CwSelection){.levels = CW_ALL_LEVELS, .shards = 1})

void cw_selection_clear(CwSelection *selection);

/* Each reads the value of its option: a list such as "1,4-6", or "2/3". */
gboolean cw_selection_parse_caves(CwSelection *selection, const char *text, GError **error);
gboolean cw_selection_parse_levels(CwSelection *selection, const char *text, GError **error);
gboolean cw_selection_parse_shard(CwSelection *selection, const char *text, GError **error);

/* The indices, as guint, of the pack's selected caves; the caller owns them. Caves are dealt to the
 * shards in turn, so call it once for each pack, in order. */
GArray *cw_selection_take(CwSelection *selection, const CwPack *pack);

/* After the last pack: fails if a cave or a level was asked for that none of them has. */
gboolean cw_selection_check_met(const CwSelection *selection, GError **error);

/* The levels that the pack's caves have. */
guint cw_pack_get_levels(const CwPack *pack);
