#include "bdcff/text/scanner.h"

#include "bdcff/bounds.h"

static const char *const section_names[] = {
    [CW_SECTION_BDCFF] = "BDCFF",
    [CW_SECTION_GAME] = "game",
    [CW_SECTION_CAVE] = "cave",
    [CW_SECTION_MAP_CODES] = "mapcodes",
    [CW_SECTION_MAP] = "map",
    [CW_SECTION_OBJECTS] = "objects",
    [CW_SECTION_REPLAY] = "replay",
    [CW_SECTION_DEMO] = "demo",
    [CW_SECTION_HIGH_SCORES] = "highscore",
    [CW_SECTION_LEVEL] = "Level",
    [CW_SECTION_UNKNOWN] = NULL,
};

const char *cw_section_get_name(CwSection section)
{
    return section_names[section];
}

static CwSection find_section(CwSpan name)
{
    int index = cw_span_find(name, section_names);
    if (index >= 0)
        return index;
    return cw_word_is(name, "highscores") ? CW_SECTION_HIGH_SCORES : CW_SECTION_UNKNOWN;
}

CwScanner cw_scanner_begin(CwSpan text)
{
    return (CwScanner){.rest = text};
}

static void split_at_equals(CwLine *line, CwSpan text)
{
    const char *end = cw_span_end(text);
    const char *equals = memchr(text.text, '=', text.length);
    line->has_value = equals != NULL;
    line->key = cw_span_trim(cw_span_between(text.text, equals != NULL ? equals : end));
    line->value = cw_span_trim(cw_span_between(equals != NULL ? equals + 1 : end, end));
}

/* A tag whose bracket is not closed, or that has more than a comment after it, is unknown. */
static void read_tag(CwLine *line, CwSpan text)
{
    CwSpan tag = cw_span_before_comment(text);
    const char *last = cw_span_end(tag) - 1;
    gboolean whole = *last == (tag.text[0] == '<' ? '>' : ']');
    CwSpan inside = cw_span_trim(cw_span_between(tag.text + 1, whole ? last : last + 1));
    gboolean closes = inside.length > 0 && inside.text[0] == '/';

    split_at_equals(line, (CwSpan){inside.text + closes, inside.length - closes});
    line->text = text;
    line->kind = closes ? CW_LINE_CLOSE : CW_LINE_OPEN;
    line->section = whole ? find_section(line->key) : CW_SECTION_UNKNOWN;
}

/* Any tag ends the inner section before it, so files that leave closing tags out are read too. */
static void follow_tag(CwScanner *scanner, const CwLine *line)
{
    if (line->section == CW_SECTION_LEVEL)
        return;
    if (line->section <= CW_SECTION_CAVE) {
        gboolean leaves = line->kind == CW_LINE_CLOSE && line->section != CW_SECTION_BDCFF;
        scanner->parent = line->section - leaves;
    }
    scanner->section = line->kind == CW_LINE_OPEN ? line->section : scanner->parent;
}

/* In a map only a real tag may be indented; anything else that starts with spaces is a row. */
static gboolean is_tag(const CwScanner *scanner, CwLine *line, CwSpan text)
{
    if (text.length == 0)
        return FALSE;
    if (text.text[0] != '[' && (text.text[0] != '<' || scanner->section != CW_SECTION_OBJECTS))
        return FALSE;
    read_tag(line, text);
    if (text.text[0] == '<')
        return line->section == CW_SECTION_LEVEL;
    return scanner->section != CW_SECTION_MAP || line->section != CW_SECTION_UNKNOWN ||
           text.text == line->raw.text;
}

/* Packs that were joined end to end have byte order marks in the middle too. */
static CwSpan skip_marks(CwSpan text)
{
    for (gsize mark; (mark = cw_measure_byte_order_mark(text)) > 0;)
        text = (CwSpan){text.text + mark, text.length - mark};
    return text;
}

/* Forums indent with no-break spaces, and break long words with spaces of no width. */
static CwSpan trim_line(CwSpan raw)
{
    CwSpan text = cw_span_trim(raw);
    while (text.length > 0 && (guchar)text.text[0] >= 0x80) {
        gunichar first = g_utf8_get_char_validated(text.text, (gssize)text.length);
        if (!g_unichar_isspace(first) && g_unichar_type(first) != G_UNICODE_FORMAT)
            break;
        text = cw_span_trim(cw_span_between(g_utf8_next_char(text.text), cw_span_end(text)));
    }
    return text;
}

static void cut_line(CwScanner *scanner, CwLine *line)
{
    const char *start = scanner->rest.text;
    const char *end = cw_span_end(scanner->rest);
    const char *feed = memchr(start, '\n', scanner->rest.length);
    const char *stop = feed != NULL ? feed : end;
    line->whole = cw_span_between(start, feed != NULL ? feed + 1 : end);
    scanner->rest = cw_span_between(cw_span_end(line->whole), end);
    while (stop > start && (stop[-1] == '\r' || stop[-1] == '\t'))
        stop--;
    line->raw = skip_marks(cw_span_between(start, stop));
    line->number = scanner->count++;
}

gboolean cw_scanner_next(CwScanner *scanner, CwLine *line)
{
    if (scanner->rest.length == 0)
        return FALSE;
    cut_line(scanner, line);
    CwSpan text = trim_line(line->raw);
    if (is_tag(scanner, line, text)) {
        follow_tag(scanner, line);
        return TRUE;
    }

    line->section = scanner->section;
    line->text = line->key = line->section == CW_SECTION_MAP ? line->raw : text;
    line->value = (CwSpan){cw_span_end(line->text), 0};
    line->has_value = FALSE;
    line->kind = line->text.length == 0 ? CW_LINE_BLANK : CW_LINE_ENTRY;
    if (line->section == CW_SECTION_MAP || text.length == 0)
        return TRUE;
    if (text.text[0] == ';')
        line->kind = CW_LINE_COMMENT;
    else
        split_at_equals(line, text);
    return TRUE;
}

CwLine cw_scan_to_line(CwSpan text, int number)
{
    CwScanner scanner = cw_scanner_begin(text);
    CwLine line = {};
    while (scanner.count <= number && cw_scanner_next(&scanner, &line))
        continue;
    return line;
}

CwSpan cw_scanner_skip_to_tag(CwScanner *scanner)
{
    const char *start = scanner->rest.text;
    const char *end = cw_span_end(scanner->rest);
    const char *stop = memchr(start, '[', scanner->rest.length);
    stop = stop != NULL ? stop : end;
    while (stop > start && stop[-1] != '\n')
        stop--;
    const char *at = start;
    for (; at < stop && scanner->count <= CW_MAX_LINES; scanner->count++)
        at = (const char *)memchr(at, '\n', stop - at) + 1;
    scanner->rest = cw_span_between(at, end);
    return cw_span_between(start, at);
}
