/* The words that stand for values in a file, both ways, in every locale alike. */
#pragma once

#include "bdcff/attribute.h"
#include "bdcff/text/span.h"

/* A decimal such as 0.25. */
gboolean cw_value_parse_decimal(CwWord word, double *value, GError **error);

/* The index of a word in a NULL-terminated list. */
gboolean cw_value_parse_choice(const char *const *words, CwWord word, gint32 *value,
                               GError **error);

/* Sets the error for a word that is not in such a list, and returns FALSE. */
gboolean cw_value_refuse_choice(const char *const *words, CwWord word, GError **error);

/* One word of any type but the texts. `area` is the cave's, of which a ratio is a share. Errors
 * give the nearest valid spelling; a chance or ratio above 1 is CW_BDCFF_ERROR_ABOVE_ONE. */
gboolean cw_value_parse(CwAttributeType type, CwWord word, int area, gint32 *value, GError **error);

/* Whether a word can hold the value. */
gboolean cw_value_is_valid(CwAttributeType type, gint32 value);

/* Appends the word for a valid value. */
void cw_value_format(CwAttributeType type, gint32 value, int area, GString *out);

/* Fails if the value of a text is past its limit. */
gboolean cw_value_check_length(CwAttributeType type, gsize length, GError **error);

/* The text that a value stands for, as UTF-8; free it with g_free(). */
char *cw_value_parse_text(CwAttributeType type, CwSpan value);

/* The spelling of a long text, which fits on one line. Free it with g_free(). */
char *cw_value_escape_text(const char *text);

/* The value for a text, or NULL if it would not come back as it is. Free it with g_free(). */
char *cw_value_format_text(CwAttributeType type, const char *text, GError **error);
