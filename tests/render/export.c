/* Files, read back with the libraries that others would read them with. */
#include "render/export.h"
#include "sim/playback.h"
#include "tests/render/suite.h"

#include <gif_lib.h>
#include <glib/gstdio.h>
#include <string.h>

enum { SIZE = 10 };

#define CAVE                                                                \
    "Size=10 6\nRandomFill=DIAMOND 40\nFrameTime=%d\n[objects]\nPoint=1 1 " \
    "INBOX\n[/objects]\n[replay]\nMovements=.40 r5 d2 l3\n[/replay]"

static CwPack *make_played_pack(int frame_ms)
{
    g_autofree char *lines = g_strdup_printf(CAVE, frame_ms);
    return make_pack(lines);
}

static cairo_status_t read_stream(void *stream, guchar *data, guint length)
{
    return g_input_stream_read(stream, data, length, NULL, NULL) == length
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_READ_ERROR;
}

static cairo_surface_t *decode_png(GBytes *png)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_stream, stream);
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    return image;
}

static void test_stills(void)
{
    g_autoptr(CwPack) pack = make_played_pack(100);
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    CwSnapshot snapshot = {cave, 1};
    g_autoptr(cairo_surface_t) plain = cw_snapshot_render(&snapshot, SIZE);
    g_autoptr(GBytes) png = cw_export_png(&snapshot, SIZE, NULL);
    g_autoptr(cairo_surface_t) decoded = decode_png(png);
    g_assert_cmpint(count_differences(plain, decoded, 0), ==, 0);

    snapshot.replay = cave->replays->pdata[0];
    g_autoptr(cairo_surface_t) with_trail = cw_snapshot_render(&snapshot, SIZE);
    g_assert_cmpint(count_differences(plain, with_trail, 40), >, 5 * SIZE);

    g_autoptr(GBytes) svg = cw_export_svg(&snapshot, SIZE, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    g_assert_nonnull(strstr(text, "viewBox=\"0 0 100 60\""));
    g_assert_null(strstr(text, "<image"));

    g_autoptr(cairo_surface_t) thumbnail = cw_snapshot_render_to_fit(&snapshot, 45, 45);
    g_assert_cmpint(cairo_image_surface_get_width(thumbnail), ==, 45);
    g_assert_cmpint(cairo_image_surface_get_height(thumbnail), ==, 27);
}

static void test_sheet(void)
{
    g_autoptr(CwPack) pack =
        make_pack("Colors=Red Gray1 White\n[/cave]\n[cave]\nName=<&\nColors=Blue Gray1 White");
    g_autoptr(GBytes) png = cw_export_sheet(pack, 1, 0, 4, NULL);
    g_autoptr(cairo_surface_t) sheet = decode_png(png);
    int width = cairo_image_surface_get_width(sheet);
    int middle = cairo_image_surface_get_height(sheet) / 2;
    guint32 left = get_pixel(sheet, width / 4, middle);
    guint32 right = get_pixel(sheet, 3 * width / 4, middle);
    g_assert_cmpuint(left >> 16, >, left & 0xff);
    g_assert_cmpuint(right >> 16, <, right & 0xff);
}

static void assert_past_limit(gboolean made, GError **error)
{
    g_assert_false(made);
    g_assert_error(*error, CW_EXPORT_ERROR, CW_EXPORT_ERROR_LIMIT);
    g_clear_error(error);
}

static void test_limits(void)
{
    g_autoptr(CwPack) pack = make_pack("Size=512 512\n[replay]\nMovements=.99000\n[/replay]");
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    CwSnapshot snapshot = {cave, 1};
    GError *error = NULL;
    assert_past_limit(cw_export_png(&snapshot, 64, &error) != NULL, &error);
    assert_past_limit(cw_export_png(&snapshot, -1, &error) != NULL, &error);
    assert_past_limit(cw_export_svg(&snapshot, 0, &error) != NULL, &error);
    assert_past_limit(cw_export_sheet(pack, 1, 0, G_MAXINT, &error) != NULL, &error);
    assert_past_limit(cw_export_gif(cave, cave->replays->pdata[0], 16, "", NULL, &error), &error);
    assert_past_limit(cw_export_gif(cave, cave->replays->pdata[0], 4, "", NULL, &error), &error);
}

/* Shows all frames on the image, and gives the sum of the delays but for the last. */
static int play_gif(GifFileType *gif, cairo_surface_t *image)
{
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    int total_cs = 0;
    for (int i = 0; i < gif->ImageCount; i++) {
        const GifImageDesc *area = &gif->SavedImages[i].ImageDesc;
        GraphicsControlBlock control;
        g_assert_true(DGifSavedExtensionToGCB(gif, i, &control));
        g_assert_cmpint(control.DelayTime, >=, 2);
        total_cs += i + 1 < gif->ImageCount ? control.DelayTime : 0;
        for (int at = 0; at < area->Width * area->Height; at++) {
            int index = gif->SavedImages[i].RasterBits[at];
            GifColorType colour = gif->SColorMap->Colors[index];
            if (index != control.TransparentColor)
                pixels[(area->Top + at / area->Width) * gif->SWidth + area->Left +
                       at % area->Width] = colour.Red << 16 | colour.Green << 8 | colour.Blue;
        }
    }
    return total_cs;
}

static void test_gif(gconstpointer frame_ms)
{
    g_autoptr(CwPack) pack = make_played_pack(GPOINTER_TO_INT(frame_ms));
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    const CwReplay *replay = cave->replays->pdata[0];
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    g_assert_true(cw_export_gif(cave, replay, SIZE, path, NULL, NULL));
    GifFileType *gif = DGifOpenFileName(path, NULL);
    g_assert_true(DGifSlurp(gif));
    g_unlink(path);

    g_autoptr(CwState) state = cw_state_new_for_replay(cave, replay);
    int first_wait_ms = cw_state_get_variables(state)->duration_ms;
    CwRun run = cw_state_play(state, replay, NULL, NULL);
    g_autoptr(cairo_surface_t) shown = make_image(gif->SWidth, gif->SHeight);
    g_assert_cmpfloat_with_epsilon(10.0 * play_gif(gif, shown), first_wait_ms + run.real_ms, 20);
    g_assert_cmpint(gif->SavedImages[2].ImageDesc.Width, <, gif->SWidth);
    DGifCloseFile(gif, NULL);

    g_autoptr(CwGrid) grid = cw_state_dup_grid(state);
    CwScene scene = cw_scene_from_state(state, grid, run.end.frame);
    scene.calm = TRUE;
    g_autoptr(cairo_surface_t) expected = render_scene(&scene, SIZE);
    /* 255 colours cannot match every pixel, but a cell that was left stale would show. */
    g_assert_cmpint(count_differences(shown, expected, 48), <, SIZE * SIZE / 4);
}

static void test_gif_failures(void)
{
    g_autoptr(CwPack) pack = make_played_pack(100);
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "run.gif", NULL);
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    g_assert_false(cw_export_gif(cave, cave->replays->pdata[0], SIZE, path, cancelled, NULL));
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, "old");
    g_unlink(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0);

    g_autoptr(GError) error = NULL;
    g_assert_false(cw_export_gif(cave, cave->replays->pdata[0], SIZE, path, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

void add_export_tests(void)
{
    g_test_add_func("/render/export/stills", test_stills);
    g_test_add_func("/render/export/sheet", test_sheet);
    g_test_add_func("/render/export/limits", test_limits);
    g_test_add_data_func("/render/export/gif/slow", GINT_TO_POINTER(137), test_gif);
    g_test_add_data_func("/render/export/gif/fast", GINT_TO_POINTER(13), test_gif);
    g_test_add_func("/render/export/gif/failures", test_gif_failures);
}
