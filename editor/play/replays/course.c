#include "editor/play/replays/course.h"

enum { RESCUE_FRAMES = 8 };

/* The first frame in which the player is not where he was when the replay still won, or 0. */
static int find_straying(const CwCourse *course, const CwCave *earlier)
{
    CwRun run;
    g_autoptr(GArray) trail = cw_replay_dup_trail(course->replay, earlier, &run);
    for (guint i = 1; run.outcome == CW_OUTCOME_EXITED && i < MIN(trail->len, course->trail->len);
         i++) {
        if (!cw_point_equal(g_array_index(trail, CwPoint, i),
                            g_array_index(course->trail, CwPoint, i)))
            return (int)i;
    }
    return 0;
}

CwCourse *cw_course_new(const CwReplay *replay, const CwCave *cave, const CwCave *earlier)
{
    CwCourse *course = g_new0(CwCourse, 1);
    course->replay = cw_replay_copy(replay);
    course->trail = cw_replay_dup_trail(replay, cave, &course->run);
    if (course->run.outcome == CW_OUTCOME_EXITED)
        return course;

    const CwRun *run = &course->run;
    int end = run->death.cause != CW_DEATH_NONE ? run->death.frame : run->end.frame;
    int straying = earlier ? find_straying(course, earlier) : 0;
    course->strays = straying > 0 && straying < end;
    course->trouble_frame = course->strays ? straying : end;
    return course;
}

void cw_course_free(CwCourse *course)
{
    cw_replay_free(course->replay);
    g_array_unref(course->trail);
    g_free(course);
}

int cw_course_get_rescue_frame(const CwCourse *course)
{
    return MAX(course->trouble_frame - RESCUE_FRAMES, 0);
}
