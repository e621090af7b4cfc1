#include "editor/model/context-private.h"

#include "bdcff/drawing.h"
#include "editor/model/index-list.h"
#include "editor/model/selection.h"

void cw_gesture_free(CwGesture *gesture)
{
    if (gesture->state)
        gesture->tool->behaviour->free_state(gesture->state);
    g_clear_pointer(&gesture->paint, cw_grid_free);
    g_clear_pointer(&gesture->picture, cw_grid_free);
    cw_proposal_clear(&gesture->proposal);
    g_free(gesture);
}

/* Far enough outside any cave, and near enough that whatever is made there fits in a file. */
static CwPoint limit_reach(CwPoint cell)
{
    return (CwPoint){CLAMP(cell.x, -CW_MAX_SIDE, 2 * CW_MAX_SIDE),
                     CLAMP(cell.y, -CW_MAX_SIDE, 2 * CW_MAX_SIDE)};
}

static void follow_pointer(CwContext *context)
{
    CwGesture *gesture = context->gesture;
    gesture->tool->behaviour->drag(gesture);
    if (gesture->picture)
        cw_cave_draw_fixtures(cw_context_get_preview_cave(context), gesture->picture);
    cw_context_announce(context, CW_CHANGED_PICTURE);
}

void cw_context_press(CwContext *context, CwPoint cell, CwModifiers modifiers)
{
    const CwToolClass *behaviour = context->tool->behaviour;
    gboolean swapped = (modifiers & CW_MODIFIER_OTHER_HAND) != 0;
    g_clear_pointer(&context->gesture, cw_gesture_free);
    cw_document_end_merging(context->document);
    if (!behaviour->get_grip)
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
    context->gesture = gesture;
    follow_pointer(context);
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
    follow_pointer(context);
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
    return gesture && gesture->proposal.pack ? cw_proposal_get_cave(&gesture->proposal)
                                             : context->cave;
}

gboolean cw_context_get_frame(CwContext *context, CwBox *box)
{
    if (!context->gesture || !context->gesture->has_frame)
        return FALSE;
    *box = context->gesture->frame;
    return TRUE;
}

gboolean cw_context_get_thread(CwContext *context, CwPoint *from, CwPoint *to)
{
    if (!context->gesture || !context->gesture->has_thread)
        return FALSE;
    *from = context->gesture->start;
    *to = context->gesture->cell;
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

CwPoint cw_gesture_get_offset(const CwGesture *gesture)
{
    return cw_point_subtract(gesture->cell, gesture->start);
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

CwDirection cw_gesture_get_heading(const CwGesture *gesture)
{
    CwPoint offset = cw_gesture_get_offset(gesture);
    if (ABS(offset.y) > ABS(offset.x))
        return cw_direction_towards(0, offset.y);
    return offset.x < 0 ? CW_DIRECTION_LEFT : CW_DIRECTION_RIGHT;
}

GArray *cw_gesture_pick(const CwGesture *gesture, const GArray *selected, const GArray *group,
                        gboolean was_selected)
{
    if (gesture->modifiers & CW_MODIFIER_SHIFT)
        return cw_index_list_toggle(selected, group, !was_selected);
    return g_array_copy((GArray *)(was_selected ? selected : group));
}

void cw_gesture_show_thread(CwGesture *gesture)
{
    gesture->has_thread = TRUE;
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

CwProposal *cw_gesture_begin_proposal(CwGesture *gesture)
{
    cw_proposal_clear(&gesture->proposal);
    gesture->proposal = cw_proposal_begin(gesture->context);
    return &gesture->proposal;
}

void cw_gesture_show_proposal(CwGesture *gesture)
{
    const CwContext *context = gesture->context;
    CwGrid *picture = NULL;
    if (gesture->proposal.pack)
        picture = cw_cave_draw(cw_proposal_get_cave(&gesture->proposal), context->level,
                               context->seed, NULL);
    cw_gesture_show_picture(gesture, picture);
}
