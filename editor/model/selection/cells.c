/* The commands of selection.h, when cells are selected. */
#include "editor/model/cells/paint.h"
#include "editor/model/cells/pieces.h"
#include "editor/model/context-private.h"
#include "editor/model/selection/fragment.h"
#include "editor/model/selection/kind.h"

#include <glib/gi18n-lib.h>

static gboolean cells_are_selected(CwContext *context)
{
    return context->has_selected_cells;
}

/* Deleting a clipping that was moved or pasted brings back what it lay on. */
static void remove_cells(CwContext *context)
{
    g_autoptr(CwClipping) clipping = cw_clipping_lift(context);
    g_autoptr(CwGrid) paint = cw_paint_new(clipping->ground);
    cw_grid_fill(paint, clipping->hole, clipping->filler);
    g_auto(CwProposal) proposal = cw_clipping_propose_props(clipping, context);
    if (proposal.pack)
        cw_proposal_paint(&proposal, paint, cw_context_get_paint_target(context));
    cw_context_commit(context, &proposal, _("Delete Cells"), NULL);
}

static void duplicate_cells(CwContext *context)
{
    CwClipping *clipping = cw_clipping_lift_copy(context);
    CwBox visible = cw_cave_get_visible_box(context->cave);
    CwBox box = cw_clipping_get_box(clipping);
    if (box.right + cw_box_width(box) <= visible.right)
        clipping->corner.x += cw_box_width(box);
    else if (box.bottom + cw_box_height(box) <= visible.bottom)
        clipping->corner.y += cw_box_height(box);
    cw_clipping_put_down(clipping, context, _("Duplicate Cells"), NULL);
}

static void move_cells(CwContext *context, CwPoint offset)
{
    g_autoptr(CwClipping) clipping = cw_clipping_lift(context);
    cw_clipping_move(clipping, offset);
    if (!cw_box_is_empty(
            cw_box_intersect(cw_clipping_get_box(clipping), cw_cave_get_box(context->cave))))
        cw_clipping_put_down(g_steal_pointer(&clipping), context, _("Move Cells"), "move cells");
}

static void transform_cells(CwContext *context, CwTransform transform)
{
    CwClipping *clipping = cw_clipping_lift(context);
    cw_clipping_transform(clipping, transform);
    cw_clipping_put_down(clipping, context, cw_transform_get_label(transform), NULL);
}

static char *copy_cells(CwContext *context)
{
    g_autoptr(CwGrid) cells = cw_grid_cut(cw_context_get_grid(context), context->selected_cells);
    g_autoptr(GError) error = NULL;
    char *text = cw_fragment_format_cells(cells, &error);
    if (!text)
        cw_context_refuse(context, error->message);
    return text;
}

const CwSelectionKind cw_selected_cells = {
    .is_selected = cells_are_selected,
    .remove = remove_cells,
    .duplicate = duplicate_cells,
    .move = move_cells,
    .transform = transform_cells,
    .copy = copy_cells,
};
