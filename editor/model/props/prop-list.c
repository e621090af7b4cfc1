#include "editor/model/props/prop-list.h"

#include "editor/model/index-list.h"
#include "editor/model/props/prop-places.h"

#include <glib/gi18n-lib.h>
#include <string.h>

guint cw_props_count(const CwProps *props)
{
    return props ? props->props->len : 0;
}

guint cw_props_count_rooms(const CwProps *props)
{
    return props ? props->rooms->len : 0;
}

gboolean cw_proposal_set_props(CwProposal *proposal, const CwProps *props)
{
    if (cw_props_count(props) > CW_MAX_PROPS || cw_props_count_rooms(props) > CW_MAX_ROOMS)
        return cw_proposal_fail(proposal, _("A cave can have at most %d rooms and %d props."),
                                CW_MAX_ROOMS, CW_MAX_PROPS);
    g_autoptr(CwProps) old = cw_props_copy(cw_proposal_get_cave(proposal)->props);
    for (CwPropList list = 0; list < CW_N_PROP_LISTS && proposal->pack; list++) {
        g_auto(GStrv) before = cw_props_format(old, list);
        g_auto(GStrv) after = cw_props_format(props, list);
        if (!g_strv_equal((const char *const *)before, (const char *const *)after))
            cw_proposal_advance(proposal, cw_pack_set_cave_lines(proposal->pack, proposal->cave,
                                                                 cw_prop_list_keys[list],
                                                                 (const char *const *)after,
                                                                 &proposal->error));
    }
    return proposal->pack != NULL;
}

static GArray *get_named_items(const CwProps *props, CwPropList list)
{
    return list == CW_LIST_ROOM ? props->rooms : props->props;
}

static char *get_name(const CwProps *props, CwPropList list, guint index)
{
    return list == CW_LIST_ROOM ? cw_props_room(props, (int)index)->name
                                : cw_props_prop(props, (int)index)->name;
}

gboolean cw_props_name_is_free(const CwProps *props, CwPropList list, const char *name, int own)
{
    for (guint i = 0; i < get_named_items(props, list)->len; i++) {
        if ((int)i != own && g_ascii_strcasecmp(get_name(props, list, i), name) == 0)
            return FALSE;
    }
    return TRUE;
}

/* The name without the number at its end, short enough to take another. */
static char *dup_stem(const char *name)
{
    enum { LONGEST_STEM = CW_PROP_NAME_SIZE - 8 };
    const char *end = name + strlen(name);
    while (end > name && (g_ascii_isdigit(end[-1]) || end - name > LONGEST_STEM))
        end = g_utf8_prev_char(end);
    return g_strndup(name, end - name);
}

/* Numbers the items from `first` on whose names are taken. */
static void free_names(CwProps *props, CwPropList list, guint first)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < get_named_items(props, list)->len; i++) {
        char *name = get_name(props, list, i);
        if (g_hash_table_add(taken, g_ascii_strdown(name, -1)) || i < first)
            continue;
        char *stem = dup_stem(name);
        guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(numbers, stem)), 1);
        do
            g_snprintf(name, CW_PROP_NAME_SIZE, "%s%u", stem, ++number);
        while (!g_hash_table_add(taken, g_ascii_strdown(name, -1)));
        g_hash_table_insert(numbers, stem, GUINT_TO_POINTER(number));
    }
}

guint cw_props_add_prop(CwProps *props, CwPropKind kind, CwPoint cell)
{
    CwProp prop = cw_prop_make(kind, cell);
    g_autofree char *name = g_ascii_strdown(cw_prop_kinds[kind].name, -1);
    g_strlcpy(prop.name, name, sizeof prop.name);
    g_array_append_val(props->props, prop);
    free_names(props, CW_LIST_PROP, props->props->len - 1);
    return props->props->len - 1;
}

guint cw_props_add_room(CwProps *props, CwBox box)
{
    CwRoom room = {"room1", box, CW_NO_COLOUR};
    g_array_append_val(props->rooms, room);
    free_names(props, CW_LIST_ROOM, props->rooms->len - 1);
    return props->rooms->len - 1;
}

static void renumber(int *index, const int *numbers)
{
    if (*index != CW_NO_INDEX)
        *index = numbers[*index];
}

static void renumber_options(CwProps *props, CwPropOptionType type, const int *numbers)
{
    for (CwPropOptionId id = 0; id < CW_N_PROP_OPTIONS; id++) {
        for (guint i = 0; i < props->props->len && cw_prop_options[id].type == type; i++)
            renumber(G_STRUCT_MEMBER_P(cw_props_prop(props, i), cw_prop_options[id].offset),
                     numbers);
    }
}

/* `numbers` has the new index of each prop, or CW_NO_INDEX. */
static void renumber_props(CwProps *props, const int *numbers)
{
    renumber_options(props, CW_OPTION_TYPE_PROP, numbers);
    for (int i = (int)props->wires->len - 1; i >= 0; i--) {
        CwWire *wire = cw_props_wire(props, i);
        renumber(&wire->from, numbers);
        renumber(&wire->to, numbers);
        if (wire->from == CW_NO_INDEX || wire->to == CW_NO_INDEX)
            g_array_remove_index(props->wires, i);
    }
}

