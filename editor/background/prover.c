#include "editor/background/prover.h"

#include "editor/background/attempt.h"
#include "editor/model/tool.h"
#include "sim/game/solutions.h"

#include <glib/gi18n-lib.h>

enum { PAUSE_MS = 700, UNASKED_SECONDS = 3, UNASKED_MEMORY = 256 << 20 };

/* A level of a cave, by the cave's id. */
typedef struct {
    guint id;
    int level;
} Target;

struct _CwProver {
    GObject parent;
    CwContext *context;
    CwDocument *document;
    CwChecker *checker;
    gboolean when_idle;
    gboolean held;
    int seconds;

    GHashTable *attempts; /* the latest CwAttempt at each target, even if its cave has changed */
    CwAttempt *running;
    guint running_id;
    guint pause_timer; /* runs while the designer is at work */

    GArray *asked; /* Target */
    guint next;    /* the first of them that is not settled */
    guint round;
    guint won;
    guint failed;
    /* Once the designer edits, wins wait for the end, so as not to get in the way of Undo. */
    gboolean defers;
    gboolean has_deferred;
    gboolean is_keeping; /* the change that is being announced is the prover's own */
};

G_DEFINE_FINAL_TYPE(CwProver, cw_prover, G_TYPE_OBJECT)

enum { PROP_WHEN_IDLE = 1, PROP_SECONDS, PROP_HELD };

static guint changed_signal;
static guint finished_signal;

static void go_on(CwProver *self);

static gpointer key_of(guint id, int level)
{
    return GUINT_TO_POINTER(id * CW_N_LEVELS + level - 1);
}

static const CwCave *cave_at(CwProver *self, guint cave)
{
    return cw_pack_get_cave(cw_document_get_pack(self->document), cave);
}

static CwAttempt *find_attempt(CwProver *self, guint cave, int level)
{
    guint id = cw_document_get_cave_id(self->document, cave);
    CwAttempt *attempt = g_hash_table_lookup(self->attempts, key_of(id, level));
    return attempt && attempt->cave == cave_at(self, cave) ? attempt : NULL;
}

static gboolean lacks_win(const CwCaveResult *result, int level)
{
    CwProof proof = result->levels[level - 1].proof;
    return result->status != CW_CAVE_EXCUSED &&
           (proof == CW_PROOF_UNPROVEN || proof == CW_PROOF_BROKEN);
}

static void on_attempt_done(gpointer data)
{
    CwProver *self = data;
    g_autoptr(CwAttempt) attempt = g_steal_pointer(&self->running);
    for (int level = 1; level <= CW_N_LEVELS; level++)
        if (attempt->alike_levels & cw_level_bit(level))
            g_hash_table_insert(self->attempts, key_of(self->running_id, level),
                                cw_attempt_ref(attempt));
    go_on(self);
    g_signal_emit(self, changed_signal, 0);
}

static void start_attempt(CwProver *self, guint cave, int level, guint round)
{
    CwSolveOptions options = CW_SOLVE_OPTIONS_DEFAULT;
    options.seconds = self->seconds;
    if (!round)
        options = (CwSolveOptions){1, .seconds = UNASKED_SECONDS, .memory = UNASKED_MEMORY};
    self->running = cw_attempt_new(cave_at(self, cave), level, options);
    self->running->round = round;
    self->running_id = cw_document_get_cave_id(self->document, cave);
    for (int other = 1; other <= CW_N_LEVELS; other++) {
        CwAttempt *earlier = g_hash_table_lookup(self->attempts, key_of(self->running_id, other));
        if (earlier && earlier->level == other && earlier->solution->replay)
            g_ptr_array_add(self->running->starts, cw_replay_copy(earlier->solution->replay));
    }
    cw_attempt_run(self->running, on_attempt_done, self);
}

static void stop_attempt(CwProver *self)
{
    if (self->running)
        cw_attempt_cancel(self->running);
    g_clear_pointer(&self->running, cw_attempt_unref);
}

static void keep_win(CwProver *self, guint cave, CwAttempt *win, gboolean unasked)
{
    CwPack *pack = cw_pack_keep_win(cw_document_get_pack(self->document), cave,
                                    win->solution->replay, &win->solution->run, NULL, NULL);
    win->kept = TRUE;
    if (!pack)
        return;

    /* A replay does not change how the cave plays, so what is known about it still holds. */
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        CwAttempt *attempt = find_attempt(self, cave, level);
        if (attempt) {
            cw_cave_unref(attempt->cave);
            attempt->cave = cw_cave_ref(cw_pack_get_cave(pack, cave));
        }
    }
    CwEdit edit = {_("Solve"), CW_NO_CAVE, .merge_key = unasked ? NULL : "solve",
                   .replays_only = TRUE, .unasked = unasked};
    self->is_keeping = TRUE;
    cw_document_commit(self->document, pack, &edit);
    self->is_keeping = FALSE;
}

