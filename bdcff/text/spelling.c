#include "bdcff/spelling.h"

#include <glib/gi18n-lib.h>

enum { LONGEST_WORD = 63 };

/* The edit distance, with a swap of neighbours as one slip; `enough` if it is that or more. */
static guint count_slips(const char *a, gsize a_length, const char *b, gsize b_length, guint enough)
{
    guint rows[3][LONGEST_WORD + 1];
    for (gsize j = 0; j <= b_length; j++)
        rows[0][j] = j;

    for (gsize i = 1; i <= a_length; i++) {
        guint *row = rows[i % 3];
        const guint *above = rows[(i + 2) % 3];
        const guint *two_above = rows[(i + 1) % 3];
        guint least = row[0] = i;
        for (gsize j = 1; j <= b_length; j++) {
            guint slips = above[j - 1] + (a[i - 1] != b[j - 1]);
            slips = MIN(slips, MIN(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                slips = MIN(slips, two_above[j - 2] + 1);
            row[j] = slips;
            least = MIN(least, slips);
        }
        if (least >= enough)
            return enough;
    }
    return rows[a_length % 3][b_length];
}

static void copy_in_lower_case(char *to, const char *from, gsize length)
{
    for (gsize i = 0; i < length; i++)
        to[i] = g_ascii_isupper(from[i]) ? from[i] - 'A' + 'a' : from[i];
}

CwSpelling cw_spelling_begin(const char *word, gssize length)
{
    gsize size = length < 0 ? strlen(word) : (gsize)length;
    /* Once more than half of a word has to change, a suggestion is a guess. */
    return (CwSpelling){word, size, NULL, MAX(size / 2, 2) + 1};
}

void cw_spelling_consider(CwSpelling *spelling, const char *candidate)
{
    if (candidate == NULL)
        return;
    gsize length = strlen(candidate);
    gsize longer = MAX(length, spelling->length);
    if (longer > LONGEST_WORD || longer - MIN(length, spelling->length) >= spelling->slips)
        return;

    char typed[LONGEST_WORD];
    char valid[LONGEST_WORD];
    copy_in_lower_case(typed, spelling->word, spelling->length);
    copy_in_lower_case(valid, candidate, length);
    guint slips = count_slips(typed, spelling->length, valid, length, spelling->slips);
    if (slips < spelling->slips) {
        spelling->slips = slips;
        spelling->nearest = candidate;
    }
}

char *cw_spelling_advise(const CwSpelling *spelling, const char *sentence)
{
    if (spelling->nearest == NULL)
        return g_strdup(sentence);
    /* Translators: the first placeholder is a whole sentence, the second a word from a file. */
    return g_strdup_printf(_("%s Did you mean “%s”?"), sentence, spelling->nearest);
}
