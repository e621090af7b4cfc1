/* A cursor that stands in for the mouse: the arrow keys move it, Space clicks, Enter starts and
 * ends a drag, and I picks. */
#include "editor/canvas/canvas-private.h"

#include "editor/model/selection.h"

enum { LONG_STEP = 5 };

static CwDirection get_arrow(guint keyval)
{
    switch (keyval) {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        return CW_DIRECTION_UP;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        return CW_DIRECTION_RIGHT;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        return CW_DIRECTION_DOWN;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        return CW_DIRECTION_LEFT;
    default:
        return CW_DIRECTION_NONE;
    }
}

/* The event's state is from before the key itself went down or came up. */
static guint get_state_after(const GdkEventKey *event)
{
    guint mask = 0;
    if (event->keyval == GDK_KEY_Shift_L || event->keyval == GDK_KEY_Shift_R)
        mask = GDK_SHIFT_MASK;
    else if (event->keyval == GDK_KEY_Control_L || event->keyval == GDK_KEY_Control_R)
        mask = GDK_CONTROL_MASK;
    return event->type == GDK_KEY_PRESS ? event->state | mask : event->state & ~mask;
}

static void move_cursor(CwCanvas *canvas, CwPoint step)
{
    /* Only a drag has business outside the cave. */
    CwBox range = cw_box_grow(cw_context_get_bounds(canvas->context),
                              cw_context_is_dragging(canvas->context) ? CW_MAX_SIDE : 0);
    CwPoint cell = cw_point_add(canvas->pointer, step);
    cell =
        (CwPoint){CLAMP(cell.x, range.left, range.right), CLAMP(cell.y, range.top, range.bottom)};
    cw_canvas_move_pointer(canvas, CW_POINTER_KEYBOARD, cell);
    cw_canvas_reveal(canvas, cell);
}

/* Someone who has selected with the mouse expects the arrows to move the selection. */
static void press_arrow(CwCanvas *canvas, CwDirection arrow, guint state)
{
    int length = state & GDK_CONTROL_MASK ? LONG_STEP : 1;
    CwPoint step = {cw_direction_step(arrow).x * length, cw_direction_step(arrow).y * length};
    gboolean nudges = canvas->pointer_kind != CW_POINTER_KEYBOARD || (state & GDK_MOD1_MASK);
    if (nudges && cw_context_has_selection(canvas->context) &&
        !cw_context_is_dragging(canvas->context)) {
        cw_context_move_selection(canvas->context, step.x, step.y);
        return;
    }
    move_cursor(canvas, step);
    cw_context_drag(canvas->context, canvas->pointer, cw_canvas_get_modifiers(canvas, state));
}

static void press_button(CwCanvas *canvas, guint state, gboolean is_click)
{
    if (cw_context_is_dragging(canvas->context)) {
        cw_context_release(canvas->context);
        return;
    }
    move_cursor(canvas, (CwPoint){0, 0});
    cw_canvas_begin_gesture(canvas, cw_canvas_get_modifiers(canvas, state) |
                                        (state & GDK_MOD1_MASK ? CW_MODIFIER_OTHER_HAND : 0));
    if (is_click)
        cw_context_release(canvas->context);
}

static gboolean press_escape(CwCanvas *canvas)
{
    if (cw_context_is_dragging(canvas->context))
        cw_context_cancel(canvas->context);
    else if (cw_context_has_selection(canvas->context))
        cw_context_select_none(canvas->context);
    else if (canvas->highlighted->len > 0)
        cw_canvas_highlight(canvas, NULL, 0);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean press_key(CwCanvas *canvas, const GdkEventKey *event)
{
    switch (gdk_keyval_to_lower(event->keyval)) {
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        press_button(canvas, event->state, event->keyval == GDK_KEY_space);
        return GDK_EVENT_STOP;
    case GDK_KEY_i:
        if (event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK))
            return GDK_EVENT_PROPAGATE;
        cw_context_pick(canvas->context, canvas->pointer,
                        event->state & GDK_SHIFT_MASK ? CW_HAND_FILL : CW_HAND_DRAWING);
        return GDK_EVENT_STOP;
    default:
        if (get_arrow(event->keyval) == CW_DIRECTION_NONE)
            return GDK_EVENT_PROPAGATE;
        press_arrow(canvas, get_arrow(event->keyval), event->state);
        return GDK_EVENT_STOP;
    }
}

static gboolean on_key(GtkWidget *widget, GdkEventKey *event)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    if (canvas->guest)
        return GDK_EVENT_PROPAGATE;
    if (get_state_after(event) != event->state)
        cw_context_drag(canvas->context, canvas->pointer,
                        cw_canvas_get_modifiers(canvas, get_state_after(event)));
    if (event->type != GDK_KEY_PRESS)
        return GDK_EVENT_PROPAGATE;
    if (event->keyval == GDK_KEY_Escape)
        return press_escape(canvas);
    return canvas->button ? GDK_EVENT_STOP : press_key(canvas, event);
}

/* Whoever comes by Tab sees at once where the cursor is. */
static gboolean on_focus(GtkWidget *widget, GtkDirectionType)
{
    if (gtk_widget_is_focus(widget))
        return FALSE;
    gtk_widget_grab_focus(widget);
    if (gtk_widget_has_visible_focus(widget) && !CW_CANVAS(widget)->guest)
        move_cursor(CW_CANVAS(widget), (CwPoint){0, 0});
    return TRUE;
}

static gboolean on_focus_out(GtkWidget *widget, GdkEventFocus *)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    if (canvas->guest && canvas->guest->focus_lost)
        canvas->guest->focus_lost(canvas->guest_data);
    if (canvas->pointer_kind == CW_POINTER_KEYBOARD) {
        cw_context_release(canvas->context);
        cw_canvas_move_pointer(canvas, CW_POINTER_AWAY, canvas->pointer);
    }
    return GDK_EVENT_PROPAGATE;
}

void cw_canvas_class_add_keyboard(GtkWidgetClass *class)
{
    class->key_press_event = on_key;
    class->key_release_event = on_key;
    class->focus = on_focus;
    class->focus_out_event = on_focus_out;
}
