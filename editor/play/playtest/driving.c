/* A playtest's time: how the clock and the commands move it along its timeline. */
#include "editor/play/playtest/playtest-private.h"

constexpr double SLOW_SPEED = 0.3;
constexpr double FAST_SPEED = 5.0;
constexpr double FIRST_REWIND_SPEED = 2.0;
constexpr double REWIND_SPEED_GAIN = 3.0; /* for each second that the key is held */
constexpr double TOP_REWIND_SPEED = 20.0;

static const CwVariables *variables_of(CwPlaytest *self)
{
    return cw_state_get_variables(cw_timeline_get_state(self->view.timeline));
}

static gboolean has_future(CwPlaytest *self)
{
    return variables_of(self)->frame < cw_timeline_get_length(self->view.timeline);
}

void cw_playtest_set_mode(CwPlaytest *playtest, CwPlaytestMode mode)
{
    g_cancellable_cancel(playtest->solving);
    g_clear_object(&playtest->solving);
    playtest->view.solver_reply = NULL;
    playtest->view.mode = mode;
    playtest->view.progress = 1;
    playtest->view.flash = FALSE;
    playtest->flash_left_us = 0;
    playtest->rewound_us = 0;
    /* The first frame comes at once. */
    playtest->pacer.owed_us = cw_pacer_wait_us(variables_of(playtest)->duration_ms);
    cw_controls_forget_taps(playtest->controls);
    g_signal_emit_by_name(playtest, "sounded", NULL);
}

static gboolean record(CwPlaytest *self, CwInput input)
{
    int frame = variables_of(self)->frame;
    if (!cw_timeline_record(self->view.timeline, input))
        return FALSE;
    cw_playtest_note_branch(self, frame);
    return TRUE;
}

static gboolean record_controls(CwPlaytest *self)
{
    const CwSettings *settings = cw_cave_get_settings(self->view.cave, self->view.level);
    return record(self, cw_controls_read(self->controls, settings->diagonals_allowed));
}

static void follow_flash(CwPlaytest *self, gboolean stepped, gint64 elapsed_us)
{
    self->view.flash = cw_attempt_follow_flash(cw_timeline_get_state(self->view.timeline), stepped,
                                               elapsed_us, &self->flash_left_us);
}

/* Returns whether the cave can go on by itself. */
static gboolean run_frame(CwPlaytest *self)
{
    CwTimeline *timeline = self->view.timeline;
    CwStatus before = variables_of(self)->status;
    if (self->view.mode == CW_PLAYTEST_WATCHING && has_future(self))
        cw_timeline_seek(timeline, variables_of(self)->frame + 1);
    else if (self->view.mode == CW_PLAYTEST_WATCHING || !record_controls(self))
        return FALSE;

    follow_flash(self, TRUE, 0);
    guint8 sounds[CW_N_SOUND_SLOTS];
    cw_attempt_get_sounds(cw_timeline_get_state(timeline), sounds);
    g_signal_emit_by_name(self, "sounded", sounds);
    gboolean found_dead = variables_of(self)->status == CW_STATUS_DEAD && before != CW_STATUS_DEAD;
    return !cw_timeline_is_over(timeline) && !(found_dead && self->view.mode == CW_PLAYTEST_LIVE);
}

static void take_over(CwPlaytest *self)
{
    if (self->view.mode != CW_PLAYTEST_LIVE && !cw_timeline_is_over(self->view.timeline))
        cw_playtest_set_mode(self, CW_PLAYTEST_LIVE);
}

static void follow_rewind_key(CwPlaytest *self)
{
    gboolean held = cw_controls_is_held(self->controls, CW_COMMAND_REWIND);
    if (held || self->view.mode != CW_PLAYTEST_REWINDING)
        return;
    cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
    if (cw_controls_is_steering(self->controls) && !self->view.editing_inputs)
        take_over(self);
}

static double choose_speed(CwPlaytest *self)
{
    double speed = self->view.slow ? SLOW_SPEED : 1;
    if (self->view.mode == CW_PLAYTEST_REWINDING) {
        double held_seconds = (double)self->rewound_us / G_TIME_SPAN_SECOND;
        return speed * MIN(FIRST_REWIND_SPEED + REWIND_SPEED_GAIN * held_seconds, TOP_REWIND_SPEED);
    }
    return cw_controls_is_held(self->controls, CW_COMMAND_FAST) ? FAST_SPEED : speed;
}

static void rewind_frames(CwPlaytest *self, gint64 elapsed_us)
{
    int frame = variables_of(self)->frame;
    int earliest = MIN(frame, self->view.birth_frame);
    self->rewound_us += elapsed_us;
    while (cw_pacer_take(&self->pacer, variables_of(self)->duration_ms))
        frame--;
    cw_timeline_seek(self->view.timeline, MAX(frame, earliest));
}

static void run_frames(CwPlaytest *self, gint64 elapsed_us)
{
    follow_flash(self, FALSE, elapsed_us);

    /* On a cave whose frames take longer to work out than to show, the window comes first. */
    gint64 deadline = g_get_monotonic_time() + CW_PACER_LONGEST_STALL_US;
    while (cw_pacer_take(&self->pacer, variables_of(self)->duration_ms)) {
        if (!run_frame(self)) {
            cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
            return;
        }
        if (g_get_monotonic_time() > deadline)
            self->pacer.owed_us = 0;
    }
}

