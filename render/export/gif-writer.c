#include "render/export/gif-writer.h"

#include "render/export.h"

#include <gif_lib.h>
#include <glib/gi18n-lib.h>
#include <string.h>

enum { N_COLOURS = 255, UNCHANGED = N_COLOURS, N_BUCKETS = 1 << 18 };

struct CwGifWriter {
    GifFileType *file;
    GOutputStream *stream;
    GError *error;
    int width;
    int height;
    GifColorType palette[N_COLOURS + 1];
    guint8 nearest[N_BUCKETS]; /* by six bits of each channel; UNCHANGED until it is needed */
    guint32 *last;             /* the last image */
    guint8 *shown;             /* and its indices */
    guint8 *line;
};

static int write_bytes(GifFileType *file, const GifByteType *data, int length)
{
    CwGifWriter *writer = file->UserData;
    return !writer->error && g_output_stream_write_all(writer->stream, data, length, NULL, NULL,
                                                       &writer->error)
               ? length
               : 0;
}

static gboolean check(CwGifWriter *writer, gboolean ok)
{
    if (!ok && !writer->error)
        g_set_error_literal(&writer->error, CW_EXPORT_ERROR, CW_EXPORT_ERROR_FAILED,
                            _("The GIF could not be encoded."));
    return !writer->error;
}

static const guint32 *get_row(cairo_surface_t *image, int y)
{
    return (const guint32 *)(cairo_image_surface_get_data(image) +
                             (gsize)y * cairo_image_surface_get_stride(image));
}

/* giflib's quantizer keeps its sort order in a global. */
G_LOCK_DEFINE_STATIC(quantizer);

/* giflib sorts colours into 255 groups but knows only five bits of each channel, so each group's
 * colour is then set to the true mean of its pixels. */
static void choose_palette(CwGifWriter *writer, cairo_surface_t *sample)
{
    int width = cairo_image_surface_get_width(sample);
    int height = cairo_image_surface_get_height(sample);
    gsize count = (gsize)width * height;
    g_autofree guint8 *planes = g_malloc0(4 * count);
    guint8 *groups = planes + 3 * count;
    for (gsize i = 0; i < count; i++)
        for (int channel = 0; channel < 3; channel++)
            planes[channel * count + i] =
                get_row(sample, i / width)[i % width] >> (16 - 8 * channel);
    int size = N_COLOURS;
    G_LOCK(quantizer);
    check(writer, GifQuantizeBuffer(width, height, &size, planes, planes + count,
                                    planes + 2 * count, groups, writer->palette));
    G_UNLOCK(quantizer);

    guint64 sums[N_COLOURS + 1][4] = {{0}};
    for (gsize i = 0; i < count; i++)
        for (int channel = 0; channel < 4; channel++)
            sums[groups[i]][channel] += channel < 3 ? planes[channel * count + i] : 1;
    for (int i = 0; i < N_COLOURS; i++) {
        guint64 pixels = MAX(sums[i][3], 1);
        writer->palette[i] =
            (GifColorType){sums[i][0] / pixels, sums[i][1] / pixels, sums[i][2] / pixels};
    }
}

static guint8 find_nearest(const CwGifWriter *writer, guint32 pixel)
{
    int best = 0;
    int least = G_MAXINT;
    for (int i = 0; i < N_COLOURS; i++) {
        int red = writer->palette[i].Red - (int)(pixel >> 16 & 0xff);
        int green = writer->palette[i].Green - (int)(pixel >> 8 & 0xff);
        int blue = writer->palette[i].Blue - (int)(pixel & 0xff);
        int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static guint8 get_index(CwGifWriter *writer, guint32 pixel)
{
    guint8 *index =
        &writer->nearest[(pixel >> 6 & 0x3f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f)];
    if (*index == UNCHANGED)
        *index = find_nearest(writer, pixel);
    return *index;
}

static gboolean write_header(CwGifWriter *writer)
{
    static const char APPLICATION[] = "NETSCAPE2.0";
    static const guint8 LOOP_FOREVER[] = {1, 0, 0};
    GifFileType *file = writer->file;
    ColorMapObject map = {
        .ColorCount = N_COLOURS + 1, .BitsPerPixel = 8, .Colors = writer->palette};
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, writer->width, writer->height, 8, 0, &map) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof APPLICATION - 1, APPLICATION) &&
           EGifPutExtensionBlock(file, sizeof LOOP_FOREVER, LOOP_FOREVER) &&
           EGifPutExtensionTrailer(file);
}

