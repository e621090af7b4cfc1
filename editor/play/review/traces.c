#include "editor/play/review/traces.h"

#include "editor/play/review/marks.h"
#include "render/trail.h"
#include "sim/game/motion.h"

enum { FORECAST_MS = 6000, SMALLEST_FORECAST_CELL = 5 };

/* One round of work for the other thread. */
typedef struct {
    const CwCave *cave;
    const CwCave *sound_cave;
    int level;
    gint32 seed;
    gboolean wants_forecast;
    const CwReplay *broken; /* the cave's */
    CwReplay *picked;

    GArray *forecast;
    CwCourse *breakage;
    CwCourse *pick;
} Survey;

struct _CwTraces {
    GObject parent;
    CwCanvas *canvas;
    CwContext *context;
    CwChecker *checker;
    GSettings *settings;

    const CwCave *sound_cave; /* NULL, or the shown cave when none of its replays was broken */
    CwReplay *picked;
    Survey *survey;          /* the latest that is finished, or NULL */
    GCancellable *surveying; /* NULL unless one is under way */
    gboolean outdated;
    int dismissed_frame;

    GArray *last_trail; /* NULL before the first run */
    CwDeath last_death;
    guint last_cave_id;
    int last_level;
};

G_DEFINE_FINAL_TYPE(CwTraces, cw_traces, G_TYPE_OBJECT)

static void free_survey(gpointer data)
{
    Survey *survey = data;
    cw_cave_unref(survey->cave);
    g_clear_pointer(&survey->sound_cave, cw_cave_unref);
    g_clear_pointer(&survey->picked, cw_replay_free);
    g_clear_pointer(&survey->forecast, g_array_unref);
    g_clear_pointer(&survey->breakage, cw_course_free);
    g_clear_pointer(&survey->pick, cw_course_free);
    g_free(survey);
}

static void carry_out_survey(GTask *task, gpointer, gpointer data, GCancellable *)
{
    Survey *survey = data;
    if (survey->broken)
        survey->breakage = cw_course_new(survey->broken, survey->cave, survey->sound_cave);
    if (survey->picked)
        survey->pick = cw_course_new(survey->picked, survey->cave, survey->sound_cave);
    if (survey->wants_forecast) {
        g_autoptr(CwState) start =
            cw_state_new(survey->cave, survey->level, survey->seed, CW_START_DEFAULT);
        survey->forecast = cw_forecast_motions(start, FORECAST_MS);
    }
    g_task_return_pointer(task, survey, free_survey);
}

static void set_survey(CwTraces *self, Survey *survey)
{
    if (!survey && !self->survey)
        return;
    g_clear_pointer(&self->survey, free_survey);
    self->survey = survey;
    if (!survey || !survey->breakage)
        self->dismissed_frame = -1;
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
    g_signal_emit_by_name(self, "changed");
}

static const CwReplay *find_broken_replay(CwTraces *self, const CwCaveResult *result)
{
    for (guint i = 0; i < result->replays->len; i++) {
        const CwReplayResult *replay = &g_array_index(result->replays, CwReplayResult, i);
        if (replay->verdict == CW_VERDICT_BROKEN &&
            replay->level == cw_context_get_level(self->context))
            return cw_context_get_cave(self->context)->replays->pdata[replay->number - 1];
    }
    return NULL;
}

static void begin_survey(CwTraces *self);

static void on_surveyed(GObject *, GAsyncResult *result, gpointer data)
{
    g_autoptr(CwTraces) self = data;
    Survey *survey = g_task_propagate_pointer(G_TASK(result), NULL);
    g_clear_object(&self->surveying);
    if (survey)
        set_survey(self, survey);
    if (self->outdated)
        begin_survey(self);
}

/* It waits for the checker's verdict, and until then the old traces stay, without flicker. */
static void begin_survey(CwTraces *self)
{
    const CwCave *cave = cw_context_get_cave(self->context);
    const CwCaveResult *result =
        cw_checker_get_result(self->checker, cw_context_get_cave_index(self->context));
    self->outdated = self->surveying != NULL;
    if (!result || self->surveying)
        return;

    const CwReplay *broken = find_broken_replay(self, result);
    gboolean wants_forecast = g_settings_get_boolean(self->settings, "show-forecast");
    if (!broken && cave->readable) {
        g_clear_pointer(&self->sound_cave, cw_cave_unref);
        self->sound_cave = cw_cave_ref(cave);
    }
    if (!cave->readable || !(broken || wants_forecast || self->picked)) {
        set_survey(self, NULL);
        return;
    }
    Survey *survey = g_new(Survey, 1);
    *survey = (Survey){.cave = cw_cave_ref(cave),
                       .sound_cave = self->sound_cave ? cw_cave_ref(self->sound_cave) : NULL,
                       .level = cw_context_get_level(self->context),
                       .seed = cw_context_get_seed(self->context),
                       .wants_forecast = wants_forecast,
                       .broken = broken,
                       .picked = self->picked ? cw_replay_copy(self->picked) : NULL};
    self->surveying = g_cancellable_new();
    /* Not the task's source, whose last reference may go on the other thread. */
    g_autoptr(GTask) task = g_task_new(NULL, self->surveying, on_surveyed, g_object_ref(self));
    g_task_set_task_data(task, survey, NULL);
    g_task_run_in_thread(task, carry_out_survey);
}

