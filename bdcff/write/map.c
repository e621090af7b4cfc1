#include "bdcff/write/map.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const CwGrid *old; /* NULL if it has another size or there is none: all rows are written */
    const CwGrid *map;
    CwCodeBook *book;
    gboolean dialect;
    GString *row;
} Writer;

/* How many cells of the row reach to the last one that changes. */
static int measure_change(const Writer *writer, int y)
{
    int count = writer->map->width;
    if (writer->old == NULL)
        return count;
    const guint16 *before = &writer->old->cells[y * count];
    const guint16 *after = &writer->map->cells[y * count];
    if (memcmp(before, after, count * sizeof *after) == 0)
        return 0;
    while (before[count - 1] == after[count - 1])
        count--;
    return count;
}

static gboolean spell_row(Writer *writer, CwSpan old_row, int y, int count, GError **error)
{
    const CwMapCodes *codes = cw_code_book_get_codes(writer->book);
    CwLetters letters = cw_letters_of(writer->dialect);
    gsize length = codes->length;
    g_string_truncate(writer->row, 0);
    for (int x = 0; x < count; x++) {
        guint16 cell = cw_grid_get(writer->map, x, y);
        if ((x + 1) * length <= old_row.length) {
            /* A code that cannot be read shows as UNKNOWN, and is kept until it is painted over. */
            const char *text = old_row.text + x * length;
            guint code = cw_map_code_at(text, codes->length);
            guint16 meaning = cw_map_codes_look_up(codes, code, writer->dialect);
            if (cell == (cw_code_is_known(meaning) ? meaning : CW_ELEMENT_UNKNOWN)) {
                cw_code_book_claim(writer->book, code, meaning, letters);
                g_string_append_len(writer->row, text, (gssize)length);
                continue;
            }
        }
        if (!cw_code_book_append(writer->book, cell, letters, writer->row, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean change_row(Writer *writer, CwSheet *sheet, CwSpan row, int y, GError **error)
{
    int count = measure_change(writer, y);
    if (count == 0)
        return TRUE;
    if (!spell_row(writer, row, y, count, error))
        return FALSE;
    if (writer->old != NULL)
        row.length = MIN(row.length, writer->row->len);
    cw_sheet_replace(sheet, row, writer->row->str);
    return TRUE;
}

static gboolean add_rows(Writer *writer, CwSheet *sheet, guint at, int first, GError **error)
{
    int end = writer->map->height;
    while (end > first && measure_change(writer, end - 1) == 0)
        end--;
    for (int y = first; y < end; y++) {
        if (!spell_row(writer, cw_span_of(""), y, writer->map->width, error))
            return FALSE;
        cw_sheet_insert(sheet, at, "%s", writer->row->str);
    }
    return TRUE;
}

gboolean cw_sheet_write_map(CwSheet *sheet, const CwCave *cave, const CwGrid *map, CwCodeBook *book,
                            GError **error)
{
    g_autoptr(GString) row = g_string_new(NULL);
    gboolean same_size =
        cave->map != NULL && cave->map->width == map->width && cave->map->height == map->height;
    Writer writer = {same_size ? cave->map : NULL, map, book, cave->boulder_caves_dialect, row};

    guint open = cw_sheet_find_section(sheet, CW_SECTION_MAP);
    gboolean is_new = open == sheet->n_lines;
    guint end = is_new ? cw_sheet_find_place_for_section(sheet, CW_SECTION_MAP) : open + 1;
    int y = 0;
    for (guint i = open; i < sheet->n_lines; i++) {
        if (!cw_line_is_in(&sheet->lines[i], CW_SECTION_MAP))
            continue;
        end = i + 1;
        if (y < map->height && !change_row(&writer, sheet, sheet->lines[i].text, y, error))
            return FALSE;
        if (y++ >= map->height && !same_size)
            cw_sheet_remove(sheet, i);
    }

    if (is_new)
        cw_sheet_insert(sheet, end, "[map]");
    if (!add_rows(&writer, sheet, end, y, error))
        return FALSE;
    if (is_new)
        cw_sheet_insert(sheet, end, "[/map]");
    return TRUE;
}

void cw_sheet_remove_map(CwSheet *sheet)
{
    for (guint i = 0; i < sheet->n_lines; i++) {
        if (sheet->lines[i].section == CW_SECTION_MAP)
            cw_sheet_remove(sheet, i);
    }
}

typedef struct {
    const CwCave *cave;
    const CwMapCodes *from;
    CwCodeBook *book;
    CwLetters letters;
} Translation;

static gboolean refuse_code(const CwCave *cave, CwWord code, GError **error)
{
    g_autofree char *quoted = cw_word_dup_for_message(code);
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE,
                _("The cave “%s” has the undefined map code “%s”, which would mean something else "
                  "here."),
                cave->texts.name, quoted);
    return FALSE;
}

/* `width` is how many of the row's cells are in the cave. */
static gboolean translate_row(const Translation *job, CwSpan row, gsize width, GString *out,
                              GError **error)
{
    gsize length = job->from->length;
    gboolean dialect = job->cave->boulder_caves_dialect;
    gboolean same_length = job->from->length == cw_code_book_get_codes(job->book)->length;
    for (gsize x = 0; (x + 1) * length <= row.length; x++) {
        CwWord text = {row.text + x * length, length};
        guint code = cw_map_code_at(text.text, job->from->length);
        guint16 cell = cw_map_codes_look_up(job->from, code, dialect);
        gboolean known = cw_code_is_known(cell);
        CwLetters letters =
            known || job->letters != CW_LETTERS_BOTH ? job->letters : cw_letters_of(dialect);
        if (same_length && cw_code_book_claim(job->book, code, cell, letters))
            cw_span_append_to(text, out);
        else if (!known)
            return x >= width || refuse_code(job->cave, text, error);
        else if (!cw_code_book_append(job->book, cell, job->letters, out, error))
            return FALSE;
    }
    gsize odd = row.length % length;
    if (same_length)
        cw_span_append_to((CwSpan){cw_span_end(row) - odd, odd}, out);
    else if (odd > 0 && cw_span_end(row)[-1] != ' ' && row.length / length < width)
        return refuse_code(job->cave, (CwWord){cw_span_end(row) - odd, odd}, error);
    return TRUE;
}

gboolean cw_sheet_translate_map(CwSheet *sheet, const CwCave *cave, const CwMapCodes *from,
                                CwCodeBook *book, CwLetters letters, GError **error)
{
    Translation job = {cave, from, book, letters};
    g_autoptr(GString) out = g_string_new(NULL);
    int y = 0;
    for (guint i = 0; i < sheet->n_lines; i++) {
        const CwLine *row = &sheet->lines[i];
        if (!cw_line_is_in(row, CW_SECTION_MAP))
            continue;
        gsize width = y++ < cave->settings->height ? cave->settings->width : 0;
        g_string_truncate(out, 0);
        if (!translate_row(&job, row->text, width, out, error))
            return FALSE;
        /* An empty line would be skipped, and the rows below it would move up. */
        if (out->len == 0 && width > 0 &&
            !cw_code_book_append(book, cave->settings->initial_border, letters, out, error))
            return FALSE;
        cw_sheet_replace(sheet, row->text, out->str);
    }
    return TRUE;
}
