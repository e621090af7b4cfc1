#include "bdcff/text/value.h"

#include "bdcff/error.h"

#include <glib/gi18n-lib.h>

/* False and true alternate. */
static const char *const bool_words[] = {"false", "true", "off", "on", "no", "yes", "0", "1", NULL};
static const char *const direction_words[] = {"none", "up",       "upright", "right",  "downright",
                                              "down", "downleft", "left",    "upleft", NULL};
static const char *const timing_words[] = {"ms",    "bd1",      "bd2",        "plck",
                                           "crdr7", "bd1atari", "bd2ckatari", NULL};
static const char *const rules_words[] = {"gdash", "broadribb", NULL};

static const char *const *words_of(CwAttributeType type)
{
    switch (type) {
    case CW_TYPE_BOOL:
        return bool_words;
    case CW_TYPE_DIRECTION:
        return direction_words;
    case CW_TYPE_TIMING:
        return timing_words;
    case CW_TYPE_RULES:
        return rules_words;
    default:
        return NULL;
    }
}

static gboolean refuse_number(CwWord word, GError **error)
{
    g_autofree char *quoted = cw_word_dup_for_message(word);
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE,
                _("“%s” is not a number such as 0.25."), quoted);
    return FALSE;
}

gboolean cw_value_parse_decimal(CwWord word, double *value, GError **error)
{
    char copy[64];
    if (word.length == 0 || word.length >= sizeof copy)
        return refuse_number(word, error);
    memcpy(copy, word.text, word.length);
    copy[word.length] = '\0';

    /* GDash writes very small chances with an exponent; "nan" and hexadecimal are no numbers. */
    char *end = NULL;
    *value = g_ascii_strtod(copy, &end);
    if (*end != '\0' || strspn(copy, "0123456789+-.eE") != word.length)
        return refuse_number(word, error);
    return TRUE;
}

static gboolean parse_share(CwWord word, int whole, gint32 *value, GError **error)
{
    double share = 0;
    if (!cw_value_parse_decimal(word, &share, error))
        return FALSE;
    if (share < 0 || share > 1) {
        g_autofree char *quoted = cw_word_dup_for_message(word);
        g_set_error(error, CW_BDCFF_ERROR,
                    share > 1 ? CW_BDCFF_ERROR_ABOVE_ONE : CW_BDCFF_ERROR_VALUE,
                    _("%s is not between 0 and 1."), quoted);
        return FALSE;
    }
    *value = (gint32)(share * whole + 0.5);
    return TRUE;
}

gboolean cw_value_refuse_choice(const char *const *words, CwWord word, GError **error)
{
    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    for (gsize i = 0; words[i] != NULL; i++)
        cw_spelling_consider(&spelling, words[i]);
    g_autofree char *quoted = cw_word_dup_for_message(word);
    g_autofree char *list = g_strjoinv(", ", (char **)words);
    return cw_word_refuse(&spelling, error, _("“%s” is not one of: %s."), quoted, list);
}

gboolean cw_value_parse_choice(const char *const *words, CwWord word, gint32 *value, GError **error)
{
    int index = cw_span_find(word, words);
    if (index < 0)
        return cw_value_refuse_choice(words, word, error);
    *value = index;
    return TRUE;
}

static gboolean parse_colour(CwWord word, gint32 *value, GError **error)
{
    if (cw_colour_parse(word.text, (gssize)word.length, value))
        return TRUE;
    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    cw_colour_consider_names(&spelling);
    g_autofree char *quoted = cw_word_dup_for_message(word);
    return cw_word_refuse(&spelling, error, _("There is no colour “%s”."), quoted);
}

gboolean cw_value_parse(CwAttributeType type, CwWord word, int area, gint32 *value, GError **error)
{
    switch (type) {
    case CW_TYPE_INT:
        return cw_word_to_int(word, -CW_MAX_NUMBER, CW_MAX_NUMBER, value, error);
    case CW_TYPE_CHANCE:
        return parse_share(word, CW_CERTAIN, value, error);
    case CW_TYPE_RATIO:
        return parse_share(word, area, value, error);
    case CW_TYPE_ELEMENT:
        return cw_word_to_element(word, value, error);
    case CW_TYPE_EFFECT:
        if (!cw_word_to_element(word, value, error))
            return FALSE;
        *value = cw_element_plain(*value);
        return TRUE;
    case CW_TYPE_COLOUR:
        return parse_colour(word, value, error);
    case CW_TYPE_BOOL:
        if (!cw_value_parse_choice(bool_words, word, value, error))
            return FALSE;
        *value %= 2;
        return TRUE;
    default:
        return cw_value_parse_choice(words_of(type), word, value, error);
    }
}

