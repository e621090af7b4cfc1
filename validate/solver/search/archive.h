/* The states of one run that are worth returning to, in tiers by score. A state is kept if it is of
 * a new kind, if it reaches a known kind sooner, or if it has something on a cell where no state of
 * its tier had. */
#pragma once

#include "validate/solver/score/appraisal.h"

typedef struct CwNode CwNode;

struct CwNode {
    const CwNode *parent;
    CwState *state;
    guint first_input; /* in the archive's store: the inputs that lead here from the parent */
    guint input_count;
    int frame;
    int score;
};

typedef struct CwArchive CwArchive;

/* It holds about `memory` bytes at most, of states that descend from `start`. */
CwArchive *cw_archive_new(const CwState *start, const CwChart *chart, gsize memory);
void cw_archive_free(CwArchive *archive);

/* Empties the archive for another run. */
void cw_archive_reset(CwArchive *archive, const CwTactics *tactics);

/* Offers the state that the appraisal has just scored. Returns its node if it is kept. */
const CwNode *cw_archive_offer(CwArchive *archive, const CwAppraisal *appraisal,
                               const CwState *state, int score, const CwNode *parent,
                               const CwInput *inputs, guint count);

/* The node for the next rollout. The archive must not be empty. */
CwNode *cw_archive_select(CwArchive *archive, CwDice *dice);

gboolean cw_archive_is_full(const CwArchive *archive);

/* Appends the inputs that lead from the run's first state to the node. */
void cw_archive_append_inputs(const CwArchive *archive, const CwNode *node, GByteArray *inputs);
