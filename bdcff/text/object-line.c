#include "bdcff/text/object-line.h"

#include "bdcff/error.h"
#include "bdcff/text/value.h"

#include <glib/gi18n-lib.h>

/* The editor's mark on the shapes of one stroke. GDash ignores what follows an object's last word.
 */
#define GROUP_MARK "grouped"

static gboolean read_kind(CwWord key, CwObjectKind *kind, GError **error)
{
    if (cw_word_is(key, "Join")) {
        *kind = CW_OBJECT_JOIN;
        return TRUE;
    }
    for (*kind = 0; *kind < CW_N_OBJECT_KINDS; (*kind)++) {
        if (cw_word_is(key, cw_object_kinds[*kind].key))
            return TRUE;
    }

    CwSpelling spelling = cw_spelling_begin(key.text, (gssize)key.length);
    for (int i = 0; i < CW_N_OBJECT_KINDS; i++)
        cw_spelling_consider(&spelling, cw_object_kinds[i].key);
    g_autofree char *quoted = cw_word_dup_for_message(key);
    return cw_word_refuse(&spelling, error, _("There is no object “%s”."), quoted);
}

static gboolean read_choice(CwWord word, const CwParameter *parameter, gint32 *value,
                            GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const CwParameterChoice *choice = parameter->choices; choice->word != NULL; choice++)
        g_ptr_array_add(words, (gpointer)choice->word);
    return cw_value_parse_choice((const char *const *)words->pdata, word, value, error);
}

static gboolean read_value(CwWord word, const CwParameter *parameter, gint32 *value, GError **error)
{
    switch (parameter->type) {
    case CW_PARAMETER_NUMBER:
        return cw_word_to_int(word, -CW_MAX_COORDINATE, CW_MAX_COORDINATE, value, error);
    case CW_PARAMETER_SEED:
        return cw_word_to_int(word, G_MININT32, G_MAXUINT32, value, error);
    case CW_PARAMETER_ELEMENT:
        return cw_word_to_element(word, value, error);
    default:
        return read_choice(word, parameter, value, error);
    }
}

/* A lone element after the pairs of a random fill is the one to replace. */
static gboolean is_unpaired(const CwObjectInfo *info, guint index, CwWords rest)
{
    CwWord next;
    return index >= info->n_required && info->parameters[index].type == CW_PARAMETER_ELEMENT &&
           !cw_words_next(&rest, &next);
}

/* Quirk: to GDash, a "flip" with no "mirror" or "nomirror" before it means neither. */
static gboolean is_flag_out_of_place(const CwObjectInfo *info, guint index, CwWord word)
{
    gint32 value = 0;
    return info->parameters[index].type == CW_PARAMETER_FLAG && index + 1 < info->n_parameters &&
           read_choice(word, &info->parameters[index + 1], &value, NULL);
}

/* Leaves `word` at the one at fault, or at the one after the last that it read. */
static gboolean read_parameters(CwObject *object, CwWords words, CwWord *word, GError **error)
{
    const CwObjectInfo *info = &cw_object_kinds[object->kind];
    guint index = 0;
    for (; cw_words_next(&words, word) && index < info->n_parameters; index++) {
        if (is_flag_out_of_place(info, index, *word))
            continue;
        if (is_unpaired(info, index, words))
            index = info->n_parameters - 1;
        gint32 value = 0;
        if (!read_value(*word, &info->parameters[index], &value, error))
            return FALSE;
        cw_object_set(object, &info->parameters[index], value);
    }

    if (index < info->n_required) {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE,
                    /* Translators: an object's key, such as Line, and one of its values. */
                    _("This %s ends too soon: “%s” is missing."), info->key,
                    _(info->parameters[index].label));
        return FALSE;
    }
    if (object->kind == CW_OBJECT_FILL_RECT && index < info->n_parameters)
        object->other = object->element;
    return TRUE;
}

static gboolean ends_in_group_mark(CwWords words)
{
    const char *comment = memchr(words.next, ';', words.end - words.next);
    if (comment == NULL)
        return FALSE;
    words.next = comment + 1;
    CwWord word;
    return cw_words_next(&words, &word) && cw_word_is(word, GROUP_MARK) &&
           !cw_words_next(&words, &word);
}

gboolean cw_object_parse(CwObject *object, CwSpan line, CwWord *stop, GError **error)
{
    CwWords words = cw_span_words(line);
    const char *equals = memchr(line.text, '=', line.length);
    CwWords before_equals = {line.text, equals != NULL ? equals : words.end};
    CwObjectKind kind = CW_OBJECT_POINT;
    cw_words_next(&before_equals, stop);
    if (!read_kind(*stop, &kind, error))
        return FALSE;
    if (cw_words_next(&before_equals, stop) || !equals || stop->text != equals) {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE, _("“=” is missing after “%s”."),
                    cw_object_kinds[kind].key);
        return FALSE;
    }

    CwObject parsed = cw_object_make(kind);
    words.next = equals + 1;
    if (!read_parameters(&parsed, words, stop, error))
        return FALSE;
    parsed.grouped = ends_in_group_mark(words);
    *object = parsed;
    return TRUE;
}

static void append_value(GString *line, const CwObject *object, const CwParameter *parameter)
{
    gint32 value = cw_object_get(object, parameter);
    if (line->str[line->len - 1] != '=')
        g_string_append_c(line, ' ');
    if (parameter->choices != NULL)
        g_string_append(line, parameter->choices[value].word);
    else if (parameter->type == CW_PARAMETER_ELEMENT)
        g_string_append(line, cw_element_get_name(value));
    else
        g_string_append_printf(line, "%d", value);
}

/* The pairs of a random fill, up to the last that says anything. */
static int count_scatter_entries(const CwObject *object)
{
    int count = CW_N_SCATTER_ENTRIES;
    while (count > 0 && object->scatter_below[count - 1] == 0 &&
           object->scatter_elements[count - 1] == CW_ELEMENT_DIRT)
        count--;
    return count;
}

static gboolean is_written(const CwObject *object, guint index)
{
    const CwObjectInfo *info = &cw_object_kinds[object->kind];
    /* Before a comment, GDash would take the semicolon for the word that is left out. */
    if (index < info->n_required || object->grouped)
        return TRUE;
    if (!cw_object_is_random_fill(object->kind))
        return object->kind != CW_OBJECT_FILL_RECT || object->other != object->element;
    if (index == info->n_parameters - 1)
        return object->other != CW_ELEMENT_NONE;
    return (int)(index - info->n_required) / 2 < count_scatter_entries(object);
}

char *cw_object_format(const CwObject *object)
{
    const CwObjectInfo *info = &cw_object_kinds[object->kind];
    GString *line = g_string_new(info->key);
    g_string_append_c(line, '=');
    for (guint index = 0; index < info->n_parameters; index++) {
        if (is_written(object, index))
            append_value(line, object, &info->parameters[index]);
    }
    if (object->grouped)
        g_string_append(line, " ; " GROUP_MARK);
    return g_string_free(line, FALSE);
}
