#include "bdcff/read/prop-words.h"

#include "bdcff/text/value.h"

#include <glib/gi18n-lib.h>

gboolean cw_prop_reader_fail(CwPropReader *reader, CwWord at, const char *code, const char *format,
                             ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    cw_faults_add(reader->faults, CW_SEVERITY_ERROR, code, reader->line, at.text, "%s", message);
    return FALSE;
}

gboolean cw_prop_reader_refuse(CwPropReader *reader, const CwSpelling *spelling, const char *code,
                               const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = cw_spelling_advise(spelling, sentence);
    return cw_prop_reader_fail(reader, (CwWord){spelling->word, spelling->length}, code, "%s",
                               message);
}

static gboolean pass_on(CwPropReader *reader, CwWord word, const GError *error)
{
    return error == NULL ||
           cw_prop_reader_fail(reader, word, "bad-prop-value", "%s", error->message);
}

gboolean cw_prop_reader_number(CwPropReader *reader, CwWord word, int least, int greatest,
                               gint32 *value)
{
    if (word.length == 0)
        return cw_prop_reader_fail(reader, word, "bad-prop-value", _("A number is missing here."));
    g_autoptr(GError) error = NULL;
    cw_word_to_int(word, least, greatest, value, &error);
    return pass_on(reader, word, error);
}

gboolean cw_prop_reader_colour(CwPropReader *reader, CwWord word, CwColour *colour)
{
    g_autoptr(GError) error = NULL;
    cw_value_parse(CW_TYPE_COLOUR, word, 0, colour, &error);
    return pass_on(reader, word, error);
}

/* Hyphens are optional, so that "beltdirection" and "belt_direction" read too. */
static gboolean spells(CwWord word, const char *choice)
{
    for (gsize i = 0; i < word.length; i++) {
        if (word.text[i] == '-' || word.text[i] == '_' || word.text[i] == ' ')
            continue;
        choice += *choice == '-';
        if (*choice == '\0' || g_ascii_tolower(word.text[i]) != *choice)
            return FALSE;
        choice++;
    }
    return *choice == '\0';
}

