/* Finds the valid word that a mistyped one was meant to be. Letter case is ignored. */
#pragma once

#include <glib.h>

typedef struct {
    const char *word;
    gsize length;
    const char *nearest; /* the first of the closest candidates so far, or NULL; borrowed */
    guint slips;         /* letters added, dropped, changed or swapped on the way to it */
} CwSpelling;

/* Starts a search for a word, which must outlive it. A length of -1 reads to the NUL. */
CwSpelling cw_spelling_begin(const char *word, gssize length);

/* Offers one valid word. NULL is skipped. */
void cw_spelling_consider(CwSpelling *spelling, const char *candidate);

/* The translated `sentence`, followed by "Did you mean …?" if a candidate was near enough to be
 * worth naming. Free it with g_free(). */
char *cw_spelling_advise(const CwSpelling *spelling, const char *sentence);
