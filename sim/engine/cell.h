/* The 32 bits of a cell in a running cave: its element, the traits that hot rules ask for, and what
 * the scan knows about it. A write reads the old cell anyway, so one test of these bits tells
 * whether anything beyond the store is needed. */
#pragma once

#include "sim/state.h"

typedef guint32 CwCell;

enum {
    CELL_ELEMENT = CW_CELL_ELEMENT,

    /* The moved mark is never taken off in the frame that set it; it expires. It counts only in a
     * frame of its own parity and, if it was set ahead of the scan, only until the scan has passed.
     * The cell's visit in the next frame wipes it. */
    CELL_MARK_EVEN = 1 << 9,
    CELL_MARK_ODD = 1 << 10,
    CELL_MARK_AHEAD = 1 << 11,
    CELL_MARKS = CELL_MARK_EVEN | CELL_MARK_ODD | CELL_MARK_AHEAD,

    CELL_ACTIVE = 1 << 12, /* it has a rule, and is awake */
    CELL_ASLEEP = 1 << 13, /* it has a rule, which would do nothing */
    CELL_CAGED = 1 << 14,  /* a sleeping fly: its facing is stored as of frame 0 */
    CELL_NOTED = 1 << 15,  /* the steps after the scan look for this element */

    /* One bit for each direction in which a sleeper has looked to see this cell. */
    CELL_FIRST_WATCHER = 1 << 16,
    CELL_WATCHERS = 0xff << 16,

    /* Traits of the plain form, whether or not the cell is marked. */
    CELL_OPEN = 1 << 24,
    CELL_TWIN = 1 << 25,
    CELL_AMOEBA_FOOD = 1 << 26,
    CELL_FLY = 1 << 27,
    CELL_ALARMS_FLIES = 1 << 28,

    CELL_UNSCANNED = 1 << 29,
    CELL_UNWRITABLE = 1 << 30, /* lava, and the steel beyond an edge that does not join */

    CELL_OF_SPACE = CW_ELEMENT_SPACE | CELL_OPEN | CELL_AMOEBA_FOOD,
};
