/* Copying caves, and pasting whatever a text holds. */
#include "editor/model/selection.h"

#include "editor/model/cave-list.h"
#include "editor/model/cells/pieces.h"
#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/props-private.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"
#include "editor/model/selection/clipping.h"
#include "editor/model/selection/fragment.h"
#include "editor/model/tool.h"

#include <glib/gi18n-lib.h>

char *cw_context_copy_caves(CwContext *context)
{
    const GArray *selected = cw_context_get_selected_caves(context);
    return cw_pack_export_caves(cw_context_get_pack(context), cw_index_list_data(selected),
                                selected->len);
}

/* Where a piece goes if nobody says: on the selection, or else in the middle of the view. */
static CwPoint choose_corner(CwContext *context, const CwGrid *cells)
{
    CwBox selected;
    if (cw_context_get_selected_cells(context, &selected))
        return cw_box_corner(selected);
    CwBox visible = cw_cave_get_visible_box(cw_context_get_cave(context));
    return (CwPoint){visible.left + MAX(cw_box_width(visible) - cells->width, 0) / 2,
                     visible.top + MAX(cw_box_height(visible) - cells->height, 0) / 2};
}

static void paste_cells(CwContext *context, const CwCave *source, const CwPoint *cell)
{
    CwGrid *cells = cw_grid_cut(source->map, cw_cave_get_visible_box(source));
    for (int i = 0; i < cw_grid_count(cells); i++) {
        if (cells->cells[i] == CW_MAP_RANDOM)
            cells->cells[i] = CW_ELEMENT_NONE;
    }
    CwPoint corner = cell ? *cell : choose_corner(context, cells);
    cw_context_set_tool(context, cw_tool_find("select"));
    cw_clipping_put_down(cw_clipping_new(context, cells, corner), context, _("Paste Cells"), NULL);
}

static void paste_objects(CwContext *context, const CwCave *source)
{
    g_autoptr(GArray) all = cw_index_list_new_range(0, source->objects->len);
    g_autoptr(GArray) objects = cw_cave_dup_objects(source, all);
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_insert_objects(&proposal, cw_context_get_cave(context)->objects->len,
                               cw_object_at(objects, 0), objects->len);
    cw_context_set_tool(context, cw_tool_find("objects"));
    cw_context_commit_objects(context, &proposal, _("Paste Objects"));
}

static void paste_props(CwContext *context, const CwProps *props, const CwPoint *cell)
{
    CwPoint corner = cw_box_corner(cw_props_measure(props));
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_add_props(&proposal, props, cw_point_subtract(cell ? *cell : corner, corner));
    cw_context_set_tool(context, cw_tool_find(cw_props_count(props) > 0 ? "prop" : "room"));
    cw_context_commit_props(context, &proposal, _("Paste Props"));
}

void cw_context_paste(CwContext *context, const char *text, const CwPoint *cell)
{
    g_autoptr(GError) error = NULL;
    gboolean has_caves = cw_text_has_caves(text);
    g_autoptr(CwPack) pack =
        has_caves ? cw_pack_new_from_text(text, &error) : cw_fragment_parse(text, &error);
    if (!pack)
        cw_context_refuse(context, error->message);
    else if (has_caves)
        cw_context_insert_caves(context, pack);
    else if (cw_pack_get_cave(pack, 0)->objects->len > 0)
        paste_objects(context, cw_pack_get_cave(pack, 0));
    else if (cw_pack_get_cave(pack, 0)->props)
        paste_props(context, cw_pack_get_cave(pack, 0)->props, cell);
    else if (cw_pack_get_cave(pack, 0)->map)
        paste_cells(context, cw_pack_get_cave(pack, 0), cell);
    else
        cw_context_refuse(context, _("The clipboard holds no cave, map or objects."));
}
