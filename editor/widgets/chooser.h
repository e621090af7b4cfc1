/* All elements in named sections, under a search entry. Enter there takes the first match. */
#pragma once

#include "editor/widgets/tile.h"

#define CW_TYPE_CHOOSER (cw_chooser_get_type())
G_DECLARE_FINAL_TYPE(CwChooser, cw_chooser, CW, CHOOSER, GtkBox)

typedef enum {
    CW_CHOOSE_TO_PAINT, /* also offers props */
    CW_CHOOSE_A_VALUE,  /* also offers what is never painted, such as "no item" */
} CwChooserPurpose;

/* The context must outlive it. */
GtkWidget *cw_chooser_new(CwContext *context, CwChooserPurpose purpose, CwTileFunc choose,
                          gpointer data);

void cw_chooser_mark(CwChooser *chooser, const CwItem in_hand[CW_N_HANDS]);

/* Empties the search entry and gives it the focus. */
void cw_chooser_start_search(CwChooser *chooser);