/* Returns FALSE if the target has to wait, for the checker or for the solver. */
static gboolean settle(CwProver *self, Target target)
{
    int cave = cw_document_find_cave(self->document, target.id);
    if (cave == CW_NO_CAVE)
        return TRUE;
    const CwCaveResult *result = cw_checker_get_result(self->checker, cave);
    if (!result)
        return FALSE;
    if (!lacks_win(result, target.level))
        return TRUE;

    CwAttempt *attempt = find_attempt(self, cave, target.level);
    if (attempt && attempt->solution->replay && self->defers) {
        self->has_deferred = TRUE;
    } else if (attempt && attempt->solution->replay) {
        self->won++;
        keep_win(self, cave, attempt, FALSE);
    } else if (attempt && attempt->round == self->round) {
        self->failed++;
    } else {
        start_attempt(self, cave, target.level, self->round);
        return FALSE;
    }
    return TRUE;
}

static char *summarise(CwProver *self)
{
    if (self->has_deferred)
        return g_strdup(_("The solver has wins that are not in the pack, because adding them would "
                          "end Redo. Solve again to add them."));
    if (self->failed > 0)
        return g_strdup_printf(
            ngettext("The solver has finished, and %u level is still unproven.",
                     "The solver has finished, and %u levels are still unproven.", self->failed),
            self->failed);
    if (self->won == 0)
        return g_strdup(_("There was nothing left to solve."));
    return g_strdup_printf(
        ngettext("The solver has added %u win.", "The solver has added %u wins.", self->won),
        self->won);
}

static gboolean settle_all(CwProver *self)
{
    for (; self->next < self->asked->len; self->next++)
        if (!settle(self, g_array_index(self->asked, Target, self->next)))
            return FALSE;
    return TRUE;
}

static void serve_request(CwProver *self)
{
    if (!settle_all(self))
        return;
    /* A second pass adds the wins that had to wait. */
    if (self->has_deferred && !cw_document_get_redo_label(self->document)) {
        self->next = self->failed = 0;
        self->defers = self->has_deferred = FALSE;
        if (!settle_all(self))
            return;
    }
    g_autofree char *summary = summarise(self);
    cw_prover_cancel(self);
    g_signal_emit(self, finished_signal, 0, summary);
}

/* Returns whether there was anything to do or to wait for. */
static gboolean try_unasked(CwProver *self, guint cave)
{
    const CwCaveResult *result = cw_checker_get_result(self->checker, cave);
    if (!result)
        return TRUE;
    gboolean may_join = cw_document_is_modified(self->document) &&
                        !cw_document_get_redo_label(self->document) &&
                        cw_document_cave_is_edited(self->document, cave);
    for (int i = 0; i < CW_N_LEVELS; i++) {
        int level = (cw_context_get_level(self->context) - 1 + i) % CW_N_LEVELS + 1;
        CwAttempt *attempt = find_attempt(self, cave, level);
        if (!lacks_win(result, level))
            continue;
        if (!attempt)
            start_attempt(self, cave, level, 0);
        else if (attempt->solution->replay && !attempt->kept && may_join)
            keep_win(self, cave, attempt, TRUE);
        else
            continue;
        return TRUE;
    }
    return FALSE;
}

static void work_unasked(CwProver *self)
{
    if (try_unasked(self, cw_context_get_cave_index(self->context)))
        return;
    guint count = cw_pack_count_caves(cw_document_get_pack(self->document));
    for (guint cave = 0; cave < count; cave++)
        if (cw_document_cave_is_edited(self->document, cave) && try_unasked(self, cave))
            return;
}

static void go_on(CwProver *self)
{
    if (self->running || self->held || cw_context_is_dragging(self->context))
        return;
    if (self->asked->len > 0)
        serve_request(self);
    else if (self->when_idle && !self->pause_timer)
        work_unasked(self);
}

static void on_pause(gpointer data)
{
    CwProver *self = data;
    self->pause_timer = 0;
    go_on(self);
}

static void wait_for_pause(CwProver *self)
{
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    self->pause_timer = g_timeout_add_once(PAUSE_MS, on_pause, self);
}

static void on_context_changed(CwProver *self, guint changes)
{
    if (changes & CW_CHANGED_CAVE && self->running && !self->running->round)
        stop_attempt(self);
    wait_for_pause(self);
}

static void on_document_changed(CwProver *self, const CwChange *change)
{
    if (change->cause == CW_CAUSE_RESET) {
        g_hash_table_remove_all(self->attempts);
        cw_prover_cancel(self);
    }
    if (self->asked->len > 0 && !self->is_keeping)
        self->defers = TRUE;
    if (self->running) {
        int cave = cw_document_find_cave(self->document, self->running_id);
        if (cave == CW_NO_CAVE || cave_at(self, cave) != self->running->cave)
            stop_attempt(self);
    }
    wait_for_pause(self);
}