static gboolean find_choice(CwWord word, CwPropOptionType type, gint32 *value)
{
    for (const CwPropChoice *choice = cw_prop_option_get_choices(type); choice->word != NULL;
         choice++) {
        if (spells(word, choice->word)) {
            *value = choice->value;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean cw_prop_reader_choice(CwPropReader *reader, CwWord word, CwPropOptionType type,
                               gint32 *value)
{
    if (find_choice(word, type, value))
        return TRUE;
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const CwPropChoice *choice = cw_prop_option_get_choices(type); choice->word != NULL;
         choice++)
        g_ptr_array_add(words, (gpointer)choice->word);
    g_autoptr(GError) error = NULL;
    cw_value_refuse_choice((const char *const *)words->pdata, word, &error);
    return pass_on(reader, word, error);
}

static gboolean look_up(GHashTable *names, CwWord word, gint32 *index)
{
    g_autofree char *lower = g_ascii_strdown(word.text, (gssize)word.length);
    gpointer found = NULL;
    if (!g_hash_table_lookup_extended(names, lower, NULL, &found))
        return FALSE;
    *index = GPOINTER_TO_INT(found);
    return TRUE;
}

/* Only so many names are compared, or a file full of faults would take quadratic time. */
enum { NAMES_TO_SUGGEST = 256 };

gboolean cw_prop_reader_room(CwPropReader *reader, CwWord word, gint32 *index)
{
    if (look_up(reader->rooms_by_name, word, index))
        return TRUE;
    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    for (guint i = 0; i < MIN(reader->props->rooms->len, NAMES_TO_SUGGEST); i++)
        cw_spelling_consider(&spelling, cw_props_room(reader->props, i)->name);
    g_autofree char *quoted = cw_word_dup_for_message(word);
    return cw_prop_reader_refuse(reader, &spelling, "unknown-room",
                                 _("This cave has no room “%s”."), quoted);
}

gboolean cw_prop_reader_prop(CwPropReader *reader, CwWord word, const char *code, gint32 *index)
{
    if (look_up(reader->props_by_name, word, index))
        return TRUE;
    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    for (guint i = 0; i < MIN(reader->props->props->len, NAMES_TO_SUGGEST); i++)
        cw_spelling_consider(&spelling, cw_props_prop(reader->props, i)->name);
    g_autofree char *quoted = cw_word_dup_for_message(word);
    return cw_prop_reader_refuse(reader, &spelling, code, _("This cave has no prop “%s”."), quoted);
}

static gboolean read_bool(CwPropReader *reader, CwWord word, gint32 *value)
{
    g_autoptr(GError) error = NULL;
    cw_value_parse(CW_TYPE_BOOL, word, 0, value, &error);
    return pass_on(reader, word, error);
}

static gboolean read_sight(CwPropReader *reader, CwWord word, CwSight *sight)
{
    gint32 value = 0;
    g_autoptr(GError) error = NULL;
    if (find_choice(word, CW_OPTION_TYPE_SIGHT, &value))
        *sight = (CwSight){value, 0};
    else if (cw_colour_parse(word.text, (gssize)word.length, &value))
        *sight = (CwSight){CW_SEES_COLOUR, value};
    else if (cw_word_to_element(word, &value, &error))
        *sight = (CwSight){CW_SEES_ELEMENT, cw_element_plain(value)};
    return pass_on(reader, word, error);
}

static gboolean read_size(CwPropReader *reader, CwWord width, const CwPropOption *option,
                          CwPoint *size)
{
    CwWord height = cw_word_split(&width, ',');
    CwPoint read = {0, 0};
    if (!cw_prop_reader_number(reader, width, option->min, option->max, &read.x) ||
        !cw_prop_reader_number(reader, height, option->min, option->max, &read.y))
        return FALSE;
    *size = read;
    return TRUE;
}

static gboolean read_text(CwPropReader *reader, const char *start, char **text)
{
    *text = cw_value_parse_text(CW_TYPE_LONG_TEXT, cw_span_between(start, reader->words.end));
    reader->words.next = reader->words.end;
    return TRUE;
}

/* "belt direction" may be typed as two words. */
static CwWord with_direction(CwPropReader *reader, CwWord value)
{
    CwWords rest = reader->words;
    CwWord next;
    if (cw_words_next(&rest, &next) && cw_word_is(next, "direction")) {
        value.length = next.text + next.length - value.text;
        reader->words = rest;
    }
    return value;
}

static gboolean read_value(CwPropReader *reader, CwWord value, const CwPropOption *option,
                           gpointer field)
{
    switch (option->type) {
    case CW_OPTION_TYPE_BOOL:
        return read_bool(reader, value.length > 0 ? value : (CwWord){"true", 4}, field);
    case CW_OPTION_TYPE_INT:
        return cw_prop_reader_number(reader, value, option->min, option->max, field);
    case CW_OPTION_TYPE_COLOUR:
        return cw_prop_reader_colour(reader, value, field);
    case CW_OPTION_TYPE_PROP:
        return cw_prop_reader_prop(reader, value, "unknown-prop", field);
    case CW_OPTION_TYPE_ROOM:
        return cw_prop_reader_room(reader, value, field);
    case CW_OPTION_TYPE_SIDE:
        return cw_prop_reader_choice(reader, value, option->type, field);
    case CW_OPTION_TYPE_SWITCH:
        return cw_prop_reader_choice(reader, with_direction(reader, value), option->type, field);
    case CW_OPTION_TYPE_SIGHT:
        return read_sight(reader, value, field);
    case CW_OPTION_TYPE_SIZE:
        return read_size(reader, value, option, field);
    default:
        return read_text(reader, value.text, field);
    }
}

static gboolean read_option(CwPropReader *reader, CwWord name, CwProp *prop)
{
    CwWord value = cw_word_split(&name, ':');
    CwWord known = cw_word_is(name, "color") ? (CwWord){"colour", 6} : name;
    CwSpelling spelling = cw_spelling_begin(name.text, (gssize)name.length);
    for (guint id = 0; id < CW_N_PROP_OPTIONS; id++) {
        const CwPropOption *option = &cw_prop_options[id];
        if ((cw_prop_kinds[prop->kind].options >> id & 1) && cw_word_is(known, option->name))
            return read_value(reader, value, option, G_STRUCT_MEMBER_P(prop, option->offset));
    }
    for (guint id = 0; id < CW_N_PROP_OPTIONS; id++) {
        if (cw_prop_kinds[prop->kind].options >> id & 1)
            cw_spelling_consider(&spelling, cw_prop_options[id].name);
    }
    g_autofree char *quoted = cw_word_dup_for_message(name);
    return cw_prop_reader_refuse(
        reader, &spelling, "unknown-prop-option",
        /* Translators: a kind of prop, such as DRAGON, and a mistyped word. */
        _("A %s has no option “%s”."), cw_prop_kinds[prop->kind].name, quoted);
}

/* After one fault the rest of the line is kept unread: it may be the words of a mistyped text. */
void cw_prop_reader_options(CwPropReader *reader, CwProp *prop)
{
    CwWord word;
    while (cw_words_next(&reader->words, &word)) {
        if (!read_option(reader, word, prop)) {
            prop->unread_options = g_strndup(word.text, reader->words.end - word.text);
            return;
        }
    }
}
