/* A run that can be wound back and forth: a start, one input for each frame, and snapshots on the
 * way. The snapshots thin out as the run grows, so its memory stays bounded on any cave. */
#pragma once

#include "sim/playback.h"

enum { CW_TIMELINE_SNAPSHOT_BYTES = 128 * 1024 * 1024 };

typedef enum { CW_MARK_DIAMOND, CW_MARK_EXIT_OPENS, CW_MARK_DEATH, CW_MARK_WIN } CwMarkKind;

typedef struct {
    CwMarkKind kind;
    int frame;
    CwPoint place; /* the player's */
} CwMark;

typedef struct CwTimeline CwTimeline;

/* Takes over `start`, which is frame 0. The snapshots may take up to `memory` bytes. */
CwTimeline *cw_timeline_new(CwState *start, gsize memory);
void cw_timeline_free(CwTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwTimeline, cw_timeline_free)

/* The present moment, lent until the timeline is freed. */
const CwState *cw_timeline_get_state(const CwTimeline *timeline);
int cw_timeline_get_frame(const CwTimeline *timeline);

/* The last frame that can be reached: that of the last input, or an earlier one that ends the run
 * once it has been seen to. */
int cw_timeline_get_length(const CwTimeline *timeline);

/* Whether the present frame ends the run, as it would end a replay. */
gboolean cw_timeline_is_over(const CwTimeline *timeline);

/* CwInput; the one at index n leads from frame n to frame n + 1. */
const GByteArray *cw_timeline_get_inputs(const CwTimeline *timeline);

/* Goes to a frame, or as near as there is one. */
void cw_timeline_seek(CwTimeline *timeline, int frame);

/* Runs one frame with a new input, dropping whatever came after the present. Returns its events, or
 * NULL if the run is over. */
const CwEvents *cw_timeline_record(CwTimeline *timeline, CwInput input);

/* Replaces `removed` inputs from `position` on by `count` others, keeping those after them. The
 * frame number stays, if it can. */
void cw_timeline_splice(CwTimeline *timeline, int position, int removed, const CwInput *inputs,
                        int count);

/* Plays up to `frames` that have not been played yet, without leaving the present, so that marks
 * and trail cover them. Returns whether there are more. */
gboolean cw_timeline_look_ahead(CwTimeline *timeline, int frames);

/* CwMark in order, and the player's CwPoint in each frame from 0, as far as the run has been
 * played. */
const GArray *cw_timeline_get_marks(const CwTimeline *timeline);
const GArray *cw_timeline_get_trail(const CwTimeline *timeline);

/* The bytes that the snapshots take. */
gsize cw_timeline_get_memory(const CwTimeline *timeline);
