/* Playing the cave that a context shows, on a timeline. A win is kept as an undoable edit. The run
 * follows the context: an edit replays its inputs on the new cave, and another cave, level or seed
 * starts afresh. There are no widgets here, and time passes only when it is told to.
 *
 * Signals:
 *   "begun" ()                        there is a new run
 *   "changed" ()                      the frame, the mode or the message
 *   "sounded" (const guint8 *sounds)  a frame's sounds; NULL when the cave stops running
 *   "command" (guint CwCommand)       one that is for a view, such as CW_COMMAND_FOLLOW
 *   "ended" ()                        the run is about to be dropped or replaced
 */
#pragma once

#include "editor/model/context.h"
#include "editor/play/input/controls.h"
#include "editor/play/replays/wins.h"
#include "sim/game/attempt.h"
#include "sim/game/timeline.h"

#define CW_TYPE_PLAYTEST (cw_playtest_get_type())
G_DECLARE_FINAL_TYPE(CwPlaytest, cw_playtest, CW, PLAYTEST, GObject)

typedef enum {
    CW_PLAYTEST_PAUSED,   /* a direction takes over */
    CW_PLAYTEST_LIVE,     /* the controls make the inputs */
    CW_PLAYTEST_WATCHING, /* the timeline has them; a direction takes over */
    CW_PLAYTEST_REWINDING,
    CW_PLAYTEST_SOLVING,
} CwPlaytestMode;

/* What there is to show; lent for as long as the playtest lasts, and always up to date. */
typedef struct {
    CwTimeline *timeline; /* NULL while nothing is played */
    const CwCave *cave;
    guint cave_id;
    int level;
    int birth_frame;
    CwPlaytestMode mode;
    gboolean slow;
    gboolean editing_inputs;  /* directions change the present frame's input and step on */
    gboolean unsaved_inputs;  /* the inputs of a replay of the cave have been changed */
    CwWinFate fate;           /* of the win at the timeline's end */
    const char *solver_reply; /* NULL, or why the solver found no way from this frame */
    gboolean flash;
    double progress; /* from the last frame to the next, from 0 to 1 */
} CwPlaytestView;

CwPlaytest *cw_playtest_new(CwContext *context, GSettings *settings);

CwContext *cw_playtest_get_context(CwPlaytest *playtest);
const CwPlaytestView *cw_playtest_get_view(CwPlaytest *playtest);
CwControls *cw_playtest_get_controls(CwPlaytest *playtest);

/* Each of these three begins a new run, unless the context refuses it. */
void cw_playtest_start(CwPlaytest *playtest);
void cw_playtest_start_at(CwPlaytest *playtest, CwPoint cell);
void cw_playtest_watch(CwPlaytest *playtest, const CwReplay *replay);

void cw_playtest_stop(CwPlaytest *playtest);

/* Lets real time pass. */
void cw_playtest_advance(CwPlaytest *playtest, gint64 elapsed_us);

/* Does what a tap on the command's key does. */
void cw_playtest_obey(CwPlaytest *playtest, CwCommand command);

/* Lets go of all keys, and pauses live play. */
void cw_playtest_lose_focus(CwPlaytest *playtest);

/* Goes to a frame, and pauses. */
void cw_playtest_seek(CwPlaytest *playtest, int frame);

/* As cw_timeline_splice(), and pauses. */
void cw_playtest_edit_inputs(CwPlaytest *playtest, int position, int removed, const CwInput *inputs,
                             int count);

/* Writes changed inputs into the replay that they came from. */
void cw_playtest_save_inputs(CwPlaytest *playtest);

/* The latest win of a playtest on the shown cave and level, or NULL. It may no longer win. */
const CwReplay *cw_playtest_get_last_win(CwPlaytest *playtest);
