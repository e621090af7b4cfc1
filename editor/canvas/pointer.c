/* The mouse: gestures with the left and right buttons; picking and panning with the middle one. */
#include "editor/canvas/canvas-private.h"

#include "editor/model/preview.h"

CwModifiers cw_canvas_get_modifiers(CwCanvas *canvas, guint state)
{
    CwModifiers modifiers = (state & GDK_SHIFT_MASK ? CW_MODIFIER_SHIFT : 0) |
                            (state & GDK_CONTROL_MASK ? CW_MODIFIER_CONTROL : 0);
    if (canvas->pointer_kind != CW_POINTER_MOUSE)
        return modifiers;
    GdkRectangle cell = cw_canvas_locate(canvas, cw_box_at(canvas->pointer, 1, 1));
    gboolean is_upper = canvas->mouse.y < cell.y + cell.height / 2;
    return modifiers | (is_upper ? CW_MODIFIER_UPPER_HALF : CW_MODIFIER_LOWER_HALF);
}

static const char *choose_cursor(CwCanvas *canvas)
{
    static const char *const names[] = {
        [CW_GRIP_DRAW] = "crosshair",
        [CW_GRIP_SELECT] = "default",
        [CW_GRIP_MOVE] = "move",
        [CW_GRIP_RESIZE] = "nwse-resize",
    };
    if (canvas->panning)
        return "grabbing";
    if (canvas->guest)
        return "default";
    if (cw_context_is_dragging(canvas->context))
        return canvas->cursor_name;
    return names[cw_context_get_grip(canvas->context, canvas->pointer)];
}

static void update_cursor(CwCanvas *canvas)
{
    GdkWindow *window = gtk_widget_get_window(GTK_WIDGET(canvas));
    const char *name = choose_cursor(canvas);
    if (!window || name == canvas->cursor_name)
        return;
    canvas->cursor_name = name;
    g_autoptr(GdkCursor) cursor = gdk_cursor_new_from_name(gdk_window_get_display(window), name);
    gdk_window_set_cursor(window, cursor);
}

gboolean cw_canvas_get_pointer(CwCanvas *canvas, CwPoint *cell)
{
    if (cell)
        *cell = canvas->pointer;
    return canvas->pointer_kind != CW_POINTER_AWAY &&
           cw_box_contains(cw_context_get_bounds(canvas->context), canvas->pointer);
}

void cw_canvas_move_pointer(CwCanvas *canvas, CwPointerKind kind, CwPoint cell)
{
    gboolean has_moved = kind != canvas->pointer_kind || !cw_point_equal(cell, canvas->pointer);
    canvas->pointer_kind = kind;
    canvas->pointer = cell;
    if (kind == CW_POINTER_MOUSE)
        update_cursor(canvas);
    if (!has_moved)
        return;
    canvas->has_just_painted = cw_context_is_dragging(canvas->context);
    cw_canvas_update_brush(canvas);
    g_signal_emit_by_name(canvas, "pointer-moved");
}

/* After the cave has moved or changed under a mouse that stands still. */
void cw_canvas_refresh_pointer(CwCanvas *canvas)
{
    if (canvas->pointer_kind == CW_POINTER_MOUSE)
        cw_canvas_move_pointer(canvas, CW_POINTER_MOUSE,
                               cw_canvas_find_cell(canvas, canvas->mouse));
}

void cw_canvas_begin_gesture(CwCanvas *canvas, CwModifiers modifiers)
{
    cw_canvas_highlight(canvas, NULL, 0);
    canvas->has_just_painted = TRUE;
    cw_context_press(canvas->context, canvas->pointer, modifiers);
}

static void follow_mouse(CwCanvas *canvas, double x, double y)
{
    canvas->mouse = (CwPoint){(int)x, (int)y};
    cw_canvas_move_pointer(canvas, CW_POINTER_MOUSE, cw_canvas_find_cell(canvas, canvas->mouse));
}

