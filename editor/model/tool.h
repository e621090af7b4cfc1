/* The tools. A gesture is a press, any number of drags and a release, in cell coordinates, which
 * may lie outside the cave. It shows a preview and commits that very preview as one undo step. */
#pragma once

#include "editor/model/context.h"

typedef enum {
    CW_MODIFIER_OTHER_HAND = 1 << 0, /* the right button: the two elements change places */
    CW_MODIFIER_SHIFT = 1 << 1,      /* straightens, squares, or adds to a selection */
    CW_MODIFIER_CONTROL = 1 << 2,    /* copies what would be moved */
    CW_MODIFIER_UPPER_HALF = 1 << 3, /* of the cell under a mouse, to tell two pins apart */
    CW_MODIFIER_LOWER_HALF = 1 << 4,
} CwModifiers;

/* The sections of the tool bar. */
typedef enum {
    CW_TOOLS_PAINTING,
    CW_TOOLS_SELECTING,
    CW_TOOLS_OBJECTS, /* these always make objects */
    CW_TOOLS_CAVE,
    CW_TOOLS_PROPS,
} CwToolGroup;

typedef struct CwToolClass CwToolClass;

struct CwTool {
    const char *id;
    const char *label; /* untranslated */
    const char *hint;  /* untranslated; a sentence on how to use it */
    const char *key;   /* as gtk_accelerator_parse() reads it, or NULL */
    const char *icon;  /* "cw-ID-symbolic" */
    CwToolGroup group;
    const CwToolClass *behaviour;
    int variant; /* tells apart the rows that share a behaviour */
};

const CwTool *cw_tools(guint *count);

/* NULL if there is no such tool. */
const CwTool *cw_tool_find(const char *id);

void cw_context_press(CwContext *context, CwPoint cell, CwModifiers modifiers);
void cw_context_drag(CwContext *context, CwPoint cell, CwModifiers modifiers);
void cw_context_release(CwContext *context);

/* Drops the gesture with its preview. Any change of cave, level, tool or pack does so too. */
void cw_context_cancel(CwContext *context);

/* Work in the background should wait with its edits while this holds. */
gboolean cw_context_is_dragging(CwContext *context);

/* Takes the cell's element in hand. */
void cw_context_pick(CwContext *context, CwPoint cell, CwHand hand);
