/* What the editor draws over the cells. Marks are light lines on dark ones, so that they show on
 * any cave's colours. The cairo_t counts from cell 0,0. */
#include "editor/canvas/canvas-private.h"

#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/objects/object-shape.h"
#include "editor/model/preview.h"
#include "editor/model/props.h"
#include "editor/model/props/prop-list.h"

enum { SMALLEST_GRID_CELL = 6, MOST_OUTLINED_OBJECTS = 500, CORNER_WIDTH = 5 };

static const GdkRGBA white = {1, 1, 1, 1};
static const GdkRGBA selection_colour = {0.35, 0.78, 1, 1};
static const GdkRGBA warning_colour = {1, 0.82, 0.15, 1};
static const double dashes[] = {5, 4};

static void trace_box(CwCanvas *canvas, cairo_t *cr, CwBox box)
{
    /* Far sides are drawn just out of sight, since dashing them all the way would take long. */
    box = cw_box_intersect(box, cw_box_grow(cw_canvas_get_cells_in_view(canvas), 64));
    double size = canvas->viewport.cell_size;
    if (!cw_box_is_empty(box))
        cairo_rectangle(cr, box.left * size, box.top * size, cw_box_width(box) * size,
                        cw_box_height(box) * size);
}

static void trace_line(CwCanvas *canvas, cairo_t *cr, CwPoint from, CwPoint to)
{
    double size = canvas->viewport.cell_size;
    cairo_move_to(cr, (from.x + 0.5) * size, (from.y + 0.5) * size);
    cairo_line_to(cr, (to.x + 0.5) * size, (to.y + 0.5) * size);
}

static void stroke(cairo_t *cr, const GdkRGBA *colour, gboolean dashed)
{
    cairo_save(cr);
    cairo_set_line_width(cr, 4);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.65);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 2);
    cairo_set_dash(cr, dashes, dashed ? G_N_ELEMENTS(dashes) : 0, 0);
    gdk_cairo_set_source_rgba(cr, colour);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_grid(cairo_t *cr, const CwCanvasView *view)
{
    double size = view->cell_size;
    double thickness = 1.0 / view->scale;
    CwBox cells = view->cells;
    cairo_set_source_rgba(cr, 0.75, 0.75, 0.75, 0.3);
    for (int x = MAX(cells.left, 1); x <= cells.right; x++)
        cairo_rectangle(cr, x * size, cells.top * size, thickness, cw_box_height(cells) * size);
    cairo_fill(cr);
    for (int y = MAX(cells.top, 1); y <= cells.bottom; y++)
        cairo_rectangle(cr, cells.left * size, y * size, cw_box_width(cells) * size, thickness);
    cairo_fill(cr);
}

static void veil_hidden_part(CwCanvas *canvas, cairo_t *cr, CwBox cells, CwBox visible)
{
    trace_box(canvas, cr, cells);
    trace_box(canvas, cr, cw_box_intersect(visible, cells));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.55);
    cairo_fill(cr);
}

static void draw_mirror_axes(CwCanvas *canvas, cairo_t *cr, CwBox visible)
{
    double size = canvas->viewport.cell_size;
    if (cw_context_has_mode(canvas->context, CW_MODE_MIRROR_ACROSS)) {
        cairo_move_to(cr, (int)((visible.left + visible.right + 1) * size / 2), visible.top * size);
        cairo_rel_line_to(cr, 0, cw_box_height(visible) * size);
    }
    if (cw_context_has_mode(canvas->context, CW_MODE_MIRROR_DOWN)) {
        cairo_move_to(cr, visible.left * size,
                      (int)((visible.top + visible.bottom + 1) * size / 2));
        cairo_rel_line_to(cr, cw_box_width(visible) * size, 0);
    }
    stroke(cr, &(GdkRGBA){1, 0.55, 0.9, 0.9}, TRUE);
}

void cw_canvas_draw_guides(CwCanvas *canvas, cairo_t *cr, const CwCanvasView *view)
{
    CwBox visible = cw_cave_get_visible_box(cw_context_get_preview_cave(canvas->context));
    cairo_save(cr);
    if (canvas->show_grid && view->cell_size >= SMALLEST_GRID_CELL)
        draw_grid(cr, view);
    if (!cw_box_equal(cw_box_union(visible, view->cells), visible))
        veil_hidden_part(canvas, cr, view->cells, visible);
    draw_mirror_axes(canvas, cr, visible);
    cairo_restore(cr);
}

