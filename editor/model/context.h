/* What one window is editing, and with what: the cave and level shown, the selections, the tool and
 * the elements in hand. It follows its document, so its indices are always valid, and it always has
 * a cave. Commands act on a context; one that cannot be carried out changes nothing and says why.
 *
 * Signals:
 *   "changed" (guint CwContextChanges)
 *   "refused" (const char *message)
 *
 * The context connects to the document first, so it is up to date in anyone else's handler.
 */
#pragma once

#include "editor/model/document.h"

#define CW_TYPE_CONTEXT (cw_context_get_type())
G_DECLARE_FINAL_TYPE(CwContext, cw_context, CW, CONTEXT, GObject)

typedef struct CwTool CwTool;

typedef enum {
    CW_CHANGED_CAVE = 1 << 0,    /* another cave is shown */
    CW_CHANGED_CONTENT = 1 << 1, /* cw_context_get_cave() is another CwCave, for whatever reason */
    CW_CHANGED_LEVEL = 1 << 2,
    CW_CHANGED_SEED = 1 << 3,
    CW_CHANGED_PICTURE = 1 << 4, /* anything that the canvas draws, previews included */
    CW_CHANGED_SELECTED_CAVES = 1 << 5,
    CW_CHANGED_SELECTED_OBJECTS = 1 << 6,
    CW_CHANGED_SELECTED_CELLS = 1 << 7,
    CW_CHANGED_TOOL = 1 << 8,
    CW_CHANGED_ELEMENTS = 1 << 9,
    CW_CHANGED_MODES = 1 << 10,
    CW_CHANGED_SELECTED_PROPS = 1 << 11, /* or the selected room; see props.h */
    CW_CHANGED_DESIGN = 1 << 12, /* the content, unless only its replays are known to differ */
} CwContextChanges;

/* The left button paints with the drawing element, and the right one with the fill element, which
 * is also what moved cells leave behind and what the paths of a maze are made of. */
typedef enum { CW_HAND_DRAWING, CW_HAND_FILL, CW_N_HANDS } CwHand;

/* Each is also a boolean property with the name given, for GPropertyAction. */
typedef enum {
    CW_MODE_MAKE_OBJECTS = 1 << 0,  /* "make-objects": shapes stay editable objects */
    CW_MODE_MIRROR_ACROSS = 1 << 1, /* "mirror-across": painting repeats left and right */
    CW_MODE_MIRROR_DOWN = 1 << 2,   /* "mirror-down": painting repeats above and below */
    CW_MODE_THIS_LEVEL = 1 << 3,    /* "this-level": what is drawn is for the shown level alone */
} CwMode;

/* Opens on the first cave, with the pencil and the boulder in hand. */
CwContext *cw_context_new(CwDocument *document);

CwDocument *cw_context_get_document(CwContext *context);
CwPack *cw_context_get_pack(CwContext *context);

/* Tells the user, in a translated sentence, why something was not done. */
void cw_context_refuse(CwContext *context, const char *message);

const CwCave *cw_context_get_cave(CwContext *context);
guint cw_context_get_cave_index(CwContext *context);

/* All cells of the shown cave. */
CwBox cw_context_get_bounds(CwContext *context);

/* As cw_document_get_cave_id(), of the shown cave. */
guint cw_context_get_cave_id(CwContext *context);

/* Shows the cave, and selects it alone. The index is clamped. */
void cw_context_show_cave(CwContext *context, int index);

/* guint, ascending, with the shown cave among them. */
const GArray *cw_context_get_selected_caves(CwContext *context);

/* If the shown cave is not among them, the first is shown. An empty list changes nothing. */
void cw_context_select_caves(CwContext *context, const guint *caves, guint count);

int cw_context_get_level(CwContext *context);
void cw_context_set_level(CwContext *context, int level);

/* The play seed of the canvas and of playtests: 0 until it is rerolled. */
gint32 cw_context_get_seed(CwContext *context);
void cw_context_set_seed(CwContext *context, gint32 seed);

/* The starting grid of the cave for the level and seed, lent until the next change. */
const CwGrid *cw_context_get_grid(CwContext *context);

/* The index of the object that drew the cell last, or -1. */
int cw_context_get_owner(CwContext *context, CwPoint cell);

/* guint indices into the cave's objects, ascending. Selecting objects unselects cells. */
const GArray *cw_context_get_selected_objects(CwContext *context);
void cw_context_select_objects(CwContext *context, const guint *objects, guint count);

/* FALSE if no cells are selected. `box` may be NULL. */
gboolean cw_context_get_selected_cells(CwContext *context, CwBox *box);

/* The box is cut to the cave; NULL selects no cells. Selecting cells unselects objects. */
void cw_context_select_cells(CwContext *context, const CwBox *box);

const CwTool *cw_context_get_tool(CwContext *context);
void cw_context_set_tool(CwContext *context, const CwTool *tool);

CwElement cw_context_get_element(CwContext *context, CwHand hand);

/* If the tool has no use for an element, the last one that had is taken up again. */
void cw_context_set_element(CwContext *context, CwHand hand, CwElement element);

gboolean cw_context_has_mode(CwContext *context, CwMode mode);
void cw_context_set_mode(CwContext *context, CwMode mode, gboolean on);
