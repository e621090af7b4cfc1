#include "editor/model/selection/clipping.h"

#include "editor/model/cells/paint.h"
#include "editor/model/cells/pieces.h"
#include "editor/model/context-private.h"
#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"

CwClipping *cw_clipping_new(CwContext *context, CwGrid *cells, CwPoint corner)
{
    CwClipping *clipping = g_new(CwClipping, 1);
    *clipping = (CwClipping){
        .base = cw_pack_ref(cw_context_get_pack(context)),
        .ground = cw_grid_copy(cw_context_get_grid(context)),
        .hole = CW_EMPTY_BOX,
        .cells = cells,
        .corner = corner,
        .props = cw_props_copy(context->cave->props),
        .riders = cw_index_list_new_range(0, 0),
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
        clipping->props = cw_props_copy(clipping->props);
        clipping->riders = g_array_ref(clipping->riders);
        return clipping;
    }
    CwClipping *clipping = cw_clipping_lift_copy(context);
    clipping->hole = context->selected_cells;
    clipping->filler = context->elements[CW_HAND_FILL];
    cw_index_list_replace(&clipping->riders, cw_props_dup_within(clipping->props, clipping->hole));
    return clipping;
}

void cw_clipping_free(CwClipping *clipping)
{
    cw_pack_unref(clipping->base);
    cw_grid_free(clipping->ground);
    cw_grid_free(clipping->cells);
    cw_props_unref(clipping->props);
    g_array_unref(clipping->riders);
    g_free(clipping);
}

CwBox cw_clipping_get_box(const CwClipping *clipping)
{
    return cw_box_at(clipping->corner, clipping->cells->width, clipping->cells->height);
}

void cw_clipping_move(CwClipping *clipping, CwPoint offset)
{
    clipping->corner = cw_point_add(clipping->corner, offset);
    cw_props_carry(clipping->props, clipping->riders, offset);
}

void cw_clipping_transform(CwClipping *clipping, CwTransform transform)
{
    CwBox box = cw_clipping_get_box(clipping);
    g_autoptr(CwGrid) before = clipping->cells;
    clipping->cells = cw_transform_grid(transform, before);
    clipping->corner = cw_box_corner(cw_transform_box(transform, box));
    cw_props_turn(clipping->props, clipping->riders, transform, box);
}

CwProposal cw_clipping_propose_props(const CwClipping *clipping, CwContext *context)
{
    CwProposal proposal = cw_proposal_begin_from(context, clipping->base);
    if (clipping->riders->len > 0) {
        g_autoptr(CwProps) inside = cw_props_copy(clipping->props);
        cw_props_shift(inside, (CwPoint){0, 0}, cw_grid_get_box(clipping->ground));
        cw_proposal_set_props(&proposal, inside);
    }
    return proposal;
}

/* Paint only changes the map and adds objects, so that much has to be taken back. */
gboolean cw_clipping_renew_base(CwClipping *clipping, CwContext *context)
{
    const CwCave *old = cw_pack_get_cave(clipping->base, context->cave_index);
    g_autoptr(GArray) added =
        cw_index_list_new_range(old->objects->len, context->cave->objects->len - old->objects->len);
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    if (!cw_proposal_remove_objects(&proposal, added) ||
        (old->map && !cw_proposal_set_map(&proposal, old->map)))
        return FALSE;
    cw_pack_unref(clipping->base);
    clipping->base = cw_pack_ref(proposal.pack);
    return TRUE;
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
    g_auto(CwProposal) proposal = cw_clipping_propose_props(clipping, context);
    if (proposal.pack)
        cw_proposal_paint(&proposal, paint, cw_context_get_paint_target(context));
    if (!cw_context_commit(context, &proposal, label, merge_key))
        return;

    cw_context_select_cells(context, &box);
    /* Someone who heard of the edit may have answered it with one of their own. */
    g_autoptr(CwPatch) since = cw_patch_new(proposal.pack, cw_context_get_pack(context));
    if (context->has_selected_cells && !since)
        context->clipping = g_steal_pointer(&owned);
}
