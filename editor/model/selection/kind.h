/* What can be selected in a cave. Only one kind is at a time, and commands.c hands each command to
 * that one. */
#pragma once

#include "editor/model/command.h"
#include "editor/model/transform.h"

typedef struct {
    gboolean (*is_selected)(CwContext *context);
    void (*remove)(CwContext *context);
    void (*duplicate)(CwContext *context);
    void (*move)(CwContext *context, CwPoint offset);
    void (*transform)(CwContext *context, CwTransform transform);
    char *(*copy)(CwContext *context);
} CwSelectionKind;

extern const CwSelectionKind cw_selected_cells;
extern const CwSelectionKind cw_selected_objects;
extern const CwSelectionKind cw_selected_props;

/* The name of the undo step, translated. */
const char *cw_transform_get_label(CwTransform transform);
