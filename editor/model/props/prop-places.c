#include "editor/model/props/prop-places.h"

#include "editor/model/index-list.h"
#include "editor/model/props/prop-list.h"

void cw_props_put_in_places(CwProps *props, const CwPropPlace *places)
{
    for (guint i = 0; i < props->props->len; i++) {
        CwProp *prop = cw_props_prop(props, i);
        CwPoint base = prop->master == CW_NO_INDEX ? (CwPoint){0, 0} : places[prop->master].cell;
        prop->position = cw_point_subtract(places[i].cell, base);
    }
}

int cw_props_find_at(const CwProps *props, CwPoint cell, gboolean (*test)(const CwProp *prop))
{
    g_autofree CwPropPlace *places = props ? cw_props_locate(props) : NULL;
    for (int i = (int)cw_props_count(props) - 1; i >= 0 && places; i--) {
        if (cw_point_equal(places[i].cell, cell) && (!test || test(cw_props_prop(props, i))))
            return i;
    }
    return CW_NO_INDEX;
}

GArray *cw_props_dup_group(const CwProps *props, int index)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    g_autoptr(GArray) head = cw_index_list_new_range(places[index].head, 1);
    return cw_props_dup_with_glued(props, head);
}

GArray *cw_props_dup_with_glued(const CwProps *props, const GArray *indices)
{
    /* Cut loose, the given props are the heads of just what hangs on them. */
    g_autoptr(CwProps) loosened = cw_props_copy(props);
    for (guint i = 0; i < indices->len; i++)
        cw_props_prop(loosened, cw_index_at(indices, i))->master = CW_NO_INDEX;
    g_autofree CwPropPlace *places = cw_props_locate(loosened);
    GArray *list = cw_index_list_new_range(0, 0);
    for (guint i = 0; i < loosened->props->len; i++) {
        if (cw_index_list_contains(indices, places[i].head))
            g_array_append_val(list, i);
    }
    return list;
}

GArray *cw_props_dup_within(const CwProps *props, CwBox box)
{
    GArray *list = cw_index_list_new_range(0, 0);
    g_autofree CwPropPlace *places = props ? cw_props_locate(props) : NULL;
    for (guint i = 0; i < cw_props_count(props) && places; i++) {
        if (cw_box_contains(box, places[i].cell))
            g_array_append_val(list, i);
    }
    return list;
}

static CwBox measure_props(const CwProps *props, const GArray *indices)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    CwBox box = CW_EMPTY_BOX;
    for (guint i = 0; i < indices->len; i++)
        box = cw_box_union(box, cw_box_at(places[cw_index_at(indices, i)].cell, 1, 1));
    return box;
}

CwBox cw_props_measure(const CwProps *props)
{
    g_autoptr(GArray) all = cw_index_list_new_range(0, props->props->len);
    CwBox box = measure_props(props, all);
    for (guint i = 0; i < props->rooms->len; i++)
        box = cw_box_union(box, cw_props_room(props, i)->box);
    return box;
}

CwPoint cw_box_limit_offset(CwBox box, CwPoint offset, CwBox bounds)
{
    return (CwPoint){MAX(MIN(offset.x, bounds.right - box.right), bounds.left - box.left),
                     MAX(MIN(offset.y, bounds.bottom - box.bottom), bounds.top - box.top)};
}

void cw_props_carry(CwProps *props, const GArray *indices, CwPoint offset)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    for (guint i = 0; i < indices->len; i++) {
        CwPoint *cell = &places[cw_index_at(indices, i)].cell;
        *cell = cw_point_add(*cell, offset);
    }
    cw_props_put_in_places(props, places);
}

void cw_props_turn(CwProps *props, const GArray *indices, CwTransform transform, CwBox box)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    for (guint i = 0; i < indices->len; i++) {
        CwProp *prop = cw_props_prop(props, cw_index_at(indices, i));
        CwPoint *cell = &places[cw_index_at(indices, i)].cell;
        CwBox area =
            cw_transform_part(transform, box, cw_box_at(*cell, prop->area.x, prop->area.y));
        *cell = cw_box_corner(area);
        prop->area = (CwPoint){cw_box_width(area), cw_box_height(area)};
        prop->facing = (gint32)cw_transform_direction(transform, prop->facing);
    }
    cw_props_put_in_places(props, places);
}

void cw_props_move(CwProps *props, const GArray *indices, CwPoint offset, CwBox bounds)
{
    g_autoptr(GArray) moving = cw_props_dup_with_glued(props, indices);
    cw_props_carry(props, moving,
                   cw_box_limit_offset(measure_props(props, moving), offset, bounds));
}

gboolean cw_props_transform(CwProps *props, const GArray *indices, CwTransform transform,
                            CwBox bounds)
{
    g_autoptr(GArray) moving = cw_props_dup_with_glued(props, indices);
    cw_props_turn(props, moving, transform, measure_props(props, moving));
    cw_props_move(props, moving, (CwPoint){0, 0}, bounds);
    return cw_box_equal(cw_box_union(measure_props(props, moving), bounds), bounds);
}

static void shift_rooms(CwProps *props, CwPoint offset, CwBox bounds)
{
    g_autoptr(GArray) outside = cw_index_list_new_range(0, 0);
    for (guint i = 0; i < props->rooms->len; i++) {
        CwRoom *room = cw_props_room(props, i);
        room->box = cw_box_intersect(cw_box_move(room->box, offset), bounds);
        if (cw_box_is_empty(room->box))
            g_array_append_val(outside, i);
    }
    cw_props_remove_rooms(props, outside);
}

void cw_props_shift(CwProps *props, CwPoint offset, CwBox bounds)
{
    for (guint i = 0; i < props->props->len; i++) {
        CwProp *prop = cw_props_prop(props, i);
        if (prop->master == CW_NO_INDEX)
            prop->position = cw_point_add(prop->position, offset);
    }
    g_autoptr(GArray) inside = cw_props_dup_within(props, bounds);
    g_autoptr(GArray) outside = cw_index_list_new_others(inside, props->props->len);
    cw_props_remove_props(props, outside);
    shift_rooms(props, offset, bounds);
}

void cw_props_shift_round(CwProps *props, CwPoint offset, CwBox wrapping, CwBox bounds)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    int width = cw_box_width(wrapping);
    for (guint i = 0; i < props->props->len; i++) {
        if (!cw_box_contains(wrapping, places[i].cell))
            continue;
        CwPoint cell =
            cw_point_subtract(cw_point_add(places[i].cell, offset), cw_box_corner(wrapping));
        int index = cw_wrap_index(width, cw_box_height(wrapping), FALSE, cell.x, cell.y);
        places[i].cell = (CwPoint){wrapping.left + index % width, wrapping.top + index / width};
    }
    cw_props_put_in_places(props, places);
    shift_rooms(props, offset, bounds);
}
