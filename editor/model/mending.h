/* Mending a faulty line of the file, which no tool or form can reach. */
#pragma once

#include "editor/model/context.h"

/* As cw_pack_set_line(), in one undo step. Returns FALSE if it was refused. */
gboolean cw_context_set_line(CwContext *context, int number, const char *text);
