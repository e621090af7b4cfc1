#include "editor/model/transform.h"

static gboolean is_turn(CwTransform transform)
{
    return transform == CW_TURN_CLOCKWISE || transform == CW_TURN_ANTICLOCKWISE;
}

CwPoint cw_transform_step(CwTransform transform, CwPoint step)
{
    switch (transform) {
    case CW_FLIP_ACROSS:
        return (CwPoint){-step.x, step.y};
    case CW_FLIP_DOWN:
        return (CwPoint){step.x, -step.y};
    case CW_TURN_CLOCKWISE:
        return (CwPoint){-step.y, step.x};
    case CW_TURN_ANTICLOCKWISE:
        return (CwPoint){step.y, -step.x};
    }
    g_return_val_if_reached(step);
}

CwDirection cw_transform_direction(CwTransform transform, CwDirection direction)
{
    CwPoint step = cw_transform_step(transform, cw_direction_step(direction));
    return cw_direction_towards(step.x, step.y);
}

CwElement cw_transform_element(CwTransform transform, CwElement element)
{
    enum { TURNS = 1 << CW_TURN_CLOCKWISE | 1 << CW_TURN_ANTICLOCKWISE };
    static const struct {
        CwElement one;
        CwElement other;
        guint swapped_by;
    } pairs[] = {
        {CW_ELEMENT_H_EXPANDING_WALL, CW_ELEMENT_V_EXPANDING_WALL, TURNS},
        {CW_ELEMENT_H_EXPANDING_STEEL, CW_ELEMENT_V_EXPANDING_STEEL, TURNS},
        {CW_ELEMENT_CONVEYOR_LEFT, CW_ELEMENT_CONVEYOR_RIGHT, 1 << CW_FLIP_ACROSS},
    };

    CwDirection facing = cw_element_info(element)->facing;
    if (facing != CW_DIRECTION_NONE)
        return cw_element_facing(element, cw_transform_direction(transform, facing));

    CwElement plain = cw_element_plain(element);
    for (guint i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if ((pairs[i].swapped_by & 1U << transform) &&
            (plain == pairs[i].one || plain == pairs[i].other))
            return element - plain + (plain == pairs[i].one ? pairs[i].other : pairs[i].one);
    }
    return element;
}

CwBox cw_transform_box(CwTransform transform, CwBox box)
{
    if (!is_turn(transform))
        return box;
    /* Rounding towards zero makes the next turn take the box back to where it was. */
    int excess = (cw_box_width(box) - cw_box_height(box)) / 2;
    return cw_box_at((CwPoint){box.left + excess, box.top - excess}, cw_box_height(box),
                     cw_box_width(box));
}

CwPoint cw_transform_cell(CwTransform transform, CwBox box, CwPoint cell)
{
    CwPoint step = cw_transform_step(transform, (CwPoint){cell.x - box.left, cell.y - box.top});
    CwPoint diagonal = cw_transform_step(transform, (CwPoint){1, 1});
    CwBox after = cw_transform_box(transform, box);
    return (CwPoint){(diagonal.x > 0 ? after.left : after.right) + step.x,
                     (diagonal.y > 0 ? after.top : after.bottom) + step.y};
}

CwBox cw_transform_part(CwTransform transform, CwBox box, CwBox part)
{
    return cw_box_between(cw_transform_cell(transform, box, cw_box_corner(part)),
                          cw_transform_cell(transform, box, (CwPoint){part.right, part.bottom}));
}

CwGrid *cw_transform_grid(CwTransform transform, const CwGrid *grid)
{
    CwBox box = cw_grid_get_box(grid);
    CwBox after = cw_transform_box(transform, box);
    CwGrid *result = cw_grid_new(cw_box_width(after), cw_box_height(after), CW_ELEMENT_NONE);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            CwPoint cell = cw_transform_cell(transform, box, (CwPoint){x, y});
            cw_grid_set(result, cell.x - after.left, cell.y - after.top,
                        cw_transform_element(transform, cw_grid_get(grid, x, y)));
        }
    }
    return result;
}
