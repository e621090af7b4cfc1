#include "validate/solver/solver.h"

#include <glib/gi18n-lib.h>

#include "sim/game/solutions.h"
#include "validate/lint/lint.h"
#include "validate/solver/search/shorten.h"
#include "validate/solver/search/worker.h"
#include "validate/solver/shortfall.h"

enum {
    PROGRESS_INTERVAL_US = 100000,
    MIN_POLISH_FRAMES = 50000,
    MAX_POLISH_FRAMES = 400000,
    POLISH_PERCENT = 6,  /* of the frames that the search took */
    POLISH_CELLS = 1000, /* a larger cave gets fewer of those frames */
    MAX_STARTS = 8,
    MIN_THREAD_STATES = 64, /* a thread is started only if memory holds this many for it */
};

typedef struct {
    CwJob *job;
    int number;
    GThread *thread;
} Thread;

void cw_solution_free(CwSolution *solution)
{
    if (!solution)
        return;
    g_clear_pointer(&solution->replay, cw_replay_free);
    g_free(solution->reason);
    g_free(solution);
}

const char *cw_solve_result_get_name(CwSolveResult result)
{
    static const char *const names[] = {"solved", "not-found", "impossible"};
    return names[result];
}

static gpointer run_thread(gpointer data)
{
    const Thread *thread = data;
    CwJob *job = thread->job;
    cw_worker_search(job, thread->number);
    g_mutex_lock(&job->lock);
    job->running--;
    g_cond_signal(&job->changed);
    g_mutex_unlock(&job->lock);
    return NULL;
}

/* Waits until it is time to report, and says whether any worker still runs. */
static gboolean wait_for_workers(CwJob *job)
{
    gint64 deadline = g_get_monotonic_time() + PROGRESS_INTERVAL_US;
    g_mutex_lock(&job->lock);
    while (job->running > 0 && g_cond_wait_until(&job->changed, &job->lock, deadline))
        continue;
    gboolean is_running = job->running > 0;
    g_mutex_unlock(&job->lock);
    return is_running;
}

static void search(CwJob *job)
{
    const CwSolveOptions *options = job->options;
    g_autoptr(CwState) start = cw_job_new_start(job, 0);
    gsize affordable = options->memory / MIN_THREAD_STATES / cw_state_get_size(start);
    job->running = job->threads = (int)CLAMP(affordable, 1, (gsize)job->threads);
    g_autofree Thread *threads = g_new(Thread, job->threads);
    for (int i = 0; i < job->threads; i++) {
        threads[i] = (Thread){job, i};
        threads[i].thread = g_thread_new("solver", run_thread, &threads[i]);
    }
    while (wait_for_workers(job)) {
        CwSolveProgress progress = cw_job_get_progress(job);
        if (options->on_progress)
            options->on_progress(&progress, options->progress_data);
    }
    for (int i = 0; i < job->threads; i++)
        g_thread_join(threads[i].thread);
}

/* A win that was hard to find rambles more, and nobody expected it at once. */
static guint64 count_polish_frames(const CwJob *job, const CwSettings *settings)
{
    guint64 frames = MIN_POLISH_FRAMES + job->frames * POLISH_PERCENT / 100;
    return MIN(frames, MAX_POLISH_FRAMES) * POLISH_CELLS /
           MAX(settings->width * settings->height, POLISH_CELLS);
}

/* Shortens the job's win and plays it from its start, which alone makes it a solution. */
static void accept_win(CwJob *job, CwSolution *solution)
{
    g_autoptr(CwState) state = cw_job_new_start(job, job->win.seed);
    CwMeter meter = cw_meter_start(job, state);
    cw_shorten(job->win.inputs, state, &meter,
               count_polish_frames(job, cw_state_get_settings(state)), NULL, NULL);

    g_autoptr(CwReplay) replay = cw_replay_new(job->level, job->win.seed);
    cw_replay_append_inputs(replay, job->win.inputs->data, job->win.inputs->len);
    solution->run = cw_state_play(state, replay, NULL, NULL);
    g_return_if_fail(solution->run.outcome == CW_OUTCOME_EXITED);
    if (job->cave) {
        cw_replay_stamp(replay, &solution->run);
        cw_replay_sign(replay, CW_SOLVER_NAME);
    }
    solution->result = CW_SOLVE_SOLVED;
    solution->replay = g_steal_pointer(&replay);
    solution->seconds_to_win = job->seconds_to_win;
}

static CwSolution *finish(CwJob *job)
{
    if (!job->stopped && !cw_job_is_cancelled(job))
        search(job);
    CwSolution *solution = g_new0(CwSolution, 1);
    solution->result = CW_SOLVE_NOT_FOUND;
    if (job->win.inputs)
        accept_win(job, solution);
    else if (job->proof)
        solution->result = CW_SOLVE_IMPOSSIBLE;
    if (!solution->replay)
        solution->reason = job->proof ? g_strdup(job->proof) : cw_describe_shortfall(job);
    solution->seconds = cw_job_get_seconds(job);
    solution->frames = job->frames;
    cw_job_clear(job);
    return solution;
}

/* Plays a replay on the job's level. If it does not win there, it is a line to build on. */
static void consider_start(CwJob *job, const CwReplay *replay)
{
    g_autoptr(CwState) state = cw_job_new_start(job, replay->seed);
    CwRun run = cw_state_play(state, replay, NULL, NULL);
    CwInputLine line = {replay->seed, cw_replay_dup_inputs(replay)};
    g_byte_array_set_size(line.inputs, MIN((guint)run.end.frame, line.inputs->len));
    if (run.outcome == CW_OUTCOME_EXITED) {
        cw_job_offer_win(job, line.seed, line.inputs);
        cw_input_line_clear(&line);
    } else if (replay->level == job->level && replay->success) {
        g_array_prepend_val(job->starts, line);
    } else if (replay->success) {
        g_array_append_val(job->starts, line);
    } else {
        cw_input_line_clear(&line);
    }
    g_array_set_size(job->starts, MIN(job->starts->len, MAX_STARTS));
}

CwSolution *cw_solve_level(const CwCave *cave, int level, const GPtrArray *starts,
                           const CwSolveOptions *options)
{
    CwJob job;
    cw_job_init(&job, options);
    job.cave = cave;
    job.level = level;
    for (guint i = 0; starts && i < starts->len && !cw_job_is_cancelled(&job); i++)
        consider_start(&job, g_ptr_array_index(starts, i));
    CwFinding *finding = job.win.inputs ? NULL : cw_lint_prove_impossible(cave, level);
    if (finding) {
        cw_job_prove_impossible(&job, g_strdup(finding->message));
        cw_finding_free(finding);
    }
    return finish(&job);
}

CwSolution *cw_solve_state(const CwState *state, const CwSolveOptions *options)
{
    CwJob job;
    cw_job_init(&job, options);
    job.state = state;
    job.level = 1;
    CwStatus status = cw_state_get_variables(state)->status;
    if (status == CW_STATUS_TIMEOUT)
        cw_job_prove_impossible(&job, g_strdup(_("the time is up")));
    if (status == CW_STATUS_EXITED) {
        g_autoptr(GByteArray) no_inputs = g_byte_array_new();
        cw_job_offer_win(&job, 0, no_inputs);
        job.stopped = TRUE;
    }
    return finish(&job);
}
