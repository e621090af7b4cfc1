#include "editor/model/cave-shape.h"

#include "bdcff/drawing.h"
#include "editor/model/caves/resize.h"
#include "editor/model/command.h"

#include <glib/gi18n-lib.h>
#include <string.h>

void cw_context_resize_cave(CwContext *context, CwBox box)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_resize(&proposal, box);
    cw_context_commit(context, &proposal, _("Resize Cave"), NULL);
}

void cw_context_set_visible_box(CwContext *context, CwBox box)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_set_visible_box(&proposal, box);
    cw_context_commit(context, &proposal, _("Change Visible Part"), NULL);
}

/* The box round all that is not the element of the bottom right corner, on any level. */
static CwBox measure_contents(const CwCave *cave, gint32 seed)
{
    CwBox box = CW_EMPTY_BOX;
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, seed, NULL);
        CwElement border = grid->cells[cw_grid_count(grid) - 1];
        for (int i = 0; i < cw_grid_count(grid); i++) {
            if (grid->cells[i] != border)
                box =
                    cw_box_union(box, cw_box_at((CwPoint){i % grid->width, i / grid->width}, 1, 1));
        }
    }
    return box;
}

static CwBox add_ring(const CwCave *cave, CwBox box)
{
    return cw_box_intersect(cw_box_grow(box, 1), cw_cave_get_box(cave));
}

/* A random fill runs row by row, so in a cave of another size it would be another fill. */
static gboolean fill_is_plain(const CwSettings *settings)
{
    return settings->scatter1_below == 0 && settings->scatter2_below == 0 &&
           settings->scatter3_below == 0 && settings->scatter4_below == 0;
}

void cw_context_shrink_cave(CwContext *context)
{
    const CwCave *cave = cw_context_get_cave(context);
    CwBox contents = measure_contents(cave, cw_context_get_seed(context));
    CwBox box = add_ring(cave, contents);
    if (cw_box_is_empty(contents) || cw_box_equal(box, cw_cave_get_box(cave)))
        cw_context_refuse(context, _("There is no spare border to cut off."));
    else if (cave->map || fill_is_plain(cave->settings))
        cw_context_resize_cave(context, box);
    else
        cw_context_set_visible_box(context, box);
}

void cw_context_crop_cave(CwContext *context)
{
    CwBox box;
    if (cw_context_get_selected_cells(context, &box))
        cw_context_resize_cave(context, add_ring(cw_context_get_cave(context), box));
    else
        cw_context_refuse(context, _("Select the cells to keep first."));
}

void cw_context_shift_cave(CwContext *context, int dx, int dy)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_shift(&proposal, (CwPoint){dx, dy});
    cw_context_commit(context, &proposal, _("Shift Cave"), NULL);
}

void cw_context_flatten_cave(CwContext *context)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_advance(
        &proposal, cw_pack_flatten_cave(proposal.pack, proposal.cave, cw_context_get_level(context),
                                        cw_context_get_seed(context), &proposal.error));
    cw_context_commit(context, &proposal, _("Turn into a Map"), NULL);
}

void cw_context_remove_map(CwContext *context)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_set_map(&proposal, NULL);
    cw_context_commit(context, &proposal, _("Remove Map"), NULL);
}

void cw_context_count_elements(CwContext *context, guint counts[CW_N_ELEMENTS])
{
    const CwGrid *grid = cw_context_get_grid(context);
    CwBox box = cw_grid_get_box(grid);
    cw_context_get_selected_cells(context, &box);
    memset(counts, 0, CW_N_ELEMENTS * sizeof counts[0]);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++)
            counts[cw_element_plain(cw_grid_get(grid, x, y))]++;
    }
}