static gboolean on_button_press(GtkWidget *widget, GdkEventButton *event)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    if (event->button > GDK_BUTTON_SECONDARY)
        return GDK_EVENT_PROPAGATE;
    if (event->type != GDK_BUTTON_PRESS || (canvas->button && canvas->button != event->button))
        return GDK_EVENT_STOP;
    gtk_widget_grab_focus(widget);
    follow_mouse(canvas, event->x, event->y);
    canvas->button = event->button;
    if (canvas->guest || event->button == GDK_BUTTON_MIDDLE)
        return GDK_EVENT_STOP;

    gboolean other_hand = event->button == GDK_BUTTON_SECONDARY;
    if (event->state & GDK_MOD1_MASK)
        cw_context_pick(canvas->context, canvas->pointer,
                        other_hand ? CW_HAND_FILL : CW_HAND_DRAWING);
    else
        cw_canvas_begin_gesture(canvas, cw_canvas_get_modifiers(canvas, event->state) |
                                            (other_hand ? CW_MODIFIER_OTHER_HAND : 0));
    return GDK_EVENT_STOP;
}

static gboolean on_motion(GtkWidget *widget, GdkEventMotion *event)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    CwPoint mouse = {(int)event->x, (int)event->y};
    if (canvas->button == GDK_BUTTON_MIDDLE) {
        canvas->panning |=
            gtk_drag_check_threshold(widget, canvas->mouse.x, canvas->mouse.y, mouse.x, mouse.y);
        if (!canvas->panning)
            return GDK_EVENT_STOP;
        cw_canvas_pan(canvas, cw_point_subtract(mouse, canvas->mouse));
    } else if (!canvas->button && cw_context_is_dragging(canvas->context)) {
        return GDK_EVENT_STOP; /* the keyboard is at work */
    }
    follow_mouse(canvas, event->x, event->y);
    cw_context_drag(canvas->context, canvas->pointer,
                    cw_canvas_get_modifiers(canvas, event->state));
    return GDK_EVENT_STOP;
}

static void let_go(CwCanvas *canvas)
{
    canvas->button = 0;
    canvas->panning = FALSE;
    cw_context_release(canvas->context);
    cw_canvas_lay_out(canvas);
    update_cursor(canvas);
}

static gboolean on_button_release(GtkWidget *widget, GdkEventButton *event)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    if (event->button != canvas->button)
        return GDK_EVENT_PROPAGATE;
    if (event->button == GDK_BUTTON_MIDDLE && !canvas->panning && !canvas->guest)
        cw_context_pick(canvas->context, canvas->pointer,
                        event->state & GDK_SHIFT_MASK ? CW_HAND_FILL : CW_HAND_DRAWING);
    let_go(canvas);
    return GDK_EVENT_STOP;
}

/* When something else takes the mouse, its button will never be heard coming up. */
static gboolean on_grab_broken(GtkWidget *widget, GdkEventGrabBroken *)
{
    if (CW_CANVAS(widget)->button)
        let_go(CW_CANVAS(widget));
    return GDK_EVENT_PROPAGATE;
}

static void on_grab_notify(GtkWidget *widget, gboolean was_grabbed)
{
    if (!was_grabbed)
        on_grab_broken(widget, NULL);
}

static gboolean on_leave(GtkWidget *widget, GdkEventCrossing *)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    if (!canvas->button && canvas->pointer_kind == CW_POINTER_MOUSE)
        cw_canvas_move_pointer(canvas, CW_POINTER_AWAY, canvas->pointer);
    return GDK_EVENT_PROPAGATE;
}

static double get_wheel_turn(const GdkEventScroll *event)
{
    if (event->direction == GDK_SCROLL_SMOOTH)
        return -event->delta_y;
    return (event->direction == GDK_SCROLL_UP) - (event->direction == GDK_SCROLL_DOWN);
}

/* Without Ctrl, the scrolled window pans. */
static gboolean on_scroll(GtkWidget *widget, GdkEventScroll *event)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    if (canvas->button)
        return GDK_EVENT_STOP;
    if (!(event->state & GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;
    canvas->zoom_remainder += get_wheel_turn(event);
    int steps = (int)canvas->zoom_remainder;
    canvas->zoom_remainder -= steps;
    if (steps != 0)
        cw_canvas_zoom_about(canvas, steps, (CwPoint){(int)event->x, (int)event->y});
    return GDK_EVENT_STOP;
}

void cw_canvas_class_add_pointer(GtkWidgetClass *class)
{
    class->button_press_event = on_button_press;
    class->motion_notify_event = on_motion;
    class->button_release_event = on_button_release;
    class->grab_broken_event = on_grab_broken;
    class->grab_notify = on_grab_notify;
    class->leave_notify_event = on_leave;
    class->scroll_event = on_scroll;
}
