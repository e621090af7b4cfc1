/* The canvas in a window of its own, driven by made-up events. */
#include "editor/canvas/canvas.h"
#include "tests/model/desk.h"

enum { WIDTH = 808, HEIGHT = 448, CELL = 20, MARGIN = 4 }; /* a new cave fits exactly */

typedef struct {
    Desk *desk;
    GtkWidget *window;
    GtkWidget *panel; /* left of the canvas, and hidden at first */
    GtkWidget *widget;
    CwCanvas *canvas;
    int draws;
} Easel;

static gboolean count_draw(Easel *easel)
{
    easel->draws++;
    return GDK_EVENT_PROPAGATE;
}

static void note_frame(gboolean *done)
{
    *done = TRUE;
}

/* Returns when all that was queued has been laid out and drawn. */
static void settle(Easel *easel)
{
    gboolean done = FALSE;
    GdkFrameClock *clock = gtk_widget_get_frame_clock(easel->window);
    gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_frame), &done);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}

static void set_up(Easel *easel, gconstpointer)
{
    easel->desk = desk_new(NULL);
    easel->widget = cw_canvas_new(easel->desk->context);
    easel->canvas = CW_CANVAS(easel->widget);
    g_object_set(easel->canvas, "animated", FALSE, NULL);
    g_signal_connect_swapped(easel->widget, "draw", G_CALLBACK(count_draw), easel);

    GtkWidget *scrolled = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "expand", TRUE, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    easel->panel = g_object_new(GTK_TYPE_LABEL, "width-request", 200, "no-show-all", TRUE, NULL);
    easel->window = gtk_offscreen_window_new();
    gtk_container_add(GTK_CONTAINER(scrolled), easel->widget);
    gtk_container_add(GTK_CONTAINER(box), easel->panel);
    gtk_container_add(GTK_CONTAINER(box), scrolled);
    gtk_container_add(GTK_CONTAINER(easel->window), box);
    gtk_widget_set_size_request(box, WIDTH, HEIGHT);
    gtk_widget_show_all(easel->window);
    settle(easel);
}

static void tear_down(Easel *easel, gconstpointer)
{
    gtk_widget_destroy(easel->window);
    desk_free(easel->desk);
}

static void send_event(Easel *easel, GdkEvent *event)
{
    GdkSeat *seat = gdk_display_get_default_seat(gdk_display_get_default());
    event->any.window = g_object_ref(gtk_widget_get_window(easel->widget));
    gdk_event_set_device(event, gdk_seat_get_pointer(seat));
    gtk_widget_event(easel->widget, event);
    gdk_event_free(event);
}

/* The middle of a cell, while the whole cave fits. */
static CwPoint at(int x, int y)
{
    return (CwPoint){MARGIN + x * CELL + CELL / 2, MARGIN + y * CELL + CELL / 2};
}

static void send_button(Easel *easel, GdkEventType type, guint button, CwPoint pixel)
{
    GdkEvent *event = gdk_event_new(type);
    event->button.button = button;
    event->button.x = pixel.x;
    event->button.y = pixel.y;
    send_event(easel, event);
}

static void send_motion(Easel *easel, CwPoint pixel)
{
    GdkEvent *event = gdk_event_new(GDK_MOTION_NOTIFY);
    event->motion.x = pixel.x;
    event->motion.y = pixel.y;
    send_event(easel, event);
}

static void send_drag(Easel *easel, guint button, CwPoint from, CwPoint to)
{
    send_button(easel, GDK_BUTTON_PRESS, button, from);
    send_motion(easel, to);
    send_button(easel, GDK_BUTTON_RELEASE, button, to);
}

static void send_zoom(Easel *easel, CwPoint pixel)
{
    GdkEvent *event = gdk_event_new(GDK_SCROLL);
    event->scroll.direction = GDK_SCROLL_UP;
    event->scroll.state = GDK_CONTROL_MASK;
    event->scroll.x = pixel.x;
    event->scroll.y = pixel.y;
    send_event(easel, event);
}

static void send_key(Easel *easel, guint keyval)
{
    GdkEvent *event = gdk_event_new(GDK_KEY_PRESS);
    event->key.keyval = keyval;
    send_event(easel, event);
}

static void assert_pointer(Easel *easel, int x, int y)
{
    CwPoint cell;
    g_assert_true(cw_canvas_get_pointer(easel->canvas, &cell));
    g_assert_cmpint(cell.x, ==, x);
    g_assert_cmpint(cell.y, ==, y);
}

