/* The widgets that show a cave's replays while it is being edited. */
#pragma once

#include "editor/play/review/traces.h"

#define CW_TYPE_REPLAY_LIST (cw_replay_list_get_type())
G_DECLARE_FINAL_TYPE(CwReplayList, cw_replay_list, CW, REPLAY_LIST, GtkBox)

GtkWidget *cw_replay_list_new(CwContext *context, CwChecker *checker, CwPlaytest *playtest,
                              CwTraces *traces);

/* One row of that list, which is shown once it is in it. The result is NULL while it is being
 * worked out. */
GtkWidget *cw_replay_row_new(void);
void cw_replay_row_show(GtkWidget *row, const CwCave *cave, const CwReplay *replay,
                        const CwReplayResult *result);

/* Says why a replay is broken and offers to take over. It shows and hides itself. */
GtkWidget *cw_breakage_notice_new(CwCanvas *canvas, CwTraces *traces, CwPlaytest *playtest);

/* Opens the replay in the playtest, paused shortly before its trouble. */
void cw_take_over_course(CwPlaytest *playtest, const CwCourse *course);

/* Writes a replay of the shown cave to a file in the background. A failure is a refusal. */
void cw_begin_gif_export(GtkWindow *window, CwContext *context, const CwReplay *replay,
                         const char *path);
