/* Commands on attributes. They act on all selected caves, as one undo step; changes in a row to one
 * attribute merge until cw_document_end_merging(). The setters return FALSE if they were refused.
 */
#pragma once

#include "editor/model/context.h"

/* `level` 0 sets all five. A new width or height resizes the cave with its map. */
gboolean cw_context_set_value(CwContext *context, const CwAttribute *attribute, int level,
                              gint32 value);
gboolean cw_context_set_values(CwContext *context, const CwAttribute *attribute,
                               const gint32 values[CW_N_LEVELS]);
gboolean cw_context_set_text(CwContext *context, const CwAttribute *attribute, const char *text);

gboolean cw_context_set_pack_value(CwContext *context, const CwAttribute *attribute, gint32 value);
gboolean cw_context_set_pack_text(CwContext *context, const CwAttribute *attribute,
                                  const char *text);

/* `name` is one of cw_engine_names(). */
void cw_context_apply_engine(CwContext *context, const char *name);

/* A colour scheme from that palette in which everything can be told apart. */
void cw_context_randomise_colours(CwContext *context, CwPalette palette);

/* New seeds for the selected mazes and random fills. With no object selected, for the base fill of
 * the shown cave or, if it has a map, for all its objects. Levels that were alike stay alike. */
void cw_context_reroll(CwContext *context);

/* A new play seed. The pack does not change. */
void cw_context_reroll_seed(CwContext *context);