static void test_mouse(Easel *easel, gconstpointer)
{
    g_assert_cmpint(cw_canvas_get_cell_size(easel->canvas), ==, CELL);
    send_drag(easel, GDK_BUTTON_PRIMARY, at(3, 5), at(9, 5));
    send_drag(easel, GDK_BUTTON_SECONDARY, at(6, 5), at(6, 5));
    for (int x = 3; x <= 9; x++)
        g_assert_cmpint(desk_get_cell(easel->desk, x, 5), ==,
                        x == 6 ? CW_ELEMENT_DIRT : CW_ELEMENT_BOULDER);
    send_drag(easel, GDK_BUTTON_MIDDLE, at(4, 2), at(4, 2));
    g_assert_cmpint(cw_context_get_element(easel->desk->context, CW_HAND_DRAWING), ==,
                    CW_ELEMENT_DIAMOND);
}

static void test_keyboard(Easel *easel, gconstpointer)
{
    const guint keys[] = {GDK_KEY_space,  GDK_KEY_Down,   GDK_KEY_Right, GDK_KEY_i,
                          GDK_KEY_Down,   GDK_KEY_Return, GDK_KEY_Down,  GDK_KEY_Return,
                          GDK_KEY_Return, GDK_KEY_Down,   GDK_KEY_Escape};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        send_key(easel, keys[i]);
    assert_pointer(easel, 2, 5);
    g_assert_cmpint(desk_get_cell(easel->desk, 1, 1), ==, CW_ELEMENT_BOULDER);
    g_assert_cmpint(desk_get_cell(easel->desk, 2, 4), ==, CW_ELEMENT_INBOX);
    g_assert_cmpint(desk_get_cell(easel->desk, 2, 5), ==, CW_ELEMENT_DIRT);
}

static void test_zoom_and_pan(Easel *easel, gconstpointer)
{
    send_motion(easel, at(30, 7));
    for (int i = 0; i < 3; i++) {
        send_zoom(easel, at(30, 7));
        assert_pointer(easel, 30, 7);
    }
    g_assert_cmpint(cw_canvas_get_cell_size(easel->canvas), ==, 2 * CELL);
    send_drag(easel, GDK_BUTTON_MIDDLE, at(30, 7), at(34, 7));
    send_motion(easel, at(30, 7));
    assert_pointer(easel, 28, 7);
    cw_canvas_zoom_to_fit(easel->canvas);
    assert_pointer(easel, 30, 7);
}

static void test_nothing_moves_in_mid_stroke(Easel *easel, gconstpointer)
{
    send_button(easel, GDK_BUTTON_PRESS, GDK_BUTTON_PRIMARY, at(20, 10));
    gtk_widget_show(easel->panel);
    send_zoom(easel, at(20, 10));
    settle(easel);
    CwPoint same_spot = cw_point_add(at(20, 10), (CwPoint){-200, 0});
    send_motion(easel, same_spot);
    assert_pointer(easel, 20, 10);
    g_assert_cmpint(cw_canvas_get_cell_size(easel->canvas), ==, CELL);
    send_button(easel, GDK_BUTTON_RELEASE, GDK_BUTTON_PRIMARY, same_spot);
    g_assert_cmpint(cw_canvas_get_cell_size(easel->canvas), <, CELL);
}

static GBytes *photograph(Easel *easel)
{
    settle(easel);
    g_autoptr(GdkPixbuf) pixbuf =
        gtk_offscreen_window_get_pixbuf(GTK_OFFSCREEN_WINDOW(easel->window));
    return gdk_pixbuf_read_pixel_bytes(pixbuf);
}

static void assert_nothing_is_stale(Easel *easel)
{
    g_autoptr(GBytes) patched = photograph(easel);
    gtk_widget_queue_draw(easel->widget);
    g_autoptr(GBytes) fresh = photograph(easel);
    g_assert_true(g_bytes_equal(patched, fresh));
}

/* Only what changed is drawn again, and that must come to the same as drawing everything. */
static void test_partial_repaints(Easel *easel, gconstpointer)
{
    guint count = 0;
    const CwTool *tools = cw_tools(&count);
    g_object_set(easel->canvas, "show-grid", TRUE, NULL);
    for (guint i = 0; i < count; i++) {
        CwPoint from = at(8 + (int)i, 8);
        desk_take(easel->desk, tools[i].id, i % 2 ? CW_ELEMENT_WALL : CW_ELEMENT_SPACE);
        send_motion(easel, from);
        settle(easel);
        send_button(easel, GDK_BUTTON_PRESS, GDK_BUTTON_PRIMARY, from);
        settle(easel);
        send_motion(easel, at(12, 12));
        assert_nothing_is_stale(easel);
        send_button(easel, GDK_BUTTON_RELEASE, GDK_BUTTON_PRIMARY, at(12, 12));
        assert_nothing_is_stale(easel);
    }
}

static void test_idle_only_without_animation(Easel *easel, gconstpointer)
{
    g_object_set(easel->canvas, "animated", TRUE, NULL);
    while (easel->draws < 5)
        g_main_context_iteration(NULL, TRUE);

    g_object_set(easel->canvas, "animated", FALSE, NULL);
    settle(easel);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, easel->canvas));
}