CwGifWriter *cw_gif_writer_new(GOutputStream *stream, int width, int height,
                               cairo_surface_t *sample)
{
    gsize count = (gsize)width * height;
    CwGifWriter *writer = g_new0(CwGifWriter, 1);
    writer->stream = stream;
    writer->width = width;
    writer->height = height;
    writer->last = g_new0(guint32, count);
    writer->shown = memset(g_malloc(count), UNCHANGED, count);
    writer->line = g_malloc(width);
    memset(writer->nearest, UNCHANGED, sizeof writer->nearest);
    choose_palette(writer, sample);
    writer->file = EGifOpen(writer, write_bytes, NULL);
    check(writer, writer->file && write_header(writer));
    return writer;
}

/* A frame needs at least one pixel, even if nothing has changed. */
static CwBox find_changes(const CwGifWriter *writer, cairo_surface_t *image)
{
    int width = writer->width;
    if (writer->shown[0] == UNCHANGED)
        return (CwBox){0, 0, width - 1, writer->height - 1};
    CwBox box = {width, writer->height, 0, 0};
    for (int y = 0; y < writer->height; y++) {
        const guint32 *now = get_row(image, y);
        const guint32 *before = writer->last + (gsize)y * width;
        if (memcmp(now, before, width * sizeof *now) == 0)
            continue;
        int left = 0;
        int right = width - 1;
        while (left < box.left && now[left] == before[left])
            left++;
        while (right > box.right && now[right] == before[right])
            right--;
        box = (CwBox){left, MIN(box.top, y), right, y};
    }
    return box.left < width ? box : (CwBox){};
}

static gboolean write_row(CwGifWriter *writer, cairo_surface_t *image, CwBox box, int y)
{
    const guint32 *now = get_row(image, y);
    guint32 *before = writer->last + (gsize)y * writer->width;
    guint8 *shown = writer->shown + (gsize)y * writer->width;
    for (int x = box.left; x <= box.right; x++) {
        gboolean same = now[x] == before[x] && shown[x] != UNCHANGED;
        guint8 index = same ? shown[x] : get_index(writer, now[x]);
        writer->line[x] = index == shown[x] ? UNCHANGED : index;
        shown[x] = index;
        before[x] = now[x];
    }
    return EGifPutLine(writer->file, writer->line + box.left, cw_box_width(box));
}

gboolean cw_gif_writer_add(CwGifWriter *writer, cairo_surface_t *image, int delay_cs)
{
    if (writer->error)
        return FALSE;
    cairo_surface_flush(image);
    CwBox box = find_changes(writer, image);
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = MIN(delay_cs, G_MAXUINT16),
                                    .TransparentColor = UNCHANGED};
    GifByteType block[4];
    int length = (int)EGifGCBToExtension(&control, block);
    gboolean ok = EGifPutExtension(writer->file, GRAPHICS_EXT_FUNC_CODE, length, block) &&
                  EGifPutImageDesc(writer->file, box.left, box.top, cw_box_width(box),
                                   cw_box_height(box), false, NULL);
    for (int y = box.top; ok && y <= box.bottom; y++)
        ok = write_row(writer, image, box, y);
    return check(writer, ok);
}

gboolean cw_gif_writer_finish(CwGifWriter *writer, GError **error)
{
    gboolean ok = check(writer, writer->file && EGifCloseFile(writer->file, NULL));
    if (!ok)
        g_propagate_error(error, writer->error);
    g_free(writer->last);
    g_free(writer->shown);
    g_free(writer->line);
    g_free(writer);
    return ok;
}