void cw_playtest_advance(CwPlaytest *playtest, gint64 elapsed_us)
{
    CwPlaytestView *view = &playtest->view;
    if (!view->timeline)
        return;
    CwPlaytestMode mode = view->mode;
    int frame = variables_of(playtest)->frame;
    follow_rewind_key(playtest);

    if (view->mode != CW_PLAYTEST_PAUSED && view->mode != CW_PLAYTEST_SOLVING) {
        cw_pacer_add(&playtest->pacer, elapsed_us, choose_speed(playtest));
        if (view->mode == CW_PLAYTEST_REWINDING)
            rewind_frames(playtest, elapsed_us);
        else
            run_frames(playtest, elapsed_us);
        gboolean at_rest = view->mode == CW_PLAYTEST_REWINDING &&
                           variables_of(playtest)->frame <= view->birth_frame;
        int duration_ms = variables_of(playtest)->duration_ms;
        view->progress = at_rest ? 1 : cw_pacer_get_progress(&playtest->pacer, duration_ms);
    }
    if (view->mode != mode || variables_of(playtest)->frame != frame)
        cw_playtest_settle(playtest);
}

void cw_playtest_seek(CwPlaytest *playtest, int frame)
{
    cw_playtest_set_mode(playtest, CW_PLAYTEST_PAUSED);
    cw_timeline_seek(playtest->view.timeline, frame);
    cw_playtest_settle(playtest);
}

static void step_forward(CwPlaytest *self)
{
    int next = variables_of(self)->frame + 1;
    cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
    if (!has_future(self) && !self->view.editing_inputs)
        record_controls(self);
    cw_timeline_seek(self->view.timeline, next);
}

static void overwrite_input(CwPlaytest *self, CwInput input)
{
    int frame = variables_of(self)->frame;
    int inputs = (int)cw_timeline_get_inputs(self->view.timeline)->len;
    if (cw_controls_is_held(self->controls, CW_COMMAND_FIRE))
        input |= CW_INPUT_FIRE;
    cw_playtest_edit_inputs(self, frame, frame < inputs, &input, 1);
    cw_timeline_seek(self->view.timeline, frame + 1);
}

static void steer(CwPlaytest *self, CwInput input)
{
    gboolean dead = variables_of(self)->status == CW_STATUS_DEAD;
    if (self->view.editing_inputs)
        overwrite_input(self, input);
    else if (self->view.mode != CW_PLAYTEST_REWINDING && !(dead && input != CW_INPUT_NONE))
        take_over(self);
}

static void toggle_pause(CwPlaytest *self)
{
    if (self->view.mode != CW_PLAYTEST_PAUSED)
        cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
    else if (has_future(self))
        cw_playtest_set_mode(self, CW_PLAYTEST_WATCHING);
    else if (!self->view.editing_inputs)
        take_over(self);
}

/* Returns FALSE for a command that does not move the timeline. */
static gboolean drive(CwPlaytest *self, CwCommand command)
{
    if (cw_command_is_direction(command)) {
        steer(self, cw_command_get_direction(command));
        return TRUE;
    }
    switch (command) {
    case CW_COMMAND_SUICIDE:
        steer(self, CW_INPUT_SUICIDE);
        break;
    case CW_COMMAND_TAKE_OVER:
        steer(self, CW_INPUT_NONE);
        break;
    case CW_COMMAND_PAUSE:
        toggle_pause(self);
        break;
    case CW_COMMAND_FAST:
        if (self->view.mode == CW_PLAYTEST_PAUSED)
            toggle_pause(self);
        break;
    case CW_COMMAND_SLOW:
        self->view.slow = !self->view.slow;
        break;
    case CW_COMMAND_REWIND:
        cw_playtest_set_mode(self, CW_PLAYTEST_REWINDING);
        rewind_frames(self, 0);
        break;
    case CW_COMMAND_STEP_BACK:
        cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
        cw_timeline_seek(self->view.timeline, variables_of(self)->frame - 1);
        break;
    case CW_COMMAND_STEP_FORWARD:
        step_forward(self);
        break;
    case CW_COMMAND_EDIT_INPUTS:
        self->view.editing_inputs = !self->view.editing_inputs;
        cw_playtest_set_mode(self, CW_PLAYTEST_PAUSED);
        break;
    case CW_COMMAND_SOLVE:
        cw_playtest_solve(self);
        break;
    default:
        return FALSE;
    }
    return TRUE;
}

void cw_playtest_obey(CwPlaytest *playtest, CwCommand command)
{
    if (!playtest->view.timeline)
        return;
    if (command == CW_COMMAND_LEAVE)
        cw_playtest_stop(playtest);
    else if (command == CW_COMMAND_RESTART)
        cw_playtest_restart(playtest);
    else if (drive(playtest, command))
        cw_playtest_settle(playtest);
    else
        g_signal_emit_by_name(playtest, "command", command);
}

void cw_playtest_lose_focus(CwPlaytest *playtest)
{
    cw_controls_release_all(playtest->controls);
    if (playtest->view.timeline && playtest->view.mode == CW_PLAYTEST_LIVE)
        cw_playtest_obey(playtest, CW_COMMAND_PAUSE);
}
