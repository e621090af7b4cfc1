/* Stretches of a file's bytes that are longer than a word, and read in place as words are. */
#pragma once

#include "bdcff/words.h"

typedef CwWord CwSpan;

static inline CwSpan cw_span_of(const char *string)
{
    return (CwSpan){string, strlen(string)};
}

static inline CwSpan cw_span_of_bytes(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return (CwSpan){size > 0 ? data : "", size};
}

static inline CwSpan cw_span_between(const char *start, const char *end)
{
    return (CwSpan){start, (gsize)(end - start)};
}

static inline const char *cw_span_end(CwSpan span)
{
    return span.text + span.length;
}

static inline CwWords cw_span_words(CwSpan span)
{
    return (CwWords){span.text, cw_span_end(span)};
}

static inline CwSpan cw_span_trim(CwSpan span)
{
    while (span.length > 0 && g_ascii_isspace(span.text[0]))
        span = (CwSpan){span.text + 1, span.length - 1};
    while (span.length > 0 && g_ascii_isspace(span.text[span.length - 1]))
        span.length--;
    return span;
}

/* From a `;` to the end; empty if there is none. */
static inline CwSpan cw_span_comment(CwSpan span)
{
    const char *semicolon = memchr(span.text, ';', span.length);
    return cw_span_between(semicolon != NULL ? semicolon : cw_span_end(span), cw_span_end(span));
}

static inline CwSpan cw_span_before_comment(CwSpan span)
{
    return cw_span_trim(cw_span_between(span.text, cw_span_comment(span).text));
}

static inline void cw_span_append_to(CwSpan span, GString *out)
{
    g_string_append_len(out, span.text, (gssize)span.length);
}

/* The index of the word in a NULL-terminated list, in any letter case; or -1. */
static inline int cw_span_find(CwSpan span, const char *const *words)
{
    for (int i = 0; words[i] != NULL; i++) {
        if (cw_word_is(span, words[i]))
            return i;
    }
    return -1;
}
