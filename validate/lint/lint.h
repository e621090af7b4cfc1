/* Static checks: what can be said about a cave without a replay.
 *
 * An error is a proof that the cave cannot be won on a level, whatever the seed and the moves; what
 * is only likely is a warning. Nothing here keeps state, so any thread may call it at any time. */
#pragma once

#include "bdcff/pack.h"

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

typedef struct {
    const CwLintCheck *check;
    guint levels;       /* those on which it holds, in just these words; bit 0 is level 1 */
    int line;           /* counted from the cave's first line as 0 */
    GArray *cells;      /* CwPoint: the cells concerned; it can be empty */
    char *message;      /* translated, in whole sentences */
    const char *advice; /* the check's, translated */
} CwLintFinding;

void cw_lint_finding_free(CwLintFinding *finding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwLintFinding, cw_lint_finding_free)

/* The levels that the pack has, by its `Levels` line; bit 0 is level 1. */
guint cw_lint_pack_levels(const CwPack *pack);

/* Checks one cave on those of `levels` that the pack has, and returns CwLintFinding, errors first.
 * The caller owns the array. It is empty for a cave that is decorative or unreadable, and leaves
 * out the codes in `ignored` (NULL, or ended by NULL) and in an `Ignore` line of the cave or the
 * pack. */
GPtrArray *cw_lint_cave(const CwPack *pack, guint index, guint levels, const char *const *ignored);

/* The first proof that the level cannot be won, silenced or not, or NULL. The caller owns it. */
CwLintFinding *cw_lint_prove_impossible(const CwCave *cave, int level);

/* Says for each plain element whether it can ever appear in the cave on any of the levels, as
 * cw_attribute_applies() wants to know. It errs towards TRUE. */
void cw_lint_find_elements(const CwCave *cave, guint levels, gboolean present[CW_N_ELEMENTS]);

/* Sorts the levels into those that count as one: with the same starting grid, and agreeing in every
 * attribute that can bear on the outcome. `first_alike[level - 1]` gets the lowest level that
 * counts as one with that level, which may be the level itself. */
void cw_lint_group_levels(const CwCave *cave, int first_alike[CW_N_LEVELS]);
