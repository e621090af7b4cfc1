#include "sim/playback.h"

#include "sim/engine/read.h"
#include "sim/props.h"

static void measure_frame(CwRun *run, const CwState *state)
{
    int duration_ms = state->vars.duration_ms;
    run->real_ms += duration_ms;
    run->fastest_frame_ms = MIN(run->fastest_frame_ms, duration_ms);
    run->slowest_frame_ms = MAX(run->slowest_frame_ms, duration_ms);
    if (state->events.flash && run->exit_open_frame == 0)
        run->exit_open_frame = state->vars.frame;
}

static void play_moves(CwState *state, const GArray *moves, CwRun *run, CwFrameFunc on_frame,
                       gpointer data)
{
    for (guint i = 0; i < moves->len; i++) {
        CwMove move = g_array_index(moves, CwMove, i);
        for (guint32 frame = 0; frame < move.frames; frame++) {
            cw_state_step(state, move.input);
            measure_frame(run, state);
            if (on_frame != NULL)
                on_frame(state, data);
            if (cw_status_ends_run(state->vars.status, move.input))
                return;
        }
    }
}

static gboolean has_player_left(const CwState *state)
{
    for (CwIndex cell = 0; cell < state->setup->cell_count; cell++) {
        if (cw_element_is_entrance(state->cells[cell] & CELL_ELEMENT))
            return TRUE;
    }
    return FALSE;
}

static CwOutcome judge(const CwState *state)
{
    if (state->vars.status == CW_STATUS_EXITED)
        return CW_OUTCOME_EXITED;
    if (state->vars.status == CW_STATUS_TIMEOUT)
        return CW_OUTCOME_TIMEOUT;
    return state->vars.status == CW_STATUS_DEAD || !has_player_left(state) ? CW_OUTCOME_DEAD
                                                                           : CW_OUTCOME_UNFINISHED;
}

static gboolean has_brought_chalice_home(const CwState *state)
{
    const CwProps *props = cw_state_get_props(state);
    for (guint i = 0; props != NULL && i < props->props->len; i++) {
        if (cw_state_prop_is_home(state, (int)i))
            return TRUE;
    }
    return FALSE;
}

static CwGoal find_last_goal(const CwState *state)
{
    if (state->vars.status == CW_STATUS_EXITED)
        return has_brought_chalice_home(state) ? CW_GOAL_CHALICE : CW_GOAL_OPEN_EXIT;
    g_autoptr(CwGrid) grid = cw_state_dup_grid(state);
    CwGoal goal = cw_goal_find(grid, cw_state_get_props(state));
    return goal == CW_GOAL_QUOTA && state->vars.exit_open ? CW_GOAL_OPEN_EXIT : goal;
}

CwRun cw_state_play(CwState *state, const CwReplay *replay, CwFrameFunc on_frame, gpointer data)
{
    CwRun run = {.fastest_frame_ms = G_MAXINT};
    if (on_frame != NULL)
        on_frame(state, data);
    play_moves(state, replay->moves, &run, on_frame, data);

    run.fastest_frame_ms = MIN(run.fastest_frame_ms, run.slowest_frame_ms);
    run.outcome = judge(state);
    run.score =
        state->vars.score + (run.outcome == CW_OUTCOME_EXITED ? cw_state_get_time_bonus(state) : 0);
    run.checksum = cw_state_get_checksum(state);
    run.end = state->vars;
    run.player = cw_state_get_player(state);
    run.death = state->death;
    run.goal = find_last_goal(state);
    return run;
}

CwRun cw_replay_play(const CwReplay *replay, const CwCave *cave, CwFrameFunc on_frame,
                     gpointer data)
{
    g_autoptr(CwState) state = cw_state_new_for_replay(cave, replay);
    return cw_state_play(state, replay, on_frame, data);
}

void cw_replay_stamp(CwReplay *replay, const CwRun *run)
{
    replay->claims = CW_CLAIM_SUCCESS | CW_CLAIM_SCORE | CW_CLAIM_CHECKSUM;
    replay->success = run->outcome == CW_OUTCOME_EXITED;
    replay->score = run->score;
    replay->checksum = run->checksum;
}

static void add_to_trail(const CwState *state, gpointer trail)
{
    CwPoint player = cw_state_get_player(state);
    g_array_append_val(trail, player);
}

GArray *cw_replay_dup_trail(const CwReplay *replay, const CwCave *cave, CwRun *run)
{
    GArray *trail = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    CwRun played = cw_replay_play(replay, cave, add_to_trail, trail);
    if (run != NULL)
        *run = played;
    return trail;
}

const char *cw_outcome_get_name(CwOutcome outcome)
{
    static const char *const names[] = {
        [CW_OUTCOME_UNFINISHED] = "unfinished",
        [CW_OUTCOME_EXITED] = "exited",
        [CW_OUTCOME_DEAD] = "dead",
        [CW_OUTCOME_TIMEOUT] = "timeout",
    };
    return names[outcome];
}
