#include "editor/background/checker.h"

#include "validate/lint/lint.h"

#include <gio/gio.h>

typedef struct {
    const CwCave *cave;
    CwCaveResult *result;
    gboolean present[CW_N_ELEMENTS];
} Verdict;

/* One lane is kept for the shown cave, so that it never queues behind a slow neighbour. */
typedef enum { LANE_SHOWN, LANE_REST, N_LANES } LaneKind;

typedef struct {
    CwPack *pack;
    guint index;
    guint id;
    LaneKind lane;
    GCancellable *cancellable;
    GWeakRef checker;
} Job;

struct _CwChecker {
    GObject parent;
    CwContext *context;
    CwDocument *document;
    GHashTable *verdicts; /* from a cave's id to its latest Verdict */
    Job *lanes[N_LANES];  /* each belongs to its task */
    guint sweep;          /* all caves before this index have been seen to */
};

G_DEFINE_FINAL_TYPE(CwChecker, cw_checker, G_TYPE_OBJECT)

static guint checked_signal;

static void fill_lanes(CwChecker *self);

static void verdict_free(gpointer data)
{
    Verdict *verdict = data;
    cw_cave_unref(verdict->cave);
    g_clear_pointer(&verdict->result, cw_cave_result_free);
    g_free(verdict);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)

static void job_free(gpointer data)
{
    Job *job = data;
    cw_pack_unref(job->pack);
    g_object_unref(job->cancellable);
    g_weak_ref_clear(&job->checker);
    g_free(job);
}

static const CwCave *cave_at(CwChecker *self, guint index)
{
    return cw_pack_get_cave(cw_document_get_pack(self->document), index);
}

static const Verdict *find_verdict(CwChecker *self, guint cave)
{
    guint id = cw_document_get_cave_id(self->document, cave);
    return g_hash_table_lookup(self->verdicts, GUINT_TO_POINTER(id));
}

const CwCaveResult *cw_checker_get_result(CwChecker *checker, guint cave)
{
    const Verdict *verdict = find_verdict(checker, cave);
    return verdict && verdict->cave == cave_at(checker, cave) ? verdict->result : NULL;
}

const CwCaveResult *cw_checker_get_latest(CwChecker *checker, guint cave)
{
    const Verdict *verdict = find_verdict(checker, cave);
    return verdict ? verdict->result : NULL;
}

const gboolean *cw_checker_get_elements(CwChecker *checker, guint cave)
{
    const Verdict *verdict = find_verdict(checker, cave);
    return verdict ? verdict->present : NULL;
}

gboolean cw_checker_is_busy(CwChecker *checker)
{
    return checker->lanes[LANE_SHOWN] || checker->lanes[LANE_REST];
}

static gboolean is_cancelled(gpointer cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void run_job(GTask *task, gpointer, gpointer data, GCancellable *)
{
    Job *job = data;
    CwVerifyOptions options = CW_VERIFY_OPTIONS_DEFAULT;
    options.is_cancelled = is_cancelled;
    options.cancel_data = job->cancellable;
    Verdict *verdict = g_new0(Verdict, 1);
    verdict->cave = cw_cave_ref(cw_pack_get_cave(job->pack, job->index));
    verdict->result = cw_verify_cave(job->pack, job->index, &options);
    if (verdict->result)
        cw_lint_find_elements(verdict->cave, CW_ALL_LEVELS, verdict->present);
    g_task_return_pointer(task, verdict, verdict_free);
}

static void on_job_done(GObject *, GAsyncResult *task, gpointer data)
{
    Job *job = data;
    g_autoptr(Verdict) verdict = g_task_propagate_pointer(G_TASK(task), NULL);
    g_autoptr(CwChecker) self = g_weak_ref_get(&job->checker);
    if (!self || self->lanes[job->lane] != job)
        return;

    self->lanes[job->lane] = NULL;
    g_hash_table_insert(self->verdicts, GUINT_TO_POINTER(job->id), g_steal_pointer(&verdict));
    fill_lanes(self);
    g_signal_emit(self, checked_signal, 0, cw_document_find_cave(self->document, job->id));
}

static void start_job(CwChecker *self, LaneKind lane, guint index)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.pack = cw_pack_ref(cw_document_get_pack(self->document)),
                 .index = index,
                 .id = cw_document_get_cave_id(self->document, index),
                 .lane = lane,
                 .cancellable = g_cancellable_new()};
    g_weak_ref_init(&job->checker, self);
    self->lanes[lane] = job;

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_job_done, job);
    g_task_set_task_data(task, job, job_free);
    g_task_set_priority(task, lane == LANE_SHOWN ? G_PRIORITY_DEFAULT : G_PRIORITY_DEFAULT_IDLE);
    g_task_run_in_thread(task, run_job);
}

