/* What play leaves over the canvas while the cave is edited: the last run's trail, where a broken
 * replay goes wrong, and where things will go. It is all worked out on another thread.
 *
 * Signals:
 *   "changed" ()   cw_traces_get_breakage() may have another answer
 */
#pragma once

#include "editor/background/checker.h"
#include "editor/canvas/canvas.h"
#include "editor/play/playtest/playtest.h"
#include "editor/play/replays/course.h"

#define CW_TYPE_TRACES (cw_traces_get_type())
G_DECLARE_FINAL_TYPE(CwTraces, cw_traces, CW, TRACES, GObject)

CwTraces *cw_traces_new(CwCanvas *canvas, CwChecker *checker, CwPlaytest *playtest,
                        GSettings *settings);

/* Shows this replay's trail instead of any other, until the cave or level changes. May be NULL. */
void cw_traces_pick(CwTraces *traces, const CwReplay *replay);

/* The first broken replay of the shown level, or NULL. Lent until the main loop runs again. */
const CwCourse *cw_traces_get_breakage(CwTraces *traces);

/* Hides the breakage until another replay breaks, or this one breaks in another way. */
void cw_traces_dismiss_breakage(CwTraces *traces);
