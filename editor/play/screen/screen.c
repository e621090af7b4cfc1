#include "editor/play/screen/screen.h"

#include "editor/play/devices/devices.h"
#include "editor/play/input/keyboard.h"
#include "editor/play/picture/stage.h"
#include "render/scene.h"
#include "render/trail.h"

enum { LOOK_AHEAD_US = 4000, LOOK_AHEAD_FRAMES = 8 };

struct _CwPlaytestScreen {
    GObject parent;
    CwPlaytest *playtest;
    const CwPlaytestView *view;
    CwCanvas *canvas;
    GSettings *settings;
    CwDevices *devices;
    CwStagePicture *picture;

    guint tick_id; /* 0 while there is no run */
    CwInstant instant;
    int chosen_cell_size;
    CwBox chosen_box;
};

G_DEFINE_FINAL_TYPE(CwPlaytestScreen, cw_playtest_screen, G_TYPE_OBJECT)

static void draw_cave(cairo_t *cr, const CwCanvasView *canvas_view, gpointer data)
{
    CwPlaytestScreen *self = data;
    cw_stage_picture_draw(self->picture, cr, &self->instant, canvas_view->cell_size,
                          canvas_view->scale);
    if (self->view->editing_inputs) {
        const GArray *trail = cw_timeline_get_trail(self->view->timeline);
        cw_draw_trail(cr, (const CwPoint *)(void *)trail->data, trail->len, canvas_view->cell_size);
    }
}

/* Zooms only when the right size is another one, so that the user's own zoom lasts. Returns whether
 * the whole box is in view. */
static gboolean zoom_canvas(CwPlaytestScreen *self, int width, int height)
{
    CwBox box = cw_stage_picture_get_box(self->picture);
    int size = cw_stage_picture_choose_cell_size(self->picture, width, height,
                                                 g_settings_get_boolean(self->settings, "follow"));
    if (size != self->chosen_cell_size || !cw_box_equal(box, self->chosen_box)) {
        if (size * cw_box_width(box) > width || size * cw_box_height(box) > height)
            cw_canvas_set_cell_size(self->canvas, size);
        else if (cw_box_equal(box, cw_grid_get_box(
                                       cw_context_get_grid(cw_canvas_get_context(self->canvas)))))
            cw_canvas_zoom_to_fit(self->canvas);
        else
            cw_canvas_frame_box(self->canvas, box);
    }
    self->chosen_cell_size = size;
    self->chosen_box = box;

    gboolean fits;
    g_object_get(self->canvas, "fit", &fits, NULL);
    return fits;
}

static void aim_canvas(CwPlaytestScreen *self)
{
    int width = gtk_widget_get_allocated_width(GTK_WIDGET(self->canvas));
    int height = gtk_widget_get_allocated_height(GTK_WIDGET(self->canvas));
    if (zoom_canvas(self, width, height))
        return;
    double x, y;
    double size = cw_canvas_get_cell_size(self->canvas);
    cw_stage_picture_aim(self->picture, &self->instant, width / size, height / size, &x, &y);
    cw_canvas_centre_on(self->canvas, x, y);
}

/* Marks for the part of a replay that is still to come, a little at a time. */
static void look_ahead(CwPlaytestScreen *self)
{
    CwTimeline *timeline = self->view->timeline;
    gint64 deadline = g_get_monotonic_time() + LOOK_AHEAD_US;
    guint known = cw_timeline_get_trail(timeline)->len;
    while (cw_timeline_look_ahead(timeline, LOOK_AHEAD_FRAMES) && g_get_monotonic_time() < deadline)
        continue;
    if (cw_timeline_get_trail(timeline)->len != known)
        g_signal_emit_by_name(self->playtest, "changed");
}

static gboolean on_tick(GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
    CwPlaytestScreen *self = data;
    gint64 before = self->instant.time_us;
    gint64 now = gdk_frame_clock_get_frame_time(clock);

    cw_devices_poll(self->devices, cw_playtest_get_controls(self->playtest));
    cw_playtest_advance(self->playtest, before ? now - before : 0);
    if (!self->view->timeline)
        return G_SOURCE_CONTINUE;
    look_ahead(self);

    gboolean smooth = g_settings_get_boolean(self->settings, "smooth-motion");
    self->instant = (CwInstant){now, smooth ? self->view->progress : 1, self->view->flash};
    aim_canvas(self);
    gint64 tick_us = CW_TICK_MS * G_TIME_SPAN_MILLISECOND;
    if (self->instant.progress < 1 || now / tick_us != before / tick_us)
        gtk_widget_queue_draw(canvas);
    return G_SOURCE_CONTINUE;
}

static void on_focus_lost(gpointer data)
{
    CwPlaytestScreen *self = data;
    cw_playtest_lose_focus(self->playtest);
}

