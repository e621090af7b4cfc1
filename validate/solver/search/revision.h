/* The other kind of run: it changes one line here and there, plays each change through to the end,
 * and keeps those that end little worse or better. The archive has to guess what a move will be
 * worth; this sees it, so it finds what must be done long before it pays. */
#pragma once

#include "validate/solver/search/run.h"

/* Revises `inputs` from frame `first` on for about so many frames, and leaves there the line that
 * ends with the best score under `judge`. Returns whether that wins. */
gboolean cw_revise(CwRunner *runner, const CwTactics *tactics, const CwTactics *judge,
                   GByteArray *inputs, guint first, guint64 frames);
