/* For writing a tool: a tool is a row of table.c and a CwToolClass in a file of this folder. */
#pragma once

#include "editor/model/command.h"
#include "editor/model/preview.h"
#include "editor/model/tool.h"

typedef struct {
    CwContext *context;
    const CwTool *tool;
    CwPoint start;
    CwPoint previous; /* the cell of the drag before this one */
    CwPoint cell;
    CwModifiers modifiers;
    CwElement element; /* in the hand that pressed */
    CwElement other;   /* in the other hand */
    gint32 seed;       /* for whatever is random, so that it keeps its look while it is dragged */
    gpointer state;    /* the tool's own */

    /* What the tool proposes. */
    CwGrid *paint; /* see paint.h */
    CwProposal proposal;
    CwGrid *picture; /* how the cave would look */
    gboolean has_frame;
    CwBox frame;
    gboolean has_thread; /* a line from the start to the pointer */
} CwGesture;

struct CwToolClass {
    gboolean uses_element;
    void (*take_up)(CwContext *context); /* optional; when it becomes the tool */
    void (*press)(CwGesture *gesture);   /* optional; a drag to the same cell follows */
    void (*drag)(CwGesture *gesture);
    void (*release)(CwGesture *gesture);
    GDestroyNotify free_state;
    /* Only for a tool that takes hold of things. With any other, a press unselects. */
    CwGrip (*get_grip)(CwContext *context, CwPoint cell);
    CwGrid *(*dup_brush)(CwContext *context, CwPoint cell, CwBox *box); /* optional */
};

void cw_gesture_free(CwGesture *gesture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwGesture, cw_gesture_free)

/* How far the pointer has come. */
CwPoint cw_gesture_get_offset(const CwGesture *gesture);

/* The box from the start to the pointer, square while Shift is held. */
CwBox cw_gesture_get_box(const CwGesture *gesture);

/* The orthogonal direction nearest to that of the drag. */
CwDirection cw_gesture_get_heading(const CwGesture *gesture);

/* What is selected after a press on a member of `group`. The caller owns the list. */
GArray *cw_gesture_pick(const CwGesture *gesture, const GArray *selected, const GArray *group,
                        gboolean was_selected);

void cw_gesture_show_frame(CwGesture *gesture, CwBox box);
void cw_gesture_show_thread(CwGesture *gesture);

/* Takes the grid over. */
void cw_gesture_show_picture(CwGesture *gesture, CwGrid *picture);

/* Starts the proposal afresh from the document, and shows it once it is made. */
CwProposal *cw_gesture_begin_proposal(CwGesture *gesture);
void cw_gesture_show_proposal(CwGesture *gesture);

/* Starts the paint afresh. */
void cw_gesture_begin_paint(CwGesture *gesture);

/* Paints a cell and its mirror images, and shows them. The cell may be outside the cave. */
void cw_gesture_plot(CwGesture *gesture, CwPoint cell, CwElement element);
void cw_gesture_plot_line(CwGesture *gesture, CwPoint from, CwPoint to, CwElement element);

/* An object of that kind over the gesture's box, with its elements and its seed on every level. */
CwObject cw_gesture_make_object(const CwGesture *gesture, CwObjectKind kind);

/* Whether a shape is to stay an object. Without a map it would become objects anyway, and one is
 * better than several. */
gboolean cw_gesture_makes_objects(const CwGesture *gesture);

/* Proposes a new object with its mirror images, and shows them. */
void cw_gesture_add_object(CwGesture *gesture, const CwObject *object);

/* The release of a tool that paints or adds objects. New objects are selected. */
void cw_gesture_commit(CwGesture *gesture);

/* The brush of a tool that paints with the drawing element. */
CwGrid *cw_brush_dup_element(CwContext *context, CwPoint cell, CwBox *box);