/* Keys that would edit the cave, or choose a tool, behind the playtest's back. */
static gboolean is_editing_key(const GdkEventKey *event)
{
    gunichar character = gdk_keyval_to_unicode(event->keyval);
    return !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK)) && character != 0 &&
           character != '\t';
}

/* On the window, to come before its shortcuts. */
static gboolean on_key(CwPlaytestScreen *self, const GdkEventKey *event, GtkWindow *window)
{
    if (!self->view->timeline)
        return GDK_EVENT_PROPAGATE;
    GtkWidget *focus = gtk_window_get_focus(window);
    gboolean leaves = event->keyval == GDK_KEY_Escape && !gtk_grab_get_current();
    if (focus && focus != GTK_WIDGET(self->canvas) && !leaves)
        return GDK_EVENT_PROPAGATE;
    return cw_keyboard_feed(cw_playtest_get_controls(self->playtest), self->settings, event) ||
           is_editing_key(event);
}

static void on_begun(CwPlaytestScreen *self)
{
    static const CwCanvasGuest guest = {draw_cave, on_focus_lost};
    GtkWidget *canvas = GTK_WIDGET(self->canvas);
    cw_stage_picture_reset(self->picture);
    cw_stage_picture_show(self->picture, cw_timeline_get_state(self->view->timeline));
    self->chosen_cell_size = 0;
    self->instant = (CwInstant){.progress = 1};
    if (!self->tick_id) {
        self->tick_id = gtk_widget_add_tick_callback(canvas, on_tick, self, NULL);
        cw_canvas_set_guest(self->canvas, &guest, self);
    }
    gtk_widget_grab_focus(canvas);
    cw_devices_set_open(self->devices, TRUE);
}

static void leave_canvas(CwPlaytestScreen *self)
{
    if (!self->tick_id)
        return;
    gtk_widget_remove_tick_callback(GTK_WIDGET(self->canvas), self->tick_id);
    self->tick_id = 0;
    cw_canvas_set_guest(self->canvas, NULL, NULL);
    cw_stage_picture_reset(self->picture);
    cw_devices_set_open(self->devices, FALSE);
}

static void on_changed(CwPlaytestScreen *self)
{
    if (self->view->timeline)
        cw_stage_picture_show(self->picture, cw_timeline_get_state(self->view->timeline));
    else
        leave_canvas(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_sounded(CwPlaytestScreen *self, const guint8 *sounds)
{
    cw_devices_play(self->devices, sounds);
}

static void on_command(CwPlaytestScreen *self, guint command)
{
    static const char *const switches[CW_N_COMMANDS] = {
        [CW_COMMAND_FOLLOW] = "follow",
        [CW_COMMAND_VARIABLES] = "show-variables",
        [CW_COMMAND_MUTE] = "mute",
    };
    const char *key = switches[command];
    if (key)
        g_settings_set_boolean(self->settings, key, !g_settings_get_boolean(self->settings, key));
}

CwPlaytestScreen *cw_playtest_screen_new(CwPlaytest *playtest, GtkWindow *window, CwCanvas *canvas,
                                         GSettings *settings)
{
    CwPlaytestScreen *self = g_object_new(CW_TYPE_PLAYTEST_SCREEN, NULL);
    self->playtest = g_object_ref(playtest);
    self->view = cw_playtest_get_view(playtest);
    self->canvas = g_object_ref(canvas);
    self->settings = g_object_ref(settings);
    self->devices = cw_devices_new(settings);

    const struct {
        gpointer source;
        const char *signal;
        GCallback handler;
    } handlers[] = {
        {playtest, "begun", G_CALLBACK(on_begun)},
        {playtest, "changed", G_CALLBACK(on_changed)},
        {playtest, "sounded", G_CALLBACK(on_sounded)},
        {playtest, "command", G_CALLBACK(on_command)},
        {window, "key-press-event", G_CALLBACK(on_key)},
        {window, "key-release-event", G_CALLBACK(on_key)},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(handlers); i++) {
        g_signal_connect_object(handlers[i].source, handlers[i].signal, handlers[i].handler, self,
                                G_CONNECT_SWAPPED);
    }
    return self;
}

static void cw_playtest_screen_finalize(GObject *object)
{
    CwPlaytestScreen *self = CW_PLAYTEST_SCREEN(object);
    leave_canvas(self);
    cw_stage_picture_free(self->picture);
    cw_devices_free(self->devices);
    g_object_unref(self->settings);
    g_object_unref(self->canvas);
    g_object_unref(self->playtest);
    G_OBJECT_CLASS(cw_playtest_screen_parent_class)->finalize(object);
}

static void cw_playtest_screen_class_init(CwPlaytestScreenClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_playtest_screen_finalize;
}

static void cw_playtest_screen_init(CwPlaytestScreen *self)
{
    self->picture = cw_stage_picture_new();
}
