#include "validate/solver/search/worker.h"

#include "validate/solver/search/departure.h"
#include "validate/solver/search/proof.h"
#include "validate/solver/search/revision.h"
#include "validate/solver/search/shorten.h"

/* Efforts are in frames played. */
enum {
    RESUME_PERCENT = 80,
    FIRST_RUN = 20000,
    DIRECT_FRAMES = 6000,
    RUN_GROWTH_PERCENT = 1,
    FIRST_PATIENCE = 1000000, /* with the first seed; it grows by half with each further one */
    PROOF_AFTER = 200000,
    PROOF_FRAMES = 1500000,
    SEEDS = 65535,
    WORKING_STATES = 32, /* what a worker holds besides its archive, in states */
};

typedef struct {
    CwJob *job;
    CwMeter meter;
    CwDice dice;
    gsize memory;
    CwEra *era;
    guint win_length; /* of the best win that this worker knows of */
} Worker;

static void begin_era(Worker *worker, gint32 seed)
{
    g_clear_pointer(&worker->era, cw_era_free);
    worker->era = cw_era_new(&worker->meter, &worker->dice, seed, worker->memory);
}

static void admit_only_faster(CwRunner *runner, const GByteArray *win)
{
    runner->walker->last_frame = cw_state_get_variables(runner->start)->frame + (int)win->len - 1;
}

/* When optimizing, only a line that can beat the best win is of use, and that win is a lead. */
static void follow_best_win(Worker *worker)
{
    CwInputLine win = cw_job_dup_line(worker->job, &worker->job->win);
    if (win.inputs && win.inputs->len != worker->win_length) {
        worker->win_length = win.inputs->len;
        if (win.seed != worker->era->runner->seed)
            begin_era(worker, win.seed);
        CwEra *era = worker->era;
        g_array_set_size(era->leads, 0);
        admit_only_faster(era->runner, win.inputs);
        cw_era_add_lead(era, g_steal_pointer(&win.inputs), cw_era_draw_tactics(era));
    }
    cw_input_line_clear(&win);
}

/* A first win may ramble where simply chasing the nearest diamonds would do. */
static void try_direct_way(CwEra *era, GByteArray *win)
{
    CwRunner *runner = era->runner;
    CwTactics tactics = cw_tactics_standard();
    tactics.greed = 100;
    tactics.care = 0;
    tactics.shares[CW_MACRO_burst] = 1;
    cw_runner_forget(runner);
    for (guint64 limit = runner->meter->frames + DIRECT_FRAMES; runner->meter->frames < limit;) {
        g_autoptr(GByteArray) inputs = cw_inputs_copy(win, era->opening);
        admit_only_faster(runner, win);
        cw_era_replay(era, inputs);
        if (!cw_runner_run(runner, &tactics, era->state, inputs, DIRECT_FRAMES / 2))
            return;
        cw_inputs_set_tail(win, 0, inputs);
    }
}

static void report_win(Worker *worker, GByteArray *win, guint64 frames)
{
    CwEra *era = worker->era;
    if (worker->job->options->optimize)
        cw_shorten(win, era->runner->start, &worker->meter, frames, NULL, NULL);
    else if (win->len > era->opening)
        try_direct_way(era, win);
    cw_job_offer_win(worker->job, era->runner->seed, win);
    cw_meter_poll(&worker->meter);
}

/* Each kind of run fills in the line that it ends with, and says whether that wins. */
static gboolean revise(CwEra *era, CwTactics tactics, guint64 frames, CwLead *found)
{
    CwJudge judge = cw_dice_below(era->runner->dice, CW_N_JUDGES);
    const CwLead *lead = cw_leads_pick(era->leads, judge, era->runner->dice);
    CwTactics standard = cw_judge_get_tactics(judge);
    *found = (CwLead){cw_inputs_copy(lead->inputs, lead->inputs->len), lead->tactics};
    tactics.shares[CW_MACRO_retrace] = 0;
    return cw_revise(era->runner, &tactics, &standard, found->inputs, era->opening, frames);
}

static gboolean explore(CwEra *era, CwTactics tactics, gboolean resumes, guint64 frames,
                        CwLead *found)
{
    *found = (CwLead){resumes ? cw_depart_from_lead(era, frames) : cw_depart_afresh(era), tactics};
    cw_era_replay(era, found->inputs);
    return cw_runner_run(era->runner, &tactics, era->state, found->inputs, frames);
}

static void make_run(Worker *worker)
{
    CwEra *era = worker->era;
    CwTactics tactics = cw_era_draw_tactics(era);
    guint64 usual = FIRST_RUN + (worker->meter.frames - era->start) * RUN_GROWTH_PERCENT / 100;
    guint64 frames = usual * MAX(tactics.length, 1) / 100;
    gboolean resumes = era->leads->len > 0 && cw_dice_percent(&worker->dice, RESUME_PERCENT);
    CwLead found;
    cw_runner_forget(era->runner);
    gboolean has_won = resumes && cw_dice_percent(&worker->dice, tactics.revise)
                           ? revise(era, tactics, frames, &found)
                           : explore(era, tactics, resumes, frames, &found);
    if (has_won) {
        report_win(worker, found.inputs, frames);
        g_byte_array_unref(found.inputs);
    } else {
        cw_era_add_lead(era, found.inputs, found.tactics);
    }
}

static void try_proof(Worker *worker)
{
    CwRunner *runner = worker->era->runner;
    /* The proof's states take the place of the archive's. */
    cw_archive_free(runner->archive);
    char *proof = cw_prove_by_exhaustion(&worker->meter, PROOF_FRAMES, worker->memory);
    runner->archive = cw_archive_new(runner->start, runner->view->chart, worker->memory);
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
    guint64 patience = number % 2 == 0 ? (guint64)FIRST_PATIENCE * 6 : FIRST_PATIENCE;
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
        } else if (cw_era_has_stalled(worker->era, patience)) {
            patience += patience / 2;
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
    };
    search(&worker, number);
    cw_meter_poll(&worker.meter);
    cw_era_free(worker.era);
}
