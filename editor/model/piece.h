/* Cells that are being moved about. A piece remembers the cave from before it was lifted or pasted,
 * so that it can be put down and taken up again without harm to what it passes over. */
#pragma once

#include "editor/model/command.h"

typedef struct {
    CwPack *base;
    CwGrid *ground; /* the cave's grid in that pack */
    CwBox hole;     /* where it was lifted; empty for a copy */
    CwElement filler;
    CwGrid *cells;
    CwPoint corner; /* may be outside the cave */
} CwPiece;

/* A piece to be laid on the cave as it is now. It takes the cells over. */
CwPiece *cw_piece_new(CwContext *context, CwGrid *cells, CwPoint corner);

/* The selected cells as a piece: one that takes them along, or one that leaves them in place. */
CwPiece *cw_piece_lift(CwContext *context);
CwPiece *cw_piece_lift_copy(CwContext *context);

void cw_piece_free(CwPiece *piece);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwPiece, cw_piece_free)

CwBox cw_piece_get_box(const CwPiece *piece);

/* How the cave looks with the piece on it. The caller owns the grid. */
CwGrid *cw_piece_draw(const CwPiece *piece);

/* Paints the piece into the cave and selects it. Takes the piece over. */
void cw_piece_put_down(CwPiece *piece, CwContext *context, const char *label,
                       const char *merge_key);
