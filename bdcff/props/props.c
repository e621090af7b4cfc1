#include "bdcff/props/private.h"

static void clear_prop(gpointer data)
{
    CwProp *prop = data;
    g_free(prop->text);
    g_free(prop->unread_options);
}

CwProps *cw_props_new(void)
{
    CwProps *props = g_atomic_rc_box_new0(CwProps);
    props->rooms = g_array_new(FALSE, FALSE, sizeof(CwRoom));
    props->links = g_array_new(FALSE, FALSE, sizeof(CwLink));
    props->props = g_array_new(FALSE, FALSE, sizeof(CwProp));
    props->wires = g_array_new(FALSE, FALSE, sizeof(CwWire));
    g_array_set_clear_func(props->props, clear_prop);
    for (CwPropList list = 0; list < CW_N_PROP_LISTS; list++)
        props->unread[list] = g_ptr_array_new_with_free_func(g_free);
    props->spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return props;
}

static gpointer copy_text(gconstpointer text, gpointer)
{
    return g_strdup(text);
}

CwProps *cw_props_copy(const CwProps *props)
{
    CwProps *copy = cw_props_new();
    if (props == NULL)
        return copy;
    g_array_append_vals(copy->rooms, props->rooms->data, props->rooms->len);
    g_array_append_vals(copy->links, props->links->data, props->links->len);
    g_array_append_vals(copy->props, props->props->data, props->props->len);
    g_array_append_vals(copy->wires, props->wires->data, props->wires->len);
    for (guint i = 0; i < copy->props->len; i++) {
        CwProp *prop = cw_props_prop(copy, i);
        prop->text = g_strdup(prop->text);
        prop->unread_options = g_strdup(prop->unread_options);
    }
    for (CwPropList list = 0; list < CW_N_PROP_LISTS; list++)
        g_ptr_array_extend(copy->unread[list], props->unread[list], copy_text, NULL);
    g_hash_table_unref(copy->spellings);
    copy->spellings = g_hash_table_ref(props->spellings);
    return copy;
}

const CwProps *cw_props_ref(const CwProps *props)
{
    return g_atomic_rc_box_acquire((gpointer)props);
}

static void clear_props(gpointer data)
{
    CwProps *props = data;
    g_array_unref(props->rooms);
    g_array_unref(props->links);
    g_array_unref(props->props);
    g_array_unref(props->wires);
    for (CwPropList list = 0; list < CW_N_PROP_LISTS; list++)
        g_ptr_array_unref(props->unread[list]);
    g_hash_table_unref(props->spellings);
}

void cw_props_unref(const CwProps *props)
{
    if (props != NULL)
        g_atomic_rc_box_release_full((gpointer)props, clear_props);
}

gboolean cw_prop_name_is_valid(CwWord name)
{
    if (name.length == 0 || name.length >= CW_PROP_NAME_SIZE ||
        !g_utf8_validate_len(name.text, name.length, NULL))
        return FALSE;
    for (const char *at = name.text; at < name.text + name.length; at = g_utf8_next_char(at)) {
        if (g_ascii_iscntrl(*at) || strchr(".:;=[]", *at) != NULL ||
            g_unichar_isspace(g_utf8_get_char(at)))
            return FALSE;
    }
    return TRUE;
}

int cw_props_find_room_at(const CwProps *props, CwPoint cell)
{
    for (guint room = 0; room < props->rooms->len; room++) {
        if (cw_box_contains(cw_props_room(props, room)->box, cell))
            return (int)room;
    }
    return CW_NO_INDEX;
}

CwPropPlace *cw_props_locate(const CwProps *props)
{
    int count = (int)props->props->len;
    CwPropPlace *places = g_new(CwPropPlace, count);
    g_autofree int *waiting = g_new(int, count);
    for (int i = 0; i < count; i++)
        places[i].head = CW_NO_INDEX;

    for (int i = 0; i < count; i++) {
        int depth = 0;
        for (int up = i; up != CW_NO_INDEX && places[up].head == CW_NO_INDEX;
             up = cw_props_prop(props, up)->master)
            waiting[depth++] = up;
        while (depth > 0) {
            int index = waiting[--depth];
            const CwProp *prop = cw_props_prop(props, index);
            CwPropPlace base =
                prop->master == CW_NO_INDEX ? (CwPropPlace){{0, 0}, index} : places[prop->master];
            places[index] = (CwPropPlace){
                {base.cell.x + prop->position.x, base.cell.y + prop->position.y}, base.head};
        }
    }
    return places;
}

guint64 cw_props_sum_room_areas(const CwProps *props)
{
    guint64 area = 0;
    for (guint room = 0; props != NULL && room < props->rooms->len; room++) {
        CwBox box = cw_props_room(props, room)->box;
        area += (guint64)cw_box_width(box) * cw_box_height(box);
    }
    return area;
}

guint64 cw_props_estimate_work(const CwProps *props, int width, int height)
{
    if (props == NULL)
        return 0;
    guint64 work = props->wires->len;
    for (guint i = 0; i < props->props->len; i++) {
        const CwProp *prop = cw_props_prop(props, i);
        gboolean searches = prop->kind == CW_PROP_MAGNET || prop->kind == CW_PROP_BAT;
        work += searches ? (guint64)width * height : (guint64)prop->area.x * prop->area.y;
    }
    return work;
}
