#include "render/props/layer.h"

#include <stdlib.h>

CwPropScene cw_prop_scene_from_cave(const CwCave *cave, CwLook look, guint tick)
{
    return (CwPropScene){cave->props, NULL, look, look == CW_LOOK_SYMBOLIC ? 0 : tick,
                         cw_cave_get_visible_box(cave)};
}

CwPropScene cw_prop_scene_from_state(const CwState *state, guint tick)
{
    CwBox visible = cw_settings_get_visible_box(cw_state_get_settings(state));
    return (CwPropScene){cw_state_get_props(state), cw_state_peek_props(state), CW_LOOK_PLAY, tick,
                         visible};
}

static gboolean is_carried(const CwPropScene *scene, guint index)
{
    return scene->states && scene->states[index].carrier != CW_NO_INDEX;
}

static CwSpot *find_centres(const CwPropScene *scene)
{
    guint count = scene->props->props->len;
    g_autofree CwPropPlace *places = scene->states ? NULL : cw_props_locate(scene->props);
    CwSpot *centres = g_new0(CwSpot, count);
    for (guint i = 0; i < count; i++) {
        CwPoint cell = scene->states ? scene->states[i].cell : places[i].cell;
        CwPoint last = scene->previous ? scene->previous[i] : cell;
        gboolean slides = abs(last.x - cell.x) <= 1 && abs(last.y - cell.y) <= 1;
        double behind = slides ? 1 - scene->progress : 0;
        /* What is carried is held a little aside, so that its carrier still shows. */
        double middle = is_carried(scene, i) ? 0.8 : 0.5;
        centres[i] = (CwSpot){(cell.x + behind * (last.x - cell.x) + middle) * CW_CELL_UNITS,
                              (cell.y + behind * (last.y - cell.y) + middle) * CW_CELL_UNITS};
    }
    return centres;
}

static void draw_wire(const CwPropLayer *layer, CwWire wire, gboolean on)
{
    CwPropKind kind = cw_props_prop(layer->scene->props, wire.to)->kind;
    CwSpot a = {layer->centres[wire.from].x + CW_PIN_X, layer->centres[wire.from].y};
    CwSpot b = {layer->centres[wire.to].x - CW_PIN_X,
                layer->centres[wire.to].y + cw_figure_get_input_y(kind, wire.input)};
    if (!cw_prop_layer_shows(layer, a, b, 2 * CW_CELL_UNITS))
        return;
    /* A wire that runs backwards hangs in a loop, clear of the parts at its ends. */
    gboolean backwards = b.x < a.x - CW_PIN_X;
    double swing = backwards ? 110 : fmin(hypot(b.x - a.x, b.y - a.y) / 2, 150);
    double sag = backwards && fabs(b.y - a.y) < CW_CELL_UNITS ? 90 : 0;
    cairo_move_to(layer->cr, a.x, a.y);
    cairo_curve_to(layer->cr, a.x + swing, a.y + sag, b.x - swing, b.y + sag, b.x, b.y);
    cw_rod(layer->cr, NULL, cw_signal_ink(on), 7);
}

static void draw_wires(const CwPropLayer *layer)
{
    const CwProps *props = layer->scene->props;
    const CwPropState *states = layer->scene->states;
    for (guint i = 0; !states && i < props->wires->len; i++)
        draw_wire(layer, *cw_props_wire(props, (int)i), FALSE);
    for (int to = 0; states && to < (int)props->props->len; to++) {
        for (int input = 0; input < CW_MAX_PROP_INPUTS; input++) {
            int from = states[to].sources[input];
            if (from != CW_NO_INDEX)
                draw_wire(layer, (CwWire){from, to, input}, states[from].output);
        }
    }
}

static void draw_sensed_area(const CwPropLayer *layer, const CwProp *sensor, guint index)
{
    CwSpot from = {layer->centres[index].x - 46, layer->centres[index].y - 46};
    CwSpot to = {from.x + (double)sensor->area.x * CW_CELL_UNITS - 8,
                 from.y + (double)sensor->area.y * CW_CELL_UNITS - 8};
    if (!cw_prop_layer_shows(layer, from, to, 4))
        return;
    CwInk ink = cw_signal_ink(layer->scene->states && layer->scene->states[index].output);
    cw_rounded(layer->cr, from.x, from.y, to.x - from.x, to.y - from.y, 18);
    cw_stroke(layer->cr, NULL, cw_fade(ink, 0.55), 4);
}

