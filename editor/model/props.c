#include "editor/model/props.h"

#include "editor/model/index-list.h"
#include "editor/model/props-private.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"

#include <glib/gi18n-lib.h>
#include <string.h>

CwProps *cw_context_dup_props(CwContext *context)
{
    return cw_props_copy(cw_context_get_cave(context)->props);
}

gboolean cw_context_set_props(CwContext *context, const CwProps *props, const char *label,
                              const char *merge_key)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_set_props(&proposal, props);
    return cw_context_commit(context, &proposal, label, merge_key);
}

gboolean cw_context_commit_props(CwContext *context, const CwProposal *proposal, const char *label)
{
    guint first_prop = cw_props_count(cw_context_get_cave(context)->props);
    guint first_room = cw_props_count_rooms(cw_context_get_cave(context)->props);
    if (!cw_context_commit(context, proposal, label, NULL))
        return FALSE;
    const CwProps *props = cw_context_get_cave(context)->props;
    if (cw_props_count(props) > first_prop) {
        g_autoptr(GArray) added =
            cw_index_list_new_range(first_prop, props->props->len - first_prop);
        cw_context_select_props(context, cw_index_list_data(added), added->len);
    } else if (cw_props_count_rooms(props) > first_room) {
        cw_context_select_room(context, (int)first_room);
    }
    return TRUE;
}

gboolean cw_proposal_add_props(CwProposal *proposal, const CwProps *others, CwPoint offset)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    CwBox bounds = cw_cave_get_box(cave);
    CwBox box = cw_props_measure(others);
    if (cw_box_width(box) > cw_box_width(bounds) || cw_box_height(box) > cw_box_height(bounds))
        return cw_proposal_fail(proposal, _("This needs a cave of at least %d by %d cells."),
                                cw_box_width(box), cw_box_height(box));
    g_autoptr(CwProps) added = cw_props_copy(others);
    g_autoptr(CwProps) props = cw_props_copy(cave->props);
    cw_props_shift(added, cw_box_limit_offset(box, offset, bounds), bounds);
    cw_props_merge(props, added);
    return cw_proposal_set_props(proposal, props);
}

static gboolean refuse(CwContext *context, const char *message)
{
    cw_context_refuse(context, message);
    return FALSE;
}

static gboolean check_name(CwContext *context, CwPropList list, const char *name, guint index)
{
    if (!cw_prop_name_is_valid((CwWord){name, strlen(name)}))
        return refuse(context, _("A name is one word, with none of . : ; = [ ] in it."));
    return cw_props_name_is_free(cw_context_get_cave(context)->props, list, name, (int)index) ||
           refuse(context, _("That name is taken already."));
}

static gboolean check_master(CwContext *context, const CwProps *props, int master, guint index)
{
    while (master != CW_NO_INDEX && master != (int)index)
        master = cw_props_prop(props, master)->master;
    return master == CW_NO_INDEX || refuse(context, _("A prop cannot be glued to itself."));
}

static void drop_loose_wires(CwProps *props)
{
    for (int i = (int)props->wires->len - 1; i >= 0; i--) {
        const CwWire *wire = cw_props_wire(props, i);
        if (!cw_prop_is(cw_props_prop(props, wire->from), CW_PROP_IS_OUTPUT) ||
            wire->input >= cw_prop_count_inputs(cw_props_prop(props, wire->to)))
            g_array_remove_index(props->wires, i);
    }
}

gboolean cw_context_set_prop(CwContext *context, guint index, const CwProp *prop)
{
    g_autoptr(CwProps) props = cw_context_dup_props(context);
    g_return_val_if_fail(index < props->props->len, FALSE);
    if (!check_name(context, CW_LIST_PROP, prop->name, index) ||
        !check_master(context, props, prop->master, index))
        return FALSE;

    CwProp old = *cw_props_prop(props, index);
    CwProp changed = *prop;
    changed.position = old.position;
    changed.text = prop->text && *prop->text ? g_strdup(prop->text) : NULL;
    changed.unread_options = g_strdup(prop->unread_options);
    g_autofree CwPropPlace *places = cw_props_locate(props);
    g_array_remove_index(props->props, index);
    g_array_insert_val(props->props, index, changed);
    cw_props_put_in_places(props, places);

    g_autoptr(GArray) moved = cw_index_list_new_range(index, 1);
    cw_props_move(props, moved, cw_point_subtract(prop->position, old.position),
                  cw_context_get_bounds(context));
    drop_loose_wires(props);
    g_autofree char *merge_key = g_strdup_printf("prop %u", index);
    return cw_context_set_props(context, props, _("Change Prop"), merge_key);
}

gboolean cw_context_set_room(CwContext *context, guint index, const CwRoom *room)
{
    g_autoptr(CwProps) props = cw_context_dup_props(context);
    g_return_val_if_fail(index < props->rooms->len, FALSE);
    CwBox box = cw_box_intersect(room->box, cw_context_get_bounds(context));
    if (!check_name(context, CW_LIST_ROOM, room->name, index))
        return FALSE;
    if (cw_box_is_empty(box))
        return refuse(context, _("A room needs at least one cell of the cave."));
    *cw_props_room(props, index) = *room;
    cw_props_room(props, index)->box = box;
    g_autofree char *merge_key = g_strdup_printf("room %u", index);
    return cw_context_set_props(context, props, _("Change Room"), merge_key);
}

void cw_context_glue_props(CwContext *context)
{
    const GArray *selected = cw_context_get_selected_props(context);
    if (selected->len < 2) {
        cw_context_refuse(context, _("Select the props to glue together first."));
        return;
    }
    g_autoptr(CwProps) props = cw_context_dup_props(context);
    g_autofree CwPropPlace *places = cw_props_locate(props);
    int master = places[cw_index_at(selected, 0)].head;
    for (guint i = 1; i < selected->len; i++) {
        int head = places[cw_index_at(selected, i)].head;
        if (head != master)
            cw_props_prop(props, head)->master = master;
    }
    cw_props_put_in_places(props, places);
    cw_context_set_props(context, props, _("Glue Props"), NULL);
}

void cw_context_unglue_props(CwContext *context)
{
    const GArray *selected = cw_context_get_selected_props(context);
    g_autoptr(CwProps) props = cw_context_dup_props(context);
    g_autofree CwPropPlace *places = cw_props_locate(props);
    for (guint i = 0; i < selected->len; i++)
        cw_props_prop(props, cw_index_at(selected, i))->master = CW_NO_INDEX;
    cw_props_put_in_places(props, places);
    cw_context_set_props(context, props, _("Unglue Props"), NULL);
}
