/* What is known about the shown level, with the buttons to solve and to watch it, and the solver's
 * progress. */
#pragma once

#include "editor/background/prover.h"

#include <gtk/gtk.h>

#define CW_TYPE_PROOF_PANEL (cw_proof_panel_get_type())
G_DECLARE_FINAL_TYPE(CwProofPanel, cw_proof_panel, CW, PROOF_PANEL, GtkBox)

/* All three must outlive it. */
GtkWidget *cw_proof_panel_new(CwContext *context, CwChecker *checker, CwProver *prover);
