/* Finds winning replays by playing. A win is played again from its start before it is reported, and
 * "impossible" is said only with a proof that holds for every seed and every input.
 *
 * The calls block, so a window makes them on a thread of its own. They only read their arguments,
 * and any number may run at once. */
#pragma once

#include "sim/playback.h"

typedef enum { CW_SOLVE_SOLVED, CW_SOLVE_NOT_FOUND, CW_SOLVE_IMPOSSIBLE } CwSolveResult;

typedef struct {
    double fraction; /* of the budget that is spent, from 0 to 1 */
    double seconds;
    guint64 frames; /* played by all threads */
    int diamonds;   /* the most that any line has collected */
    int diamonds_needed;
    int win_frames; /* the length of the best win so far, or 0 */
} CwSolveProgress;

/* Called about ten times a second, on the thread that called the solver. */
typedef void (*CwSolveProgressFunc)(const CwSolveProgress *progress, gpointer data);

typedef struct {
    int threads;       /* 0 for all cores */
    double seconds;    /* the budget by the wall clock, unless `frames` is set */
    guint64 frames;    /* the budget in frames played; with one thread, runs are repeatable */
    gsize memory;      /* bytes that the search may hold */
    gboolean optimize; /* spend the whole budget on a faster win */
    /* Asked often, on any thread; may be NULL. g_cancellable_is_cancelled() fits. A win in hand is
     * still returned. */
    gboolean (*is_cancelled)(gpointer data);
    gpointer cancel_data;
    CwSolveProgressFunc on_progress; /* may be NULL */
    gpointer progress_data;

    /* For measuring. Another seed makes another search. Pins are NULL, or a NULL-ended list such as
     * "ambush=0" that fixes rows of knobs.def, terms.def and macros.def. */
    guint32 search_seed;
    const char *const *pins;
} CwSolveOptions;

#define CW_SOLVE_OPTIONS_DEFAULT ((CwSolveOptions){.seconds = 10, .memory = (gsize)1 << 30})

typedef struct {
    CwSolveResult result;
    CwReplay *replay; /* the win, or NULL */
    CwRun run;        /* how the win ends */
    char *reason;     /* without a win: translated, how far the search got or what the proof is */
    double seconds;   /* all the time taken */
    double seconds_to_win; /* until the first win, before it was shortened */
    guint64 frames;        /* played by the search */
} CwSolution;

void cw_solution_free(CwSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwSolution, cw_solution_free)

/* Solves a level of a readable cave. `starts` is NULL or holds CwReplay of any level, such as the
 * cave's own: wins are tried as they are, and broken ones are mended. The replay that comes back is
 * stamped and marked as machine-made, ready to be added to the cave. */
CwSolution *cw_solve_level(const CwCave *cave, int level, const GPtrArray *starts,
                           const CwSolveOptions *options);

/* Solves from a moment of play. The replay holds only the moves from `state` on, for
 * cw_state_play(), and claims nothing. "Impossible" here means that this attempt is lost. */
CwSolution *cw_solve_state(const CwState *state, const CwSolveOptions *options);

/* The untranslated name in reports. */
const char *cw_solve_result_get_name(CwSolveResult result);
