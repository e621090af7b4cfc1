/* A playtest's runs: how they begin, follow the document and end. */
#include "editor/play/playtest/playtest-private.h"

#include "editor/play/replays/commands.h"
#include "sim/game/solutions.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE(CwPlaytest, cw_playtest, G_TYPE_OBJECT)

static void take_up_cave(CwPlaytest *self)
{
    g_clear_pointer(&self->view.cave, cw_cave_unref);
    self->view.cave = cw_cave_ref(cw_context_get_cave(self->context));
}

static void load_cave(CwPlaytest *self, const GByteArray *inputs)
{
    CwPlaytestView *view = &self->view;
    take_up_cave(self);
    CwState *start = cw_state_new_for_replay(view->cave, self->origin);
    if (self->from_cell)
        cw_attempt_move_start(start, self->cell);
    view->birth_frame = cw_attempt_count_frames_to_birth(start);

    CwTimeline *timeline = cw_timeline_new(start, CW_TIMELINE_SNAPSHOT_BYTES);
    cw_timeline_splice(timeline, 0, 0, inputs->data, (int)inputs->len);
    g_clear_pointer(&view->timeline, cw_timeline_free);
    view->timeline = timeline;
}

static void drop_run(CwPlaytest *self)
{
    if (!self->view.timeline)
        return;
    cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
    g_signal_emit_by_name(self, "ended");
    g_clear_pointer(&self->view.timeline, cw_timeline_free);
    g_clear_pointer(&self->view.cave, cw_cave_unref);
    g_clear_pointer(&self->origin, cw_replay_free);
}

static void go_to_start(CwPlaytest *self)
{
    gboolean watch_birth = g_settings_get_boolean(self->settings, "watch-birth");
    cw_timeline_seek(self->view.timeline, watch_birth ? 0 : self->view.birth_frame);
    cw_playtest_set_mode(self, watch_birth || self->from_replay ? CW_PLAYTEST_WATCHING
                                                                : CW_PLAYTEST_PAUSED);
}

/* Takes over `origin`, which is a replay to watch or NULL for a run of one's own. */
static void begin_run(CwPlaytest *self, CwReplay *origin, const CwPoint *cell)
{
    CwContext *context = self->context;
    g_autoptr(CwReplay) owned = origin;
    if (!cw_context_get_cave(context)->readable) {
        cw_playtest_stop(self);
        cw_context_refuse(context, _("This cave cannot be played until its faults are mended."));
        return;
    }
    drop_run(self);
    if (origin)
        cw_context_set_level(context, origin->level);
    self->view = (CwPlaytestView){
        .cave_id = cw_context_get_cave_id(context),
        .level = cw_context_get_level(context),
        .slow = self->view.slow,
    };
    self->from_replay = origin != NULL;
    self->origin = origin ? g_steal_pointer(&owned)
                          : cw_replay_new(self->view.level, cw_context_get_seed(context));
    self->from_cell = cell != NULL;
    self->cell = cell ? *cell : (CwPoint){0, 0};
    self->played = FALSE;
    self->solver_frame = CW_NO_FRAME;

    g_autoptr(GByteArray) inputs = cw_replay_dup_inputs(self->origin);
    load_cave(self, inputs);
    if (!self->from_replay) {
        g_autofree CwInput *waiting = g_new0(CwInput, self->view.birth_frame);
        cw_timeline_splice(self->view.timeline, 0, 0, waiting, self->view.birth_frame);
    }
    go_to_start(self);
    g_signal_emit_by_name(self, "begun");
    cw_playtest_settle(self);
}

void cw_playtest_start(CwPlaytest *playtest)
{
    begin_run(playtest, NULL, NULL);
}

void cw_playtest_start_at(CwPlaytest *playtest, CwPoint cell)
{
    begin_run(playtest, NULL, &cell);
}

void cw_playtest_watch(CwPlaytest *playtest, const CwReplay *replay)
{
    begin_run(playtest, cw_replay_copy(replay), NULL);
}

