/* The canvas's fields, and what its files offer each other. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/model/tool.h"
#include "render/tiles.h"

typedef struct {
    CwCanvasDrawFunc draw;
    gpointer data;
} CwCanvasOverlay;

/* Which part of the cave is shown, and how large. */
typedef struct {
    int cell_size;
    CwPoint origin; /* of cell 0,0 in the widget */
    gboolean fit;
    gboolean has_framed_box; /* fit shows this rather than the whole cave */
    CwBox framed_box;
} CwCanvasViewport;

typedef enum { CW_POINTER_AWAY, CW_POINTER_MOUSE, CW_POINTER_KEYBOARD } CwPointerKind;

struct _CwCanvas {
    GtkDrawingArea parent;
    CwContext *context;
    gboolean show_grid;
    gboolean animated;
    gboolean symbolic;

    /* viewport.c */
    CwCanvasViewport viewport;
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    GtkScrollablePolicy policies[2];
    gboolean configuring;  /* the adjustments are following the viewport */
    gboolean layout_waits; /* for the end of a gesture */
    CwPoint place;         /* of the widget in its window */
    double zoom_remainder; /* of smooth scrolling */

    /* picture.c */
    CwTiles *tiles;
    CwGrid *shown;       /* the cells as they were last asked to be drawn */
    gboolean had_marks;  /* then there was more than cells to draw */
    CwBox brush_box;     /* where the pointer was marked */
    GArray *highlighted; /* CwPoint */
    GArray *overlays;    /* CwCanvasOverlay */
    guint tick;
    guint tick_source;

    /* pointer.c and keyboard.c */
    CwPointerKind pointer_kind;
    CwPoint pointer;           /* a cell, perhaps outside the cave */
    CwPoint mouse;             /* in the widget */
    guint button;              /* the one that is down, or 0 */
    gboolean panning;          /* the middle button has moved since it went down */
    gboolean has_just_painted; /* the brush is not shown, as it would hide the result */
    const char *cursor_name;

    GtkWidget *sign_editor;    /* a popover, made when it is first needed */
    gboolean sign_is_changing; /* by what is typed there */

    const CwCanvasGuest *guest;
    gpointer guest_data;
    CwCanvasViewport host_viewport;
};

/* viewport.c */
CwPoint cw_canvas_find_cell(CwCanvas *canvas, CwPoint pixel);
CwBox cw_canvas_find_cells(CwCanvas *canvas, const GdkRectangle *pixels);
CwBox cw_canvas_get_cells_in_view(CwCanvas *canvas);
void cw_canvas_move_viewport(CwCanvas *canvas, CwCanvasViewport viewport);
void cw_canvas_lay_out(CwCanvas *canvas);
void cw_canvas_reallocated(CwCanvas *canvas);
void cw_canvas_set_fit(CwCanvas *canvas, gboolean fit);
void cw_canvas_zoom_about(CwCanvas *canvas, int steps, CwPoint pixel);
void cw_canvas_pan(CwCanvas *canvas, CwPoint pixels);
void cw_canvas_reveal(CwCanvas *canvas, CwPoint cell);
void cw_canvas_set_adjustment(CwCanvas *canvas, GtkOrientation axis, GtkAdjustment *adjustment);

/* picture.c */
gboolean cw_canvas_draw(GtkWidget *widget, cairo_t *cr);
void cw_canvas_update_picture(CwCanvas *canvas, gboolean all);
void cw_canvas_update_brush(CwCanvas *canvas);
void cw_canvas_update_animation(CwCanvas *canvas);

/* marks.c */
gboolean cw_canvas_has_marks(CwCanvas *canvas);
void cw_canvas_draw_guides(CwCanvas *canvas, cairo_t *cr, const CwCanvasView *view);
void cw_canvas_draw_marks(CwCanvas *canvas, cairo_t *cr);
void cw_canvas_draw_pointer(CwCanvas *canvas, cairo_t *cr, CwBox box);

/* pointer.c */
void cw_canvas_class_add_pointer(GtkWidgetClass *class);
void cw_canvas_move_pointer(CwCanvas *canvas, CwPointerKind kind, CwPoint cell);
void cw_canvas_refresh_pointer(CwCanvas *canvas);
void cw_canvas_begin_gesture(CwCanvas *canvas, CwModifiers modifiers);
CwModifiers cw_canvas_get_modifiers(CwCanvas *canvas, guint state);

/* keyboard.c */
void cw_canvas_class_add_keyboard(GtkWidgetClass *class);

/* sign-editor.c */
void cw_canvas_edit_sign(CwCanvas *canvas, guint prop);
void cw_canvas_close_sign(CwCanvas *canvas);
