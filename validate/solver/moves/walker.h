/* Plays one rollout: keeps its inputs, takes back fatal steps, and pauses now and then to let the
 * run look at the state. The macros are written in its terms. */
#pragma once

#include "validate/solver/base/fate.h"
#include "validate/solver/map/route.h"
#include "validate/solver/score/appraisal.h"

typedef struct CwWalker CwWalker;

/* Returns whether the rollout is to go on. */
typedef gboolean (*CwPauseFunc)(gpointer data);

typedef enum { CW_ARRIVE_STEP, CW_ARRIVE_SNAP, CW_ARRIVE_EITHER } CwArrival;

struct CwWalker {
    CwState *state;
    GByteArray *inputs; /* since the rollout began */
    CwFate fate;
    int last_frame; /* a line that goes past it is lost */
    CwPauseFunc on_pause;
    gpointer pause_data;

    CwAppraisal *appraisal;
    CwView *view;
    CwRoute *route;
    CwDice *dice;
    CwBoard targets; /* for macros to fill */
    CwBoard reach;
    CwBoard focus;
    CwBoard scratch;
    gboolean has_focus;
    GArray *guide; /* CwGuideStep; may be empty */

    CwState *checkpoint; /* no step before it can be taken back */
    guint checkpoint_length;
    guint pause_length;
    gboolean is_viewed; /* whether the view shows the state */
};

CwWalker *cw_walker_new(const CwState *start, CwAppraisal *appraisal, CwDice *dice);
void cw_walker_free(CwWalker *walker);

void cw_walker_begin(CwWalker *walker, const CwState *state);

/* Each returns whether the player is still in play. */
gboolean cw_walker_step(CwWalker *walker, CwInput input);
gboolean cw_walker_repeat(CwWalker *walker, CwInput input, int frames);
gboolean cw_walker_pause(CwWalker *walker);
gboolean cw_walker_pause_if_due(CwWalker *walker);

/* After a fatal step, goes back a little and tries other moves. */
gboolean cw_walker_dodge(CwWalker *walker);

void cw_walker_set_checkpoint(CwWalker *walker);

/* Goes back to when there were so many inputs, or to the checkpoint if that is later. */
void cw_walker_rewind(CwWalker *walker, int length);

/* The view of the present state. */
const CwView *cw_walker_look(CwWalker *walker);

int cw_walker_get_spot(const CwWalker *walker);

/* Any direction in which the player can move in this cave. */
CwDirection cw_walker_pick_direction(CwWalker *walker);

/* Steps once, pushing for as long as it takes, and says whether the player came to the spot. */
gboolean cw_walker_advance(CwWalker *walker, CwStep step);

/* Keeps walks off a cell that a plan needs as it is, until that is called off. */
void cw_walker_spare(CwWalker *walker, int spot);
void cw_walker_spare_nothing(CwWalker *walker);

/* Walks to the nearest target or to a spot, and says whether he got there and lives. */
gboolean cw_walker_go(CwWalker *walker, const guint64 *targets, CwArrival arrival);
gboolean cw_walker_go_to(CwWalker *walker, int spot, CwArrival arrival);
