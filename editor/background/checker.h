/* Keeps a verdict on every cave of a document. After each edit the changed caves' replays and
 * static checks run again on other threads, the shown cave first. A verdict belongs to a CwCave, so
 * caves that an edit leaves alone are never checked twice.
 *
 * Signals:
 *   "checked" (guint cave)   the cave at this index has a new verdict
 */
#pragma once

#include "editor/model/context.h"
#include "validate/verify.h"

#define CW_TYPE_CHECKER (cw_checker_get_type())
G_DECLARE_FINAL_TYPE(CwChecker, cw_checker, CW, CHECKER, GObject)

CwChecker *cw_checker_new(CwContext *context);

/* The verdict on the cave as it is now, or NULL while that is being worked out. It is lent until
 * the main loop runs again. Its index and line numbers are those of the time of the check. */
const CwCaveResult *cw_checker_get_result(CwChecker *checker, guint cave);

/* The same, or else the verdict from before the latest edits, so that a view need not flicker. */
const CwCaveResult *cw_checker_get_latest(CwChecker *checker, guint cave);

/* What cw_lint_find_elements() said with the latest verdict, or NULL. */
const gboolean *cw_checker_get_elements(CwChecker *checker, guint cave);

/* Whether any cave is still waiting for its verdict. */
gboolean cw_checker_is_busy(CwChecker *checker);