static void draw_handle(CwCanvas *canvas, cairo_t *cr, CwPoint cell)
{
    int size = canvas->viewport.cell_size;
    int reach = CLAMP(size / 5, 3, 6);
    int inset = size / 2 - reach;
    cairo_rectangle(cr, cell.x * size + inset, cell.y * size + inset, 2 * reach, 2 * reach);
    gdk_cairo_set_source_rgba(cr, &white);
    cairo_fill_preserve(cr);
    stroke(cr, &selection_colour, FALSE);
}

static void outline_object(CwCanvas *canvas, cairo_t *cr, const CwObject *object)
{
    gboolean is_shown = cw_object_is_on_level(object, cw_context_get_level(canvas->context));
    if (object->kind == CW_OBJECT_COPY_PASTE) {
        trace_box(canvas, cr, cw_object_get_box(object));
        stroke(cr, &white, TRUE);
    }
    if (object->kind == CW_OBJECT_LINE && object->from.x != object->to.x &&
        object->from.y != object->to.y) {
        trace_line(canvas, cr, object->from, object->to);
    } else {
        trace_box(canvas, cr, cw_object_get_extent(object));
    }
    stroke(cr, &selection_colour, !is_shown);
}

/* Joins and fills have no outline to speak of, so their cells are tinted. */
static void tint_owned_cells(CwCanvas *canvas, cairo_t *cr, const GArray *selected)
{
    CwBox view = cw_canvas_get_cells_in_view(canvas);
    double size = canvas->viewport.cell_size;
    for (int y = view.top; y <= view.bottom; y++) {
        int start = view.left;
        for (int x = view.left; x <= view.right + 1; x++) {
            int owner =
                x <= view.right ? cw_context_get_owner(canvas->context, (CwPoint){x, y}) : -1;
            if (owner >= 0 && cw_index_list_contains(selected, owner))
                continue;
            if (x > start)
                cairo_rectangle(cr, start * size, y * size, (x - start) * size, size);
            start = x + 1;
        }
    }
    cairo_set_source_rgba(cr, selection_colour.red, selection_colour.green, selection_colour.blue,
                          0.2);
    cairo_fill(cr);
}

static void draw_selected_objects(CwCanvas *canvas, cairo_t *cr)
{
    const GArray *selected = cw_context_get_selected_objects(canvas->context);
    const CwCave *cave = cw_context_get_preview_cave(canvas->context);
    if (selected->len == 0)
        return;
    if (cave == cw_context_get_cave(canvas->context))
        tint_owned_cells(canvas, cr, selected);
    for (guint i = 0; i < selected->len && selected->len <= MOST_OUTLINED_OBJECTS; i++)
        outline_object(canvas, cr, cw_object_at(cave->objects, cw_index_at(selected, i)));

    if (selected->len == 1 && cw_context_get_tool(canvas->context) == cw_tool_find("objects")) {
        CwPoint handles[CW_MAX_HANDLES];
        int count =
            cw_object_list_handles(cw_object_at(cave->objects, cw_index_at(selected, 0)), handles);
        for (int i = 0; i < count; i++)
            draw_handle(canvas, cr, handles[i]);
    }
}

/* Along the outline, since a handle in the middle of the corner's cell would cover the name. */
static void trace_corners(CwCanvas *canvas, cairo_t *cr, CwBox box)
{
    double size = canvas->viewport.cell_size;
    double arm = MIN(size, MIN(cw_box_width(box), cw_box_height(box)) * size / 3);
    for (int corner = 0; corner < 4; corner++) {
        gboolean is_right = corner % 2;
        gboolean is_low = corner / 2;
        double x = (is_right ? box.right + 1 : box.left) * size;
        double y = (is_low ? box.bottom + 1 : box.top) * size;
        cairo_move_to(cr, is_right ? x - arm : x + arm, y);
        cairo_line_to(cr, x, y);
        cairo_line_to(cr, x, is_low ? y - arm : y + arm);
    }
}

