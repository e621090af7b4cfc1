/* The widget that shows a context's cave and turns pointer and keys into gestures. It is a
 * GtkScrollable, to be put straight into a GtkScrolledWindow.
 *
 * Boolean properties, for GPropertyAction and GSettings: "show-grid", "animated", "symbolic", and
 * "fit", which keeps the whole cave in view and ends when the user zooms. "cell-size" is read-only.
 *
 * Signals:
 *   "pointer-moved" ()   cw_canvas_get_pointer() has another answer
 *
 * With the focus, it handles the arrow keys, Space, Enter, Escape and I. All other keys are left to
 * the window's actions. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_CANVAS (cw_canvas_get_type())
G_DECLARE_FINAL_TYPE(CwCanvas, cw_canvas, CW, CANVAS, GtkDrawingArea)

GtkWidget *cw_canvas_new(CwContext *context);
CwContext *cw_canvas_get_context(CwCanvas *canvas);

/* The side of a cell in logical pixels. Setting it zooms about the middle. */
int cw_canvas_get_cell_size(CwCanvas *canvas);
void cw_canvas_set_cell_size(CwCanvas *canvas, int size);
void cw_canvas_zoom_in(CwCanvas *canvas);
void cw_canvas_zoom_out(CwCanvas *canvas);
void cw_canvas_zoom_to_fit(CwCanvas *canvas);

/* Zooms and pans so that this box fills the view, also when the widget changes size. */
void cw_canvas_frame_box(CwCanvas *canvas, CwBox box);

/* Pans so that a position, in cells, is as near the middle as the cave's edges allow. */
void cw_canvas_centre_on(CwCanvas *canvas, double x, double y);

/* Where these cells are, in the widget's pixels. */
GdkRectangle cw_canvas_locate(CwCanvas *canvas, CwBox cells);

/* The cell under the pointer or the keyboard's cursor; FALSE if that is not in the cave. */
gboolean cw_canvas_get_pointer(CwCanvas *canvas, CwPoint *cell);

/* Rings these cells and brings the first into view, until the next gesture or change of cave. */
void cw_canvas_highlight(CwCanvas *canvas, const CwPoint *cells, guint count);

/* What a layer is told when it draws. Its cairo_t counts logical pixels from the top left of cell
 * 0,0, and is saved and restored round the call. */
typedef struct {
    int cell_size;
    int scale;   /* device pixels to a logical one */
    CwBox cells; /* those that need drawing */
} CwCanvasView;

typedef void (*CwCanvasDrawFunc)(cairo_t *cr, const CwCanvasView *view, gpointer data);

/* Adds a layer over the cave while it is being edited. Call gtk_widget_queue_draw() when the layer
 * changes. */
void cw_canvas_add_overlay(CwCanvas *canvas, CwCanvasDrawFunc draw, gpointer data);
void cw_canvas_remove_overlay(CwCanvas *canvas, CwCanvasDrawFunc draw, gpointer data);

/* Someone who has the canvas to themselves, such as a playtest. The canvas then paints only its
 * backdrop and leaves all keys to the window, and the wheel still zooms and pans. */
typedef struct {
    CwCanvasDrawFunc draw;
    void (*focus_lost)(gpointer data);
} CwCanvasGuest;

/* The guest may move the view as it likes: NULL ends the visit and puts the view back. The struct
 * must outlive the visit. */
void cw_canvas_set_guest(CwCanvas *canvas, const CwCanvasGuest *guest, gpointer data);
gboolean cw_canvas_has_guest(CwCanvas *canvas);