void cw_playtest_restart(CwPlaytest *playtest)
{
    if (playtest->from_replay && !playtest->played) {
        go_to_start(playtest);
        cw_playtest_settle(playtest);
    } else if (playtest->from_cell) {
        cw_playtest_start_at(playtest, playtest->cell);
    } else {
        cw_playtest_start(playtest);
    }
}

void cw_playtest_stop(CwPlaytest *playtest)
{
    if (!playtest->view.timeline)
        return;
    drop_run(playtest);
    cw_controls_release_all(playtest->controls);
    g_signal_emit_by_name(playtest, "changed");
}

/* Gives `blank` the timeline's inputs, as far as the run goes, and returns it. */
static CwReplay *fill_with_run(CwPlaytest *self, CwReplay *blank)
{
    CwTimeline *timeline = self->view.timeline;
    cw_timeline_look_ahead(timeline, G_MAXINT);
    g_array_set_size(blank->moves, 0);
    blank->players = self->origin->players;
    cw_replay_append_inputs(blank, cw_timeline_get_inputs(timeline)->data,
                            cw_timeline_get_length(timeline));
    return blank;
}

/* The run may have been wound back or replaced meanwhile, and even won again. */
static void on_fate_decided(CwWinFate fate, gpointer data)
{
    g_autoptr(CwPlaytest) self = data;
    if (--self->pending_wins > 0 || self->view.fate != CW_FATE_PENDING)
        return;
    self->view.fate = fate;
    g_signal_emit_by_name(self, "changed");
}

static void keep_win(CwPlaytest *self)
{
    self->view.fate = self->from_cell ? CW_FATE_FROM_CELL : CW_FATE_PENDING;
    if (self->from_cell)
        return;

    g_autofree char *user = cw_dup_player_name(self->settings);
    CwReplay *win = fill_with_run(self, cw_replay_new(self->origin->level, self->origin->seed));
    cw_replay_sign(win, self->solver_frame == CW_NO_FRAME ? user : CW_SOLVER_NAME);
    if (self->solver_frame != CW_NO_FRAME)
        win->comment = g_strdup("Machine-made in part");
    g_clear_pointer(&self->last_win, cw_replay_free);
    self->last_win = win;
    self->last_win_cave_id = self->view.cave_id;

    self->pending_wins++;
    cw_context_keep_win(self->context, cw_context_get_cave_index(self->context), win, user,
                        on_fate_decided, g_object_ref(self));
}

void cw_playtest_settle(CwPlaytest *playtest)
{
    const CwState *state = cw_timeline_get_state(playtest->view.timeline);
    if (cw_state_get_variables(state)->status == CW_STATUS_EXITED && playtest->played &&
        playtest->view.fate == CW_FATE_NONE)
        keep_win(playtest);
    g_signal_emit_by_name(playtest, "changed");
}

void cw_playtest_note_branch(CwPlaytest *playtest, int frame)
{
    playtest->played = TRUE;
    playtest->view.fate = CW_FATE_NONE;
    playtest->view.unsaved_inputs = FALSE;
    if (frame <= playtest->solver_frame)
        playtest->solver_frame = CW_NO_FRAME;
}

void cw_playtest_edit_inputs(CwPlaytest *playtest, int position, int removed, const CwInput *inputs,
                             int count)
{
    cw_playtest_set_mode(playtest, CW_PLAYTEST_PAUSED);
    cw_timeline_splice(playtest->view.timeline, position, removed, inputs, count);
    playtest->view.fate = CW_FATE_NONE;
    if (!playtest->played && cw_cave_find_replay(playtest->view.cave, playtest->origin) >= 0)
        playtest->view.unsaved_inputs = TRUE;
    else
        playtest->played = TRUE;
    cw_playtest_settle(playtest);
}

