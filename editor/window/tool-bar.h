/* The tools and their options, and the switch for the level. All act through the window's actions.
 */
#pragma once

#include "editor/background/prover.h"

#include <gtk/gtk.h>

GtkWidget *cw_tool_bar_new(void);

/* Each level shows its badge. Both arguments must outlive it. */
GtkWidget *cw_level_switch_new(CwContext *context, CwProver *prover);
