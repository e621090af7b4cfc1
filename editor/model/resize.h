/* The changes behind cave-shape.h. They return FALSE if the draft has failed. */
#pragma once

#include "editor/model/command.h"

gboolean cw_draft_resize(CwDraft *draft, CwBox box);
gboolean cw_draft_shift(CwDraft *draft, CwPoint offset);
gboolean cw_draft_set_visible_box(CwDraft *draft, CwBox box);
