#include "bdcff/read/map.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwCave *cave;
    const CwMapCodes *codes;
    guint16 meanings[256]; /* of one-character codes */
    CwCodeSet reported;
    gboolean reported_cut;
} Reader;

static gsize measure_without_spaces(CwSpan row)
{
    while (row.length > 0 && row.text[row.length - 1] == ' ')
        row.length--;
    return row.length;
}

void cw_map_outline_add(CwMapOutline *outline, const CwScanner *scanner, const CwLine *line)
{
    if (cw_line_opens(line, CW_SECTION_MAP) && !outline->found) {
        *outline = (CwMapOutline){.start = *scanner, .found = TRUE, .shortest = G_MAXSIZE};
        outline->indented = line->text.text > line->raw.text;
    } else if (cw_line_is_in(line, CW_SECTION_MAP)) {
        outline->n_rows++;
        outline->indented &= g_ascii_isspace(line->text.text[0]);
        outline->longest = MAX(outline->longest, measure_without_spaces(line->text));
        outline->shortest = MIN(outline->shortest, line->text.length);
    }
}

CwPoint cw_map_outline_get_size(const CwMapOutline *outline, const CwMapCodes *codes)
{
    if (outline->n_rows == 0)
        return (CwPoint){0, 0};
    /* Spaces left behind at the end of some rows do not widen the map. */
    gsize characters = MAX(outline->longest, outline->shortest);
    return (CwPoint){(int)((characters + codes->length - 1) / codes->length), outline->n_rows};
}

static void report_code(Reader *reader, const CwLine *row, const char *code, guint16 meaning)
{
    if (reader->reported.has[(guchar)*code])
        return;
    reader->reported.has[(guchar)*code] = TRUE;

    CwFaults *faults = &reader->cave->source->faults;
    gsize length = MAX(reader->codes->length, g_utf8_skip[(guchar)*code]);
    length = MIN(length, (gsize)(cw_span_end(row->text) - code));
    /* The other bytes of one character are no faults of their own. */
    for (gsize i = 1; i < length && (code[i] & 0xc0) == 0x80; i++)
        reader->reported.has[(guchar)code[i]] = TRUE;
    g_autofree char *quoted = cw_word_dup_for_message((CwWord){code, length});
    if (meaning == CW_CODE_FAULTY) {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "undefined-map-code", row, code,
                      _("The line in [mapcodes] that defines “%s” cannot be read."), quoted);
    } else if (strcmp(quoted, "!") == 0) {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "foreign-rule", row, code,
                      _("The map code “!” is not defined in [mapcodes]. In the Acorn, VIC-20, C16 "
                        "and Oric ports it is a bomb, with rules that Cavewright does not have."));
    } else {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "undefined-map-code", row, code,
                      _("The map code “%s” is not defined in [mapcodes]."), quoted);
    }
}

static void report_cut(Reader *reader, const CwLine *row, const char *at)
{
    const CwGrid *map = reader->cave->map;
    CwFaults *faults = &reader->cave->source->faults;
    if (reader->reported_cut)
        return;
    reader->reported_cut = TRUE;
    if ((at == row->text.text ? map->height : map->width) == CW_MAX_SIDE) {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "limit", row, at,
                      _("The map is past the limit of %d cells across or down."), CW_MAX_SIDE);
    } else {
        cw_faults_add(faults, CW_SEVERITY_WARNING, "map-cut", row, at,
                      _("The map is larger than the cave's size of %d × %d, and is cut."),
                      map->width, map->height);
    }
}

/* The common case, on which the time to load a pack depends. Returns how many cells it read before
 * it met one that is not an element. */
static gsize read_plain_cells(Reader *reader, const guchar *codes, gsize count, guint16 *cells)
{
    guint8 *used = reader->cave->source->used_codes.has;
    gsize x = 0;
    for (; x < count; x++) {
        guchar code = codes[x];
        guint16 meaning = reader->meanings[code];
        if (meaning >= CW_CODE_FAULTY)
            break;
        cells[x] = meaning;
        used[code] = TRUE;
    }
    return x;
}

static void read_row(Reader *reader, const CwLine *row, guint16 *cells)
{
    int length = reader->codes->length;
    gsize width = reader->cave->map->width;
    gsize count = MIN(row->text.length / length, width);
    gsize x =
        length == 1 ? read_plain_cells(reader, (const guchar *)row->text.text, count, cells) : 0;
    const char *code = row->text.text + x;
    for (; x < count; x++, code += length) {
        guint16 meaning = cw_map_codes_look_up(reader->codes, cw_map_code_at(code, length),
                                               reader->cave->boulder_caves_dialect);
        reader->cave->source->used_codes.has[(guchar)*code] = TRUE;
        if (!cw_code_is_known(meaning)) {
            report_code(reader, row, code, meaning);
            meaning = CW_ELEMENT_UNKNOWN;
        }
        cells[x] = meaning;
    }

    if (measure_without_spaces(row->text) <= count * length)
        return;
    if (count == width)
        report_cut(reader, row, code);
    else
        report_code(reader, row, code, CW_CODE_UNDEFINED);
}

void cw_map_read(CwCave *cave, const CwMapOutline *outline, const CwMapCodes *codes)
{
    const CwSettings *settings = cave->settings;
    CwGrid *map = cw_grid_new(settings->width, settings->height, settings->initial_border);
    cave->map = map;
    if (codes->faulty)
        return;

    Reader reader = {.cave = cave, .codes = codes};
    cw_map_codes_list(codes, cave->boulder_caves_dialect, reader.meanings);
    CwScanner scanner = outline->start;
    CwLine row;
    for (int y = 0; y < outline->n_rows && cw_scanner_next(&scanner, &row);) {
        if (!cw_line_is_in(&row, CW_SECTION_MAP))
            continue;
        if (y == 0 && outline->indented)
            cw_faults_add(&cave->source->faults, CW_SEVERITY_WARNING, "indented-map", &row,
                          row.text.text,
                          _("The rows are indented, but each space in a map is a cell."));
        if (y < map->height)
            read_row(&reader, &row, &map->cells[y * map->width]);
        else if (measure_without_spaces(row.text) > 0)
            report_cut(&reader, &row, row.text.text);
        y++;
    }
}
