#include "editor/play/replays/wins.h"

#include "editor/background/chore.h"
#include "editor/model/tool.h"
#include "sim/game/solutions.h"

#include <glib/gi18n-lib.h>

/* Cells times frames: an hour in a cave of the classic size. Even where all of them move, that is
 * played in a twentieth of a second. */
enum { MOST_WORK_AT_ONCE = 20 * 1000 * 1000 };

enum { DRAG_POLL_MS = 100 };

#define JOBS_KEY "cw-win-jobs"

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

    /* Between calls, a job waits for one of these. */
    CwChore *chore;
    guint drag_timer;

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

static gboolean wins(const CwReplay *replay, const CwCave *cave, CwRun *run)
{
    if (!cave->readable)
        return FALSE;
    *run = cw_replay_play(replay, cave, NULL, NULL);
    return run->outcome == CW_OUTCOME_EXITED;
}

static void keep_in(Job *job, CwPack *pack, const CwReplay *replay)
{
    CwRun run;
    job->is_proven = wins(replay, cw_pack_get_cave(pack, job->cave), &run);
    if (job->is_proven)
        job->result = cw_pack_keep_win(pack, job->cave, replay, &run, job->user, &job->error);
}

static void keep(Job *job)
{
    keep_in(job, job->pack, job->win);
}

static const CwReplay *find_own_win(const Job *job)
{
    const CwCave *cave = cw_pack_get_cave(job->pack, job->cave);
    CwRun run;
    if (job->win && wins(job->win, cave, &run))
        return job->win;
    for (guint i = 0; i < cave->replays->len; i++) {
        const CwReplay *replay = cave->replays->pdata[i];
        if (replay->level == job->level && cw_replay_is_by(replay, job->user) &&
            wins(replay, cave, &run))
            return replay;
    }
    return NULL;
}

static void fit(Job *job)
{
    const CwReplay *win = find_own_win(job);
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

/* The context's jobs that have not ended, oldest first. */
static GQueue *get_jobs(CwContext *context)
{
    if (!g_object_get_data(G_OBJECT(context), JOBS_KEY))
        g_object_set_data_full(G_OBJECT(context), JOBS_KEY, g_queue_new(),
                               (GDestroyNotify)g_queue_free);
    return g_object_get_data(G_OBJECT(context), JOBS_KEY);
}

static void end_job(Job *job, CwWinFate fate)
{
    g_queue_remove(get_jobs(job->context), job);
    if (job->done)
        job->done(fate, job->data);
    forget_work(job);
    g_clear_pointer(&job->win, cw_replay_free);
    g_free(job->user);
    g_object_unref(job->context);
    g_free(job);
}

static void begin_work(Job *job);

static void deliver(Job *job)
{
    g_clear_handle_id(&job->drag_timer, g_source_remove);
    if (job->pack == cw_context_get_pack(job->context))
        end_job(job, commit(job));
    else
        begin_work(job);
}

/* An edit would drop the stroke that is being drawn, so this waits for its end. */
static void on_worked(gpointer data)
{
    Job *job = data;
    job->chore = NULL;
    job->drag_timer = 0;
    if (cw_context_is_dragging(job->context))
        job->drag_timer = g_timeout_add_once(DRAG_POLL_MS, on_worked, job);
    else
        deliver(job);
}

static void work_in_thread(gpointer data)
{
    Job *job = data;
    job->work(job);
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
    job->chore = cw_chore_start("win", work_in_thread, on_worked, job);
}

static void start_job(const Job *model)
{
    Job *job = g_memdup2(model, sizeof *model);
    g_queue_push_tail(get_jobs(job->context), job);
    begin_work(job);
}

void cw_context_finish_wins(CwContext *context)
{
    for (Job *job; (job = g_queue_peek_head(get_jobs(context)));) {
        if (job->chore)
            cw_chore_finish(job->chore);
        else
            deliver(job);
    }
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
    start_job(&job);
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
    start_job(&job);
}
