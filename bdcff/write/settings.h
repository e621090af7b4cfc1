/* Writes attributes into a cave's lines. */
#pragma once

#include "bdcff/read/cave-reader.h"
#include "bdcff/text/sheet.h"

/* Gives the key's last line in a cave this value, or adds one; NULL leaves the key no line. Other
 * lines for its attributes, in any spelling, are removed. */
void cw_sheet_set_key(CwSheet *sheet, const CwKey *key, const char *value);

/* The same for the lines that a sheet has. Returns whether one of them took the value. */
gboolean cw_sheet_update_key(CwSheet *sheet, const CwKey *key, CwScope scope, const char *value);

/* The value of a key's line for CW_N_LEVELS of CwSettings, or for a CwPackSettings. */
char *cw_key_format_value(const CwKey *key, gconstpointer settings);

/* Only a value that someone chose may replace a line with an error: a value that was read from
 * such a cave is a guess, and would get it a verdict. */
typedef enum { CW_FAULTY_LINES_MAY_GO, CW_FAULTY_LINES_STAY } CwFaultyLines;

/* Changes as few of `*piece`'s lines as it takes for the cave to have these settings under this
 * header. Sets `*dialect` to whether the cave is then in the dialect of Boulder Caves. */
gboolean cw_piece_conform(CwPiece **piece, const CwHeader *header,
                          const CwSettings settings[CW_N_LEVELS], CwFaultyLines faulty_lines,
                          gboolean *dialect, GError **error);

/* Puts what a sheet has become in the place of the piece. */
static inline void cw_piece_update(CwPiece **piece, CwSheet *sheet)
{
    CwPiece *changed = cw_sheet_to_piece(sheet);
    cw_piece_unref(*piece);
    *piece = changed;
}
