#include "bdcff/words.h"

#include "bdcff/error.h"

#include <glib/gi18n-lib.h>

enum { LONGEST_QUOTATION = 60 };

char *cw_word_dup_for_message(CwWord word)
{
    g_autofree char *text =
        g_utf8_make_valid(word.text, (gssize)MIN(word.length, LONGEST_QUOTATION));
    GString *shown = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == ' ' || g_unichar_isgraph(character))
            g_string_append_unichar(shown, character);
        else
            g_string_append_printf(shown, "<U+%04X>", character);
    }
    return g_string_free(shown, FALSE);
}

gboolean cw_word_refuse(const CwSpelling *spelling, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = cw_spelling_advise(spelling, sentence);
    g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE, message);
    return FALSE;
}

/* Numbers too large for any caller stop growing, so that no run of digits overflows. */
static gboolean read_number(CwWord word, gint64 *number)
{
    const char *at = word.text;
    const char *end = at + word.length;
    gboolean negative = at < end && *at == '-';
    if (at < end && (*at == '-' || *at == '+'))
        at++;

    const char *first_digit = at;
    gint64 size = 0;
    for (; at < end && g_ascii_isdigit(*at); at++)
        size = MIN(size, G_MAXUINT32) * 10 + (*at - '0');
    if (at == first_digit)
        return FALSE;

    if (at < end && *at == '.') {
        for (at++; at < end && g_ascii_isdigit(*at);)
            at++;
    }
    *number = negative ? -size : size;
    return at == end;
}

gboolean cw_word_to_int(CwWord word, gint64 least, gint64 greatest, gint32 *value, GError **error)
{
    gint64 number = 0;
    gboolean is_number = read_number(word, &number);
    if (is_number && number >= least && number <= greatest) {
        *value = (gint32)number;
        return TRUE;
    }

    g_autofree char *quoted = cw_word_dup_for_message(word);
    if (is_number) {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                    _("%s is past the limit: the number must be from %lld to %lld."), quoted,
                    (long long)least, (long long)greatest);
    } else {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE, _("“%s” is not a whole number."),
                    quoted);
    }
    return FALSE;
}

gboolean cw_word_to_element(CwWord word, gint32 *element, GError **error)
{
    CwElement found = CW_ELEMENT_NONE;
    if (cw_element_from_name(word.text, (gssize)word.length, &found)) {
        *element = found;
        return TRUE;
    }
    if (error == NULL)
        return FALSE;

    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    for (guint candidate = 0; candidate < CW_N_ELEMENTS; candidate++)
        cw_spelling_consider(&spelling, cw_elements[candidate].name);
    g_autofree char *quoted = cw_word_dup_for_message(word);
    return cw_word_refuse(&spelling, error, _("There is no element “%s”."), quoted);
}