static void draw_selected_room(CwCanvas *canvas, cairo_t *cr)
{
    const CwProps *props = cw_context_get_preview_cave(canvas->context)->props;
    int room = cw_context_get_selected_room(canvas->context);
    if (room == CW_NO_INDEX || (guint)room >= cw_props_count_rooms(props))
        return;
    CwBox box = cw_props_room(props, room)->box;
    trace_box(canvas, cr, box);
    stroke(cr, &white, TRUE);
    trace_corners(canvas, cr, box);
    cairo_save(cr);
    cairo_set_line_width(cr, CORNER_WIDTH);
    gdk_cairo_set_source_rgba(cr, &selection_colour);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_selected_props(CwCanvas *canvas, cairo_t *cr)
{
    const GArray *selected = cw_context_get_selected_props(canvas->context);
    const CwProps *props = cw_context_get_preview_cave(canvas->context)->props;
    g_autofree CwPropPlace *places = props && selected->len > 0 ? cw_props_locate(props) : NULL;
    for (guint i = 0; places && i < cw_index_list_count_below(selected, props->props->len); i++)
        trace_box(canvas, cr, cw_box_at(places[cw_index_at(selected, i)].cell, 1, 1));
    stroke(cr, &selection_colour, FALSE);
}

/* Beside the frame's bottom right corner, or as near to that as stays in the widget. */
static void draw_size_label(CwCanvas *canvas, cairo_t *cr, CwBox frame)
{
    enum { PADDING = 4 };
    GtkWidget *widget = GTK_WIDGET(canvas);
    g_autofree char *text = g_strdup_printf("%d × %d", cw_box_width(frame), cw_box_height(frame));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);

    GdkRectangle area = cw_canvas_locate(canvas, frame);
    int right = MIN(area.x + area.width, gtk_widget_get_allocated_width(widget));
    int top = MIN(area.y + area.height + PADDING, gtk_widget_get_allocated_height(widget) - height);
    int x = MAX(right - width - 2 * PADDING, 0) - canvas->viewport.origin.x;
    int y = MAX(top, 0) - canvas->viewport.origin.y;
    cairo_rectangle(cr, x, y, width + 2 * PADDING, height);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.8);
    cairo_fill(cr);
    cairo_move_to(cr, x + PADDING, y);
    gdk_cairo_set_source_rgba(cr, &white);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void draw_highlights(CwCanvas *canvas, cairo_t *cr)
{
    enum { MOST_RINGS = 300 }; /* more would be slow, and hide the cave */
    double size = canvas->viewport.cell_size;
    CwBox view = cw_box_grow(cw_canvas_get_cells_in_view(canvas), 1);
    for (guint i = 0, rings = 0; i < canvas->highlighted->len && rings < MOST_RINGS; i++) {
        CwPoint cell = g_array_index(canvas->highlighted, CwPoint, i);
        if (!cw_box_contains(view, cell))
            continue;
        cairo_arc(cr, (cell.x + 0.5) * size, (cell.y + 0.5) * size, MAX(size * 0.72, 7), 0,
                  2 * G_PI);
        stroke(cr, &warning_colour, FALSE);
        rings++;
    }
}

gboolean cw_canvas_has_marks(CwCanvas *canvas)
{
    CwBox frame;
    CwPoint end;
    return cw_context_get_frame(canvas->context, &frame) ||
           cw_context_get_thread(canvas->context, &end, &end) ||
           cw_context_get_preview_cave(canvas->context) != cw_context_get_cave(canvas->context);
}

void cw_canvas_draw_marks(CwCanvas *canvas, cairo_t *cr)
{
    CwBox box;
    CwPoint from;
    CwPoint to;
    draw_highlights(canvas, cr);
    draw_selected_objects(canvas, cr);
    draw_selected_room(canvas, cr);
    draw_selected_props(canvas, cr);
    if (cw_context_get_thread(canvas->context, &from, &to)) {
        trace_line(canvas, cr, from, to);
        stroke(cr, &white, TRUE);
    }
    if (cw_context_get_frame(canvas->context, &box)) {
        trace_box(canvas, cr, box);
        stroke(cr, &white, TRUE);
        draw_size_label(canvas, cr, box);
    } else if (cw_context_get_selected_cells(canvas->context, &box)) {
        trace_box(canvas, cr, box);
        stroke(cr, &selection_colour, TRUE);
    }
}

void cw_canvas_draw_pointer(CwCanvas *canvas, cairo_t *cr, CwBox box)
{
    gboolean is_keyboard = canvas->pointer_kind == CW_POINTER_KEYBOARD;
    trace_box(canvas, cr, box);
    stroke(cr, is_keyboard ? &warning_colour : &(GdkRGBA){1, 1, 1, 0.7}, FALSE);
}