static void type_into_sign(Easel *easel, const char *text)
{
    send_drag(easel, GDK_BUTTON_PRIMARY, at(9, 9), at(9, 9));
    settle(easel);
    GtkWidget *view = gtk_window_get_focus(GTK_WINDOW(easel->window));
    g_assert_true(GTK_IS_TEXT_VIEW(view));
    for (const char *letter = text; *letter; letter++)
        gtk_text_buffer_insert_at_cursor(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), letter, 1);
}

/* The window is closed with the second text still open. */
static void test_sign(Easel *easel, gconstpointer)
{
    cw_context_set_prop_kind(easel->desk->context, CW_PROP_SIGN);
    type_into_sign(easel, "Dig ");
    GtkWidget *view = gtk_window_get_focus(GTK_WINDOW(easel->window));
    gtk_widget_hide(gtk_widget_get_parent(view));
    g_assert_true(gtk_widget_is_focus(easel->widget));
    type_into_sign(easel, "here");
    g_assert_cmpstr(cw_props_prop(desk_get_cave(easel->desk)->props, 0)->text, ==, "Dig here");
    cw_document_undo(easel->desk->document);
    g_assert_cmpstr(cw_props_prop(desk_get_cave(easel->desk)->props, 0)->text, ==, "Dig ");
}

static void test_sign_loses_the_focus(Easel *easel, gconstpointer)
{
    g_object_set(easel->panel, "selectable", TRUE, "width-request", 0, "visible", TRUE, NULL);
    GtkWidget *const takers[] = {easel->widget, easel->panel};
    cw_context_set_prop_kind(easel->desk->context, CW_PROP_SIGN);
    for (gsize i = 0; i < G_N_ELEMENTS(takers); i++) {
        type_into_sign(easel, "Dig");
        GtkWidget *view = gtk_window_get_focus(GTK_WINDOW(easel->window));
        gtk_widget_grab_focus(takers[i]);
        settle(easel);
        g_assert_true(gtk_widget_is_focus(takers[i]));
        g_assert_false(gtk_widget_get_mapped(view));
    }
}

/* Left open, it would bring the undone text back with the next key. */
static void test_undo_closes_the_sign(Easel *easel, gconstpointer)
{
    cw_context_set_prop_kind(easel->desk->context, CW_PROP_SIGN);
    type_into_sign(easel, "Dig");
    cw_document_undo(easel->desk->document);
    g_assert_null(cw_props_prop(desk_get_cave(easel->desk)->props, 0)->text);
    g_assert_true(gtk_widget_is_focus(easel->widget));
}

static void draw_guest(cairo_t *, const CwCanvasView *view, gpointer data)
{
    *(int *)data = view->cell_size;
}

static void test_guest(Easel *easel, gconstpointer)
{
    static const CwCanvasGuest guest = {.draw = draw_guest};
    int cell_size = 0;
    cw_canvas_set_guest(easel->canvas, &guest, &cell_size);
    cw_canvas_frame_box(easel->canvas, (CwBox){0, 0, 19, 10});
    send_drag(easel, GDK_BUTTON_PRIMARY, at(3, 5), at(9, 5));
    send_key(easel, GDK_KEY_space);
    settle(easel);
    g_assert_cmpint(cell_size, ==, 2 * CELL);
    g_assert_false(cw_document_is_modified(easel->desk->document));
    cw_canvas_set_guest(easel->canvas, NULL, NULL);
    g_assert_cmpint(cw_canvas_get_cell_size(easel->canvas), ==, CELL);
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    g_test_add("/canvas/mouse", Easel, NULL, set_up, test_mouse, tear_down);
    g_test_add("/canvas/keyboard", Easel, NULL, set_up, test_keyboard, tear_down);
    g_test_add("/canvas/zoom-and-pan", Easel, NULL, set_up, test_zoom_and_pan, tear_down);
    g_test_add("/canvas/still-in-mid-stroke", Easel, NULL, set_up, test_nothing_moves_in_mid_stroke,
               tear_down);
    g_test_add("/canvas/partial-repaints", Easel, NULL, set_up, test_partial_repaints, tear_down);
    g_test_add("/canvas/idle", Easel, NULL, set_up, test_idle_only_without_animation, tear_down);
    g_test_add("/canvas/guest", Easel, NULL, set_up, test_guest, tear_down);
    g_test_add("/canvas/sign", Easel, NULL, set_up, test_sign, tear_down);
    g_test_add("/canvas/sign-loses-the-focus", Easel, NULL, set_up, test_sign_loses_the_focus,
               tear_down);
    g_test_add("/canvas/undo-closes-the-sign", Easel, NULL, set_up, test_undo_closes_the_sign,
               tear_down);
    return g_test_run();
}
