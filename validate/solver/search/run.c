#include "validate/solver/search/run.h"

#include "validate/solver/moves/macros.h"

enum { GIVE_UP_WINDOWS = 3, MAX_STRETCH = 3 };

static gboolean offer_state(gpointer data)
{
    CwRunner *runner = data;
    const CwWalker *walker = runner->walker;
    int score = cw_appraisal_score(runner->appraisal, walker->state);
    if (score < runner->floor)
        return FALSE;
    const CwNode *node = cw_archive_offer(runner->archive, runner->appraisal, walker->state, score,
                                          runner->node, walker->inputs->data + runner->node_length,
                                          walker->inputs->len - runner->node_length);
    if (node) {
        runner->node = node;
        runner->node_length = walker->inputs->len;
    }

    /* A state counts as best only once play has gone on from it unharmed. */
    const CwNode *survivor = node ? node->parent : runner->node;
    int lasting = survivor ? MIN(survivor->score, score) : G_MININT;
    if (lasting > runner->best_score) {
        runner->best = survivor;
        runner->best_score = lasting;
        runner->best_found = runner->meter->frames;
    }
    return TRUE;
}

CwRunner *cw_runner_new(CwMeter *meter, CwDice *dice, gint32 seed, gsize memory)
{
    CwRunner *runner = g_new0(CwRunner, 1);
    runner->seed = seed;
    runner->start = cw_job_new_start(meter->job, seed);
    runner->meter = meter;
    runner->dice = dice;
    runner->view = cw_view_new(runner->start);
    runner->appraisal = cw_appraisal_new(runner->start, runner->view, meter);
    runner->walker = cw_walker_new(runner->start, runner->appraisal, dice);
    runner->archive = cw_archive_new(runner->start, runner->view->chart, memory);
    return runner;
}

void cw_runner_free(CwRunner *runner)
{
    cw_archive_free(runner->archive);
    cw_walker_free(runner->walker);
    cw_appraisal_free(runner->appraisal);
    cw_view_free(runner->view);
    cw_state_free(runner->start);
    g_free(runner);
}

void cw_runner_forget(CwRunner *runner)
{
    cw_board_clear(runner->view->chart, runner->appraisal->bounty);
    g_array_set_size(runner->walker->guide, 0);
}

static void begin(CwRunner *runner, const CwTactics *tactics, const CwState *state)
{
    runner->appraisal->tactics = tactics;
    runner->walker->on_pause = offer_state;
    runner->walker->pause_data = runner;
    cw_archive_reset(runner->archive, tactics);
    cw_walker_begin(runner->walker, state);
    runner->node = NULL;
    runner->node_length = 0;
    runner->floor = runner->best_score = G_MININT;
    offer_state(runner);
    runner->best = runner->node;
    runner->best_found = runner->meter->frames;
}

gboolean cw_runner_run(CwRunner *runner, const CwTactics *tactics, const CwState *state,
                       GByteArray *inputs, guint64 frames)
{
    CwWalker *walker = runner->walker;
    const CwMeter *meter = runner->meter;
    guint64 limit = meter->frames + MAX_STRETCH * frames;
    begin(runner, tactics, state);
    while (!meter->stopped && meter->frames < MIN(limit, runner->best_found + frames / 2) &&
           !cw_archive_is_full(runner->archive)) {
        runner->node = cw_archive_select(runner->archive, runner->dice);
        runner->node_length = 0;
        runner->floor = runner->node->score - GIVE_UP_WINDOWS * tactics->window;
        cw_walker_begin(walker, runner->node->state);
        cw_macros_play(walker);
        if (walker->fate == CW_FATE_WON) {
            cw_archive_append_inputs(runner->archive, runner->node, inputs);
            g_byte_array_append(inputs, walker->inputs->data + runner->node_length,
                                walker->inputs->len - runner->node_length);
            return TRUE;
        }
    }
    cw_archive_append_inputs(runner->archive, runner->best, inputs);
    return FALSE;
}
