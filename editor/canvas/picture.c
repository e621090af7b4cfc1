/* Drawing the canvas, and asking for no more of it to be drawn again than has changed. */
#include "editor/canvas/canvas-private.h"

#include "editor/model/preview.h"
#include "editor/model/props.h"
#include "render/props.h"

#include <string.h>

enum { SMALLEST_ANIMATED_CELL = 8, POINTER_REACH = 4 /* pixels */ };

static CwScene make_scene(CwCanvas *canvas, const CwGrid *grid)
{
    const CwCave *cave = cw_context_get_preview_cave(canvas->context);
    return (CwScene){
        .grid = grid,
        .look = canvas->symbolic ? CW_LOOK_SYMBOLIC : CW_LOOK_EDIT,
        .settings = cw_cave_get_settings(cave, cw_context_get_level(canvas->context)),
        .tick = canvas->tick,
    };
}

static CwScene make_cave_scene(CwCanvas *canvas)
{
    return make_scene(canvas, cw_context_get_preview_grid(canvas->context));
}

static void draw_backdrop(CwCanvas *canvas, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    int width = gtk_widget_get_allocated_width(widget);
    int height = gtk_widget_get_allocated_height(widget);
    cairo_save(cr);
    if (!canvas->guest) {
        GdkRectangle cave = cw_canvas_locate(canvas, cw_canvas_get_cells_in_view(canvas));
        cairo_rectangle(cr, 0, 0, width, height);
        gdk_cairo_rectangle(cr, &cave);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_clip(cr);
    }
    gtk_render_background(gtk_widget_get_style_context(widget), cr, 0, 0, width, height);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.12);
    cairo_paint(cr);
    cairo_restore(cr);
}

static gboolean would_place_prop(CwCanvas *canvas)
{
    return cw_context_get_tool(canvas->context) == cw_tool_find("prop") &&
           cw_context_get_grip(canvas->context, canvas->pointer) == CW_GRIP_DRAW;
}

/* A faint picture of what a click would put in the box: the brush or, with none, a prop. */
static void draw_ghost(CwCanvas *canvas, cairo_t *cr, const CwGrid *brush, CwBox box)
{
    int size = canvas->viewport.cell_size;
    CwBox shown = cw_box_intersect(box, cw_canvas_get_cells_in_view(canvas));
    cairo_save(cr);
    cairo_rectangle(cr, shown.left * size, shown.top * size, cw_box_width(shown) * size,
                    cw_box_height(shown) * size);
    cairo_clip(cr);
    cairo_translate(cr, box.left * size, box.top * size);
    cairo_push_group(cr);
    if (brush) {
        CwScene scene = make_scene(canvas, brush);
        scene.tick = 0;
        cw_tiles_paint(canvas->tiles, cr, &scene, cw_grid_get_box(brush), size);
    } else {
        CwProp prop = cw_prop_make(cw_context_get_prop_kind(canvas->context), canvas->pointer);
        cw_draw_prop(cr, &prop, size);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.65);
    cairo_restore(cr);
}

static void draw_brush(CwCanvas *canvas, cairo_t *cr)
{
    CwBox box = cw_box_at(canvas->pointer, 1, 1);
    g_autoptr(CwGrid) brush = cw_context_dup_brush(canvas->context, canvas->pointer, &box);
    if (!canvas->has_just_painted && (brush || would_place_prop(canvas)))
        draw_ghost(canvas, cr, brush, box);
    cw_canvas_draw_pointer(canvas, cr, box);
}

static gboolean shows_pointer(CwCanvas *canvas)
{
    return !canvas->guest && cw_canvas_get_pointer(canvas, NULL);
}

static void draw_layer(cairo_t *cr, const CwCanvasView *view, CwCanvasDrawFunc draw, gpointer data)
{
    cairo_save(cr);
    draw(cr, view, data);
    cairo_restore(cr);
}

static void draw_cave(CwCanvas *canvas, cairo_t *cr, const CwCanvasView *view)
{
    CwScene scene = make_cave_scene(canvas);
    CwScheme scheme = cw_scheme_from_settings(scene.settings);
    cw_tiles_ensure(&canvas->tiles, &scheme, MIN(view->cell_size * view->scale, CW_MAX_TILE_SIZE));
    if (!cw_box_is_empty(view->cells)) {
        cw_tiles_paint(canvas->tiles, cr, &scene, view->cells, view->cell_size);
        cw_canvas_draw_guides(canvas, cr, view);
    }
    /* Props hold still, since a tick only draws the cells again that have something alive. */
    CwPropScene props =
        cw_prop_scene_from_cave(cw_context_get_preview_cave(canvas->context), scene.look, 0);
    cw_draw_props(cr, &props, view->cell_size);
    for (guint i = 0; i < canvas->overlays->len; i++) {
        const CwCanvasOverlay *overlay = &g_array_index(canvas->overlays, CwCanvasOverlay, i);
        draw_layer(cr, view, overlay->draw, overlay->data);
    }
    cw_canvas_draw_marks(canvas, cr);
    if (shows_pointer(canvas))
        draw_brush(canvas, cr);
}

