/* The commands of selection.h, when props or a room are selected. */
#include "editor/model/props.h"
#include "editor/model/index-list.h"
#include "editor/model/props-private.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"
#include "editor/model/selection/fragment.h"
#include "editor/model/selection/kind.h"

#include <glib/gi18n-lib.h>

static GArray *dup_selected_rooms(CwContext *context)
{
    int room = cw_context_get_selected_room(context);
    return cw_index_list_new_range(MAX(room, 0), room != CW_NO_INDEX);
}

CwProps *cw_context_extract_props(CwContext *context)
{
    const CwProps *props = cw_context_get_cave(context)->props;
    g_autoptr(GArray) taken =
        cw_props_dup_with_glued(props, cw_context_get_selected_props(context));
    g_autoptr(GArray) rooms = dup_selected_rooms(context);
    return cw_props_extract(props, taken, rooms);
}

static gboolean props_are_selected(CwContext *context)
{
    return cw_context_get_selected_props(context)->len > 0 ||
           cw_context_get_selected_room(context) != CW_NO_INDEX;
}

static void remove_props(CwContext *context)
{
    g_autoptr(CwProps) props = cw_context_dup_props(context);
    g_autoptr(GArray) rooms = dup_selected_rooms(context);
    cw_props_remove_props(props, cw_context_get_selected_props(context));
    cw_props_remove_rooms(props, rooms);
    cw_context_set_props(context, props, rooms->len > 0 ? _("Delete Room") : _("Delete Props"),
                         NULL);
}

static void duplicate_props(CwContext *context)
{
    g_autoptr(CwProps) copies = cw_context_extract_props(context);
    CwBox box = cw_props_measure(copies);
    gboolean fits_below = box.bottom + cw_box_height(box) <= cw_context_get_bounds(context).bottom;
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_add_props(&proposal, copies,
                          fits_below ? (CwPoint){0, cw_box_height(box)}
                                     : (CwPoint){cw_box_width(box), 0});
    cw_context_commit_props(context, &proposal, _("Duplicate"));
}

static void move_props(CwContext *context, CwPoint offset)
{
    g_autoptr(CwProps) props = cw_context_dup_props(context);
    int room = cw_context_get_selected_room(context);
    if (room != CW_NO_INDEX) {
        CwBox *box = &cw_props_room(props, room)->box;
        *box = cw_box_move(*box, cw_box_limit_offset(*box, offset, cw_context_get_bounds(context)));
    }
    cw_props_move(props, cw_context_get_selected_props(context), offset,
                  cw_context_get_bounds(context));
    cw_context_set_props(context, props, room != CW_NO_INDEX ? _("Move Room") : _("Move Props"),
                         "move props");
}

static void transform_props(CwContext *context, CwTransform transform)
{
    g_autoptr(CwProps) props = cw_context_dup_props(context);
    if (cw_props_transform(props, cw_context_get_selected_props(context), transform,
                           cw_context_get_bounds(context)))
        cw_context_set_props(context, props, cw_transform_get_label(transform), NULL);
    else
        cw_context_refuse(context, _("Turned that way, the props do not fit in the cave."));
}

static char *copy_props(CwContext *context)
{
    g_autoptr(CwProps) copies = cw_context_extract_props(context);
    return cw_fragment_format_props(copies);
}

const CwSelectionKind cw_selected_props = {
    .is_selected = props_are_selected,
    .remove = remove_props,
    .duplicate = duplicate_props,
    .move = move_props,
    .transform = transform_props,
    .copy = copy_props,
};
