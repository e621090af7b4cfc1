#include "validate/solver/search/revision.h"

#include <math.h>

#include "validate/solver/moves/guide.h"
#include "validate/solver/moves/macros.h"

enum { MILESTONES = 8, MAX_STRETCH = 3, MAX_SKIP = 127, MAX_GLEANINGS = 12 };

typedef struct {
    CwRunner *runner;
    CwWalker *walker;
    const CwTactics *tactics;
    const CwTactics *judge;
    guint first;
    GByteArray *line; /* the one that is being changed; the walker's guide has its steps */
    int score;
    CwState *milestones[MILESTONES]; /* its states at even distances */
    guint stride;
} Revision;

static int judge_state(Revision *revision, const CwState *state)
{
    CwAppraisal *appraisal = revision->runner->appraisal;
    appraisal->tactics = revision->judge;
    int score = cw_appraisal_score(appraisal, state);
    appraisal->tactics = revision->tactics;
    revision->walker->is_viewed = FALSE;
    return score;
}

static guint find_milestone(const Revision *revision, guint frame)
{
    return MIN(frame / revision->stride, MILESTONES - 1);
}

/* Notes the steps and milestones of the line, which has changed from this frame on. */
static void survey(Revision *revision, guint changed)
{
    CwWalker *walker = revision->walker;
    const GByteArray *line = revision->line;
    guint first = find_milestone(revision, changed);
    cw_state_assign(walker->state, revision->milestones[first]);
    g_array_set_size(walker->guide, first * revision->stride);
    for (guint i = first; i < MILESTONES && i * revision->stride <= line->len; i++) {
        guint begin = i * revision->stride;
        guint end = i + 1 < MILESTONES ? MIN(begin + revision->stride, line->len) : line->len;
        cw_state_assign(revision->milestones[i], walker->state);
        cw_guide_extend(walker->guide, walker->view, walker->state, line->data + begin,
                        end - begin);
    }
    cw_meter_spend(revision->runner->meter, line->len - first * revision->stride);
    cw_view_look(walker->view, walker->state);
    cw_board_copy(walker->view->chart, walker->appraisal->bounty,
                  walker->view->boards[CW_CLASS_GEM]);
}

static void go_back(Revision *revision, guint frame)
{
    CwWalker *walker = revision->walker;
    guint milestone = find_milestone(revision, frame);
    cw_state_assign(walker->state, revision->milestones[milestone]);
    for (guint i = milestone * revision->stride; i < frame; i++)
        cw_state_step(walker->state, revision->line->data[i]);
    cw_meter_spend(revision->runner->meter, frame - milestone * revision->stride);
    cw_walker_begin(walker, walker->state);
}

static guint pick_moment(Revision *revision)
{
    CwDice *dice = revision->runner->dice;
    int span = (int)(revision->line->len - revision->first) + 1;
    return revision->line->len - (cw_dice_percent(dice, revision->tactics->late_changes)
                                      ? cw_dice_magnitude(dice, span) - 1
                                      : cw_dice_below(dice, span));
}

/* Plays the line with something else done at that moment, and returns the best score that it has
 * from the guide's end on. The walker's inputs are cut there. */
static int try_change(Revision *revision, guint moment)
{
    CwWalker *walker = revision->walker;
    CwDice *dice = walker->dice;
    go_back(revision, moment);
    gboolean is_cut = cw_dice_percent(dice, revision->tactics->cuts);
    guint skipped = is_cut || cw_dice_percent(dice, 50) ? cw_dice_magnitude(dice, MAX_SKIP) : 0;
    if (!is_cut)
        cw_macros_improvise(walker, cw_dice_magnitude(dice, revision->tactics->macros));
    cw_guide_follow(walker, moment + skipped);

    int best = G_MININT;
    guint length = 0;
    for (int i = 0; walker->fate == CW_FATE_ALIVE; i++) {
        int score = judge_state(revision, walker->state);
        if (score > best) {
            best = score;
            length = walker->inputs->len;
        }
        if (i == MAX_GLEANINGS || !cw_macros_chase(walker))
            break;
    }
    if (walker->fate != CW_FATE_WON)
        g_byte_array_set_size(walker->inputs, length);
    return best;
}

static gboolean is_acceptable(Revision *revision, int score)
{
    double chance = (cw_dice_below(revision->runner->dice, 1 << 20) + 1.0) / (1 << 20);
    return score >= revision->score + revision->tactics->tolerance * log(chance);
}

static gboolean anneal(Revision *revision, GByteArray *best, guint64 frames)
{
    const CwMeter *meter = revision->runner->meter;
    const CwWalker *walker = revision->walker;
    int best_score = revision->score;
    guint64 limit = meter->frames + MAX_STRETCH * frames;
    for (guint64 gain = meter->frames;
         !meter->stopped && meter->frames < MIN(limit, gain + frames);) {
        guint moment = pick_moment(revision);
        int score = try_change(revision, moment);
        if (walker->fate != CW_FATE_WON && !is_acceptable(revision, score))
            continue;
        cw_inputs_set_tail(revision->line, moment, walker->inputs);
        if (score >= best_score || walker->fate == CW_FATE_WON)
            cw_inputs_set_tail(best, 0, revision->line);
        if (walker->fate == CW_FATE_WON)
            return TRUE;
        if (score > best_score)
            gain = meter->frames;
        best_score = MAX(best_score, score);
        revision->score = score;
        survey(revision, moment);
    }
    return FALSE;
}

gboolean cw_revise(CwRunner *runner, const CwTactics *tactics, const CwTactics *judge,
                   GByteArray *inputs, guint first, guint64 frames)
{
    g_autoptr(GByteArray) line = cw_inputs_copy(inputs, inputs->len);
    Revision revision = {runner, runner->walker, tactics, judge, MIN(first, inputs->len), line};
    revision.stride = inputs->len / MILESTONES + 1;
    for (int i = 0; i < MILESTONES; i++)
        revision.milestones[i] = cw_state_copy(runner->start);
    runner->walker->on_pause = NULL;
    survey(&revision, 0);
    revision.score = judge_state(&revision, runner->walker->state);
    gboolean has_won = anneal(&revision, inputs, frames);
    for (int i = 0; i < MILESTONES; i++)
        cw_state_free(revision.milestones[i]);
    return has_won;
}
