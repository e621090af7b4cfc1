/* The pack's caves as a row of cards, to be selected and dragged into another order. Only the cards
 * in view cost anything. It is a GtkScrollable, to be put straight into a GtkScrolledWindow. */
#pragma once

#include "editor/background/prover.h"

#include <gtk/gtk.h>

#define CW_TYPE_CAVE_STRIP (cw_cave_strip_get_type())
G_DECLARE_FINAL_TYPE(CwCaveStrip, cw_cave_strip, CW, CAVE_STRIP, GtkLayout)

/* All three must outlive it. */
GtkWidget *cw_cave_strip_new(CwContext *context, CwChecker *checker, CwProver *prover);