gboolean cw_value_is_valid(CwAttributeType type, gint32 value)
{
    switch (type) {
    case CW_TYPE_INT:
        return value >= -CW_MAX_NUMBER && value <= CW_MAX_NUMBER;
    case CW_TYPE_BOOL:
        return value == FALSE || value == TRUE;
    case CW_TYPE_CHANCE:
        return value >= 0 && value <= CW_CERTAIN;
    case CW_TYPE_RATIO:
    case CW_TYPE_COLOUR:
        return value >= 0;
    case CW_TYPE_EFFECT:
        return value >= 0 && value < CW_N_ELEMENTS;
    case CW_TYPE_ELEMENT:
        return value >= 0 && (value & ~CW_ELEMENT_MARK) < CW_N_ELEMENTS &&
               cw_element_get_name(value) != NULL;
    default:
        return value >= 0 && (guint)value < g_strv_length((char **)words_of(type));
    }
}

/* Seven decimals tell apart all cell counts of the largest cave. */
static void format_share(gint32 value, int whole, GString *out)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(
        out, g_ascii_formatd(digits, sizeof digits, "%.7f", (double)MIN(value, whole) / whole));
    while (out->str[out->len - 1] == '0')
        g_string_truncate(out, out->len - 1);
    if (out->str[out->len - 1] == '.')
        g_string_truncate(out, out->len - 1);
}

void cw_value_format(CwAttributeType type, gint32 value, int area, GString *out)
{
    if (type == CW_TYPE_INT) {
        g_string_append_printf(out, "%d", value);
    } else if (type == CW_TYPE_CHANCE || type == CW_TYPE_RATIO) {
        format_share(value, type == CW_TYPE_CHANCE ? CW_CERTAIN : area, out);
    } else if (type == CW_TYPE_ELEMENT || type == CW_TYPE_EFFECT) {
        g_string_append(out, cw_element_get_name(value));
    } else if (type == CW_TYPE_COLOUR) {
        g_autofree char *word = cw_colour_format(value);
        g_string_append(out, word);
    } else {
        g_string_append(out, words_of(type)[value]);
    }
}

gboolean cw_value_check_length(CwAttributeType type, gsize length, GError **error)
{
    guint most = type == CW_TYPE_TEXT ? CW_MAX_TEXT_BYTES : CW_MAX_LONG_TEXT_BYTES;
    if (length > most) {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                    _("This text is past the limit of %u bytes."), most);
    }
    return length <= most;
}

char *cw_value_parse_text(CwAttributeType type, CwSpan value)
{
    if (type == CW_TYPE_TEXT || memchr(value.text, '\\', value.length) == NULL)
        return g_utf8_make_valid(value.text, (gssize)value.length);

    /* g_strcompress() complains of a lone backslash at the end, so give that one a partner. */
    gsize backslashes = 0;
    while (backslashes < value.length && value.text[value.length - 1 - backslashes] == '\\')
        backslashes++;
    g_autoptr(GString) escaped = g_string_new_len(value.text, (gssize)value.length);
    if (backslashes % 2 == 1)
        g_string_append_c(escaped, '\\');
    g_autofree char *bytes = g_strcompress(escaped->str);
    return g_utf8_make_valid(bytes, -1);
}

char *cw_value_escape_text(const char *text)
{
    GString *out = g_string_new(NULL);
    for (const char *c = text; *c != '\0'; c++) {
        gboolean outer_space = *c == ' ' && (c == text || c[1] == '\0');
        if (*c == '\n')
            g_string_append(out, "\\n");
        else if (*c == '\t')
            g_string_append(out, "\\t");
        else if (*c == '\\')
            g_string_append(out, "\\\\");
        else if (g_ascii_iscntrl(*c) || outer_space)
            g_string_append_printf(out, "\\%03o", (guint)*c);
        else
            g_string_append_c(out, *c);
    }
    return g_string_free(out, FALSE);
}

/* NULL if the text can be stored. */
static const char *find_obstacle(CwAttributeType type, const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return _("The text is not valid UTF-8.");
    if (type == CW_TYPE_TEXT && strpbrk(text, "\r\n") != NULL)
        return _("This text must fit on one line.");
    if (type == CW_TYPE_TEXT && cw_span_trim(cw_span_of(text)).length != strlen(text))
        return _("This text cannot begin or end with a space.");
    return NULL;
}

char *cw_value_format_text(CwAttributeType type, const char *text, GError **error)
{
    const char *obstacle = find_obstacle(type, text);
    if (obstacle != NULL) {
        g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE, obstacle);
        return NULL;
    }
    g_autofree char *value = type == CW_TYPE_TEXT ? g_strdup(text) : cw_value_escape_text(text);
    return cw_value_check_length(type, strlen(value), error) ? g_steal_pointer(&value) : NULL;
}
