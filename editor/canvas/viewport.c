/* Zooming and panning. The viewport is the truth, and the scroll bars follow it. */
#include "editor/canvas/canvas-private.h"

#include <math.h>

enum { MARGIN = 4, LARGEST_FIT = 64, ROOM_TO_GROW = 5 };

static const int zoom_steps[] = {1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128};

static CwPoint get_size(CwCanvas *canvas)
{
    return (CwPoint){gtk_widget_get_allocated_width(GTK_WIDGET(canvas)),
                     gtk_widget_get_allocated_height(GTK_WIDGET(canvas))};
}

static CwPoint get_middle(CwCanvas *canvas)
{
    return (CwPoint){get_size(canvas).x / 2, get_size(canvas).y / 2};
}

CwPoint cw_canvas_find_cell(CwCanvas *canvas, CwPoint pixel)
{
    double size = canvas->viewport.cell_size;
    pixel = cw_point_subtract(pixel, canvas->viewport.origin);
    return (CwPoint){(int)floor(pixel.x / size), (int)floor(pixel.y / size)};
}

CwBox cw_canvas_find_cells(CwCanvas *canvas, const GdkRectangle *pixels)
{
    CwPoint last = {pixels->x + pixels->width - 1, pixels->y + pixels->height - 1};
    CwBox cells = cw_box_between(cw_canvas_find_cell(canvas, (CwPoint){pixels->x, pixels->y}),
                                 cw_canvas_find_cell(canvas, last));
    return cw_box_intersect(cells, cw_context_get_bounds(canvas->context));
}

CwBox cw_canvas_get_cells_in_view(CwCanvas *canvas)
{
    return cw_canvas_find_cells(canvas,
                                &(GdkRectangle){0, 0, get_size(canvas).x, get_size(canvas).y});
}

GdkRectangle cw_canvas_locate(CwCanvas *canvas, CwBox cells)
{
    int size = canvas->viewport.cell_size;
    return (GdkRectangle){canvas->viewport.origin.x + cells.left * size,
                          canvas->viewport.origin.y + cells.top * size, cw_box_width(cells) * size,
                          cw_box_height(cells) * size};
}

static void fit_box(CwCanvas *canvas, CwBox box)
{
    CwPoint size = get_size(canvas);
    int fitting =
        MIN((size.x - 2 * MARGIN) / cw_box_width(box), (size.y - 2 * MARGIN) / cw_box_height(box));
    int cell = CLAMP(fitting, 1, canvas->viewport.has_framed_box ? 2 * LARGEST_FIT : LARGEST_FIT);
    canvas->viewport.cell_size = cell;
    canvas->viewport.origin = (CwPoint){(size.x - (box.left + box.right + 1) * cell) / 2,
                                        (size.y - (box.top + box.bottom + 1) * cell) / 2};
}

/* A cave that fits is in the middle, and a larger one leaves no more than the margin. */
static int limit_origin(int origin, int length, int page)
{
    if (length + 2 * MARGIN <= page)
        return (page - length) / 2;
    return CLAMP(origin, page - length - MARGIN, MARGIN);
}

static void configure(GtkAdjustment *adjustment, int origin, int length, int page)
{
    if (adjustment)
        gtk_adjustment_configure(adjustment, MAX(MARGIN - origin, 0), 0,
                                 MAX(length + 2 * MARGIN, page), page / 10.0, page * 0.9, page);
}

