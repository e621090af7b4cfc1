/* A replay as an animated GIF, with one picture for each frame of the cave. */
#include "render/export/gif-writer.h"
#include "render/export/limits.h"
#include "render/props.h"
#include "render/tiles.h"
#include "sim/playback.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum { FILM_WIDTH = 800, LAST_PICTURE_CS = 150 };

typedef struct {
    const CwCave *cave;
    CwTiles *tiles;
    CwGrid *grid;
    cairo_surface_t *image;
    CwGifWriter *writer;
    GCancellable *cancellable;
    gboolean failed;
    gint64 played_ms;
    gint64 written_cs;
} Film;

static void paint_state(const Film *film, const CwState *state)
{
    CwBox box = cw_cave_get_visible_box(film->cave);
    int size = cw_tiles_get_size(film->tiles);
    CwPoint origin = {-box.left * size, -box.top * size};
    CwScene scene = cw_scene_from_state(state, film->grid, cw_state_get_variables(state)->frame);
    scene.calm = TRUE;
    cw_tiles_blit(film->tiles, film->image, &scene, box, origin);

    CwPropScene props = cw_prop_scene_from_state(state, scene.tick);
    cairo_t *cr = cairo_create(film->image);
    cairo_translate(cr, origin.x, origin.y);
    cw_draw_props(cr, &props, size);
    cairo_destroy(cr);
}

/* Delays are rounded on the running total, so the film never drifts from the cave's clock. */
static void film_frame(const CwState *state, gpointer data)
{
    Film *film = data;
    film->played_ms += cw_state_get_variables(state)->duration_ms;
    gint64 delay_cs = (film->played_ms + 5) / 10 - film->written_cs;
    if (delay_cs < CW_GIF_SHORTEST_CS || film->failed ||
        g_cancellable_is_cancelled(film->cancellable))
        return;
    paint_state(film, state);
    film->failed = !cw_gif_writer_add(film->writer, film->image, (int)delay_cs);
    film->written_cs += delay_cs;
}

/* The first picture has most of the colours; below it go all the elements, which may yet appear,
 * and some of them flashing. */
static cairo_surface_t *make_sample(const Film *film, const CwScheme *scheme)
{
    enum { SIDE = 20, CELL = 12, PIXELS = SIDE * CELL };
    static_assert(CW_N_ELEMENTS <= SIDE * SIDE);
    g_autoptr(CwGrid) all = cw_grid_new(SIDE, SIDE, CW_ELEMENT_PLAYER);
    for (int i = 0; i < CW_N_ELEMENTS; i++)
        all->cells[i] = i;
    g_autoptr(CwTiles) tiles = cw_tiles_new(scheme, CELL);
    int width = cairo_image_surface_get_width(film->image);
    int height = cairo_image_surface_get_height(film->image);
    cairo_surface_t *sample = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4 * PIXELS, PIXELS);
    cairo_t *cr = cairo_create(sample);
    cairo_scale(cr, 4.0 * PIXELS / width, (double)PIXELS / height);
    cairo_set_source_surface(cr, film->image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
    cw_tiles_blit(tiles, sample, &(CwScene){all}, (CwBox){0, 0, SIDE, SIDE}, (CwPoint){});
    cw_tiles_blit(tiles, sample, &(CwScene){all, .flash = TRUE}, (CwBox){0, 0, SIDE, 1},
                  (CwPoint){PIXELS, 0});
    return sample;
}

static gboolean shoot(const CwCave *cave, const CwReplay *replay, int cell_size,
                      GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    CwBox box = cw_cave_get_visible_box(cave);
    int width = cw_box_width(box) * cell_size;
    int height = cw_box_height(box) * cell_size;
    g_autoptr(CwState) state = cw_state_new_for_replay(cave, replay);
    g_autoptr(CwGrid) grid = cw_state_dup_grid(state);
    CwScheme scheme = cw_scheme_from_settings(cw_state_get_settings(state));
    g_autoptr(CwTiles) tiles = cw_tiles_new(&scheme, cell_size);
    Film film = {cave, tiles, grid, cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
                 .cancellable = cancellable};

    paint_state(&film, state);
    cairo_surface_t *sample = make_sample(&film, &scheme);
    film.writer = cw_gif_writer_new(stream, width, height, sample);
    cairo_surface_destroy(sample);

    cw_state_play(state, replay, film_frame, &film);
    paint_state(&film, state);
    cw_gif_writer_add(film.writer, film.image, LAST_PICTURE_CS);
    cairo_surface_destroy(film.image);
    return cw_gif_writer_finish(film.writer, error);
}

static gboolean check_length(const CwCave *cave, const CwReplay *replay, int cell_size,
                             GError **error)
{
    CwBox box = cw_cave_get_visible_box(cave);
    gint64 pixels = (gint64)cw_box_width(box) * cw_box_height(box) * cell_size * cell_size;
    guint most = (guint)MIN(CW_MAX_GIF_FRAMES, CW_MAX_GIF_MEGAPIXELS * 1000000LL / pixels);
    guint frames = cw_replay_count_frames(replay);
    if (frames <= most)
        return TRUE;
    g_set_error(error, CW_EXPORT_ERROR, CW_EXPORT_ERROR_LIMIT,
                _("The replay has %u frames, and a GIF of this size can have %u."), frames, most);
    return FALSE;
}

gboolean cw_export_gif(const CwCave *cave, const CwReplay *replay, int cell_size, const char *path,
                       GCancellable *cancellable, GError **error)
{
    cell_size = cw_export_choose_cell_size(cave, cell_size, FILM_WIDTH);
    if (!cw_export_check_cave(cave, cell_size, CW_MAX_GIF_PIXELS, error) ||
        !check_length(cave, replay, cell_size, error))
        return FALSE;

    gboolean existed = g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileOutputStream) output =
        g_file_replace(file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error);
    if (!output)
        return FALSE;
    GOutputStream *stream = G_OUTPUT_STREAM(output);
    if (shoot(cave, replay, cell_size, stream, cancellable, error) &&
        !g_cancellable_set_error_if_cancelled(cancellable, error))
        return g_output_stream_close(stream, NULL, error);

    /* Closing with a cancelled token is how GIO is told to keep the file that was there. */
    g_autoptr(GCancellable) abandon = g_cancellable_new();
    g_cancellable_cancel(abandon);
    g_output_stream_close(stream, abandon, NULL);
    if (!existed)
        g_unlink(path);
    return FALSE;
}
