#include "editor/play/replays/wins.h"

#include "editor/model/tool.h"
#include "sim/game/solutions.h"

#include <glib/gi18n-lib.h>

/* Cells times frames: an hour in a cave of the classic size. Even where all of them move, that is
 * played in a twentieth of a second. */
enum { MOST_WORK_AT_ONCE = 20 * 1000 * 1000 };

enum { DRAG_POLL_MS = 100 };

typedef struct Job Job;

struct Job {
    CwContext *context;
    guint cave_id;
    int level;
    CwReplay *win; /* may be NULL for a fit */
    char *user;
    void (*work)(Job *job); /* on any thread */
    CwEdit edit;
    const char *refusal; /* NULL, or what to say if nothing wins */
    CwFateFunc done;
    gpointer data;

    /* What the work starts from, and what it comes to. */
    CwPack *pack;
    guint cave;
    gboolean is_proven;
    CwPack *result;
    GError *error;
};

char *cw_dup_player_name(GSettings *settings)
{
    g_autofree char *name = g_strstrip(g_settings_get_string(settings, "player-name"));
    return *name ? g_steal_pointer(&name) : g_utf8_make_valid(g_get_user_name(), -1);
}

/* A stamped copy of the replay, or NULL unless it wins. */
static CwReplay *dup_if_winning(const CwReplay *replay, const CwCave *cave)
{
    if (!cave->readable)
        return NULL;
    CwRun run = cw_replay_play(replay, cave, NULL, NULL);
    if (run.outcome != CW_OUTCOME_EXITED)
        return NULL;
    CwReplay *win = cw_replay_copy(replay);
    cw_replay_stamp(win, &run);
    return win;
}

static void keep_in(Job *job, CwPack *pack, const CwReplay *replay)
{
    g_autoptr(CwReplay) win = dup_if_winning(replay, cw_pack_get_cave(pack, job->cave));
    job->is_proven = win != NULL;
    if (win)
        job->result = cw_pack_keep_win(pack, job->cave, win, job->user, &job->error);
}

static void keep(Job *job)
{
    keep_in(job, job->pack, job->win);
}

static CwReplay *dup_own_win(const Job *job)
{
    const CwCave *cave = cw_pack_get_cave(job->pack, job->cave);
    CwReplay *win = job->win ? dup_if_winning(job->win, cave) : NULL;
    for (guint i = 0; !win && i < cave->replays->len; i++) {
        const CwReplay *replay = cave->replays->pdata[i];
        if (replay->level == job->level && cw_replay_is_by(replay, job->user))
            win = dup_if_winning(replay, cave);
    }
    return win;
}

static void fit(Job *job)
{
    g_autoptr(CwReplay) win = dup_own_win(job);
    if (!win)
        return;
    g_autoptr(CwPack) fitted = cw_pack_fit_to_win(job->pack, job->cave, win, &job->error);
    /* The run scores differently now, and a faster one of the user's may no longer win. */
    if (fitted)
        keep_in(job, fitted, win);
}

static void forget_work(Job *job)
{
    g_clear_pointer(&job->pack, cw_pack_unref);
    g_clear_pointer(&job->result, cw_pack_unref);
    g_clear_error(&job->error);
    job->is_proven = FALSE;
}

static CwWinFate commit(Job *job)
{
    if (job->error) {
        cw_context_refuse(job->context, job->error->message);
        return CW_FATE_REFUSED;
    }
    if (!job->is_proven) {
        if (job->refusal)
            cw_context_refuse(job->context, job->refusal);
        return CW_FATE_NO_PROOF;
    }
    job->edit.cave = (int)job->cave;
    gboolean changed = cw_document_commit(cw_context_get_document(job->context),
                                          g_steal_pointer(&job->result), &job->edit);
    return changed ? CW_FATE_KEPT : CW_FATE_OUTDONE;
}

static void end_job(Job *job, CwWinFate fate)
{
    if (job->done)
        job->done(fate, job->data);
    forget_work(job);
    g_clear_pointer(&job->win, cw_replay_free);
    g_free(job->user);
    g_object_unref(job->context);
    g_free(job);
}

static void begin_work(Job *job);

/* An edit would drop the stroke that is being drawn, so this waits for its end. */
static gboolean deliver(gpointer data)
{
    Job *job = data;
    if (cw_context_is_dragging(job->context))
        return G_SOURCE_CONTINUE;
    if (job->pack == cw_context_get_pack(job->context))
        end_job(job, commit(job));
    else
        begin_work(job);
    return G_SOURCE_REMOVE;
}

static void on_worked(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result,
                      gpointer job)
{
    if (deliver(job) == G_SOURCE_CONTINUE)
        g_timeout_add(DRAG_POLL_MS, deliver, job);
}

static void work_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    Job *job = data;
    job->work(job);
    g_task_return_boolean(task, TRUE);
}

static guint64 estimate_work(const Job *job)
{
    const CwCave *cave = cw_pack_get_cave(job->pack, job->cave);
    guint64 frames = job->win ? cw_replay_count_frames(job->win) : 0;
    for (guint i = 0; i < cave->replays->len; i++) {
        const CwReplay *rival = cave->replays->pdata[i];
        if (rival->level == job->level)
            frames += cw_replay_count_frames(rival);
    }
    return frames * cave->settings->width * cave->settings->height;
}

/* From the pack as it is now. Short work is done at once, so that nothing can come between. */
static void begin_work(Job *job)
{
    int cave = cw_document_find_cave(cw_context_get_document(job->context), job->cave_id);
    if (cave == CW_NO_CAVE) {
        end_job(job, CW_FATE_NO_PROOF);
        return;
    }
    forget_work(job);
    job->pack = cw_pack_ref(cw_context_get_pack(job->context));
    job->cave = cave;
    if (estimate_work(job) <= MOST_WORK_AT_ONCE) {
        job->work(job);
        end_job(job, commit(job));
        return;
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_worked, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work_in_thread);
}

void cw_context_keep_win(CwContext *context, guint cave, const CwReplay *win, const char *user,
                         CwFateFunc done, gpointer data)
{
    Job job = {
        .context = g_object_ref(context),
        .cave_id = cw_document_get_cave_id(cw_context_get_document(context), cave),
        .level = win->level,
        .win = cw_replay_copy(win),
        .user = g_strdup(user),
        .work = keep,
        .edit = {.label = _("Keep Solution"), .replays_only = TRUE},
        .done = done,
        .data = data,
    };
    begin_work(g_memdup2(&job, sizeof job));
}

void cw_context_fit_to_run(CwContext *context, const CwReplay *last_win, const char *user)
{
    Job job = {
        .context = g_object_ref(context),
        .cave_id = cw_context_get_cave_id(context),
        .level = cw_context_get_level(context),
        .win = last_win ? cw_replay_copy(last_win) : NULL,
        .user = g_strdup(user),
        .work = fit,
        .edit = {.label = _("Fit to My Run")},
        .refusal = _("Win this level first; the cave is then fitted to that run."),
    };
    begin_work(g_memdup2(&job, sizeof job));
}
