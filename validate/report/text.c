#include "validate/report/text.h"

#include <glib/gi18n-lib.h>

#include "bdcff/object.h"

enum { EXCERPT_LENGTH = 100, EXCERPT_LEAD = 60 }; /* characters of a line, and before its caret */

void cw_append_printable(GString *out, const char *words)
{
    /* Most words are plain ASCII to their end, and a report can have millions. */
    const char *rest = words;
    while (g_ascii_isprint(*rest))
        rest++;
    g_string_append_len(out, words, rest - words);
    if (*rest == '\0')
        return;

    g_autofree char *valid = g_utf8_make_valid(rest, -1);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean is_noncharacter = c == 0xfffe || c == 0xffff; /* XML forbids these two */
        if (g_unichar_iscntrl(c) || is_noncharacter)
            c = g_unichar_isspace(c) ? ' ' : 0xfffd;
        g_string_append_unichar(out, c);
    }
}

void cw_text_add(const CwText *text, CwStyle style, const char *words)
{
    static const char *const escapes[] = {
        [CW_STYLE_BOLD] = "\033[1m",       [CW_STYLE_FAINT] = "\033[2m",
        [CW_STYLE_GOOD] = "\033[32m",      [CW_STYLE_NOTE] = "\033[1;36m",
        [CW_STYLE_WARNING] = "\033[1;35m", [CW_STYLE_ERROR] = "\033[1;31m",
    };
    gboolean styled = text->colour && style != CW_STYLE_PLAIN;
    if (styled)
        g_string_append(text->out, escapes[style]);
    cw_append_printable(text->out, words);
    if (styled)
        g_string_append(text->out, "\033[0m");
}

void cw_text_printf(const CwText *text, CwStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    cw_text_add(text, style, words);
}

void cw_text_end_line(const CwText *text)
{
    GString *out = text->out;
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static int count_columns_of(const char *character)
{
    gunichar c = g_utf8_get_char(character);
    return g_unichar_iszerowidth(c) ? 0 : 1 + g_unichar_iswide(c);
}

int cw_text_count_columns(const char *words)
{
    int columns = 0;
    for (const char *at = words; *at != '\0'; at = g_utf8_next_char(at))
        columns += count_columns_of(at);
    return columns;
}

void cw_text_add_column(const CwText *text, CwStyle style, const char *words, int columns)
{
    gboolean is_cut = cw_text_count_columns(words) > columns;
    int room = columns - is_cut;
    const char *end = words;
    for (; *end != '\0' && count_columns_of(end) <= room; end = g_utf8_next_char(end))
        room -= count_columns_of(end);
    cw_text_printf(text, style, "%.*s%s", (int)(end - words), words, is_cut ? "…" : "");
    g_string_append_printf(text->out, "%*s", room, "");
}

/* A line of moves can be megabytes long, so only the part round the fault is shown. */
static void add_excerpt(const CwText *text, const CwFinding *finding, CwStyle style)
{
    glong length = g_utf8_strlen(finding->source, -1);
    glong caret = CLAMP(finding->column - 1, 0, length);
    glong start = length > EXCERPT_LENGTH ? MAX(0, caret - EXCERPT_LEAD) : 0;
    glong end = MIN(length, start + EXCERPT_LENGTH);
    g_autofree char *excerpt = g_utf8_substring(finding->source, start, end);
    g_autofree char *margin = g_strdup_printf("%5d", finding->line);

    cw_text_printf(text, CW_STYLE_PLAIN, "%s | %s%s%s", margin, start > 0 ? "…" : "", excerpt,
                   end < length ? "…" : "");
    cw_text_end_line(text);
    if (finding->column == 0)
        return;
    g_autofree char *lead = g_utf8_substring(excerpt, 0, caret - start);
    cw_text_printf(text, CW_STYLE_PLAIN, "%*s | %*s", (int)strlen(margin), "",
                   cw_text_count_columns(lead) + (start > 0), "");
    cw_text_add(text, style, "^");
    cw_text_end_line(text);
}

void cw_text_add_finding(const CwText *text, const char *path, const CwFinding *finding,
                         const char *cave_name)
{
    static const CwStyle styles[] = {[CW_SEVERITY_NOTE] = CW_STYLE_NOTE,
                                     [CW_SEVERITY_WARNING] = CW_STYLE_WARNING,
                                     [CW_SEVERITY_ERROR] = CW_STYLE_ERROR};
    g_autoptr(GString) place = g_string_new(path);
    if (finding->line > 0)
        g_string_append_printf(place, ":%d", finding->line);
    if (finding->column > 0)
        g_string_append_printf(place, ":%d", finding->column);
    g_autofree char *description = cw_finding_describe(finding, cave_name);

    cw_text_printf(text, CW_STYLE_BOLD, "%s: ", place->str);
    cw_text_printf(text, styles[finding->severity],
                   "%s: ", cw_severity_get_label(finding->severity));
    cw_text_add(text, CW_STYLE_PLAIN, description);
    cw_text_printf(text, CW_STYLE_FAINT, " [%s]", finding->code);
    cw_text_end_line(text);
    if (finding->source != NULL)
        add_excerpt(text, finding, styles[finding->severity]);
}

void cw_text_add_advice(const CwText *text, const char *advice)
{
    cw_text_printf(text, CW_STYLE_PLAIN, "    → %s", advice);
    cw_text_end_line(text);
}

char *cw_cave_title(guint index, const char *name)
{
    if (name == NULL || *name == '\0')
        return g_strdup_printf(_("cave %u"), index + 1);
    return g_strdup_printf(_("cave %u “%s”"), index + 1, name);
}

char *cw_finding_describe_levels(const CwFinding *finding)
{
    if (finding->levels == 0 || finding->levels == CW_ALL_LEVELS)
        return NULL;
    g_autofree char *levels = cw_levels_format(finding->levels);
    /* Translators: %s is a list such as 1,3-5. */
    return g_strdup_printf(ngettext("level %s", "levels %s", __builtin_popcount(finding->levels)),
                           levels);
}

char *cw_finding_describe(const CwFinding *finding, const char *cave_name)
{
    if (finding->cave < 0)
        return g_strdup(finding->message);
    g_autofree char *cave = cw_cave_title(finding->cave, cave_name);
    g_autofree char *levels = cw_finding_describe_levels(finding);
    if (levels == NULL)
        return g_strdup_printf("%s: %s", cave, finding->message);
    return g_strdup_printf("%s, %s: %s", cave, levels, finding->message);
}
