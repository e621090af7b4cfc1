#include "editor/model/piece.h"

#include "editor/model/context-private.h"
#include "editor/model/paint.h"

CwPiece *cw_piece_new(CwContext *context, CwGrid *cells, CwPoint corner)
{
    CwPiece *piece = g_new(CwPiece, 1);
    *piece = (CwPiece){
        .base = cw_pack_ref(cw_context_get_pack(context)),
        .ground = cw_grid_copy(cw_context_get_grid(context)),
        .hole = CW_EMPTY_BOX,
        .cells = cells,
        .corner = corner,
    };
    return piece;
}

CwPiece *cw_piece_lift_copy(CwContext *context)
{
    CwBox box = context->selected_cells;
    return cw_piece_new(context, cw_grid_cut(cw_context_get_grid(context), box),
                        cw_box_corner(box));
}

CwPiece *cw_piece_lift(CwContext *context)
{
    if (context->piece) {
        CwPiece *piece = g_memdup2(context->piece, sizeof *piece);
        piece->base = cw_pack_ref(piece->base);
        piece->ground = cw_grid_copy(piece->ground);
        piece->cells = cw_grid_copy(piece->cells);
        return piece;
    }
    CwPiece *piece = cw_piece_lift_copy(context);
    piece->hole = context->selected_cells;
    piece->filler = context->elements[CW_HAND_FILL];
    return piece;
}

void cw_piece_free(CwPiece *piece)
{
    cw_pack_unref(piece->base);
    cw_grid_free(piece->ground);
    cw_grid_free(piece->cells);
    g_free(piece);
}

CwBox cw_piece_get_box(const CwPiece *piece)
{
    return cw_box_at(piece->corner, piece->cells->width, piece->cells->height);
}

static CwGrid *lay_on(CwGrid *grid, const CwPiece *piece)
{
    cw_grid_fill(grid, piece->hole, piece->filler);
    cw_grid_lay(grid, piece->cells, piece->corner);
    return grid;
}

CwGrid *cw_piece_draw(const CwPiece *piece)
{
    return lay_on(cw_grid_copy(piece->ground), piece);
}

void cw_piece_put_down(CwPiece *piece, CwContext *context, const char *label, const char *merge_key)
{
    g_autoptr(CwPiece) owned = piece;
    g_autoptr(CwGrid) paint = lay_on(cw_paint_new(piece->ground), piece);
    CwBox box = cw_piece_get_box(piece);
    g_auto(CwDraft) draft = cw_draft_begin_from(context, piece->base);
    cw_draft_paint(&draft, context, paint);
    if (!cw_context_commit(context, &draft, label, merge_key))
        return;

    cw_context_select_cells(context, &box);
    /* Someone who heard of the edit may have answered it with one of their own. */
    g_autoptr(CwPatch) since = cw_patch_new(draft.pack, cw_context_get_pack(context));
    if (context->has_selected_cells && !since)
        context->piece = g_steal_pointer(&owned);
}
