/* Solves unproven levels in the background, when asked and whenever the designer pauses. A win that
 * nobody asked for joins the pack only if its cave has unsaved edits; otherwise it is held aside,
 * so that opening a pack never changes it.
 *
 * Properties:
 *   "when-idle" (boolean)   try the shown and the edited caves unasked
 *   "seconds" (int)         the budget for each level that is asked for
 *   "held" (boolean)        leave the pack alone for now, as during a playtest
 *
 * Signals:
 *   "changed" ()                      badges or progress may be different
 *   "finished" (const char *summary)  all that was asked for is done
 */
#pragma once

#include "editor/background/checker.h"
#include "validate/solver/solver.h"

#define CW_TYPE_PROVER (cw_prover_get_type())
G_DECLARE_FINAL_TYPE(CwProver, cw_prover, CW, PROVER, GObject)

CwProver *cw_prover_new(CwContext *context, CwChecker *checker);

/* Asks for those of these levels that have no win, bit 0 being level 1. The wins are one step of
 * the history. If the pack is edited meanwhile, the rest are held aside until the end. */
void cw_prover_ask(CwProver *prover, guint cave, guint levels);

/* Drops what is left of the request. Wins that were found stay. */
void cw_prover_cancel(CwProver *prover);

/* Whether something that was asked for is under way, and what share of it is done. `fraction` may
 * be NULL. */
gboolean cw_prover_is_busy(CwProver *prover, double *fraction);

/* What the solver made of the level as it is now, or NULL. Lent until the main loop runs again. */
const CwSolution *cw_prover_get_solution(CwProver *prover, guint cave, int level);

/* All that is known about a level, from the checker and the solver together. */
typedef enum {
    CW_STANDING_NONE, /* not checked yet, no such level, or a cave that needs no win */
    CW_STANDING_UNPROVEN,
    CW_STANDING_BROKEN,
    CW_STANDING_IMPOSSIBLE,
    CW_STANDING_SOLVED, /* by a win that is held aside */
    CW_STANDING_PROVEN,
    CW_N_STANDINGS
} CwStanding;

CwStanding cw_prover_get_standing(CwProver *prover, guint cave, int level);
