#include "editor/background/attempt.h"

#include "validate/lint/lint.h"

#include <sys/resource.h>

enum { NICENESS = 15 };

static void note_progress(const CwSolveProgress *progress, gpointer data)
{
    CwAttempt *attempt = data;
    g_atomic_int_set(&attempt->permille, (int)(progress->fraction * 1000));
}

static gboolean is_cancelled(gpointer cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

CwAttempt *cw_attempt_new(const CwCave *cave, int level, CwSolveOptions options)
{
    CwAttempt *attempt = g_atomic_rc_box_new0(CwAttempt);
    attempt->cave = cw_cave_ref(cave);
    attempt->level = level;
    attempt->starts = g_ptr_array_new_with_free_func((GDestroyNotify)cw_replay_free);
    for (guint i = 0; i < cave->replays->len; i++)
        g_ptr_array_add(attempt->starts, cw_replay_copy(cave->replays->pdata[i]));
    attempt->options = options;
    attempt->options.is_cancelled = is_cancelled;
    attempt->options.cancel_data = g_cancellable_new();
    attempt->options.on_progress = note_progress;
    attempt->options.progress_data = attempt;
    return attempt;
}

CwAttempt *cw_attempt_ref(CwAttempt *attempt)
{
    return g_atomic_rc_box_acquire(attempt);
}

static void clear(gpointer data)
{
    CwAttempt *attempt = data;
    cw_cave_unref(attempt->cave);
    g_ptr_array_unref(attempt->starts);
    g_object_unref(attempt->options.cancel_data);
    g_clear_pointer(&attempt->solution, cw_solution_free);
}

void cw_attempt_unref(CwAttempt *attempt)
{
    g_atomic_rc_box_release_full(attempt, clear);
}

static gpointer solve(gpointer data)
{
    g_autoptr(GTask) task = data;
    CwAttempt *attempt = g_task_get_task_data(task);
#ifdef __linux__
    /* Here this means the calling thread and those that it starts. It cannot be undone, which is
     * why the thread is not one of a pool. */
    setpriority(PRIO_PROCESS, 0, MAX(NICENESS, getpriority(PRIO_PROCESS, 0)));
#endif
    int first_alike[CW_N_LEVELS];
    cw_lint_group_levels(attempt->cave, first_alike);
    for (int level = 1; level <= CW_N_LEVELS; level++)
        if (first_alike[level - 1] == first_alike[attempt->level - 1])
            attempt->alike_levels |= cw_level_bit(level);
    attempt->solution =
        cw_solve_level(attempt->cave, attempt->level, attempt->starts, &attempt->options);
    g_task_return_boolean(task, TRUE);
    return NULL;
}

static void on_solved(GObject *, GAsyncResult *task, gpointer data)
{
    const CwAttempt *attempt = g_task_get_task_data(G_TASK(task));
    if (g_task_propagate_boolean(G_TASK(task), NULL))
        attempt->done(data);
}

void cw_attempt_run(CwAttempt *attempt, void (*done)(gpointer data), gpointer data)
{
    attempt->done = done;
    GTask *task = g_task_new(NULL, attempt->options.cancel_data, on_solved, data);
    g_task_set_task_data(task, cw_attempt_ref(attempt), (GDestroyNotify)cw_attempt_unref);
    g_thread_unref(g_thread_new("solver", solve, task));
}

void cw_attempt_cancel(CwAttempt *attempt)
{
    g_cancellable_cancel(attempt->options.cancel_data);
}
