#include "editor/model/context-private.h"

#include "bdcff/drawing.h"
#include "bdcff/line.h"
#include "editor/model/object-list.h"
#include "editor/model/object-shape.h"
#include "editor/model/paint.h"
#include "editor/model/selection.h"

#include <glib/gi18n-lib.h>

void cw_gesture_free(CwGesture *gesture)
{
    if (gesture->state)
        gesture->tool->behaviour->free_state(gesture->state);
    g_clear_pointer(&gesture->paint, cw_grid_free);
    g_clear_pointer(&gesture->picture, cw_grid_free);
    cw_draft_clear(&gesture->draft);
    g_free(gesture);
}

/* Far enough outside any cave, and near enough that whatever is made there fits in a file. */
static CwPoint limit_reach(CwPoint cell)
{
    return (CwPoint){CLAMP(cell.x, -CW_MAX_SIDE, 2 * CW_MAX_SIDE),
                     CLAMP(cell.y, -CW_MAX_SIDE, 2 * CW_MAX_SIDE)};
}

void cw_context_press(CwContext *context, CwPoint cell, CwModifiers modifiers)
{
    const CwToolClass *behaviour = context->tool->behaviour;
    gboolean swapped = (modifiers & CW_MODIFIER_OTHER_HAND) != 0;
    g_clear_pointer(&context->gesture, cw_gesture_free);
    cw_document_end_merging(context->document);
    if (context->tool->group == CW_TOOLS_PAINTING || context->tool->group == CW_TOOLS_OBJECTS)
        cw_context_select_none(context);

    CwGesture *gesture = g_new(CwGesture, 1);
    *gesture = (CwGesture){
        .context = context,
        .tool = context->tool,
        .start = limit_reach(cell),
        .previous = limit_reach(cell),
        .cell = limit_reach(cell),
        .modifiers = modifiers,
        .element = context->elements[swapped ? CW_HAND_FILL : CW_HAND_DRAWING],
        .other = context->elements[swapped ? CW_HAND_DRAWING : CW_HAND_FILL],
        .seed = cw_seed_new(),
    };
    if (behaviour->press)
        behaviour->press(gesture);
    behaviour->drag(gesture);
    context->gesture = gesture;
    cw_context_announce(context, CW_CHANGED_PICTURE);
}

void cw_context_drag(CwContext *context, CwPoint cell, CwModifiers modifiers)
{
    CwGesture *gesture = context->gesture;
    if (!gesture)
        return;
    cell = limit_reach(cell);
    modifiers =
        (modifiers & ~CW_MODIFIER_OTHER_HAND) | (gesture->modifiers & CW_MODIFIER_OTHER_HAND);
    if (cw_point_equal(cell, gesture->cell) && modifiers == gesture->modifiers)
        return;
    gesture->previous = gesture->cell;
    gesture->cell = cell;
    gesture->modifiers = modifiers;
    gesture->tool->behaviour->drag(gesture);
    cw_context_announce(context, CW_CHANGED_PICTURE);
}

void cw_context_release(CwContext *context)
{
    g_autoptr(CwGesture) gesture = g_steal_pointer(&context->gesture);
    if (!gesture)
        return;
    gesture->tool->behaviour->release(gesture);
    cw_context_announce(context, CW_CHANGED_PICTURE);
}

void cw_context_cancel(CwContext *context)
{
    if (!context->gesture)
        return;
    g_clear_pointer(&context->gesture, cw_gesture_free);
    cw_context_announce(context, CW_CHANGED_PICTURE);
}

gboolean cw_context_is_dragging(CwContext *context)
{
    return context->gesture != NULL;
}

void cw_context_pick(CwContext *context, CwPoint cell, CwHand hand)
{
    const CwGrid *grid = cw_context_get_grid(context);
    if (cw_grid_contains(grid, cell.x, cell.y))
        cw_context_set_element(context, hand, cw_element_plain(cw_grid_get(grid, cell.x, cell.y)));
}

const CwGrid *cw_context_get_preview_grid(CwContext *context)
{
    const CwGesture *gesture = context->gesture;
    return gesture && gesture->picture ? gesture->picture : cw_context_get_grid(context);
}

const CwCave *cw_context_get_preview_cave(CwContext *context)
{
    const CwGesture *gesture = context->gesture;
    return gesture && gesture->draft.pack ? cw_draft_get_cave(&gesture->draft) : context->cave;
}

gboolean cw_context_get_frame(CwContext *context, CwBox *box)
{
    if (!context->gesture || !context->gesture->has_frame)
        return FALSE;
    *box = context->gesture->frame;
    return TRUE;
}

