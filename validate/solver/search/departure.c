#include "validate/solver/search/departure.h"

#include "validate/solver/moves/guide.h"
#include "validate/solver/search/shorten.h"

enum {
    BOUNTY_PERCENT = 35,    /* of resumed runs */
    GUIDED_PERCENT = 35,    /* of fresh runs */
    LONG_LINE_PERCENT = 35, /* of the clock */
};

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

static void shorten_lead(CwEra *era, CwLead *lead, CwJudge judge, guint64 frames)
{
    CwRunner *runner = era->runner;
    const CwVariables *end = cw_state_get_variables(era->state);
    gint64 clock = (gint64)end->time_played_ms + end->time_left_ms;
    if (lead->is_shortened || end->time_played_ms < clock * LONG_LINE_PERCENT / 100)
        return;
    cw_shorten(lead->inputs, runner->start, runner->meter, frames, ranks_as_high,
               &(Standard){runner->appraisal, judge, lead->ranks[judge]});
    lead->is_shortened = TRUE;
}

/* Puts a bounty on the diamonds that the line leaves, and returns how far it goes before it first
 * comes near one of them. */
static guint set_bounty(CwEra *era, const CwLead *lead)
{
    CwRunner *runner = era->runner;
    const CwChart *chart = runner->view->chart;
    CwBoard bounty = runner->appraisal->bounty;
    CwBoard near = runner->walker->scratch;
    cw_view_look(runner->view, era->state);
    cw_board_copy(chart, bounty, runner->view->boards[CW_CLASS_GEM]);
    int spot = cw_board_pick(chart, bounty, bounty, runner->dice);
    if (spot == CW_NO_SPOT)
        return lead->inputs->len;
    cw_board_set_box(chart, near, spot, cw_dice_between(runner->dice, 3, 6));

    guint length = 0;
    cw_state_assign(era->state, runner->start);
    while (length < lead->inputs->len &&
           !cw_board_has(near, cw_chart_spot(chart, cw_state_get_player(era->state))))
        cw_state_step(era->state, lead->inputs->data[length++]);
    cw_meter_spend(runner->meter, length);
    return length;
}

/* Makes the run's guide of a line from some frame on. */
static void set_guide(CwRunner *runner, const CwInputLine *line, guint first)
{
    g_autoptr(CwState) state = cw_job_new_start(runner->meter->job, line->seed);
    for (guint i = 0; i < first; i++)
        cw_state_step(state, line->inputs->data[i]);
    cw_guide_extend(runner->walker->guide, runner->view, state, line->inputs->data + first,
                    line->inputs->len - first);
    cw_meter_spend(runner->meter, line->inputs->len);
}

/* How much of a lead to keep. `era->state` must be at its end. */
static int back_up(CwEra *era, const CwLead *lead)
{
    CwDice *dice = era->runner->dice;
    int length = (int)lead->inputs->len;
    int near_bounty = cw_dice_percent(dice, BOUNTY_PERCENT) ? (int)set_bounty(era, lead) : length;
    if (near_bounty < length)
        return near_bounty - cw_dice_below(dice, 10);
    if (cw_dice_percent(dice, 50))
        return cw_dice_below(dice, length + 1);
    return length + 1 - cw_dice_magnitude(dice, length + 1);
}

GByteArray *cw_depart_from_lead(CwEra *era, guint64 frames)
{
    CwRunner *runner = era->runner;
    CwJudge judge = cw_dice_below(runner->dice, CW_N_JUDGES);
    CwLead *lead = cw_leads_pick(era->leads, judge, runner->dice);
    cw_era_replay(era, lead->inputs);
    shorten_lead(era, lead, judge, frames);
    int length = back_up(era, lead);
    length = MIN(MAX(length, (int)era->opening), (int)lead->inputs->len);
    set_guide(runner, &(CwInputLine){runner->seed, lead->inputs}, length);
    return cw_inputs_copy(lead->inputs, length);
}

GByteArray *cw_depart_afresh(CwEra *era)
{
    CwJob *job = era->runner->meter->job;
    CwInputLine nearest = cw_job_dup_line(job, &job->nearest);
    if (nearest.inputs && cw_dice_percent(era->runner->dice, GUIDED_PERCENT))
        set_guide(era->runner, &nearest, 0);
    cw_input_line_clear(&nearest);
    return g_byte_array_new_take(g_new0(CwInput, era->opening), era->opening);
}
