/* Asking the solver for the rest of a run. */
#include "editor/play/playtest/playtest-private.h"

#include "validate/solver/solver.h"

typedef struct {
    CwState *state;
    double seconds;
} Question;

static void free_question(gpointer data)
{
    Question *question = data;
    cw_state_free(question->state);
    g_free(question);
}

static void search(GTask *task, gpointer, gpointer data, GCancellable *cancellable)
{
    const Question *question = data;
    CwSolveOptions options = CW_SOLVE_OPTIONS_DEFAULT;
    options.seconds = question->seconds;
    options.threads = MAX((int)g_get_num_processors() - 1, 1);
    options.is_cancelled = (gboolean (*)(gpointer))g_cancellable_is_cancelled;
    options.cancel_data = cancellable;
    g_task_return_pointer(task, cw_solve_state(question->state, &options),
                          (GDestroyNotify)cw_solution_free);
}

static void show_way(CwPlaytest *self, const CwReplay *way)
{
    CwTimeline *timeline = self->view.timeline;
    int frame = cw_timeline_get_frame(timeline);
    g_autoptr(GByteArray) inputs = cw_replay_dup_inputs(way);

    cw_playtest_note_branch(self, frame);
    self->solver_frame = MIN(self->solver_frame, frame);
    cw_timeline_splice(timeline, frame, (int)cw_timeline_get_inputs(timeline)->len - frame,
                       inputs->data, (int)inputs->len);
    cw_playtest_set_mode(self, CW_PLAYTEST_WATCHING);
}

/* Any change of mode cancels the search, so an answer is always about the present frame. */
static void on_answer(GObject *, GAsyncResult *result, gpointer data)
{
    g_autoptr(CwPlaytest) self = data;
    g_autoptr(CwSolution) solution = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!solution)
        return;
    if (solution->replay) {
        show_way(self, solution->replay);
    } else {
        cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
        g_free(self->solver_reply);
        self->solver_reply = g_steal_pointer(&solution->reason);
        self->view.solver_reply = self->solver_reply;
    }
    cw_playtest_settle(self);
}

void cw_playtest_solve(CwPlaytest *playtest)
{
    if (playtest->view.mode == CW_PLAYTEST_SOLVING ||
        cw_timeline_is_over(playtest->view.timeline)) {
        cw_playtest_set_mode(playtest, CW_PLAYTEST_PAUSED);
        return;
    }
    cw_playtest_set_mode(playtest, CW_PLAYTEST_SOLVING);
    playtest->solving = g_cancellable_new();

    Question *question = g_new(Question, 1);
    question->state = cw_state_copy(cw_timeline_get_state(playtest->view.timeline));
    question->seconds = g_settings_get_int(playtest->settings, "solve-seconds");
    g_autoptr(GTask) task = g_task_new(NULL, playtest->solving, on_answer, g_object_ref(playtest));
    g_task_set_task_data(task, question, free_question);
    g_task_run_in_thread(task, search);
}
