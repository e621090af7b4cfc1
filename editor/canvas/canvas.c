#include "editor/canvas/canvas-private.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE_WITH_CODE(CwCanvas, cw_canvas, GTK_TYPE_DRAWING_AREA,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
    PROP_SHOW_GRID = 1,
    PROP_ANIMATED,
    PROP_SYMBOLIC,
    PROP_FIT,
    PROP_CELL_SIZE,
    PROP_HADJUSTMENT,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

static void on_context_changed(CwCanvas *canvas, CwContextChanges changes)
{
    if (changes & (CW_CHANGED_TOOL | CW_CHANGED_ELEMENTS))
        canvas->has_just_painted = FALSE;
    if ((changes & (CW_CHANGED_DESIGN | CW_CHANGED_SELECTED_PROPS)) && !canvas->sign_is_changing)
        cw_canvas_close_sign(canvas);
    if (changes & CW_CHANGED_CAVE)
        g_array_set_size(canvas->highlighted, 0);
    if ((changes & (CW_CHANGED_CONTENT | CW_CHANGED_TOOL)) || canvas->layout_waits)
        cw_canvas_lay_out(canvas);
    if (changes & CW_CHANGED_PICTURE) {
        cw_canvas_update_picture(canvas, changes != CW_CHANGED_PICTURE);
        cw_canvas_refresh_pointer(canvas);
    }
    if (changes & (CW_CHANGED_CONTENT | CW_CHANGED_LEVEL | CW_CHANGED_SEED))
        g_signal_emit_by_name(canvas, "pointer-moved");
}

GtkWidget *cw_canvas_new(CwContext *context)
{
    CwCanvas *canvas = g_object_new(CW_TYPE_CANVAS, NULL);
    canvas->context = g_object_ref(context);
    canvas->shown = cw_grid_copy(cw_context_get_grid(context));
    g_signal_connect_swapped(context, "changed", G_CALLBACK(on_context_changed), canvas);
    g_signal_connect_swapped(context, "wants-text", G_CALLBACK(cw_canvas_edit_sign), canvas);
    return GTK_WIDGET(canvas);
}

CwContext *cw_canvas_get_context(CwCanvas *canvas)
{
    return canvas->context;
}

void cw_canvas_highlight(CwCanvas *canvas, const CwPoint *cells, guint count)
{
    if (count == 0 && canvas->highlighted->len == 0)
        return;
    g_array_set_size(canvas->highlighted, 0);
    g_array_append_vals(canvas->highlighted, cells, count);
    if (count > 0 &&
        !cw_box_contains(cw_box_grow(cw_canvas_get_cells_in_view(canvas), -1), cells[0]))
        cw_canvas_centre_on(canvas, cells[0].x + 0.5, cells[0].y + 0.5);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

void cw_canvas_add_overlay(CwCanvas *canvas, CwCanvasDrawFunc draw, gpointer data)
{
    CwCanvasOverlay overlay = {draw, data};
    g_array_append_val(canvas->overlays, overlay);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

void cw_canvas_remove_overlay(CwCanvas *canvas, CwCanvasDrawFunc draw, gpointer data)
{
    for (guint i = canvas->overlays->len; i-- > 0;) {
        const CwCanvasOverlay *overlay = &g_array_index(canvas->overlays, CwCanvasOverlay, i);
        if (overlay->draw == draw && overlay->data == data)
            g_array_remove_index(canvas->overlays, i);
    }
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

void cw_canvas_set_guest(CwCanvas *canvas, const CwCanvasGuest *guest, gpointer data)
{
    cw_context_cancel(canvas->context);
    cw_canvas_close_sign(canvas);
    gboolean had_guest = canvas->guest != NULL;
    if (!had_guest)
        canvas->host_viewport = canvas->viewport;
    canvas->guest = guest;
    canvas->guest_data = data;
    cw_canvas_move_viewport(canvas, guest ? canvas->viewport : canvas->host_viewport);
    cw_canvas_update_picture(canvas, TRUE);
    cw_canvas_refresh_pointer(canvas);
}

gboolean cw_canvas_has_guest(CwCanvas *canvas)
{
    return canvas->guest != NULL;
}

static void cw_canvas_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    GTK_WIDGET_CLASS(cw_canvas_parent_class)->size_allocate(widget, allocation);
    cw_canvas_reallocated(CW_CANVAS(widget));
}

static void cw_canvas_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cw_canvas_parent_class)->map(widget);
    cw_canvas_update_animation(CW_CANVAS(widget));
}

static void cw_canvas_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cw_canvas_parent_class)->unmap(widget);
    cw_canvas_update_animation(CW_CANVAS(widget));
}

static gboolean *find_switch(CwCanvas *canvas, guint id)
{
    if (id == PROP_SHOW_GRID)
        return &canvas->show_grid;
    return id == PROP_ANIMATED ? &canvas->animated : &canvas->symbolic;
}

