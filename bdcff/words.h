/* The words of a value, and the numbers and elements that they spell. Nothing here copies text or
 * needs it to end in a NUL. */
#pragma once

#include "bdcff/element.h"
#include "bdcff/spelling.h"

typedef struct {
    const char *text;
    gsize length;
} CwWord;

/* What is still to be read of a value. */
typedef struct {
    const char *next;
    const char *end;
} CwWords;

/* A length of -1 reads to the NUL. */
static inline CwWords cw_words_begin(const char *text, gssize length)
{
    return (CwWords){text, text + (length < 0 ? strlen(text) : (gsize)length)};
}

/* Takes the next word. At the end, or at the `;` of a comment, it gives an empty word that stands
 * there and returns FALSE. */
static inline gboolean cw_words_next(CwWords *words, CwWord *word)
{
    const char *at = words->next;
    while (at < words->end && g_ascii_isspace(*at))
        at++;
    word->text = at;
    while (at < words->end && *at != ';' && !g_ascii_isspace(*at))
        at++;
    word->length = at - word->text;
    words->next = at;
    return word->length > 0;
}

/* Whether the word is `name`, in any letter case. */
static inline gboolean cw_word_is(CwWord word, const char *name)
{
    /* Most words differ in their first letter, or are spelled exactly as the name is. */
    if (word.length > 0 && (word.text[0] | 0x20) != (name[0] | 0x20))
        return FALSE;
    return strlen(name) == word.length && (memcmp(word.text, name, word.length) == 0 ||
                                           g_ascii_strncasecmp(word.text, name, word.length) == 0);
}

/* The word as UTF-8, cut to a length that suits a message, and with the numbers of characters that
 * cannot be seen. Free it with g_free(). */
char *cw_word_dup_for_message(CwWord word);

/* Sets CW_BDCFF_ERROR_VALUE to the sentence and the spelling's advice, and returns FALSE. */
gboolean cw_word_refuse(const CwSpelling *spelling, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Reads a whole number and drops any fraction. Outside the range it is CW_BDCFF_ERROR_LIMIT. */
gboolean cw_word_to_int(CwWord word, gint64 least, gint64 greatest, gint32 *value, GError **error);

gboolean cw_word_to_element(CwWord word, gint32 *element, GError **error);
