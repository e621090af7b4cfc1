#include "validate/solver/search/era.h"

enum {
    INHERIT_PERCENT = 50,
    MAX_OPENING = 100000,
    MIN_GAIN = 60, /* in points: more than the drift of small terms, less than a diamond */
};

static guint count_opening(CwEra *era)
{
    CwMeter *meter = era->runner->meter;
    guint frames = 0;
    while (frames < MAX_OPENING && !cw_state_shows_player(era->state) && !meter->stopped) {
        cw_state_step(era->state, CW_INPUT_NONE);
        cw_meter_spend(meter, 1);
        if (cw_state_get_variables(era->state)->status >= CW_STATUS_DEAD)
            return 0;
        frames++;
    }
    return frames;
}

CwEra *cw_era_new(CwMeter *meter, CwDice *dice, gint32 seed, gsize memory)
{
    CwEra *era = g_new0(CwEra, 1);
    era->runner = cw_runner_new(meter, dice, seed, memory);
    era->runner->walker->last_frame = CW_MAX_REPLAY_FRAMES;
    era->state = cw_state_copy(era->runner->start);
    era->opening = count_opening(era);
    era->leads = cw_leads_new();
    era->start = era->last_gain = meter->frames;
    const GArray *starts = meter->job->starts;
    for (guint i = 0; i < starts->len && !meter->stopped; i++) {
        const CwInputLine *line = &g_array_index(starts, CwInputLine, i);
        if (line->seed == seed)
            cw_era_add_lead(era, cw_inputs_copy(line->inputs, line->inputs->len),
                            cw_era_draw_tactics(era));
    }
    return era;
}

void cw_era_free(CwEra *era)
{
    g_array_unref(era->leads);
    cw_state_free(era->state);
    cw_runner_free(era->runner);
    g_free(era);
}

guint cw_era_replay(CwEra *era, const GByteArray *inputs)
{
    guint played = 0;
    cw_state_assign(era->state, era->runner->start);
    for (; played < inputs->len; played++) {
        cw_state_step(era->state, inputs->data[played]);
        if (cw_state_get_fate(era->state) != CW_FATE_ALIVE && played >= era->opening)
            break;
    }
    cw_meter_spend(era->runner->meter, played);
    return played;
}

static void note_records(CwEra *era, const CwLead *lead)
{
    for (CwJudge judge = 0; judge < CW_N_JUDGES; judge++) {
        if (era->leads->len == 0 || lead->ranks[judge] > era->records[judge] + MIN_GAIN) {
            era->records[judge] = lead->ranks[judge];
            era->last_gain = era->runner->meter->frames;
        }
    }
}

void cw_era_add_lead(CwEra *era, GByteArray *inputs, CwTactics tactics)
{
    CwRunner *runner = era->runner;
    guint alive = cw_era_replay(era, inputs);
    if (alive < inputs->len)
        cw_era_replay(era, g_byte_array_set_size(inputs, alive));
    CwLead lead = {inputs, tactics};
    for (CwJudge judge = 0; judge < CW_N_JUDGES; judge++)
        lead.ranks[judge] = cw_judge_rank(judge, runner->appraisal, era->state);
    note_records(era, &lead);
    cw_job_offer_line(runner->meter->job, &(CwInputLine){runner->seed, inputs},
                      lead.ranks[CW_JUDGE_GREEDY], cw_state_get_variables(era->state));
    cw_leads_add(era->leads, lead);
}

CwTactics cw_era_draw_tactics(CwEra *era)
{
    CwDice *dice = era->runner->dice;
    const CwTactics *parent = NULL;
    if (era->leads->len > 0 && cw_dice_percent(dice, INHERIT_PERCENT)) {
        int index = cw_dice_below(dice, (int)era->leads->len);
        parent = &g_array_index(era->leads, CwLead, index).tactics;
    }
    return cw_tactics_draw(dice, parent, era->runner->meter->job->options->pins);
}

gboolean cw_era_has_stalled(const CwEra *era, guint64 patience)
{
    return era->runner->meter->frames - era->last_gain >
           patience + (era->last_gain - era->start) / 2;
}