static void place_cave(CwCanvas *canvas)
{
    CwCanvasViewport *viewport = &canvas->viewport;
    CwBox cave = cw_context_get_bounds(canvas->context);
    gboolean is_growing =
        !canvas->guest && cw_context_get_tool(canvas->context) == cw_tool_find("resize");
    if (viewport->fit && viewport->has_framed_box)
        fit_box(canvas, viewport->framed_box);
    else if (viewport->fit)
        fit_box(canvas, cw_box_grow(cave, is_growing ? ROOM_TO_GROW : 0));

    CwPoint page = get_size(canvas);
    GdkRectangle pixels = cw_canvas_locate(canvas, cave);
    if (!viewport->fit || !viewport->has_framed_box)
        viewport->origin = (CwPoint){limit_origin(pixels.x, pixels.width, page.x),
                                     limit_origin(pixels.y, pixels.height, page.y)};

    gboolean can_scroll = !viewport->fit || !viewport->has_framed_box;
    canvas->configuring = TRUE;
    configure(canvas->adjustments[0], viewport->origin.x, can_scroll ? pixels.width : 0, page.x);
    configure(canvas->adjustments[1], viewport->origin.y, can_scroll ? pixels.height : 0, page.y);
    canvas->configuring = FALSE;
}

static gboolean is_held_still(CwCanvas *canvas)
{
    return canvas->button != 0 && cw_context_is_dragging(canvas->context);
}

/* Makes `viewport` the canvas's, as far as the cave's edges allow. */
void cw_canvas_move_viewport(CwCanvas *canvas, CwCanvasViewport viewport)
{
    canvas->layout_waits = is_held_still(canvas);
    if (canvas->layout_waits)
        return;
    CwCanvasViewport old = canvas->viewport;
    canvas->viewport = viewport;
    place_cave(canvas);

    if (old.fit != canvas->viewport.fit)
        g_object_notify(G_OBJECT(canvas), "fit");
    if (old.cell_size != canvas->viewport.cell_size)
        g_object_notify(G_OBJECT(canvas), "cell-size");
    else if (cw_point_equal(old.origin, canvas->viewport.origin))
        return;
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
    cw_canvas_refresh_pointer(canvas);
    cw_canvas_update_animation(canvas);
}

void cw_canvas_lay_out(CwCanvas *canvas)
{
    cw_canvas_move_viewport(canvas, canvas->viewport);
}

/* If a panel grows in mid-stroke, the cave stays where it is on the screen. */
void cw_canvas_reallocated(CwCanvas *canvas)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    CwPoint place = canvas->place;
    gtk_widget_translate_coordinates(widget, gtk_widget_get_toplevel(widget), 0, 0, &place.x,
                                     &place.y);
    if (is_held_still(canvas))
        canvas->viewport.origin =
            cw_point_add(canvas->viewport.origin, cw_point_subtract(canvas->place, place));
    canvas->place = place;
    cw_canvas_lay_out(canvas);
    cw_canvas_update_animation(canvas);
}

void cw_canvas_set_fit(CwCanvas *canvas, gboolean fit)
{
    CwCanvasViewport viewport = canvas->viewport;
    viewport.fit = fit;
    viewport.has_framed_box = FALSE;
    cw_canvas_move_viewport(canvas, viewport);
}

void cw_canvas_zoom_to_fit(CwCanvas *canvas)
{
    cw_canvas_set_fit(canvas, TRUE);
}

void cw_canvas_frame_box(CwCanvas *canvas, CwBox box)
{
    g_return_if_fail(!cw_box_is_empty(box));
    CwCanvasViewport viewport = canvas->viewport;
    viewport.fit = TRUE;
    viewport.has_framed_box = TRUE;
    viewport.framed_box = box;
    cw_canvas_move_viewport(canvas, viewport);
}

static void set_cell_size_about(CwCanvas *canvas, int size, CwPoint pixel)
{
    CwCanvasViewport viewport = {.cell_size =
                                     CLAMP(size, 1, zoom_steps[G_N_ELEMENTS(zoom_steps) - 1])};
    double factor = (double)viewport.cell_size / canvas->viewport.cell_size;
    CwPoint distance = cw_point_subtract(pixel, canvas->viewport.origin);
    viewport.origin = (CwPoint){pixel.x - (int)lround(distance.x * factor),
                                pixel.y - (int)lround(distance.y * factor)};
    cw_canvas_move_viewport(canvas, viewport);
}

int cw_canvas_get_cell_size(CwCanvas *canvas)
{
    return canvas->viewport.cell_size;
}