/* What a sensor watches and, for the designer, what is glued to what. */
static void draw_ties(const CwPropLayer *layer)
{
    const CwProps *props = layer->scene->props;
    for (guint i = 0; i < props->props->len; i++) {
        const CwProp *prop = cw_props_prop(props, (int)i);
        if (prop->kind == CW_PROP_SENSOR)
            draw_sensed_area(layer, prop, i);
        if (prop->master == CW_NO_INDEX || layer->scene->look == CW_LOOK_PLAY)
            continue;
        CwSpot a = layer->centres[i];
        CwSpot b = layer->centres[prop->master];
        if (cw_prop_layer_shows(layer, a, b, CW_CELL_UNITS)) {
            cairo_move_to(layer->cr, a.x, a.y);
            cairo_line_to(layer->cr, b.x, b.y);
            cw_stroke(layer->cr, NULL, cw_fade(CW_INK_LIME, 0.45), 30);
        }
    }
}

/* Each different figure is drawn once, on a surface of the target's kind, and then stamped. */
static cairo_surface_t *get_stamp(const CwPropLayer *layer, GHashTable *stamps,
                                  const CwFigure *figure, int side)
{
    g_autoptr(GBytes) key = g_bytes_new(figure, sizeof *figure);
    cairo_surface_t *stamp = g_hash_table_lookup(stamps, key);
    if (!stamp) {
        stamp = cairo_surface_create_similar(cairo_get_target(layer->cr), CAIRO_CONTENT_COLOR_ALPHA,
                                             side, side);
        cairo_t *cr = cairo_create(stamp);
        cw_enter(cr, side / 2.0, side / 2.0, 0, (double)side / CW_CELL_UNITS);
        cw_figure_draw(cr, figure);
        cairo_restore(cr);
        cairo_destroy(cr);
        g_hash_table_insert(stamps, g_steal_pointer(&key), stamp);
    }
    return stamp;
}

/* Fixed things lie lowest, then loose ones, then creatures, and on top what is carried. */
enum { N_DEPTHS = 4 };

static int get_depth(const CwPropScene *scene, guint index)
{
    const CwProp *prop = cw_props_prop(scene->props, (int)index);
    if (is_carried(scene, index))
        return 3;
    return cw_prop_is(prop, CW_PROP_IS_CREATURE) ? 2 : prop->takable != 0;
}

static void draw_figures(const CwPropLayer *layer)
{
    const CwPropScene *scene = layer->scene;
    int side = MAX(1, (int)lround(layer->cell_pixels));
    g_autoptr(GHashTable) stamps =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                              (GDestroyNotify)cairo_surface_destroy);
    for (int depth = 0; depth < N_DEPTHS; depth++) {
        for (guint i = 0; i < scene->props->props->len; i++) {
            CwSpot centre = layer->centres[i];
            if (get_depth(scene, i) != depth ||
                !cw_prop_layer_shows(layer, centre, centre, CW_CELL_UNITS / 2.0))
                continue;
            CwFigure figure = cw_figure_of(cw_props_prop(scene->props, (int)i),
                                           scene->states ? &scene->states[i] : NULL, scene->tick);
            double scale = is_carried(scene, i) ? 0.8 : 1;
            cw_enter(layer->cr, centre.x, centre.y, 0, scale * CW_CELL_UNITS / side);
            cairo_set_source_surface(layer->cr, get_stamp(layer, stamps, &figure, side),
                                     -side / 2.0, -side / 2.0);
            cairo_paint(layer->cr);
            cairo_restore(layer->cr);
        }
    }
}

void cw_draw_props(cairo_t *cr, const CwPropScene *scene, double cell_size)
{
    if (!scene->props)
        return;
    g_autofree CwSpot *centres = find_centres(scene);
    CwPropLayer layer = {cr, scene, centres, .cell_pixels = cell_size};
    double down = 0;
    cairo_user_to_device_distance(cr, &layer.cell_pixels, &down);
    cw_enter(cr, 0, 0, 0, cell_size / CW_CELL_UNITS);
    cairo_new_path(cr);
    cairo_clip_extents(cr, &layer.clip_from.x, &layer.clip_from.y, &layer.clip_to.x,
                       &layer.clip_to.y);
    cw_prop_layer_draw_rooms(&layer);
    if (scene->look != CW_LOOK_PLAY)
        cw_prop_layer_draw_links(&layer);
    cw_prop_layer_draw_texts(&layer);
    draw_ties(&layer);
    draw_wires(&layer);
    draw_figures(&layer);
    cairo_restore(cr);
}

void cw_draw_prop(cairo_t *cr, const CwProp *prop, double size)
{
    CwFigure figure = cw_figure_of(prop, NULL, 0);
    cw_enter(cr, size / 2, size / 2, 0, size / CW_CELL_UNITS);
    cairo_new_path(cr);
    cw_figure_draw(cr, &figure);
    cairo_restore(cr);
}
