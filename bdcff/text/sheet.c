#include "bdcff/text/sheet.h"

typedef struct {
    CwSpan old;
    char *text;
    gboolean is_line;
} Change;

static void clear_change(gpointer change)
{
    g_free(((Change *)change)->text);
}

CwSheet *cw_sheet_new(const CwPiece *piece, const char *line_end)
{
    CwLine *lines = g_new(CwLine, piece->n_lines + 1);
    CwScanner scanner = cw_scanner_begin(piece->text);
    for (CwLine line; cw_scanner_next(&scanner, &line);)
        lines[line.number] = line;

    CwSheet *sheet = g_new(CwSheet, 1);
    *sheet = (CwSheet){lines, scanner.count, cw_piece_ref(piece), line_end,
                       g_array_new(FALSE, FALSE, sizeof(Change))};
    g_array_set_clear_func(sheet->changes, clear_change);
    return sheet;
}

void cw_sheet_free(CwSheet *sheet)
{
    g_free((CwLine *)sheet->lines);
    cw_piece_unref(sheet->piece);
    g_array_unref(sheet->changes);
    g_free(sheet);
}

void cw_sheet_replace(CwSheet *sheet, CwSpan old, const char *text)
{
    if (strlen(text) != old.length || memcmp(text, old.text, old.length) != 0)
        g_array_append_vals(sheet->changes, &(Change){old, g_strdup(text), FALSE}, 1);
}

void cw_sheet_remove(CwSheet *sheet, guint index)
{
    const CwLine *line = &sheet->lines[index];
    cw_sheet_replace(sheet, cw_span_between(line->raw.text, cw_span_end(line->whole)), "");
}

void cw_sheet_remove_entry(CwSheet *sheet, guint index)
{
    CwSpan text = sheet->lines[index].text;
    CwSpan comment = cw_span_comment(text);
    if (comment.length > 0)
        cw_sheet_replace(sheet, cw_span_between(text.text, comment.text), "");
    else
        cw_sheet_remove(sheet, index);
}

void cw_sheet_insert(CwSheet *sheet, guint before, const char *format, ...)
{
    const char *at =
        before < sheet->n_lines ? sheet->lines[before].raw.text : cw_span_end(sheet->piece->text);
    va_list arguments;
    va_start(arguments, format);
    Change change = {{at, 0}, g_strdup_vprintf(format, arguments), TRUE};
    va_end(arguments);
    g_array_append_val(sheet->changes, change);
}

static int compare_changes(gconstpointer first, gconstpointer second)
{
    const Change *a = first;
    const Change *b = second;
    if (a->old.text != b->old.text)
        return a->old.text < b->old.text ? -1 : 1;
    return (a->old.length > 0) - (b->old.length > 0);
}

CwPiece *cw_sheet_to_piece(CwSheet *sheet)
{
    if (sheet->changes->len == 0)
        return cw_piece_ref(sheet->piece);

    g_array_sort(sheet->changes, compare_changes);
    CwSpan rest = sheet->piece->text;
    GString *out = g_string_sized_new(rest.length + 256);
    for (guint i = 0; i < sheet->changes->len; i++) {
        const Change *change = &g_array_index(sheet->changes, Change, i);
        cw_span_append_to(cw_span_between(rest.text, change->old.text), out);
        if (change->is_line && cw_text_lacks_line_end((CwSpan){out->str, out->len}))
            g_string_append(out, sheet->line_end);
        g_string_append(out, change->text);
        g_string_append(out, change->is_line ? sheet->line_end : "");
        rest = cw_span_between(cw_span_end(change->old), cw_span_end(rest));
    }
    cw_span_append_to(rest, out);
    return cw_piece_new(out);
}

guint cw_sheet_find_section(const CwSheet *sheet, CwSection section)
{
    guint index = 0;
    while (index < sheet->n_lines && !cw_line_opens(&sheet->lines[index], section))
        index++;
    return index;
}

guint cw_sheet_find_section_end(const CwSheet *sheet, guint open)
{
    guint end = open + 1;
    for (guint i = end; i < sheet->n_lines; i++) {
        const CwLine *line = &sheet->lines[i];
        if (cw_line_is_tag(line) && line->section != CW_SECTION_LEVEL)
            break;
        if (line->kind == CW_LINE_ENTRY || cw_line_is_tag(line))
            end = i + 1;
    }
    return end;
}

guint cw_sheet_find_place_for_section(const CwSheet *sheet, CwSection section)
{
    guint end = 1;
    for (guint i = 1; i < sheet->n_lines - sheet->piece->closes_cave; i++) {
        const CwLine *line = &sheet->lines[i];
        if (line->kind == CW_LINE_OPEN && section < CW_SECTION_REPLAY && line->section > section &&
            line->section <= CW_SECTION_DEMO)
            return i;
        if (line->kind != CW_LINE_BLANK)
            end = i + 1;
    }
    return end;
}
