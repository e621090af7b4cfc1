/* The best lines that a worker has found. Any one way of ranking them misleads in some caves, so
 * there are several judges, and a line stays as long as one of them thinks well of it. */
#pragma once

#include "validate/solver/score/appraisal.h"

typedef enum { CW_JUDGE_STANDARD, CW_JUDGE_GREEDY, CW_JUDGE_WARY, CW_N_JUDGES } CwJudge;

typedef struct {
    GByteArray *inputs;
    CwTactics tactics; /* of the run that found it */
    int ranks[CW_N_JUDGES];
    int wear; /* points lost by being resumed */
    gboolean is_shortened;
} CwLead;

/* An empty array of CwLead. */
GArray *cw_leads_new(void);

CwTactics cw_judge_get_tactics(CwJudge judge);

/* This changes the appraisal's tactics. */
int cw_judge_rank(CwJudge judge, CwAppraisal *appraisal, const CwState *state);

/* Takes the lead's inputs. */
void cw_leads_add(GArray *leads, CwLead lead);

/* One of the judge's favourites, which is worn by this. There must be a lead. */
CwLead *cw_leads_pick(GArray *leads, CwJudge judge, CwDice *dice);
