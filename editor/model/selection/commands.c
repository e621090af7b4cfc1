#include "editor/model/selection.h"

#include "editor/model/cells/pieces.h"
#include "editor/model/context-private.h"
#include "editor/model/index-list.h"
#include "editor/model/props.h"
#include "editor/model/props/prop-places.h"
#include "editor/model/selection/kind.h"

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
