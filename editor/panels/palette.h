/* The elements in hand, the recent ones, and all others to choose from. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

#define CW_TYPE_PALETTE_PANEL (cw_palette_panel_get_type())
G_DECLARE_FINAL_TYPE(CwPalettePanel, cw_palette_panel, CW, PALETTE_PANEL, GtkBox)

enum { CW_N_RECENT_ELEMENTS = 6 };

/* A choice hands the focus on to `canvas`. The context must outlive the palette. */
GtkWidget *cw_palette_panel_new(CwContext *context, GtkWidget *canvas);

/* Takes up the recent element in that place, counted from 0. */
void cw_palette_panel_take_recent(CwPalettePanel *palette, int place);

void cw_palette_panel_start_search(CwPalettePanel *palette);
