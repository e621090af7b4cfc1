/* What the reader and the checks have to say about the shown cave, and about the lines that belong
 * to no cave. Activating a problem shows its level and its cells. */
#pragma once

#include "editor/background/checker.h"
#include "editor/canvas/canvas.h"

#define CW_TYPE_PROBLEMS (cw_problems_get_type())
G_DECLARE_FINAL_TYPE(CwProblems, cw_problems, CW, PROBLEMS, GtkBox)

/* Both must outlive it. */
GtkWidget *cw_problems_new(CwCanvas *canvas, CwChecker *checker);

/* Activates the problem after the one that was last activated. */
void cw_problems_show_next(CwProblems *problems);

/* Whether the list would hold a warning or an error about that cave. */
gboolean cw_cave_has_problems(CwContext *context, CwChecker *checker, guint cave);
