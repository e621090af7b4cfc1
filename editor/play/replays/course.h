/* Where a replay goes, and where it goes wrong. Any thread may work this out. */
#pragma once

#include "sim/playback.h"

typedef struct {
    CwReplay *replay;
    CwRun run;
    GArray *trail;     /* CwPoint, for each frame from 0 */
    int trouble_frame; /* the first in which anything is seen to go wrong; 0 for a win */
    gboolean strays;   /* the trouble is that it leaves the way on which it used to win */
} CwCourse;

/* `earlier` is NULL or the same cave from before some edits. */
CwCourse *cw_course_new(const CwReplay *replay, const CwCave *cave, const CwCave *earlier);
void cw_course_free(CwCourse *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwCourse, cw_course_free)

/* A frame from which there is still time to do better. */
int cw_course_get_rescue_frame(const CwCourse *course);
