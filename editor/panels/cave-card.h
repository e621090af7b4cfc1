/* How one cave looks in the list of caves: its picture, number, name and badges. */
#pragma once

#include "editor/background/prover.h"

#include <gtk/gtk.h>

enum {
    CW_CARD_WIDTH = 128,
    CW_CARD_HEIGHT = 106,
    CW_CARD_PICTURE_WIDTH = 120,
    CW_CARD_PICTURE_HEIGHT = 66,
};

typedef struct {
    const CwCave *cave;
    guint index;
    cairo_surface_t *picture; /* may be NULL */
    CwStanding badges[CW_N_LEVELS];
    int n_levels;
    gboolean has_problems;
    gboolean selected;
    gboolean shown;
} CwCard;

/* Draws it from 0,0 in the widget's font and colours. */
void cw_card_draw(const CwCard *card, GtkWidget *widget, cairo_t *cr);

/* The same in words, for tooltips and screen readers. Free it with g_free(). */
char *cw_card_describe(const CwCard *card);
