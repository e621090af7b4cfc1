#include "validate/solver/search/leads.h"

enum { FAVOURITES = 4, WEAR = 50 };

static void clear_lead(CwLead *lead)
{
    g_byte_array_unref(lead->inputs);
}

GArray *cw_leads_new(void)
{
    GArray *leads = g_array_new(FALSE, FALSE, sizeof(CwLead));
    g_array_set_clear_func(leads, (GDestroyNotify)clear_lead);
    return leads;
}

CwTactics cw_judge_get_tactics(CwJudge judge)
{
    CwTactics tactics = cw_tactics_standard();
    if (judge == CW_JUDGE_GREEDY) {
        tactics.caution = 0;
        tactics.weights[CW_TERM_unmade] /= 4;
        tactics.weights[CW_TERM_unprimed] /= 4;
        tactics.weights[CW_TERM_mill_distance] = 0;
    } else if (judge == CW_JUDGE_WARY) {
        tactics.caution *= 4;
        tactics.exit_worth *= 3;
        tactics.trust_amoeba = FALSE;
        tactics.weights[CW_TERM_time] *= 3;
    }
    return tactics;
}

int cw_judge_rank(CwJudge judge, CwAppraisal *appraisal, const CwState *state)
{
    CwTactics tactics = cw_judge_get_tactics(judge);
    appraisal->tactics = &tactics;
    int rank = cw_appraisal_score(appraisal, state);
    appraisal->tactics = NULL;
    return rank;
}

/* How many leads the judge prefers to this one; of equals, the older. */
static guint find_place(const GArray *leads, guint index, CwJudge judge)
{
    const CwLead *lead = &g_array_index(leads, CwLead, index);
    guint place = 0;
    for (guint i = 0; i < leads->len; i++) {
        const CwLead *other = &g_array_index(leads, CwLead, i);
        gint64 margin =
            ((gint64)other->ranks[judge] - other->wear) - ((gint64)lead->ranks[judge] - lead->wear);
        place += margin > 0 || (margin == 0 && i < index);
    }
    return place;
}

static gboolean is_favourite(const GArray *leads, guint index)
{
    for (CwJudge judge = 0; judge < CW_N_JUDGES; judge++)
        if (find_place(leads, index, judge) < FAVOURITES)
            return TRUE;
    return FALSE;
}

void cw_leads_add(GArray *leads, CwLead lead)
{
    /* A line that is no better than a known one is likely to be in the same dead end. */
    for (guint i = 0; i < leads->len; i++) {
        const CwLead *known = &g_array_index(leads, CwLead, i);
        if (ABS((gint64)known->ranks[CW_JUDGE_STANDARD] - lead.ranks[CW_JUDGE_STANDARD]) < WEAR)
            lead.wear = MAX(lead.wear, known->wear);
    }
    g_array_append_val(leads, lead);
    for (guint i = leads->len; i-- > 0;)
        if (!is_favourite(leads, i))
            g_array_remove_index(leads, i);
}

CwLead *cw_leads_pick(GArray *leads, CwJudge judge, CwDice *dice)
{
    int choices = MIN((int)leads->len, FAVOURITES);
    int first = cw_dice_below(dice, choices);
    int second = cw_dice_below(dice, choices);
    guint index = 0;
    while ((int)find_place(leads, index, judge) != MIN(first, second))
        index++;
    CwLead *lead = &g_array_index(leads, CwLead, index);
    lead->wear = MIN(lead->wear + WEAR + lead->wear / 8, G_MAXINT / 2);
    return lead;
}
