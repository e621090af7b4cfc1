/* Writes images as the frames of a looping GIF, each as the rectangle that has changed. It keeps
 * one frame in memory. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* Browsers show a frame that is any shorter for a tenth of a second. */
enum { CW_GIF_SHORTEST_CS = 2 };

typedef struct CwGifWriter CwGifWriter;

/* The palette is chosen to suit `sample`, an RGB24 image of any size. */
CwGifWriter *cw_gif_writer_new(GOutputStream *stream, int width, int height,
                               cairo_surface_t *sample);

/* Shows an RGB24 image for some hundredths of a second. FALSE once writing has failed. */
gboolean cw_gif_writer_add(CwGifWriter *writer, cairo_surface_t *image, int delay_cs);

/* Ends the file and frees the writer, leaving the stream open. */
gboolean cw_gif_writer_finish(CwGifWriter *writer, GError **error);
