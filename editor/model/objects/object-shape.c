#include "editor/model/objects/object-shape.h"

/* Which of an object's fields say where it is. */
typedef enum { FORM_CORNERS, FORM_ENDS, FORM_CELL, FORM_RASTER, FORM_COPY, FORM_DISTANCE } Form;

static Form get_form(const CwObject *object)
{
    static const Form forms[CW_N_OBJECT_KINDS] = {
        [CW_OBJECT_POINT] = FORM_CELL,      [CW_OBJECT_LINE] = FORM_ENDS,
        [CW_OBJECT_RASTER] = FORM_RASTER,   [CW_OBJECT_COPY_PASTE] = FORM_COPY,
        [CW_OBJECT_JOIN] = FORM_DISTANCE,   [CW_OBJECT_JOIN_BACKWARD] = FORM_DISTANCE,
        [CW_OBJECT_FLOOD_FILL] = FORM_CELL, [CW_OBJECT_BOUNDARY_FILL] = FORM_CELL,
    };
    return forms[object->kind];
}

gboolean cw_object_has_place(const CwObject *object)
{
    return get_form(object) != FORM_DISTANCE;
}

CwBox cw_object_get_extent(const CwObject *object)
{
    CwBox box = cw_object_get_box(object);
    switch (get_form(object)) {
    case FORM_CELL:
        return cw_box_at(object->from, 1, 1);
    case FORM_COPY:
        return cw_box_at(object->offset, cw_box_width(box), cw_box_height(box));
    case FORM_DISTANCE:
        return CW_EMPTY_BOX;
    default:
        return box;
    }
}

void cw_object_shift(CwObject *object, CwPoint offset)
{
    object->from = cw_point_add(object->from, offset);
    object->to = cw_point_add(object->to, offset);
    if (get_form(object) == FORM_COPY)
        object->offset = cw_point_add(object->offset, offset);
}

void cw_object_move(CwObject *object, CwPoint offset)
{
    if (get_form(object) == FORM_COPY || get_form(object) == FORM_DISTANCE)
        object->offset = cw_point_add(object->offset, offset);
    else
        cw_object_shift(object, offset);
}

static CwPoint transform_lengths(CwTransform transform, CwPoint lengths)
{
    CwPoint step = cw_transform_step(transform, lengths);
    return (CwPoint){ABS(step.x), ABS(step.y)};
}

static void transform_elements(CwObject *object, CwTransform transform)
{
    const CwObjectInfo *info = &cw_object_kinds[object->kind];
    for (guint i = 0; i < info->n_parameters; i++) {
        const CwParameter *parameter = &info->parameters[i];
        if (parameter->type == CW_PARAMETER_ELEMENT)
            cw_object_set(object, parameter,
                          cw_transform_element(transform, cw_object_get(object, parameter)));
    }
}

void cw_object_transform(CwObject *object, CwTransform transform, CwBox box)
{
    CwPoint corner = cw_box_corner(cw_transform_part(transform, box, cw_object_get_extent(object)));
    switch (get_form(object)) {
    case FORM_RASTER:
        object->from = corner;
        object->count = transform_lengths(transform, object->count);
        object->offset = transform_lengths(transform, object->offset);
        break;
    case FORM_COPY:
        object->offset = corner;
        object->mirror ^= transform == CW_FLIP_ACROSS;
        object->flip ^= transform == CW_FLIP_DOWN;
        break;
    case FORM_DISTANCE:
        object->offset = cw_transform_step(transform, object->offset);
        break;
    default:
        object->from = cw_transform_cell(transform, box, object->from);
        object->to = cw_transform_cell(transform, box, object->to);
    }
    transform_elements(object, transform);
}

int cw_object_list_handles(const CwObject *object, CwPoint handles[CW_MAX_HANDLES])
{
    CwBox box = cw_object_get_box(object);
    handles[0] = object->from;
    handles[1] = object->to;
    handles[2] = (CwPoint){object->to.x, object->from.y};
    handles[3] = (CwPoint){object->from.x, object->to.y};
    switch (get_form(object)) {
    case FORM_CORNERS:
    case FORM_COPY:
        return 4;
    case FORM_ENDS:
        return 2;
    case FORM_RASTER:
        handles[0] = (CwPoint){box.right, box.bottom};
        return 1;
    default:
        return 0;
    }
}

static void stretch_raster(CwObject *raster, CwPoint corner)
{
    raster->from = cw_box_corner(cw_object_get_box(raster));
    raster->offset = (CwPoint){MAX(ABS(raster->offset.x), 1), MAX(ABS(raster->offset.y), 1)};
    raster->count = (CwPoint){MAX(corner.x - raster->from.x, 0) / raster->offset.x + 1,
                              MAX(corner.y - raster->from.y, 0) / raster->offset.y + 1};
}

void cw_object_drag_handle(CwObject *object, int handle, CwPoint cell)
{
    if (get_form(object) == FORM_RASTER) {
        stretch_raster(object, cell);
        return;
    }
    (handle == 0 || handle == 3 ? &object->from : &object->to)->x = cell.x;
    (handle == 0 || handle == 2 ? &object->from : &object->to)->y = cell.y;
}

gboolean cw_object_equal(const CwObject *a, const CwObject *b)
{
    if (a->kind != b->kind || a->levels != b->levels || a->grouped != b->grouped)
        return FALSE;
    const CwObjectInfo *info = &cw_object_kinds[a->kind];
    for (guint i = 0; i < info->n_parameters; i++) {
        if (cw_object_get(a, &info->parameters[i]) != cw_object_get(b, &info->parameters[i]))
            return FALSE;
    }
    return TRUE;
}