static void cw_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *)
{
    CwCanvas *canvas = CW_CANVAS(object);
    if (id >= PROP_HSCROLL_POLICY)
        g_value_set_enum(value, canvas->policies[id - PROP_HSCROLL_POLICY]);
    else if (id >= PROP_HADJUSTMENT)
        g_value_set_object(value, canvas->adjustments[id - PROP_HADJUSTMENT]);
    else if (id == PROP_CELL_SIZE)
        g_value_set_int(value, canvas->viewport.cell_size);
    else
        g_value_set_boolean(value,
                            id == PROP_FIT ? canvas->viewport.fit : *find_switch(canvas, id));
}

static void cw_canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *)
{
    CwCanvas *canvas = CW_CANVAS(object);
    if (id >= PROP_HSCROLL_POLICY) {
        canvas->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum(value);
    } else if (id >= PROP_HADJUSTMENT) {
        cw_canvas_set_adjustment(canvas, id - PROP_HADJUSTMENT, g_value_get_object(value));
    } else if (id == PROP_FIT) {
        cw_canvas_set_fit(canvas, g_value_get_boolean(value));
    } else {
        *find_switch(canvas, id) = g_value_get_boolean(value);
        cw_canvas_update_picture(canvas, TRUE);
    }
}

static void cw_canvas_dispose(GObject *object)
{
    CwCanvas *canvas = CW_CANVAS(object);
    g_signal_handlers_disconnect_by_data(canvas->context, canvas);
    canvas->sign_editor = NULL;
    cw_canvas_set_adjustment(canvas, GTK_ORIENTATION_HORIZONTAL, NULL);
    cw_canvas_set_adjustment(canvas, GTK_ORIENTATION_VERTICAL, NULL);
    G_OBJECT_CLASS(cw_canvas_parent_class)->dispose(object);
}

static void cw_canvas_finalize(GObject *object)
{
    CwCanvas *canvas = CW_CANVAS(object);
    g_clear_handle_id(&canvas->tick_source, g_source_remove);
    g_clear_pointer(&canvas->tiles, cw_tiles_free);
    cw_grid_free(canvas->shown);
    g_array_unref(canvas->highlighted);
    g_array_unref(canvas->overlays);
    g_object_unref(canvas->context);
    G_OBJECT_CLASS(cw_canvas_parent_class)->finalize(object);
}

static void cw_canvas_init(CwCanvas *canvas)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    canvas->animated = TRUE;
    canvas->viewport = (CwCanvasViewport){.cell_size = 16, .fit = TRUE};
    canvas->pointer = (CwPoint){1, 1};
    canvas->brush_box = CW_EMPTY_BOX;
    canvas->highlighted = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    canvas->overlays = g_array_new(FALSE, FALSE, sizeof(CwCanvasOverlay));

    gtk_widget_set_can_focus(widget, TRUE);
    gtk_widget_add_events(widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                      GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                      GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
    gtk_style_context_add_class(gtk_widget_get_style_context(widget), GTK_STYLE_CLASS_BACKGROUND);
    AtkObject *accessible = gtk_widget_get_accessible(widget);
    atk_object_set_name(accessible, _("Cave"));
    atk_object_set_description(
        accessible,
        _("The arrow keys move the cursor, Space clicks, and Enter starts and ends a drag."));
}

static void install_switch(GObjectClass *class, guint id, const char *name, gboolean on)
{
    g_object_class_install_property(class, id,
                                    g_param_spec_boolean(name, NULL, NULL, on, G_PARAM_READWRITE));
}

static void cw_canvas_class_init(CwCanvasClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = cw_canvas_get_property;
    object_class->set_property = cw_canvas_set_property;
    object_class->dispose = cw_canvas_dispose;
    object_class->finalize = cw_canvas_finalize;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->draw = cw_canvas_draw;
    widget_class->size_allocate = cw_canvas_size_allocate;
    widget_class->map = cw_canvas_map;
    widget_class->unmap = cw_canvas_unmap;
    cw_canvas_class_add_pointer(widget_class);
    cw_canvas_class_add_keyboard(widget_class);

    install_switch(object_class, PROP_SHOW_GRID, "show-grid", FALSE);
    install_switch(object_class, PROP_ANIMATED, "animated", TRUE);
    install_switch(object_class, PROP_SYMBOLIC, "symbolic", FALSE);
    install_switch(object_class, PROP_FIT, "fit", TRUE);
    g_object_class_install_property(
        object_class, PROP_CELL_SIZE,
        g_param_spec_int("cell-size", NULL, NULL, 1, G_MAXINT, 16, G_PARAM_READABLE));
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    g_signal_new("pointer-moved", CW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}
