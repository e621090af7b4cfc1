#include "validate/solver/worker.h"

#include "validate/solver/leads.h"
#include "validate/solver/moves/guide.h"
#include "validate/solver/proof.h"
#include "validate/solver/run.h"
#include "validate/solver/shorten.h"

/* Efforts are in frames played. */
enum {
    RESUME_PERCENT = 72,
    INHERIT_PERCENT = 50,
    BOUNTY_PERCENT = 35, /* of resumed runs */
    GUIDED_PERCENT = 35, /* of fresh runs */
    FIRST_RUN = 20000,
    DIRECT_FRAMES = 6000,
    RUN_GROWTH_PERCENT = 2,
    FIRST_ERA = 1000000, /* under the first seed; each era is three times as long as the last */
    PROOF_AFTER = 200000,
    PROOF_FRAMES = 1500000,
    LONG_LINE_PERCENT = 35, /* of the clock */
    MAX_OPENING = 100000,
    SEEDS = 65535,
    WORKING_STATES = 24, /* what a worker holds besides its archive, in states */
};

typedef struct {
    CwJob *job;
    CwMeter meter;
    CwDice dice;
    gsize memory;
    CwRunner *runner;
    CwState *state;
    guint opening; /* the frames before the player can move */
    GArray *leads;
    guint64 era_start;
    guint win_length; /* of the best win that this worker knows of */
} Worker;

/* Plays the first inputs into `worker->state`, and returns how many of them leave him in play. */
static guint replay(Worker *worker, const GByteArray *inputs, guint length)
{
    guint played = 0;
    cw_state_assign(worker->state, worker->runner->start);
    for (; played < length; played++) {
        cw_state_step(worker->state, inputs->data[played]);
        if (cw_state_get_fate(worker->state) != CW_FATE_ALIVE && played >= worker->opening)
            break;
    }
    cw_meter_spend(&worker->meter, played);
    return played;
}

static CwTactics draw_tactics(Worker *worker, const CwTactics *parent)
{
    return cw_tactics_draw(&worker->dice, parent, worker->job->options->pins);
}

/* Takes the inputs, of which the part that keeps the player in play is kept. */
static void add_lead(Worker *worker, GByteArray *inputs, CwTactics tactics)
{
    guint alive = replay(worker, inputs, inputs->len);
    if (alive < inputs->len)
        replay(worker, g_byte_array_set_size(inputs, alive), alive);
    CwLead lead = {inputs, tactics};
    for (CwJudge judge = 0; judge < CW_N_JUDGES; judge++)
        lead.ranks[judge] = cw_judge_rank(judge, worker->runner->appraisal, worker->state);
    cw_job_offer_line(worker->job, &(CwInputLine){worker->runner->seed, inputs},
                      lead.ranks[CW_JUDGE_GREEDY], cw_state_get_variables(worker->state));
    cw_leads_add(worker->leads, lead);
}

static guint count_opening(Worker *worker)
{
    guint frames = 0;
    cw_state_assign(worker->state, worker->runner->start);
    while (frames < MAX_OPENING && !cw_state_shows_player(worker->state) &&
           !worker->meter.stopped) {
        cw_state_step(worker->state, CW_INPUT_NONE);
        cw_meter_spend(&worker->meter, 1);
        if (cw_state_get_variables(worker->state)->status >= CW_STATUS_DEAD)
            return 0;
        frames++;
    }
    return frames;
}

static void end_era(Worker *worker)
{
    g_array_set_size(worker->leads, 0);
    g_clear_pointer(&worker->runner, cw_runner_free);
    g_clear_pointer(&worker->state, cw_state_free);
}

static GByteArray *copy_inputs(const GByteArray *inputs, guint length)
{
    return g_byte_array_append(g_byte_array_new(), inputs->data, length);
}

static void begin_era(Worker *worker, gint32 seed)
{
    end_era(worker);
    worker->runner = cw_runner_new(&worker->meter, &worker->dice, seed, worker->memory);
    worker->runner->walker->last_frame = CW_MAX_REPLAY_FRAMES;
    worker->state = cw_state_copy(worker->runner->start);
    worker->opening = count_opening(worker);
    worker->era_start = worker->meter.frames;
    const GArray *starts = worker->job->starts;
    for (guint i = 0; i < starts->len && !worker->meter.stopped; i++) {
        const CwInputLine *line = &g_array_index(starts, CwInputLine, i);
        if (line->seed == seed)
            add_lead(worker, copy_inputs(line->inputs, line->inputs->len),
                     draw_tactics(worker, NULL));
    }
}

typedef struct {
    CwAppraisal *appraisal;
    CwJudge judge;
    int rank;
} Standard;

static gboolean ranks_as_high(const CwState *end, gpointer data)
{
    const Standard *standard = data;
    return cw_judge_rank(standard->judge, standard->appraisal, end) >= standard->rank;
}