gboolean cw_canvas_draw(GtkWidget *widget, cairo_t *cr)
{
    CwCanvas *canvas = CW_CANVAS(widget);
    GdkRectangle clip;
    if (!gdk_cairo_get_clip_rectangle(cr, &clip))
        return GDK_EVENT_PROPAGATE;
    CwCanvasView view = {canvas->viewport.cell_size, gtk_widget_get_scale_factor(widget),
                         cw_canvas_find_cells(canvas, &clip)};

    draw_backdrop(canvas, cr);
    cairo_save(cr);
    cairo_translate(cr, canvas->viewport.origin.x, canvas->viewport.origin.y);
    if (canvas->guest)
        canvas->guest->draw(cr, &view, canvas->guest_data);
    else
        draw_cave(canvas, cr, &view);
    cairo_restore(cr);
    return GDK_EVENT_PROPAGATE;
}

static void queue_cells(CwCanvas *canvas, CwBox cells, int extra_pixels)
{
    if (cw_box_is_empty(cells))
        return;
    GdkRectangle area = cw_canvas_locate(canvas, cells);
    gtk_widget_queue_draw_area(GTK_WIDGET(canvas), area.x - extra_pixels, area.y - extra_pixels,
                               area.width + 2 * extra_pixels, area.height + 2 * extra_pixels);
}

static CwBox find_differences(const CwGrid *a, const CwGrid *b)
{
    CwBox box = CW_EMPTY_BOX;
    for (int y = 0; y < a->height; y++) {
        if (memcmp(&a->cells[y * a->width], &b->cells[y * a->width], a->width * sizeof(guint16)) ==
            0)
            continue;
        CwBox row = {0, y, a->width - 1, y};
        while (cw_grid_get(a, row.left, y) == cw_grid_get(b, row.left, y))
            row.left++;
        while (cw_grid_get(a, row.right, y) == cw_grid_get(b, row.right, y))
            row.right--;
        box = cw_box_union(box, row);
    }
    return box;
}

void cw_canvas_update_picture(CwCanvas *canvas, gboolean all)
{
    const CwGrid *grid = cw_context_get_preview_grid(canvas->context);
    g_autoptr(CwGrid) before = canvas->shown;
    canvas->shown = cw_grid_copy(grid);
    gboolean had_marks = canvas->had_marks;
    canvas->had_marks = cw_canvas_has_marks(canvas);

    if (all || had_marks || canvas->had_marks ||
        !cw_box_equal(cw_grid_get_box(grid), cw_grid_get_box(before))) {
        gtk_widget_queue_draw(GTK_WIDGET(canvas));
    } else {
        CwBox changed = find_differences(before, grid);
        if (!cw_box_is_empty(changed))
            queue_cells(canvas, cw_box_grow(changed, CW_PICTURE_REACH), 0);
    }
    cw_canvas_update_brush(canvas);
    cw_canvas_update_animation(canvas);
}

void cw_canvas_update_brush(CwCanvas *canvas)
{
    queue_cells(canvas, canvas->brush_box, POINTER_REACH);
    canvas->brush_box = CW_EMPTY_BOX;
    if (!shows_pointer(canvas))
        return;
    canvas->brush_box = cw_box_at(canvas->pointer, 1, 1);
    g_autoptr(CwGrid) brush =
        cw_context_dup_brush(canvas->context, canvas->pointer, &canvas->brush_box);
    queue_cells(canvas, canvas->brush_box, POINTER_REACH);
}

/* Only the rows with something alive in them are drawn again, from its first cell to its last. */
static gboolean on_tick(gpointer data)
{
    CwCanvas *canvas = data;
    canvas->tick++;
    CwScene scene = make_cave_scene(canvas);
    CwBox view = cw_canvas_get_cells_in_view(canvas);
    for (int y = view.top; y <= view.bottom; y++) {
        CwBox alive = CW_EMPTY_BOX;
        for (int x = view.left; x <= view.right; x++) {
            if (cw_scene_is_animated(&scene, (CwBox){x, y, x, y}))
                alive = cw_box_union(alive, (CwBox){x, y, x, y});
        }
        queue_cells(canvas, alive, 0);
    }
    return G_SOURCE_CONTINUE;
}

static gboolean needs_ticks(CwCanvas *canvas)
{
    if (!canvas->animated || canvas->guest || !gtk_widget_get_mapped(GTK_WIDGET(canvas)) ||
        canvas->viewport.cell_size < SMALLEST_ANIMATED_CELL)
        return FALSE;
    CwScene scene = make_cave_scene(canvas);
    return cw_scene_is_animated(&scene, cw_canvas_get_cells_in_view(canvas));
}

void cw_canvas_update_animation(CwCanvas *canvas)
{
    if (!needs_ticks(canvas))
        g_clear_handle_id(&canvas->tick_source, g_source_remove);
    else if (!canvas->tick_source)
        canvas->tick_source =
            g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, CW_TICK_MS, on_tick, canvas, NULL);
}
