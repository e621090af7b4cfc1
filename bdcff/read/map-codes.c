#include "bdcff/read/map-codes.h"

#include "bdcff/read/keys.h"

#include <glib/gi18n-lib.h>

typedef struct {
    guint16 meanings[2][256]; /* without and with the dialect of Boulder Caves */
} BuiltIn;

static gpointer list_built_in(gpointer)
{
    static BuiltIn built_in;
    guint16 *plain = built_in.meanings[FALSE];
    guint16 *dialect = built_in.meanings[TRUE];
    for (guint code = 0; code < 256; code++)
        plain[code] = CW_CODE_UNDEFINED;
    for (guint element = 0; element < CW_N_ELEMENTS; element++) {
        if (cw_elements[element].map_code != 0)
            plain[(guchar)cw_elements[element].map_code] = element;
    }
    plain['-'] = CW_MAP_RANDOM;

    memcpy(dialect, plain, sizeof built_in.meanings[0]);
    dialect['O'] = CW_ELEMENT_FIREFLY_UP;
    dialect['q'] = CW_ELEMENT_FIREFLY_RIGHT;
    dialect['o'] = CW_ELEMENT_FIREFLY_DOWN;
    dialect['%'] = CW_ELEMENT_MEGA_BOULDER;
    dialect['V'] = CW_ELEMENT_EXPANDING_WALL;
    dialect['*'] = CW_ELEMENT_LIGHT_BOULDER;
    return &built_in;
}

static const guint16 *get_built_in(gboolean dialect)
{
    static GOnce once = G_ONCE_INIT;
    const BuiltIn *built_in = g_once(&once, list_built_in, NULL);
    return built_in->meanings[dialect != FALSE];
}

guint16 cw_map_codes_look_up(const CwMapCodes *codes, guint code, gboolean dialect)
{
    if (codes->defined[code] != CW_CODE_UNDEFINED || codes->length != 1)
        return codes->defined[code];
    return get_built_in(dialect)[code];
}

void cw_map_codes_list(const CwMapCodes *codes, gboolean dialect, guint16 meanings[256])
{
    memcpy(meanings, get_built_in(dialect), 256 * sizeof *meanings);
    for (guint code = 0; code < 256; code++)
        meanings[code] =
            codes->defined[code] != CW_CODE_UNDEFINED ? codes->defined[code] : meanings[code];
}

static void init_codes(CwMapCodes *codes, int length)
{
    *codes = (CwMapCodes){.length = length};
    codes->defined = g_new(guint16, cw_map_codes_count(codes));
    for (guint code = 0; code < cw_map_codes_count(codes); code++)
        codes->defined[code] = CW_CODE_UNDEFINED;
}

void cw_map_codes_clear(CwMapCodes *codes)
{
    g_clear_pointer(&codes->defined, g_free);
}

gboolean cw_map_codes_split_line(const CwLine *line, int length, guint *code, CwSpan *value)
{
    /* A code may be or hold a space or "=", so the line's key does not always tell. */
    const char *start = NULL;
    if (line->key.length == (gsize)length && line->has_value)
        start = line->key.text;
    else if (line->text.length > (gsize)length && line->text.text[length] == '=')
        start = line->text.text;
    else if (line->raw.length > (gsize)length && line->raw.text[length] == '=')
        start = line->raw.text;
    else
        return FALSE;

    const char *end = cw_span_end(line->text);
    const char *equals = memchr(start + length, '=', end - (start + length));
    *code = cw_map_code_at(start, length);
    *value = cw_span_before_comment(cw_span_between(equals + 1, end));
    return TRUE;
}

static void read_definition(CwMapCodes *codes, const CwLine *line, CwFaults *faults)
{
    guint code = 0;
    CwSpan value;
    if (!cw_map_codes_split_line(line, codes->length, &code, &value)) {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "bad-map-code", line, line->text.text,
                      codes->length == 1 ? _("Expected one ASCII character, “=” and an element.")
                                         : _("Expected two ASCII characters, “=” and an element."));
        /* What it was meant to redefine must not be read as if it were built in. */
        if (codes->length == 1 && line->text.length > 1 && !g_ascii_isalnum(line->text.text[1]))
            codes->defined[(guchar)line->text.text[0]] = CW_CODE_FAULTY;
        return;
    }

    gint32 element = CW_CODE_FAULTY;
    GError *error = NULL;
    if (!cw_word_to_element(value, &element, &error)) {
        cw_faults_add_error(faults, CW_SEVERITY_ERROR, "unknown-element", line, value.text, error);
    } else if (cw_code_is_known(codes->defined[code]) && codes->defined[code] != element) {
        cw_faults_add(faults, CW_SEVERITY_WARNING, "map-code-redefined", line, line->text.text,
                      _("This code stood for %s before. The later line holds for the whole file."),
                      cw_element_get_name(codes->defined[code]));
    }
    codes->defined[code] = element;
}

void cw_map_codes_read(CwMapCodes *codes, const GArray *entries, CwFaults *faults)
{
    guint n_errors = faults->n_errors;
    gint32 length = 1;
    gboolean faulty = FALSE;
    for (guint i = 0; i < entries->len && !cw_faults_overflow(faults); i++) {
        const CwEntry *entry = &g_array_index(entries, CwEntry, i);
        GError *error = NULL;
        faults->piece = entry->piece;
        if (cw_word_is(entry->line.key, "Length") &&
            !cw_word_to_int(cw_span_before_comment(entry->line.value), 1, 2, &length, &error)) {
            cw_faults_add_error(faults, CW_SEVERITY_ERROR, "bad-value", &entry->line,
                                entry->line.value.text, error);
            faulty = TRUE;
        }
    }

    init_codes(codes, length);
    codes->faulty = faulty;
    for (guint i = 0; i < entries->len && !faulty && !cw_faults_overflow(faults); i++) {
        const CwEntry *entry = &g_array_index(entries, CwEntry, i);
        faults->piece = entry->piece;
        if (!cw_word_is(entry->line.key, "Length"))
            read_definition(codes, &entry->line, faults);
    }
    codes->has_errors = faults->n_errors > n_errors;
}

void cw_map_codes_compare(const CwMapCodes *a, const CwMapCodes *b, CwCodeSet *changed)
{
    for (guint code = 0; code < cw_map_codes_count(a); code++)
        changed->has[code & 0xff] |= a->defined[code] != b->defined[code];
}
