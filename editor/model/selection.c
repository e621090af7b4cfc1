#include "editor/model/selection.h"

#include "editor/model/cave-list.h"
#include "editor/model/cells/paint.h"
#include "editor/model/context-private.h"
#include "editor/model/fragment.h"
#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/props.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"
#include "editor/model/props/selected-props.h"
#include "editor/model/selection-kind.h"

#include <glib/gi18n-lib.h>

static const CwSelectionKind *find_selected_kind(CwContext *context)
{
    static const CwSelectionKind *const kinds[] = {&cw_selected_cells, &cw_selected_objects,
                                                   &cw_selected_props};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (kinds[i]->is_selected(context))
            return kinds[i];
    }
    return NULL;
}

const char *cw_transform_get_label(CwTransform transform)
{
    return transform == CW_FLIP_ACROSS || transform == CW_FLIP_DOWN ? _("Flip") : _("Rotate");
}

gboolean cw_context_has_selection(CwContext *context)
{
    return find_selected_kind(context) != NULL;
}

void cw_context_select_all(CwContext *context)
{
    if (context->tool == cw_tool_find("objects")) {
        cw_context_select_object_range(context, 0, context->cave->objects->len);
        return;
    }
    CwBox all = cw_cave_get_box(context->cave);
    if (context->tool->group == CW_TOOLS_PROPS) {
        g_autoptr(GArray) props = cw_props_dup_within(context->cave->props, all);
        cw_context_select_props(context, cw_index_list_data(props), props->len);
        return;
    }
    cw_context_set_tool(context, cw_tool_find("select"));
    cw_context_select_cells(context, &all);
}

void cw_context_delete_selection(CwContext *context)
{
    const CwSelectionKind *kind = find_selected_kind(context);
    if (kind)
        kind->remove(context);
}

void cw_context_duplicate_selection(CwContext *context)
{
    const CwSelectionKind *kind = find_selected_kind(context);
    if (kind)
        kind->duplicate(context);
}

void cw_context_move_selection(CwContext *context, int dx, int dy)
{
    const CwSelectionKind *kind = find_selected_kind(context);
    if (kind)
        kind->move(context, (CwPoint){dx, dy});
}

void cw_context_set_stamp(CwContext *context, CwGrid *stamp)
{
    g_clear_pointer(&context->stamp, cw_grid_free);
    context->stamp = stamp;
    cw_context_announce(context, CW_CHANGED_PICTURE);
}

const CwGrid *cw_context_get_stamp(CwContext *context)
{
    return context->stamp;
}

void cw_context_transform_selection(CwContext *context, CwTransform transform)
{
    const CwSelectionKind *kind = find_selected_kind(context);
    CwElement element = context->elements[CW_HAND_DRAWING];
    if (kind)
        kind->transform(context, transform);
    else if (context->stamp && context->tool == cw_tool_find("stamp"))
        cw_context_set_stamp(context, cw_transform_grid(transform, context->stamp));
    else if (context->tool->behaviour->uses_element)
        cw_context_set_element(context, CW_HAND_DRAWING, cw_transform_element(transform, element));
}

void cw_context_stamp_selection(CwContext *context)
{
    if (context->has_selected_cells) {
        cw_context_set_stamp(context,
                             cw_grid_cut(cw_context_get_grid(context), context->selected_cells));
        cw_context_select_cells(context, NULL);
    }
    cw_context_set_tool(context, cw_tool_find("stamp"));
}

char *cw_context_copy_selection(CwContext *context)
{
    const CwSelectionKind *kind = find_selected_kind(context);
    return kind ? kind->copy(context) : NULL;
}

char *cw_context_copy_caves(CwContext *context)
{
    return cw_pack_export_caves(cw_context_get_pack(context),
                                cw_index_list_data(context->selected_caves),
                                context->selected_caves->len);
}

/* Where a piece goes if nobody says: on the selection, or else in the middle of the view. */
static CwPoint choose_corner(CwContext *context, const CwGrid *cells)
{
    if (context->has_selected_cells)
        return cw_box_corner(context->selected_cells);
    CwBox visible = cw_cave_get_visible_box(context->cave);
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
    cw_proposal_insert_objects(&proposal, context->cave->objects->len, cw_object_at(objects, 0),
                               objects->len);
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
