/* A button for each level, with its badge. They act through "win.level". */
#pragma once

#include "editor/background/prover.h"

#include <gtk/gtk.h>

#define CW_TYPE_LEVEL_SWITCH (cw_level_switch_get_type())
G_DECLARE_FINAL_TYPE(CwLevelSwitch, cw_level_switch, CW, LEVEL_SWITCH, GtkBox)

/* Both must outlive it. */
GtkWidget *cw_level_switch_new(CwContext *context, CwProver *prover);