static void shorten_lead(Worker *worker, CwLead *lead, CwJudge judge, guint64 frames)
{
    const CwVariables *end = cw_state_get_variables(worker->state);
    gint64 clock = (gint64)end->time_played_ms + end->time_left_ms;
    if (lead->is_shortened || end->time_played_ms < clock * LONG_LINE_PERCENT / 100)
        return;
    cw_shorten(lead->inputs, worker->runner->start, &worker->meter, frames, ranks_as_high,
               &(Standard){worker->runner->appraisal, judge, lead->ranks[judge]});
    lead->is_shortened = TRUE;
}

/* Puts a bounty on the diamonds that the line leaves, and returns how far it goes before it first
 * comes near one of them. */
static guint set_bounty(Worker *worker, const CwLead *lead)
{
    CwView *view = worker->runner->view;
    CwBoard bounty = worker->runner->appraisal->bounty;
    CwBoard near = worker->runner->walker->scratch;
    cw_view_look(view, worker->state);
    cw_board_copy(view->chart, bounty, view->boards[CW_CLASS_GEM]);
    int spot = cw_board_pick(view->chart, bounty, bounty, &worker->dice);
    if (spot == CW_NO_SPOT)
        return lead->inputs->len;
    cw_board_set_box(view->chart, near, spot, cw_dice_between(&worker->dice, 3, 6));

    guint length = 0;
    cw_state_assign(worker->state, worker->runner->start);
    while (length < lead->inputs->len &&
           !cw_board_has(near, cw_chart_spot(view->chart, cw_state_get_player(worker->state))))
        cw_state_step(worker->state, lead->inputs->data[length++]);
    cw_meter_spend(&worker->meter, length);
    return length;
}

/* Makes the run's guide of a line from some frame on. */
static void set_guide(Worker *worker, const CwInputLine *line, guint first)
{
    g_autoptr(CwState) state = cw_job_new_start(worker->job, line->seed);
    for (guint i = 0; i < first; i++)
        cw_state_step(state, line->inputs->data[i]);
    cw_guide_record(worker->runner->walker->guide, worker->runner->view, state,
                    line->inputs->data + first, line->inputs->len - first);
    cw_meter_spend(&worker->meter, line->inputs->len);
}

/* How much of a lead to keep. `worker->state` must be at its end. */
static int back_up(Worker *worker, const CwLead *lead)
{
    CwDice *dice = &worker->dice;
    int length = (int)lead->inputs->len;
    int near_bounty =
        cw_dice_percent(dice, BOUNTY_PERCENT) ? (int)set_bounty(worker, lead) : length;
    if (near_bounty < length)
        return near_bounty - cw_dice_below(dice, 10);
    if (cw_dice_percent(dice, 50))
        return cw_dice_below(dice, length + 1);
    return length + 1 - cw_dice_magnitude(dice, length + 1);
}

/* The first part of one of the best lines. The rest becomes the guide. */
static GByteArray *resume_lead(Worker *worker, guint64 frames)
{
    CwJudge judge = cw_dice_below(&worker->dice, CW_N_JUDGES);
    CwLead *lead = cw_leads_pick(worker->leads, judge, &worker->dice);
    replay(worker, lead->inputs, lead->inputs->len);
    shorten_lead(worker, lead, judge, frames);
    int length = back_up(worker, lead);
    length = MIN(MAX(length, (int)worker->opening), (int)lead->inputs->len);
    set_guide(worker, &(CwInputLine){worker->runner->seed, lead->inputs}, length);
    return copy_inputs(lead->inputs, length);
}

/* The wait for the birth. The guide may be the best line of any worker, whatever its seed. */
static GByteArray *start_afresh(Worker *worker)
{
    CwInputLine nearest = cw_job_dup_line(worker->job, &worker->job->nearest);
    if (nearest.inputs && cw_dice_percent(&worker->dice, GUIDED_PERCENT))
        set_guide(worker, &nearest, 0);
    cw_input_line_clear(&nearest);
    return g_byte_array_new_take(g_new0(CwInput, worker->opening), worker->opening);
}

/* When optimizing, only a line that can beat the best win is of use, and that win is a lead. */
static void follow_best_win(Worker *worker)
{
    CwInputLine win = cw_job_dup_line(worker->job, &worker->job->win);
    if (win.inputs && win.inputs->len != worker->win_length) {
        worker->win_length = win.inputs->len;
        if (win.seed != worker->runner->seed)
            begin_era(worker, win.seed);
        g_array_set_size(worker->leads, 0);
        worker->runner->walker->last_frame =
            cw_state_get_variables(worker->runner->start)->frame + (int)win.inputs->len - 1;
        add_lead(worker, g_steal_pointer(&win.inputs), draw_tactics(worker, NULL));
    }
    cw_input_line_clear(&win);
}

