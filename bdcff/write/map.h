/* Writes the rows of a cave's [map]. */
#pragma once

#include "bdcff/text/sheet.h"
#include "bdcff/write/code-book.h"

/* Makes the rows of `cave`, whose lines the sheet holds, those of `map`. Cells that stay the same
 * keep their codes, and short rows stay short if they can. */
gboolean cw_sheet_write_map(CwSheet *sheet, const CwCave *cave, const CwGrid *map, CwCodeBook *book,
                            GError **error);

void cw_sheet_remove_map(CwSheet *sheet);

/* Spells rows that `cave` read with the codes `from` in the book's codes. */
gboolean cw_sheet_translate_map(CwSheet *sheet, const CwCave *cave, const CwMapCodes *from,
                                CwCodeBook *book, CwLetters letters, GError **error);
