#include "editor/model/cells/clipping.h"

#include "editor/model/cells/paint.h"
#include "editor/model/context-private.h"

CwClipping *cw_clipping_new(CwContext *context, CwGrid *cells, CwPoint corner)
{
    CwClipping *clipping = g_new(CwClipping, 1);
    *clipping = (CwClipping){
        .base = cw_pack_ref(cw_context_get_pack(context)),
        .ground = cw_grid_copy(cw_context_get_grid(context)),
        .hole = CW_EMPTY_BOX,
        .cells = cells,
        .corner = corner,
    };
    return clipping;
}

CwClipping *cw_clipping_lift_copy(CwContext *context)
{
    CwBox box = context->selected_cells;
    return cw_clipping_new(context, cw_grid_cut(cw_context_get_grid(context), box),
                           cw_box_corner(box));
}

CwClipping *cw_clipping_lift(CwContext *context)
{
    if (context->clipping) {
        CwClipping *clipping = g_memdup2(context->clipping, sizeof *clipping);
        clipping->base = cw_pack_ref(clipping->base);
        clipping->ground = cw_grid_copy(clipping->ground);
        clipping->cells = cw_grid_copy(clipping->cells);
        return clipping;
    }
    CwClipping *clipping = cw_clipping_lift_copy(context);
    clipping->hole = context->selected_cells;
    clipping->filler = context->elements[CW_HAND_FILL];
    return clipping;
}

void cw_clipping_free(CwClipping *clipping)
{
    cw_pack_unref(clipping->base);
    cw_grid_free(clipping->ground);
    cw_grid_free(clipping->cells);
    g_free(clipping);
}

CwBox cw_clipping_get_box(const CwClipping *clipping)
{
    return cw_box_at(clipping->corner, clipping->cells->width, clipping->cells->height);
}

static CwGrid *lay_on(CwGrid *grid, const CwClipping *clipping)
{
    cw_grid_fill(grid, clipping->hole, clipping->filler);
    cw_grid_lay(grid, clipping->cells, clipping->corner);
    return grid;
}

CwGrid *cw_clipping_draw(const CwClipping *clipping)
{
    return lay_on(cw_grid_copy(clipping->ground), clipping);
}

void cw_clipping_put_down(CwClipping *clipping, CwContext *context, const char *label,
                          const char *merge_key)
{
    g_autoptr(CwClipping) owned = clipping;
    g_autoptr(CwGrid) paint = lay_on(cw_paint_new(clipping->ground), clipping);
    CwBox box = cw_clipping_get_box(clipping);
    g_auto(CwProposal) proposal = cw_proposal_begin_from(context, clipping->base);
    cw_proposal_paint(&proposal, context, paint);
    if (!cw_context_commit(context, &proposal, label, merge_key))
        return;

    cw_context_select_cells(context, &box);
    /* Someone who heard of the edit may have answered it with one of their own. */
    g_autoptr(CwPatch) since = cw_patch_new(proposal.pack, cw_context_get_pack(context));
    if (context->has_selected_cells && !since)
        context->clipping = g_steal_pointer(&owned);
}
