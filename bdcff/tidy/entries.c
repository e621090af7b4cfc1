#include "bdcff/tidy/entries.h"

#include "bdcff/engine.h"
#include "bdcff/read/replay-keys.h"
#include "bdcff/text/object-line.h"
#include "bdcff/text/value.h"

static CwSpan keep(CwSpan text, GString *out)
{
    cw_span_append_to(text, out);
    return cw_span_of("");
}

/* Decimals stay as they are: a ratio means another number of cells in each cave. */
static void append_word(CwAttributeType type, CwWord word, GString *out)
{
    gint32 value = 0;
    if (type != CW_TYPE_CHANCE && type != CW_TYPE_RATIO && type != CW_TYPE_TEXT &&
        cw_value_parse(type, word, 0, &value, NULL))
        cw_value_format(type, value, 0, out);
    else
        cw_span_append_to(word, out);
}

static CwAttributeType get_word_type(const CwKey *key, guint position)
{
    if (key->kind == CW_KEY_SNAP_EXPLOSIONS || key->kind == CW_KEY_BD1_SCHEDULING)
        return CW_TYPE_BOOL;
    if (key->count == 0 || key->flags & CW_KEY_LATE)
        return CW_TYPE_TEXT;
    return key->attributes[MIN(position, key->count - 1)]->type;
}

static void append_values(const CwEntry *entry, GString *out)
{
    CwWords words = cw_span_words(entry->value);
    gsize start = out->len;
    guint count = 0;
    for (CwWord word; cw_words_next(&words, &word); count++) {
        int engine = entry->key->kind == CW_KEY_ENGINE ? cw_span_find(word, cw_engine_names()) : -1;
        g_string_append(out, count > 0 ? " " : "");
        append_word(get_word_type(entry->key, count),
                    engine >= 0 ? cw_span_of(cw_engine_names()[engine]) : word, out);
    }
    /* The ports leave the border out; GDash wants it. */
    if (entry->key->kind == CW_KEY_COLOURS && count == 4)
        g_string_insert(out, (gssize)start, "Black ");
}

CwSpan cw_tidy_attribute(const CwEntry *entry, GString *out)
{
    const CwKey *key = entry->key;
    if (key == NULL)
        return keep(entry->line.text, out);
    if (cw_key_is_effect(key))
        g_string_append_printf(out, entry->value.length > 0 ? "Effect=%s " : "Effect=%s",
                               key->name);
    else
        g_string_append_printf(out, "%s=", key->name);
    if (key->kind == CW_KEY_TEXT || key->kind == CW_KEY_EXTRA)
        return keep(entry->value, out);
    append_values(entry, out);
    return cw_span_comment(entry->line.value);
}

CwSpan cw_tidy_map_code(const CwLine *line, const CwMapCodes *codes, GString *out)
{
    guint code = 0;
    CwSpan value;
    gint32 element = 0;
    if (codes->faulty || !cw_map_codes_split_line(line, codes->length, &code, &value) ||
        !cw_word_to_element(value, &element, NULL))
        return keep(cw_span_between(line->raw.text, cw_span_end(line->text)), out);
    g_string_append_len(out, (char[]){(char)(code & 0xff), (char)(code >> 8)}, codes->length);
    g_string_append_printf(out, "=%s", cw_element_get_name(element));
    return cw_span_comment(cw_span_between(value.text, cw_span_end(line->text)));
}

/* Words that the object has no use for go with the comment. The mark of a group stays. */
CwSpan cw_tidy_object(const CwLine *line, GString *out)
{
    CwObject object;
    CwWord stop;
    if (!cw_object_parse(&object, line->text, &stop, NULL))
        return keep(line->text, out);
    g_autofree char *text = cw_object_format(&object);
    CwSpan rest = cw_span_between(stop.text, cw_span_end(line->text));
    if (!object.grouped) {
        g_string_append(out, text);
        return rest;
    }
    cw_span_append_to(cw_span_before_comment(cw_span_of(text)), out);
    cw_span_append_to(cw_span_comment(rest), g_string_append_c(out, ' '));
    return cw_span_before_comment(rest);
}

/* In a demo we read two letters as two moves unless a "c" joins them, which GDash passes over. */
static void append_demo_moves(const char *moves, GString *out)
{
    CwWords words = cw_words_begin(moves, -1);
    for (CwWord word; cw_words_next(&words, &word);) {
        g_string_append(out, word.text > moves ? " " : "");
        g_string_append(out, word.length > 1 && !g_ascii_isdigit(word.text[1]) ? "c" : "");
        cw_span_append_to(word, out);
    }
}

static CwSpan tidy_moves(const CwLine *line, GString *out)
{
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    gboolean is_demo = line->section == CW_SECTION_DEMO;
    CwSpan moves = cw_line_get_moves(line);
    gsize column = 0;
    if (!cw_replay_parse_moves(replay, moves.text, (gssize)moves.length, is_demo, &column, NULL))
        return keep(line->text, out);
    g_autofree char *text = cw_replay_format_moves(replay);
    if (is_demo)
        append_demo_moves(text, out);
    else
        g_string_append_printf(out, CW_KEY_MOVEMENTS "=%s", text);
    return cw_span_comment(moves);
}

CwSpan cw_tidy_replay_line(const CwLine *line, GString *out)
{
    if (cw_line_holds_moves(line))
        return tidy_moves(line, out);
    const CwReplayKey *key = cw_replay_key_find(line->key);
    if (key == NULL)
        return keep(line->text, out);
    g_string_append_printf(out, "%s=", key->name);
    if (key->type == CW_TYPE_TEXT)
        return keep(line->value, out);

    CwWord word = cw_span_before_comment(line->value);
    gint32 value = 0;
    if (cw_replay_key_parse(key, word, &value, NULL))
        cw_value_format(key->type, value, 0, out);
    else
        cw_span_append_to(word, out);
    return cw_span_comment(line->value);
}
