/* What a gesture paints or adds, with its mirror images. */
#include "editor/model/context-private.h"

#include "bdcff/line-walk.h"
#include "editor/model/cells/paint.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/objects/object-shape.h"

#include <glib/gi18n-lib.h>

void cw_gesture_begin_paint(CwGesture *gesture)
{
    const CwGrid *grid = cw_context_get_grid(gesture->context);
    g_clear_pointer(&gesture->paint, cw_grid_free);
    gesture->paint = cw_paint_new(grid);
    cw_gesture_show_picture(gesture, cw_grid_copy(grid));
}

static const struct {
    CwMode mode;
    CwTransform flip;
} mirrors[] = {{CW_MODE_MIRROR_ACROSS, CW_FLIP_ACROSS}, {CW_MODE_MIRROR_DOWN, CW_FLIP_DOWN}};

enum { MAX_IMAGES = 1 << G_N_ELEMENTS(mirrors) };

void cw_gesture_plot(CwGesture *gesture, CwPoint cell, CwElement element)
{
    if (element == CW_ELEMENT_NONE)
        return;
    CwPoint cells[MAX_IMAGES] = {cell};
    CwElement elements[MAX_IMAGES] = {element};
    int count = 1;
    for (guint m = 0; m < G_N_ELEMENTS(mirrors); m++) {
        if (!(gesture->context->modes & mirrors[m].mode))
            continue;
        CwBox visible = cw_cave_get_visible_box(gesture->context->cave);
        for (int i = 0; i < count; i++) {
            cells[count + i] = cw_transform_cell(mirrors[m].flip, visible, cells[i]);
            elements[count + i] = cw_transform_element(mirrors[m].flip, elements[i]);
        }
        count *= 2;
    }
    /* Backwards, so that on an axis the cell itself wins over its image. */
    for (int i = count - 1; i >= 0; i--) {
        if (cw_grid_contains(gesture->paint, cells[i].x, cells[i].y)) {
            cw_grid_set(gesture->paint, cells[i].x, cells[i].y, elements[i]);
            cw_grid_set(gesture->picture, cells[i].x, cells[i].y, elements[i]);
        }
    }
}

void cw_gesture_plot_line(CwGesture *gesture, CwPoint from, CwPoint to, CwElement element)
{
    CwPoint cell;
    for (CwLineWalk walk = cw_line_walk(from, to); cw_line_walk_next(&walk, &cell);)
        cw_gesture_plot(gesture, cell, element);
}

CwObject cw_gesture_make_object(const CwGesture *gesture, CwObjectKind kind)
{
    CwBox box = cw_gesture_get_box(gesture);
    CwObject object = cw_object_make(kind);
    object.from = cw_box_corner(box);
    object.to = (CwPoint){box.right, box.bottom};
    object.element = (gint32)gesture->element;
    object.other = (gint32)gesture->other;
    for (int i = 0; i < CW_N_LEVELS; i++)
        object.seeds[i] = gesture->seed;
    return object;
}

gboolean cw_gesture_makes_objects(const CwGesture *gesture)
{
    return !cw_context_get_cave(gesture->context)->map ||
           cw_context_has_mode(gesture->context, CW_MODE_MAKE_OBJECTS);
}

void cw_gesture_add_object(CwGesture *gesture, const CwObject *object)
{
    CwContext *context = gesture->context;
    CwObject objects[MAX_IMAGES] = {*object};
    objects[0].levels = cw_context_get_target_levels(context);
    guint count = 1;
    for (guint m = 0; m < G_N_ELEMENTS(mirrors); m++) {
        if (!(context->modes & mirrors[m].mode) || !cw_object_has_place(object))
            continue;
        for (guint i = 0; i < count; i++) {
            objects[count + i] = objects[i];
            cw_object_transform(&objects[count + i], mirrors[m].flip,
                                cw_cave_get_visible_box(context->cave));
        }
        count *= 2;
    }
    cw_proposal_insert_objects(cw_gesture_begin_proposal(gesture), context->cave->objects->len,
                               objects, count);
    cw_gesture_show_proposal(gesture);
}

void cw_gesture_commit(CwGesture *gesture)
{
    const char *label = _(gesture->tool->label);
    if (gesture->paint) {
        cw_proposal_paint(cw_gesture_begin_proposal(gesture), gesture->paint,
                          cw_context_get_paint_target(gesture->context));
        cw_context_commit(gesture->context, &gesture->proposal, label, NULL);
    } else if (gesture->proposal.pack || gesture->proposal.error) {
        cw_context_commit_objects(gesture->context, &gesture->proposal, label);
    }
}

CwGrid *cw_brush_dup_element(CwContext *context, CwPoint cell, CwBox *box)
{
    *box = cw_box_between(cell, cell);
    return cw_grid_new(1, 1, context->elements[CW_HAND_DRAWING]);
}