void cw_playtest_save_inputs(CwPlaytest *playtest)
{
    if (!playtest->view.unsaved_inputs)
        return;
    int index = cw_cave_find_replay(cw_context_get_cave(playtest->context), playtest->origin);
    g_autoptr(CwReplay) changed = fill_with_run(playtest, cw_replay_copy(playtest->origin));
    CwRun run = cw_replay_play(changed, playtest->view.cave, NULL, NULL);
    cw_replay_stamp(changed, &run);
    if (!cw_context_put_replay(playtest->context, index, changed, _("Change Inputs")))
        return;
    cw_replay_free(playtest->origin);
    playtest->origin = g_steal_pointer(&changed);
    playtest->view.unsaved_inputs = FALSE;
    g_signal_emit_by_name(playtest, "changed");
}

const CwReplay *cw_playtest_get_last_win(CwPlaytest *playtest)
{
    CwContext *context = playtest->context;
    if (!playtest->last_win || playtest->last_win_cave_id != cw_context_get_cave_id(context) ||
        playtest->last_win->level != cw_context_get_level(context))
        return NULL;
    return playtest->last_win;
}

static void replay_on_edited_cave(CwPlaytest *self)
{
    int frame = cw_timeline_get_frame(self->view.timeline);
    if (self->view.mode == CW_PLAYTEST_SOLVING)
        cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
    load_cave(self, cw_timeline_get_inputs(self->view.timeline));
    cw_timeline_seek(self->view.timeline, frame);
    g_signal_emit_by_name(self, "changed");
}

static void on_context_changed(CwPlaytest *self, guint changes)
{
    if (!self->view.timeline)
        return;
    if (changes & (CW_CHANGED_CAVE | CW_CHANGED_LEVEL | CW_CHANGED_SEED))
        cw_playtest_start(self);
    else if (!cw_context_get_cave(self->context)->readable)
        cw_playtest_stop(self);
    else if (changes & CW_CHANGED_DESIGN)
        replay_on_edited_cave(self);
    else if (changes & CW_CHANGED_CONTENT)
        take_up_cave(self);
}

static void on_command(CwCommand command, gpointer playtest)
{
    cw_playtest_obey(playtest, command);
}

CwPlaytest *cw_playtest_new(CwContext *context, GSettings *settings)
{
    CwPlaytest *self = g_object_new(CW_TYPE_PLAYTEST, NULL);
    self->context = g_object_ref(context);
    self->settings = g_object_ref(settings);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

CwContext *cw_playtest_get_context(CwPlaytest *playtest)
{
    return playtest->context;
}

const CwPlaytestView *cw_playtest_get_view(CwPlaytest *playtest)
{
    return &playtest->view;
}

CwControls *cw_playtest_get_controls(CwPlaytest *playtest)
{
    return playtest->controls;
}

static void cw_playtest_finalize(GObject *object)
{
    CwPlaytest *self = CW_PLAYTEST(object);
    g_clear_pointer(&self->view.timeline, cw_timeline_free);
    g_clear_pointer(&self->view.cave, cw_cave_unref);
    g_clear_pointer(&self->origin, cw_replay_free);
    g_clear_pointer(&self->last_win, cw_replay_free);
    g_clear_object(&self->solving);
    g_free(self->solver_reply);
    cw_controls_free(self->controls);
    g_object_unref(self->settings);
    g_object_unref(self->context);
    G_OBJECT_CLASS(cw_playtest_parent_class)->finalize(object);
}

static void cw_playtest_class_init(CwPlaytestClass *class)
{
    static const struct {
        const char *name;
        GType parameter;
    } signals[] = {
        {"begun"}, {"changed"}, {"ended"}, {"sounded", G_TYPE_POINTER}, {"command", G_TYPE_UINT}};

    G_OBJECT_CLASS(class)->finalize = cw_playtest_finalize;
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_signal_new(signals[i].name, CW_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, signals[i].parameter ? 1 : 0, signals[i].parameter);
    }
}

static void cw_playtest_init(CwPlaytest *self)
{
    self->controls = cw_controls_new(on_command, self);
}
