/* The mark that says what is known about a level. Each has a shape as well as a colour. */
#pragma once

#include "editor/background/prover.h"

#include <gtk/gtk.h>

/* Draws it round the point x,y, in the colours of the widget's theme. */
void cw_badge_paint(CwStanding badge, cairo_t *cr, GtkWidget *widget, double x, double y,
                    double radius);

/* A translated sentence such as "Level 2 is proven". Free it with g_free(). */
char *cw_badge_describe(CwStanding badge, int level);

/* A widget that shows one. */
GtkWidget *cw_badge_image_new(int size);
void cw_badge_image_set(GtkWidget *image, CwStanding badge);