void cw_canvas_set_cell_size(CwCanvas *canvas, int size)
{
    set_cell_size_about(canvas, size, get_middle(canvas));
}

void cw_canvas_zoom_about(CwCanvas *canvas, int steps, CwPoint pixel)
{
    int last = G_N_ELEMENTS(zoom_steps) - 1;
    int index = 0;
    while (index < last && zoom_steps[index] < canvas->viewport.cell_size)
        index++;
    /* From between two steps, the next one up is already the first step in. */
    if (steps > 0 && zoom_steps[index] > canvas->viewport.cell_size)
        steps--;
    set_cell_size_about(canvas, zoom_steps[CLAMP(index + steps, 0, last)], pixel);
}

static CwPoint choose_zoom_centre(CwCanvas *canvas)
{
    if (canvas->pointer_kind != CW_POINTER_KEYBOARD)
        return get_middle(canvas);
    GdkRectangle cell = cw_canvas_locate(canvas, cw_box_at(canvas->pointer, 1, 1));
    return (CwPoint){cell.x + cell.width / 2, cell.y + cell.height / 2};
}

void cw_canvas_zoom_in(CwCanvas *canvas)
{
    cw_canvas_zoom_about(canvas, 1, choose_zoom_centre(canvas));
}

void cw_canvas_zoom_out(CwCanvas *canvas)
{
    cw_canvas_zoom_about(canvas, -1, choose_zoom_centre(canvas));
}

void cw_canvas_pan(CwCanvas *canvas, CwPoint pixels)
{
    CwCanvasViewport viewport = canvas->viewport;
    viewport.origin = cw_point_add(viewport.origin, pixels);
    cw_canvas_move_viewport(canvas, viewport);
}

void cw_canvas_centre_on(CwCanvas *canvas, double x, double y)
{
    CwCanvasViewport viewport = canvas->viewport;
    viewport.fit &= !viewport.has_framed_box;
    viewport.origin = (CwPoint){get_middle(canvas).x - (int)lround(x * viewport.cell_size),
                                get_middle(canvas).y - (int)lround(y * viewport.cell_size)};
    cw_canvas_move_viewport(canvas, viewport);
}

/* How far something must move to lie between 0 and `page`. */
static int measure_overhang(int start, int length, int page)
{
    return start < 0 ? -start : MIN(page - start - length, 0);
}

void cw_canvas_reveal(CwCanvas *canvas, CwPoint cell)
{
    GdkRectangle pixels = cw_canvas_locate(canvas, cw_box_grow(cw_box_at(cell, 1, 1), 1));
    cw_canvas_pan(canvas, (CwPoint){measure_overhang(pixels.x, pixels.width, get_size(canvas).x),
                                    measure_overhang(pixels.y, pixels.height, get_size(canvas).y)});
}

static void on_scrolled(GtkAdjustment *adjustment, CwCanvas *canvas)
{
    if (canvas->configuring)
        return;
    CwCanvasViewport viewport = canvas->viewport;
    int origin = MARGIN - (int)lround(gtk_adjustment_get_value(adjustment));
    *(adjustment == canvas->adjustments[0] ? &viewport.origin.x : &viewport.origin.y) = origin;
    cw_canvas_move_viewport(canvas, viewport);
}

void cw_canvas_set_adjustment(CwCanvas *canvas, GtkOrientation axis, GtkAdjustment *adjustment)
{
    if (adjustment == canvas->adjustments[axis])
        return;
    if (canvas->adjustments[axis])
        g_signal_handlers_disconnect_by_data(canvas->adjustments[axis], canvas);
    g_clear_object(&canvas->adjustments[axis]);
    if (!adjustment)
        return;
    canvas->adjustments[axis] = g_object_ref_sink(adjustment);
    g_signal_connect(adjustment, "value-changed", G_CALLBACK(on_scrolled), canvas);
    gtk_widget_queue_allocate(GTK_WIDGET(canvas));
}
