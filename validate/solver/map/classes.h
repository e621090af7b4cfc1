/* What each element means to the search. These are guesses that steer it; only play decides. */
#pragma once

#include "sim/state.h"

typedef enum {
    CW_CLASS_OPEN,      /* space, or a creature or blast that will leave it */
    CW_CLASS_SOIL,      /* is dug away */
    CW_CLASS_GROUND,    /* can be walked on, now or in a moment */
    CW_CLASS_GEM,       /* counts as a diamond, or soon will */
    CW_CLASS_ROCK,      /* falls and can be pushed */
    CW_CLASS_ROUND,     /* things roll off it */
    CW_CLASS_WALL,      /* bars the way until it is blown up or opened */
    CW_CLASS_RESTLESS,  /* falling or exploding */
    CW_CLASS_FLY,       /* explodes under a rock */
    CW_CLASS_GEM_FLY,   /* and leaves diamonds */
    CW_CLASS_EXPLOSIVE, /* can open a wall */
    CW_CLASS_AMOEBA,
    CW_CLASS_MILL,  /* turns rocks that pass into diamonds */
    CW_CLASS_SIEVE, /* lets things fall through */
    CW_CLASS_EXIT,
    CW_CLASS_ITEM,   /* worth taking */
    CW_CLASS_DEVICE, /* does something when it is walked into */
    CW_N_CLASSES
} CwClass;

/* A bit for each class of the element in the cave of this state. */
guint32 cw_classify(CwElement element, const CwState *state);