static void on_checked(CwProver *self)
{
    g_signal_emit(self, changed_signal, 0);
    go_on(self);
}

void cw_prover_ask(CwProver *prover, guint cave, guint levels)
{
    if (prover->asked->len == 0) {
        stop_attempt(prover);
        prover->round++;
        cw_document_end_merging(prover->document);
    }
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        Target target = {cw_document_get_cave_id(prover->document, cave), level};
        if (levels & cw_level_bit(level))
            g_array_append_val(prover->asked, target);
    }
    /* From the main loop, so that several calls make one request. */
    g_clear_handle_id(&prover->pause_timer, g_source_remove);
    prover->pause_timer = g_idle_add_once(on_pause, prover);
    g_signal_emit(prover, changed_signal, 0);
}

void cw_prover_cancel(CwProver *prover)
{
    stop_attempt(prover);
    g_array_set_size(prover->asked, 0);
    prover->next = prover->won = prover->failed = 0;
    prover->defers = prover->has_deferred = FALSE;
    g_signal_emit(prover, changed_signal, 0);
}

gboolean cw_prover_is_busy(CwProver *prover, double *fraction)
{
    if (fraction && prover->asked->len > 0) {
        int permille = prover->running ? g_atomic_int_get(&prover->running->permille) : 0;
        *fraction = (prover->next + permille / 1000.0) / prover->asked->len;
    }
    return prover->asked->len > 0;
}

const CwSolution *cw_prover_get_solution(CwProver *prover, guint cave, int level)
{
    const CwAttempt *attempt = find_attempt(prover, cave, level);
    return attempt ? attempt->solution : NULL;
}

CwStanding cw_prover_get_standing(CwProver *prover, guint cave, int level)
{
    const CwCaveResult *result = cw_checker_get_latest(prover->checker, cave);
    if (!result)
        return CW_STANDING_NONE;
    CwProof proof = result->levels[level - 1].proof;
    if (!lacks_win(result, level))
        return proof == CW_PROOF_PROVEN ? CW_STANDING_PROVEN : CW_STANDING_NONE;
    if (proof == CW_PROOF_BROKEN)
        return CW_STANDING_BROKEN;
    const CwSolution *solution = cw_prover_get_solution(prover, cave, level);
    if (!solution || solution->result == CW_SOLVE_NOT_FOUND)
        return CW_STANDING_UNPROVEN;
    return solution->replay ? CW_STANDING_SOLVED : CW_STANDING_IMPOSSIBLE;
}

static void cw_prover_set_property(GObject *object, guint id, const GValue *value, GParamSpec *)
{
    CwProver *self = CW_PROVER(object);
    if (id == PROP_SECONDS)
        self->seconds = g_value_get_int(value);
    else
        *(id == PROP_HELD ? &self->held : &self->when_idle) = g_value_get_boolean(value);
    if (self->running && !self->running->round)
        stop_attempt(self);
    wait_for_pause(self);
}

static void cw_prover_finalize(GObject *object)
{
    CwProver *self = CW_PROVER(object);
    stop_attempt(self);
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    g_hash_table_unref(self->attempts);
    g_array_unref(self->asked);
    g_object_unref(self->checker);
    g_object_unref(self->context);
    G_OBJECT_CLASS(cw_prover_parent_class)->finalize(object);
}

static void cw_prover_class_init(CwProverClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = cw_prover_set_property;
    object_class->finalize = cw_prover_finalize;

    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(object_class, PROP_WHEN_IDLE,
                                    g_param_spec_boolean("when-idle", NULL, NULL, TRUE, flags));
    g_object_class_install_property(object_class, PROP_HELD,
                                    g_param_spec_boolean("held", NULL, NULL, FALSE, flags));
    g_object_class_install_property(
        object_class, PROP_SECONDS,
        g_param_spec_int("seconds", NULL, NULL, 1, G_MAXINT, 10, flags));
    changed_signal = g_signal_new("changed", CW_TYPE_PROVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    finished_signal = g_signal_new("finished", CW_TYPE_PROVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void cw_prover_init(CwProver *self)
{
    self->attempts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cw_attempt_unref);
    self->asked = g_array_new(FALSE, FALSE, sizeof(Target));
}

CwProver *cw_prover_new(CwContext *context, CwChecker *checker)
{
    CwProver *self = g_object_new(CW_TYPE_PROVER, NULL);
    self->context = g_object_ref(context);
    self->document = cw_context_get_document(context);
    self->checker = g_object_ref(checker);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    return self;
}
