/* Chooses the codes with which maps are written, and defines new ones when they are needed. */
#pragma once

#include "bdcff/pack/private.h"

/* Under which built-in letters a code must mean its element. */
typedef enum { CW_LETTERS_PLAIN, CW_LETTERS_DIALECT, CW_LETTERS_BOTH, CW_N_LETTERS } CwLetters;

static inline CwLetters cw_letters_of(gboolean dialect)
{
    return dialect ? CW_LETTERS_DIALECT : CW_LETTERS_PLAIN;
}

typedef struct CwCodeBook CwCodeBook;

/* Starts from these codes, and changes none that the pack's caves use. */
CwCodeBook *cw_code_book_new(const CwMapCodes *codes, const CwPack *pack);
void cw_code_book_free(CwCodeBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwCodeBook, cw_code_book_free)

const CwMapCodes *cw_code_book_get_codes(const CwCodeBook *book);

/* Whether the code can be written for the cell, which may be a meaning that is not known. If so,
 * it is counted as used from now on. */
gboolean cw_code_book_claim(CwCodeBook *book, guint code, guint16 cell, CwLetters letters);

/* Appends a code for the cell. Fails with CW_BDCFF_ERROR_MAP_CODE if there can be none. */
gboolean cw_code_book_append(CwCodeBook *book, guint16 cell, CwLetters letters, GString *row,
                             GError **error);

/* Adds the new codes to the file's [mapcodes]. */
void cw_code_book_write(const CwCodeBook *book, GPtrArray *pieces, const char *line_end);

/* Leaves the file with no codes of its own, but with this length for them. */
void cw_pieces_reset_map_codes(GPtrArray *pieces, int length, const char *line_end);
