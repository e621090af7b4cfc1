/* What a cave's props mean for the proofs: other ways through, and another way to win. */
#pragma once

#include "bdcff/cave.h"

/* Whether the checks know what each of the props can do. `props` may be NULL. */
gboolean cw_props_are_known(const CwProps *props);

/* Whether the cave has a chalice with a home. */
gboolean cw_props_offer_win(const CwProps *props);

/* Marks each gate that something can open: a wire, a part that can be plugged in, or a key. With a
 * `sphere`, which marks the cells of `grid` that players can get to, a key counts only if it can
 * come from there. The result has a place for each prop; free it with g_free(). */
guint8 *cw_props_find_opening_gates(const CwProps *props, const CwGrid *grid, const guint8 *sphere);

/* For each cell, the cells that links lead to from its four sides, or CW_NO_INDEX. */
typedef struct {
    gint32 to[4];
} CwJumps;

/* NULL if there are no links. Free it with g_free(). */
CwJumps *cw_props_find_jumps(const CwProps *props, const CwGrid *grid);