CwGrid *cw_context_dup_brush(CwContext *context, CwPoint cell, CwBox *box)
{
    const CwToolClass *behaviour = context->tool->behaviour;
    if (context->gesture || !behaviour->dup_brush)
        return NULL;
    return behaviour->dup_brush(context, cell, box);
}

CwGrip cw_context_get_grip(CwContext *context, CwPoint cell)
{
    const CwToolClass *behaviour = context->tool->behaviour;
    return behaviour->get_grip ? behaviour->get_grip(context, cell) : CW_GRIP_DRAW;
}

CwGrid *cw_brush_dup_element(CwContext *context, CwPoint cell, CwBox *box)
{
    *box = cw_box_between(cell, cell);
    return cw_grid_new(1, 1, context->elements[CW_HAND_DRAWING]);
}

CwPoint cw_gesture_get_offset(const CwGesture *gesture)
{
    return (CwPoint){gesture->cell.x - gesture->start.x, gesture->cell.y - gesture->start.y};
}

CwBox cw_gesture_get_box(const CwGesture *gesture)
{
    CwPoint offset = cw_gesture_get_offset(gesture);
    if (gesture->modifiers & CW_MODIFIER_SHIFT) {
        int side = MAX(ABS(offset.x), ABS(offset.y));
        offset = (CwPoint){offset.x < 0 ? -side : side, offset.y < 0 ? -side : side};
    }
    return cw_box_between(gesture->start, cw_point_add(gesture->start, offset));
}

void cw_gesture_show_frame(CwGesture *gesture, CwBox box)
{
    gesture->has_frame = TRUE;
    gesture->frame = box;
}

void cw_gesture_show_picture(CwGesture *gesture, CwGrid *picture)
{
    g_clear_pointer(&gesture->picture, cw_grid_free);
    gesture->picture = picture;
}

CwDraft *cw_gesture_begin_draft(CwGesture *gesture)
{
    cw_draft_clear(&gesture->draft);
    gesture->draft = cw_draft_begin(gesture->context);
    return &gesture->draft;
}

void cw_gesture_show_draft(CwGesture *gesture)
{
    const CwContext *context = gesture->context;
    CwGrid *picture = NULL;
    if (gesture->draft.pack)
        picture =
            cw_cave_draw(cw_draft_get_cave(&gesture->draft), context->level, context->seed, NULL);
    cw_gesture_show_picture(gesture, picture);
}

void cw_gesture_begin_paint(CwGesture *gesture)
{
    const CwGrid *grid = cw_context_get_grid(gesture->context);
    g_clear_pointer(&gesture->paint, cw_grid_free);
    gesture->paint = cw_paint_new(grid);
    cw_gesture_show_picture(gesture, cw_grid_copy(grid));
}

static const struct {
    CwOption option;
    CwTransform flip;
} mirrors[] = {{CW_OPTION_MIRROR_ACROSS, CW_FLIP_ACROSS}, {CW_OPTION_MIRROR_DOWN, CW_FLIP_DOWN}};

enum { MAX_IMAGES = 1 << G_N_ELEMENTS(mirrors) };

void cw_gesture_plot(CwGesture *gesture, CwPoint cell, CwElement element)
{
    if (element == CW_ELEMENT_NONE)
        return;
    CwPoint cells[MAX_IMAGES] = {cell};
    CwElement elements[MAX_IMAGES] = {element};
    int count = 1;
    for (guint m = 0; m < G_N_ELEMENTS(mirrors); m++) {
        if (!(gesture->context->options & mirrors[m].option))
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

void cw_gesture_add_object(CwGesture *gesture, const CwObject *object)
{
    CwContext *context = gesture->context;
    CwObject objects[MAX_IMAGES] = {*object};
    objects[0].levels = cw_context_get_target_levels(context);
    guint count = 1;
    for (guint m = 0; m < G_N_ELEMENTS(mirrors); m++) {
        if (!(context->options & mirrors[m].option) || !cw_object_has_place(object))
            continue;
        for (guint i = 0; i < count; i++) {
            objects[count + i] = objects[i];
            cw_object_transform(&objects[count + i], mirrors[m].flip,
                                cw_cave_get_visible_box(context->cave));
        }
        count *= 2;
    }
    cw_draft_insert_objects(cw_gesture_begin_draft(gesture), context->cave->objects->len, objects,
                            count);
    cw_gesture_show_draft(gesture);
}

void cw_gesture_commit(CwGesture *gesture)
{
    const char *label = _(gesture->tool->label);
    if (gesture->paint) {
        cw_draft_paint(cw_gesture_begin_draft(gesture), gesture->context, gesture->paint);
        cw_context_commit(gesture->context, &gesture->draft, label, NULL);
    } else if (gesture->draft.pack || gesture->draft.error) {
        cw_context_commit_objects(gesture->context, &gesture->draft, label);
    }
}
