/* The strip over a running cave. */
#pragma once

#include "sim/state.h"

#include <pango/pangocairo.h>

typedef struct {
    const CwState *state;
    const char *title;   /* of the cave */
    const char *caption; /* after the title, such as the level */
    int clock;
    gint64 score;
    int lives;           /* 0 leaves them out */
    gboolean introduces; /* shows the title alone, as the game does until the birth */
    gboolean shows_quota;
} CwStatusBar;

void cw_status_bar_draw(const CwStatusBar *bar, cairo_t *cr, int width, int height);