static void on_context_changed(CwTraces *self, guint changes)
{
    if (changes & (CW_CHANGED_CAVE | CW_CHANGED_LEVEL)) {
        g_cancellable_cancel(self->surveying);
        g_clear_pointer(&self->sound_cave, cw_cave_unref);
        g_clear_pointer(&self->picked, cw_replay_free);
        set_survey(self, NULL);
    }
    if (changes & (CW_CHANGED_CAVE | CW_CHANGED_LEVEL | CW_CHANGED_SEED | CW_CHANGED_CONTENT))
        begin_survey(self);
}

static void on_checked(CwTraces *self, guint cave)
{
    if (cave == cw_context_get_cave_index(self->context))
        begin_survey(self);
}

/* A run in which nothing was played leaves the last trail as it is. */
static void on_run_ended(CwTraces *self, CwPlaytest *playtest)
{
    const CwPlaytestView *view = cw_playtest_get_view(playtest);
    int frame = cw_timeline_get_frame(view->timeline);
    if (frame <= view->birth_frame)
        return;
    g_clear_pointer(&self->last_trail, g_array_unref);
    self->last_trail = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    g_array_append_vals(self->last_trail, cw_timeline_get_trail(view->timeline)->data, frame + 1);
    self->last_death = *cw_state_get_death(cw_timeline_get_state(view->timeline));
    self->last_cave_id = view->cave_id;
    self->last_level = view->level;
    cw_traces_pick(self, NULL);
}

static void draw_last_run(CwTraces *self, cairo_t *cr, int cell_size)
{
    if (!self->last_trail || self->last_cave_id != cw_context_get_cave_id(self->context) ||
        self->last_level != cw_context_get_level(self->context))
        return;
    cw_draw_trail(cr, (const CwPoint *)(void *)self->last_trail->data, self->last_trail->len,
                  cell_size);
    if (self->last_death.cause != CW_DEATH_NONE)
        cw_draw_death_marker(cr, self->last_death.place, cell_size);
}

/* Two trails at once could not be told apart. */
static void draw_traces(cairo_t *cr, const CwCanvasView *view, gpointer data)
{
    CwTraces *self = data;
    const Survey *survey = self->survey;
    const CwCourse *course = survey && survey->pick ? survey->pick : cw_traces_get_breakage(self);
    if (survey && survey->forecast && view->cell_size >= SMALLEST_FORECAST_CELL)
        cw_draw_forecast(cr, survey->forecast, view->cells, view->cell_size);
    if (course)
        cw_draw_course(cr, course, view->cell_size);
    else if (g_settings_get_boolean(self->settings, "show-trail"))
        draw_last_run(self, cr, view->cell_size);
}

void cw_traces_pick(CwTraces *traces, const CwReplay *replay)
{
    g_clear_pointer(&traces->picked, cw_replay_free);
    traces->picked = replay ? cw_replay_copy(replay) : NULL;
    begin_survey(traces);
}

const CwCourse *cw_traces_get_breakage(CwTraces *traces)
{
    const CwCourse *breakage = traces->survey ? traces->survey->breakage : NULL;
    return breakage && breakage->trouble_frame != traces->dismissed_frame ? breakage : NULL;
}

void cw_traces_dismiss_breakage(CwTraces *traces)
{
    const CwCourse *breakage = cw_traces_get_breakage(traces);
    if (breakage)
        traces->dismissed_frame = breakage->trouble_frame;
    gtk_widget_queue_draw(GTK_WIDGET(traces->canvas));
    g_signal_emit_by_name(traces, "changed");
}

CwTraces *cw_traces_new(CwCanvas *canvas, CwChecker *checker, CwPlaytest *playtest,
                        GSettings *settings)
{
    CwTraces *self = g_object_new(CW_TYPE_TRACES, NULL);
    self->canvas = g_object_ref(canvas);
    self->context = g_object_ref(cw_canvas_get_context(canvas));
    self->checker = g_object_ref(checker);
    self->settings = g_object_ref(settings);

    cw_canvas_add_overlay(canvas, draw_traces, self);
    g_signal_connect_object(self->context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(playtest, "ended", G_CALLBACK(on_run_ended), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::show-forecast", G_CALLBACK(begin_survey), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::show-trail", G_CALLBACK(gtk_widget_queue_draw),
                            canvas, G_CONNECT_SWAPPED);
    begin_survey(self);
    return self;
}

static void cw_traces_finalize(GObject *object)
{
    CwTraces *self = CW_TRACES(object);
    cw_canvas_remove_overlay(self->canvas, draw_traces, self);
    g_clear_pointer(&self->survey, free_survey);
    g_clear_pointer(&self->sound_cave, cw_cave_unref);
    g_clear_pointer(&self->picked, cw_replay_free);
    g_clear_pointer(&self->last_trail, g_array_unref);
    g_object_unref(self->settings);
    g_object_unref(self->checker);
    g_object_unref(self->context);
    g_object_unref(self->canvas);
    G_OBJECT_CLASS(cw_traces_parent_class)->finalize(object);
}

static void cw_traces_class_init(CwTracesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_traces_finalize;
    g_signal_new("changed", CW_TYPE_TRACES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void cw_traces_init(CwTraces *self)
{
    self->dismissed_frame = -1;
}
