/* The findings that come from replays and proofs, as rows like those of the static checks. */
#pragma once

#include "validate/lint/lint.h"

typedef enum {
    CW_CHECK_BROKEN_REPLAY,
    CW_CHECK_DRIFTED_REPLAY,
    CW_CHECK_UPDATED_REPLAY,
    CW_CHECK_LUCKY_WIN,
    CW_CHECK_UNPROVEN_CAVE,
    CW_CHECK_UNPROVEN_LEVEL,
    CW_CHECK_TOO_LITTLE_SPARE,
    CW_CHECK_TOO_MUCH_SPARE,
    CW_CHECK_UNTRACED_DIALECT,
    CW_CHECK_UNKNOWN_CODE,
    CW_CHECK_FILE_ERROR,
    CW_N_CHECKS
} CwCheck;

extern const CwLintCheck cw_checks[CW_N_CHECKS];

/* The row of a code, here or among the static checks; NULL for the reader's codes. */
const CwLintCheck *cw_find_check(const char *code);

/* A finding with the check's code, severity and advice. It takes the message. */
CwFinding *cw_check_new_finding(CwCheck check, char *message);

/* Whether a list of codes, with commas or spaces between them, has this one. The list may be NULL,
 * and ends at a semicolon, which begins a comment. */
gboolean cw_codes_contain(const char *list, const char *code);

/* Says which code of such a list can silence nothing, with the nearest one that can. NULL if all
 * are right; otherwise free it with g_free(). */
char *cw_codes_find_mistake(const char *list);
