#include "bdcff/drawing/plotter.h"

static void scatter_over(CwGrid *grid, const CwSettings *settings, CwGenerators *generators)
{
    CwScatter scatter;
    cw_scatter_init(&scatter, settings->initial_fill,
                    (gint32[]){settings->scatter1_element, settings->scatter2_element,
                               settings->scatter3_element, settings->scatter4_element},
                    (gint32[]){settings->scatter1_below, settings->scatter2_below,
                               settings->scatter3_below, settings->scatter4_below});
    int end = cw_grid_count(grid) - grid->width;

    if (settings->fill_seed >= 0) {
        CwC64Random c64 = cw_c64_random_from_seed(settings->fill_seed);
        for (int i = grid->width; i < end; i++)
            grid->cells[i] = scatter.elements[cw_c64_random_byte(&c64)];
        generators->c64 = c64;
        return;
    }
    generators->c64.b = (gint32)cw_twister_roll(&generators->twister, 256);
    generators->c64.a = (gint32)cw_twister_roll(&generators->twister, 256);
    for (int i = grid->width; i < end; i++)
        grid->cells[i] = scatter.elements[cw_twister_roll(&generators->twister, 256)];
}

static CwGrid *fill_at_random(const CwSettings *settings, CwGenerators *generators)
{
    CwGrid *grid = cw_grid_new(settings->width, settings->height, settings->initial_border);
    scatter_over(grid, settings, generators);
    for (int y = 0; y < grid->height; y++) {
        cw_grid_set(grid, 0, y, settings->initial_border);
        cw_grid_set(grid, grid->width - 1, y, settings->initial_border);
    }
    return grid;
}

gboolean cw_cave_uses_random_fill(const CwCave *cave)
{
    if (cave->map == NULL)
        return TRUE;
    /* No element has all the bits of CW_MAP_RANDOM, and a loop with no exit is vectorised. */
    guint16 bits = 0;
    for (int i = 0; i < cw_grid_count(cave->map); i++)
        bits |= cave->map->cells[i];
    return bits == CW_MAP_RANDOM;
}

static CwGrid *draw_base(const CwCave *cave, const CwSettings *settings, CwGenerators *generators)
{
    if (!cw_cave_uses_random_fill(cave)) {
        generators->c64 = (CwC64Random){0, 30};
        return cw_grid_copy(cave->map);
    }
    CwGrid *grid = fill_at_random(settings, generators);
    for (int i = 0; cave->map != NULL && i < cw_grid_count(grid); i++) {
        if (cave->map->cells[i] != CW_MAP_RANDOM)
            grid->cells[i] = cave->map->cells[i];
    }
    return grid;
}

static void pad_intermission(CwPlotter *plotter, CwElement border)
{
    plotter->owner = -1;
    cw_plot_box(plotter, (CwBox){0, 11, 39, 21}, border, border);
    cw_plot_box(plotter, (CwBox){19, 0, 39, 21}, border, border);
}

/* Every gate starts shut. */
static void draw_gates(CwGrid *grid, const CwProps *props)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    for (guint i = 0; i < props->props->len; i++) {
        CwPoint cell = places[i].cell;
        if (cw_props_prop(props, i)->kind == CW_PROP_GATE && cw_grid_contains(grid, cell.x, cell.y))
            cw_grid_set(grid, cell.x, cell.y, CW_ELEMENT_STEEL);
    }
}

static void draw_fixtures(CwPlotter *plotter, const CwCave *cave)
{
    if (cave->padded_intermission)
        pad_intermission(plotter, cave->settings->initial_border);
    if (cave->props != NULL)
        draw_gates(plotter->grid, cave->props);
}

void cw_cave_draw_fixtures(const CwCave *cave, CwGrid *grid)
{
    draw_fixtures(&(CwPlotter){.grid = grid}, cave);
}

static CwGrid *draw(const CwCave *cave, int level, gint32 seed, CwGenerators *generators,
                    gint32 *owners)
{
    const CwSettings *settings = cw_cave_get_settings(cave, level);
    cw_twister_seed(&generators->twister, seed);
    CwPlotter plotter = {
        .grid = draw_base(cave, settings, generators),
        .owners = owners,
        .objects_wrap = settings->objects_wrap,
        .line_shift = settings->line_shift,
    };
    for (int i = 0; owners != NULL && i < cw_grid_count(plotter.grid); i++)
        owners[i] = -1;

    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        if (!cw_object_is_on_level(object, level))
            continue;
        plotter.owner = (gint32)i;
        cw_plot_object(&plotter, object,
                       cw_object_takes_play_seed(object, level)
                           ? cw_twister_word(&generators->twister)
                           : (guint32)object->seeds[level - 1]);
    }
    draw_fixtures(&plotter, cave);
    return plotter.grid;
}

CwGrid *cw_cave_draw(const CwCave *cave, int level, gint32 seed, CwGenerators *generators)
{
    CwGenerators unwanted;
    return draw(cave, level, seed, generators != NULL ? generators : &unwanted, NULL);
}

CwGrid *cw_cave_draw_with_owners(const CwCave *cave, int level, gint32 seed, gint32 *owners)
{
    CwGenerators unwanted;
    return draw(cave, level, seed, &unwanted, owners);
}

gboolean cw_cave_drawing_uses_seed(const CwCave *cave, int level)
{
    if (cw_cave_get_settings(cave, level)->fill_seed < 0 && cw_cave_uses_random_fill(cave))
        return TRUE;
    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        if (cw_object_takes_play_seed(object, level))
            return TRUE;
    }
    return FALSE;
}
