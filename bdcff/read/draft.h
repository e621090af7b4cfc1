/* A cave's settings while its lines are being applied, and the order in which they count. */
#pragma once

#include "bdcff/read/keys.h"

/* Plain data without padding, so that two can be compared as memory. */
typedef struct {
    CwSettings settings[CW_N_LEVELS];
    gint32 dialect; /* of Boulder Caves */
    gint32 size_given;
    gint32 timing_given;
    gint32 line_shift_given;
    gint32 ends_given;
} CwDraft;

/* The defaults that [game] gives to its caves or to its intermissions. `entries` are CwEntry. */
void cw_draft_read_defaults(CwDraft *draft, const GArray *entries, gboolean intermission,
                            CwFaults *faults);

/* Applies a cave's own lines. `map_size` is 0 by 0 if it has no map. */
void cw_draft_read_cave(CwDraft *draft, const GArray *entries, CwPoint map_size, CwFaults *faults);

/* Gives all levels a size and a visible part, which is put in order and cut to the grid. */
void cw_draft_set_size(CwDraft *draft, int width, int height, CwBox visible);

/* Fills attributes from a line's words. `settings` is a CwPackSettings for a key of the pack, and
 * otherwise CW_N_LEVELS of CwSettings. */
void cw_entry_read_values(const CwEntry *entry, gpointer settings, int area, CwFaults *faults);