static void drop_job(CwChecker *self, LaneKind lane)
{
    if (self->lanes[lane])
        g_cancellable_cancel(self->lanes[lane]->cancellable);
    self->lanes[lane] = NULL;
}

static gboolean needs_check(CwChecker *self, guint index)
{
    guint id = cw_document_get_cave_id(self->document, index);
    for (LaneKind lane = 0; lane < N_LANES; lane++)
        if (self->lanes[lane] && self->lanes[lane]->id == id)
            return FALSE;
    return !cw_checker_get_result(self, index);
}

static void fill_lanes(CwChecker *self)
{
    guint shown = cw_context_get_cave_index(self->context);
    if (needs_check(self, shown)) {
        if (self->lanes[LANE_SHOWN])
            self->sweep = 0; /* the cave that loses the lane is caught up with later */
        drop_job(self, LANE_SHOWN);
        start_job(self, LANE_SHOWN, shown);
    }
    guint count = cw_pack_count_caves(cw_document_get_pack(self->document));
    for (; !self->lanes[LANE_REST] && self->sweep < count; self->sweep++)
        if (needs_check(self, self->sweep))
            start_job(self, LANE_REST, self->sweep);
}

static gboolean job_is_current(CwChecker *self, const Job *job)
{
    int index = cw_document_find_cave(self->document, job->id);
    return index != CW_NO_CAVE && cave_at(self, index) == cw_pack_get_cave(job->pack, job->index);
}

static void on_document_changed(CwChecker *self, const CwChange *change)
{
    gboolean all_void = change->cause == CW_CAUSE_RESET ||
                        cw_pack_get_settings(change->before)->levels !=
                            cw_pack_get_settings(cw_document_get_pack(self->document))->levels;
    if (all_void)
        g_hash_table_remove_all(self->verdicts);
    for (LaneKind lane = 0; lane < N_LANES; lane++)
        if (self->lanes[lane] && (all_void || !job_is_current(self, self->lanes[lane])))
            drop_job(self, lane);
    self->sweep = 0;
    fill_lanes(self);
}

static void on_context_changed(CwChecker *self, guint changes)
{
    if (changes & CW_CHANGED_CAVE)
        fill_lanes(self);
}

static void cw_checker_finalize(GObject *object)
{
    CwChecker *self = CW_CHECKER(object);
    for (LaneKind lane = 0; lane < N_LANES; lane++)
        drop_job(self, lane);
    g_hash_table_unref(self->verdicts);
    g_object_unref(self->context);
    G_OBJECT_CLASS(cw_checker_parent_class)->finalize(object);
}

static void cw_checker_class_init(CwCheckerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_checker_finalize;
    checked_signal = g_signal_new("checked", CW_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void cw_checker_init(CwChecker *self)
{
    self->verdicts = g_hash_table_new_full(NULL, NULL, NULL, verdict_free);
}

CwChecker *cw_checker_new(CwContext *context)
{
    CwChecker *self = g_object_new(CW_TYPE_CHECKER, NULL);
    self->context = g_object_ref(context);
    self->document = cw_context_get_document(context);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    fill_lanes(self);
    return self;
}
