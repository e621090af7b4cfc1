/* What is to be drawn: a grid, and all that decides how its cells look. */
#pragma once

#include "sim/state.h"

typedef enum {
    CW_LOOK_PLAY,     /* as a player sees it, disguises and all */
    CW_LOOK_EDIT,     /* animated, with a badge on whatever play would disguise */
    CW_LOOK_SYMBOLIC, /* still, with badges for facing, falling and stages too: no two look alike */
} CwLook;

enum {
    CW_TICK_MS = 40, /* animations show one picture for each tick */
    CW_TICKS_PER_CYCLE = 8,

    /* A cell's picture depends on the cells next to it, so when a cell changes, paint again this
     * many cells round it as well. */
    CW_PICTURE_REACH = 1,
};

/* Everything is borrowed. All but the grid may be left zero. */
typedef struct {
    const CwGrid *grid; /* a cell that holds no element is drawn as CW_ELEMENT_UNKNOWN */
    CwLook look;
    const CwSettings *settings;   /* for disguises, and for the switches before play */
    const CwVariables *variables; /* of the running cave */
    guint tick;                   /* goes on counting; the idle player's habits come from it */
    gboolean flash;               /* the exit has just opened */
    gboolean sparkle;             /* a bonus life was just given */
    const guint8 *covered;        /* one for each cell of the grid: not zero hides the cell */
    gboolean calm;                /* diamonds and liquids keep still, which makes a film small */
} CwScene;

/* A running cave in the look of play. `grid` has the cave's size, and is filled from the state. */
CwScene cw_scene_from_state(const CwState *state, CwGrid *grid, guint tick);

/* Whether anything in the box changes with the tick. */
gboolean cw_scene_is_animated(const CwScene *scene, CwBox box);
