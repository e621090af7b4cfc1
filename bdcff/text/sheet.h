/* A piece's lines, with the changes that are to be made to them. The lines stay as they were read
 * until the new piece is made, so their indices hold throughout. */
#pragma once

#include "bdcff/text/piece.h"

typedef struct {
    const CwLine *lines;
    guint n_lines;
    CwPiece *piece;
    const char *line_end; /* of new lines */
    GArray *changes;
} CwSheet;

CwSheet *cw_sheet_new(const CwPiece *piece, const char *line_end);
void cw_sheet_free(CwSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwSheet, cw_sheet_free)

/* Changes must not overlap. Lines that are inserted at one place come in the order of the calls. */
void cw_sheet_replace(CwSheet *sheet, CwSpan old, const char *text);
void cw_sheet_remove(CwSheet *sheet, guint index);
void cw_sheet_insert(CwSheet *sheet, guint before, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Removes a line but for a comment at its end. */
void cw_sheet_remove_entry(CwSheet *sheet, guint index);

/* The changed text; the same piece if nothing was changed. */
CwPiece *cw_sheet_to_piece(CwSheet *sheet);

/* The first line that opens the section, or n_lines. */
guint cw_sheet_find_section(const CwSheet *sheet, CwSection section);

/* Where a line goes to be the last in the section that is opened at `open`: after its last entry
 * that comes before any other tag. */
guint cw_sheet_find_section_end(const CwSheet *sheet, guint open);

/* Where a new section goes in a cave: before those that we write after it. */
guint cw_sheet_find_place_for_section(const CwSheet *sheet, CwSection section);