static void renumber_rooms(CwProps *props, const int *numbers)
{
    renumber_options(props, CW_OPTION_TYPE_ROOM, numbers);
    for (int i = (int)props->links->len - 1; i >= 0; i--) {
        CwLink *link = cw_props_link(props, i);
        renumber(&link->from, numbers);
        renumber(&link->to, numbers);
        if (link->from == CW_NO_INDEX || link->to == CW_NO_INDEX)
            g_array_remove_index(props->links, i);
    }
}

void cw_props_merge(CwProps *props, const CwProps *others)
{
    guint first_prop = props->props->len;
    guint first_room = props->rooms->len;
    g_autoptr(CwProps) added = cw_props_copy(others);
    g_autoptr(GArray) prop_numbers = cw_index_list_new_range(first_prop, added->props->len);
    g_autoptr(GArray) room_numbers = cw_index_list_new_range(first_room, added->rooms->len);
    renumber_props(added, (gconstpointer)prop_numbers->data);
    renumber_rooms(added, (gconstpointer)room_numbers->data);

    g_array_append_vals(props->rooms, added->rooms->data, added->rooms->len);
    g_array_append_vals(props->links, added->links->data, added->links->len);
    g_array_append_vals(props->wires, added->wires->data, added->wires->len);
    gsize count = 0;
    g_autofree CwProp *moved = g_array_steal(added->props, &count);
    g_array_append_vals(props->props, moved, count);
    free_names(props, CW_LIST_PROP, first_prop);
    free_names(props, CW_LIST_ROOM, first_room);
}

/* Returns the new index of each item that was there. */
static int *remove_items(GArray *items, const GArray *indices)
{
    int *numbers = g_new(int, items->len);
    for (guint i = items->len; i-- > 0;) {
        gboolean goes = cw_index_list_contains(indices, i);
        numbers[i] = goes ? CW_NO_INDEX : (int)(i - cw_index_list_count_below(indices, i));
        if (goes)
            g_array_remove_index(items, i);
    }
    return numbers;
}

void cw_props_remove_props(CwProps *props, const GArray *indices)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    guint count = props->props->len;
    g_autofree int *numbers = remove_items(props->props, indices);
    renumber_props(props, numbers);
    for (guint i = 0; i < count; i++) {
        if (numbers[i] != CW_NO_INDEX)
            places[numbers[i]] = places[i];
    }
    cw_props_put_in_places(props, places);
}

void cw_props_remove_rooms(CwProps *props, const GArray *indices)
{
    g_autofree int *numbers = remove_items(props->rooms, indices);
    renumber_rooms(props, numbers);
}

CwProps *cw_props_extract(const CwProps *props, const GArray *prop_indices,
                          const GArray *room_indices)
{
    CwProps *part = cw_props_copy(props);
    g_autoptr(GArray) other_props = cw_index_list_new_others(prop_indices, part->props->len);
    g_autoptr(GArray) other_rooms = cw_index_list_new_others(room_indices, part->rooms->len);
    cw_props_remove_props(part, other_props);
    cw_props_remove_rooms(part, other_rooms);
    for (CwPropList list = 0; list < CW_N_PROP_LISTS; list++)
        g_ptr_array_set_size(part->unread[list], 0);
    for (guint i = 0; i < part->props->len; i++)
        g_clear_pointer(&cw_props_prop(part, i)->unread_options, g_free);
    return part;
}

static int find_wire(const CwProps *props, int prop, int input)
{
    for (guint i = 0; i < props->wires->len; i++) {
        if (cw_props_wire(props, i)->to == prop && cw_props_wire(props, i)->input == input)
            return (int)i;
    }
    return CW_NO_INDEX;
}

int cw_props_find_source(const CwProps *props, int prop, int input)
{
    int wire = find_wire(props, prop, input);
    return wire == CW_NO_INDEX ? CW_NO_INDEX : cw_props_wire(props, wire)->from;
}

/* Puts `item` in the place of the one at `index`. Either may be missing. */
static void replace_item(GArray *items, int index, gconstpointer item)
{
    if (index != CW_NO_INDEX)
        g_array_remove_index(items, index);
    if (item)
        g_array_insert_vals(items, index != CW_NO_INDEX ? (guint)index : items->len, item, 1);
}

void cw_props_set_wire(CwProps *props, CwWire wire)
{
    replace_item(props->wires, find_wire(props, wire.to, wire.input),
                 wire.from != CW_NO_INDEX ? &wire : NULL);
}

void cw_props_set_link(CwProps *props, CwLink link)
{
    int index = (int)props->links->len - 1;
    while (index != CW_NO_INDEX && (cw_props_link(props, index)->from != link.from ||
                                    cw_props_link(props, index)->side != link.side))
        index--;
    replace_item(props->links, index, link.to != CW_NO_INDEX ? &link : NULL);
}
