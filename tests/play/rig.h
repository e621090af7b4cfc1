/* A window with a canvas and all of playing, and a hand on its keyboard. It needs a display. */
#pragma once

#include "editor/play/play.h"
#include "tests/play/hand.h"
#include "tests/play/tests.h"

typedef struct {
    GSettings *settings;
    GtkWidget *window;
    CwDocument *document;
    CwContext *context;
    CwChecker *checker;
    CwCanvas *canvas;
    CwPlay *play;
    const CwPlaytestView *view;
} Rig;

/* Starts GTK, with no sound. */
void rig_set_up_display(void);

GtkApplication *rig_get_application(void);

/* Returns once the window is drawn and the pack is checked. */
Rig *rig_new(CwPack *pack);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)
