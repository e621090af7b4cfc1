/* Static checks: what can be said about a cave without a replay.
 *
 * An error is a proof that the cave cannot be won on a level, whatever the seed and the moves; what
 * is only likely is a warning. Nothing here keeps state, so any thread may call it at any time. */
#pragma once

#include "bdcff/pack.h"
#include "validate/finding.h"

/* A row of the table of checks. docs/checks.md has a section for each, headed by its code. */
typedef struct {
    const char *code; /* stable and untranslated, such as "no-exit" */
    CwSeverity severity;
    const char *summary; /* untranslated; one line, with no full stop */
    const char *advice;  /* untranslated; what to do next, in whole sentences */
} CwLintCheck;

const CwLintCheck *cw_lint_checks(guint *count);

/* NULL if no check has the code. */
const CwLintCheck *cw_lint_find_check(const char *code);

/* Checks one cave on some of its levels (bit 0 is level 1), and returns CwFinding, errors first and
 * one for all the levels that share it. The caller owns the array, which is empty for a cave that
 * is decorative or unreadable. On `won_levels`, where a replay is known to win, the guesses that
 * the cave cannot be won are left out. */
GPtrArray *cw_lint_cave(const CwPack *pack, guint index, guint levels, guint won_levels);

/* The first proof that the level cannot be won, or NULL; it has no cave and no line. Free it with
 * cw_finding_free(). */
CwFinding *cw_lint_prove_impossible(const CwCave *cave, int level);

/* Says for each plain element whether it can ever appear in the cave on any of the levels, as
 * cw_attribute_applies() wants to know. It errs towards TRUE. */
void cw_lint_find_elements(const CwCave *cave, guint levels, gboolean present[CW_N_ELEMENTS]);

/* Sorts the levels into those that count as one: with the same starting grid under every seed, and
 * agreeing in every attribute that can bear on the outcome. `first_alike[level - 1]` gets the
 * lowest level that counts as one with that level, which may be the level itself. */
void cw_lint_group_levels(const CwCave *cave, int first_alike[CW_N_LEVELS]);
