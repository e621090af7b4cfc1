/* The props of a running cave, for those who draw or search it. */
#pragma once

#include "bdcff/props.h"
#include "sim/state.h"

enum { CW_CARRIED_BY_PLAYER = -2 };

typedef enum {
    CW_POSE_PLAIN, /* a shut gate, a roaming dragon, a machine at rest */
    CW_POSE_OPEN,  /* a gate that its input holds open */
    CW_POSE_UNLOCKED,
    CW_POSE_BITING,
    CW_POSE_DEAD,
    CW_POSE_WORKING, /* a boot, clacker or lever whose input is on; a magnet that draws */
} CwPose;

typedef struct {
    CwPoint cell;
    gint32 carrier;                     /* CW_CARRIED_BY_PLAYER, a bat's index or CW_NO_INDEX */
    gint32 sources[CW_MAX_PROP_INPUTS]; /* the prop that feeds each input, or CW_NO_INDEX */
    guint8 inputs[CW_MAX_PROP_INPUTS];  /* whether each pin is on */
    guint8 output;
    guint8 plugged; /* a bit for each input that is plugged in rather than wired */
    guint8 pose;    /* CwPose */
    guint8 heading; /* CwDirection: the way a dragon or a bat last went */

    /* The routine's own. */
    guint16 counter;
    gint32 subject; /* the cell that a dragon bites; what a bat carries */
    CwPoint grip;   /* where the head of a carried group is, from its carrier */
} CwPropState;

/* The cave's rooms, links, props and wires as designed; NULL if it has none. */
const CwProps *cw_state_get_props(const CwState *state);

/* One entry for each prop, lent until the next step; NULL if the cave has none. */
const CwPropState *cw_state_peek_props(const CwState *state);

/* The room that holds a cell, or CW_NO_INDEX. */
int cw_state_get_room_at(const CwState *state, CwPoint cell);

/* Whether the player could carry the prop: a member of its group is takable, and none is a gate. */
gboolean cw_state_prop_is_takable(const CwState *state, int prop);

/* Whether the prop is a chalice that the player carries in its home room, which wins the cave. */
gboolean cw_state_prop_is_home(const CwState *state, int prop);
