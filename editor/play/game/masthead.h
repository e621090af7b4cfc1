/* A pack's title picture or name, with its author and story. */
#pragma once

#include "bdcff/pack.h"

#include <gtk/gtk.h>

GtkWidget *cw_masthead_new(const CwPack *pack);

/* A text of any length, in at most that many pixels of height. `*label` gets its label. */
GtkWidget *cw_story_view_new(int height, GtkLabel **label);
