/* A state as the search sees it: a board and a count for each class of cell. Looking at another
 * state costs little more than the cells in which the two differ. */
#pragma once

#include "sim/state.h"
#include "validate/solver/map/board.h"
#include "validate/solver/map/classes.h"

typedef struct {
    CwChart *chart;
    CwBoard boards[CW_N_CLASSES];
    int counts[CW_N_CLASSES];
    guint64 rock_hash; /* of where the rocks lie */
    int player;        /* his spot */
    int down;          /* the offsets along and across gravity */
    int side;
    guint32 classes[CW_N_ELEMENTS];
    guint32 *cells; /* the elements that the boards show */
    guint keys;     /* a bit for each kind of door that counts as ground */
} CwView;

/* A view for the states that descend from `start`. */
CwView *cw_view_new(const CwState *start);
void cw_view_free(CwView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwView, cw_view_free)

void cw_view_look(CwView *view, const CwState *state);

/* The same for a state from which the player was taken out: he stays where the view has him. */
void cw_view_look_ahead(CwView *view, const CwState *state);

static inline gboolean cw_view_is(const CwView *view, int spot, CwClass kind)
{
    return cw_board_has(view->boards[kind], spot);
}

/* The class of a cell of any state, without a look at all of it. The spot may lie outside. */
gboolean cw_view_peek(const CwView *view, const CwState *state, int spot, CwClass kind);