/* Tactics that found one of the best lines are likely to suit the cave. */
static const CwTactics *pick_parent(Worker *worker)
{
    if (worker->leads->len == 0 || !cw_dice_percent(&worker->dice, INHERIT_PERCENT))
        return NULL;
    return &g_array_index(worker->leads, CwLead,
                          cw_dice_below(&worker->dice, (int)worker->leads->len))
                .tactics;
}

/* A first win may ramble where simply chasing the nearest diamonds would do, so that is tried too.
 */
static void try_direct_way(Worker *worker, GByteArray *win)
{
    CwRunner *runner = worker->runner;
    CwTactics tactics = cw_tactics_standard();
    tactics.greed = 100;
    tactics.care = 0;
    tactics.shares[CW_MACRO_burst] = 1;
    cw_board_clear(runner->view->chart, runner->appraisal->bounty);
    for (guint64 limit = worker->meter.frames + DIRECT_FRAMES; worker->meter.frames < limit;) {
        g_autoptr(GByteArray) inputs = copy_inputs(win, worker->opening);
        runner->walker->last_frame =
            cw_state_get_variables(runner->start)->frame + (int)win->len - 1;
        replay(worker, inputs, inputs->len);
        if (!cw_runner_run(runner, &tactics, worker->state, inputs, DIRECT_FRAMES / 2))
            return;
        g_byte_array_append(g_byte_array_set_size(win, 0), inputs->data, inputs->len);
    }
}

static void make_run(Worker *worker)
{
    CwRunner *runner = worker->runner;
    CwTactics tactics = draw_tactics(worker, pick_parent(worker));
    guint64 frames =
        (FIRST_RUN + (worker->meter.frames - worker->era_start) * RUN_GROWTH_PERCENT / 100) *
        MAX(tactics.length, 1) / 100;
    cw_board_clear(runner->view->chart, runner->appraisal->bounty);
    g_array_set_size(runner->walker->guide, 0);
    GByteArray *inputs = worker->leads->len > 0 && cw_dice_percent(&worker->dice, RESUME_PERCENT)
                             ? resume_lead(worker, frames)
                             : start_afresh(worker);
    replay(worker, inputs, inputs->len);
    if (!cw_runner_run(runner, &tactics, worker->state, inputs, frames)) {
        add_lead(worker, inputs, tactics);
        return;
    }
    if (worker->job->options->optimize)
        cw_shorten(inputs, runner->start, &worker->meter, frames, NULL, NULL);
    else if (inputs->len > worker->opening)
        try_direct_way(worker, inputs);
    cw_job_offer_win(worker->job, runner->seed, inputs);
    cw_meter_poll(&worker->meter);
    g_byte_array_unref(inputs);
}

static void try_proof(Worker *worker)
{
    /* The proof's states take the place of the archive's. */
    cw_archive_free(worker->runner->archive);
    char *proof = cw_prove_by_exhaustion(&worker->meter, PROOF_FRAMES, worker->memory);
    worker->runner->archive =
        cw_archive_new(worker->runner->start, worker->runner->view->chart, worker->memory);
    if (proof)
        cw_job_prove_impossible(worker->job, proof);
    cw_meter_poll(&worker->meter);
}

/* The seeds of the replays to build on come first. */
static gint32 pick_seed(Worker *worker, guint era)
{
    const GArray *starts = worker->job->starts;
    if (era < starts->len)
        return g_array_index(starts, CwInputLine, era).seed;
    return era == 0 ? 0 : cw_dice_below(&worker->dice, SEEDS);
}

static void search(Worker *worker, int number)
{
    int threads = worker->job->threads;
    gboolean owes_proof = number == threads - 1;
    /* Half the workers stay with their first seed for long, since hard caves reward persistence. */
    guint64 era_frames = number % 2 == 0 ? (guint64)FIRST_ERA * 12 : FIRST_ERA;
    guint era = number;
    begin_era(worker, pick_seed(worker, era));
    while (!worker->meter.stopped) {
        if (worker->job->options->optimize)
            follow_best_win(worker);
        make_run(worker);
        if (worker->win_length > 0 || worker->meter.stopped)
            continue;
        if (owes_proof && worker->meter.frames > PROOF_AFTER) {
            owes_proof = FALSE;
            try_proof(worker);
        } else if (worker->meter.frames - worker->era_start > era_frames) {
            era_frames *= 3;
            begin_era(worker, pick_seed(worker, era += threads));
        }
    }
}

void cw_worker_search(CwJob *job, int number)
{
    g_autoptr(CwState) start = cw_job_new_start(job, 0);
    gsize share = job->options->memory / job->threads;
    Worker worker = {
        .job = job,
        .meter = cw_meter_start(job, start),
        .dice = {cw_hash_add(job->options->search_seed, number)},
        .memory = share - MIN(share, WORKING_STATES * cw_state_get_size(start)),
        .leads = cw_leads_new(),
    };
    search(&worker, number);
    cw_meter_poll(&worker.meter);
    end_era(&worker);
    g_array_unref(worker.leads);
}
