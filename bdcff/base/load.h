/* What a cave or a pack asks of memory and time, counted so that it is the same on any machine. */
#pragma once

#include "bdcff/bounds.h"

#include <glib.h>

typedef enum {
    CW_LOAD_BYTES,
    CW_LOAD_LINES,
    CW_LOAD_CAVES,
    CW_LOAD_CELLS,
    CW_LOAD_OBJECTS,
    CW_LOAD_REPLAYS,
    CW_LOAD_MOVES,
    CW_LOAD_SETTINGS,
    CW_LOAD_MISTAKES,
    CW_LOAD_FAULTS,
    CW_LOAD_DRAWING,
    CW_LOAD_PLAYING,
    CW_N_LOADS
} CwLoadKind;

typedef struct {
    guint64 of[CW_N_LOADS];
} CwLoad;

void cw_load_add(CwLoad *load, const CwLoad *more);

/* Fails with CW_BDCFF_ERROR_LIMIT, naming the limit, if one of bounds.h is passed. */
gboolean cw_load_check(const CwLoad *load, GError **error);
