#include "bdcff/text/piece.h"

#include "bdcff/base/load.h"

static CwPiece *begin_piece(GBytes *owner, const char *start)
{
    CwPiece *piece = g_atomic_rc_box_new0(CwPiece);
    piece->owner = g_bytes_ref(owner);
    piece->text.text = start;
    return piece;
}

static void extend_piece(CwPiece *piece, const CwLine *line)
{
    piece->text = cw_span_between(piece->text.text, cw_span_end(line->whole));
    piece->n_lines += cw_span_end(line->whole)[-1] == '\n';
    piece->has_map_codes |= cw_line_opens(line, CW_SECTION_MAP_CODES);
    piece->closes_cave = cw_line_closes(line, CW_SECTION_CAVE);
}

/* Adds the lines up to the next that may be a tag, and gives that one without adding it. */
static gboolean advance(CwPiece *piece, CwScanner *scanner, CwLine *line)
{
    int before = scanner->count;
    piece->text.length += cw_scanner_skip_to_tag(scanner).length;
    piece->n_lines += scanner->count - before;
    piece->closes_cave &= scanner->count == before;
    return cw_scanner_next(scanner, line);
}

CwPiece *cw_piece_new(GString *text)
{
    /* A copy, because a string's spare room would stay with the piece for good. */
    CwPiece *piece = cw_piece_new_from_span((CwSpan){text->str, text->len});
    g_string_free(text, TRUE);
    return piece;
}

CwPiece *cw_piece_new_from_span(CwSpan text)
{
    g_autoptr(GBytes) owner = g_bytes_new(text.text, text.length);
    CwScanner scanner = cw_scanner_begin(cw_span_of_bytes(owner));
    CwPiece *piece = begin_piece(owner, scanner.rest.text);
    for (CwLine line; advance(piece, &scanner, &line);)
        extend_piece(piece, &line);
    return piece;
}

CwPiece *cw_piece_ref(const CwPiece *piece)
{
    return g_atomic_rc_box_acquire((CwPiece *)piece);
}

static void clear_piece(gpointer piece)
{
    g_bytes_unref(((CwPiece *)piece)->owner);
}

void cw_piece_unref(CwPiece *piece)
{
    g_atomic_rc_box_release_full(piece, clear_piece);
}

gboolean cw_text_lacks_line_end(CwSpan text)
{
    return text.length > cw_measure_byte_order_mark(text) && cw_span_end(text)[-1] != '\n';
}

GPtrArray *cw_pieces_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cw_piece_unref);
}

GPtrArray *cw_pieces_copy(const GPtrArray *pieces)
{
    GPtrArray *copy = cw_pieces_new();
    for (guint i = 0; i < pieces->len; i++)
        g_ptr_array_add(copy, cw_piece_ref(pieces->pdata[i]));
    return copy;
}

static CwPiece *add_piece(GPtrArray *pieces, GBytes *owner, const char *start)
{
    g_ptr_array_add(pieces, begin_piece(owner, start));
    return pieces->pdata[pieces->len - 1];
}

GPtrArray *cw_pieces_split(GBytes *bytes, GError **error)
{
    g_autoptr(GPtrArray) pieces = cw_pieces_new();
    CwSpan text = cw_span_of_bytes(bytes);
    CwPiece *piece = add_piece(pieces, bytes, text.text);

    /* The mark stays at the head of the file even if the first cave moves. */
    piece->text.length = cw_measure_byte_order_mark(text);
    CwScanner scanner =
        cw_scanner_begin(cw_span_between(cw_span_end(piece->text), cw_span_end(text)));
    for (CwLine line; advance(piece, &scanner, &line);) {
        gboolean in_cave = cw_piece_index_is_cave(pieces->len - 1);
        gboolean is_outer_tag = cw_line_is_tag(&line) && line.section <= CW_SECTION_CAVE;
        if (in_cave && cw_line_closes(&line, CW_SECTION_CAVE)) {
            extend_piece(piece, &line);
            piece = add_piece(pieces, bytes, cw_span_end(line.whole));
            continue;
        }
        if (in_cave && is_outer_tag)
            piece = add_piece(pieces, bytes, line.whole.text);
        if (cw_line_opens(&line, CW_SECTION_CAVE))
            piece = add_piece(pieces, bytes, line.whole.text);
        extend_piece(piece, &line);

        if (pieces->len / 2 > CW_MAX_CAVES || scanner.count > CW_MAX_LINES) {
            CwLoad load = {{[CW_LOAD_CAVES] = pieces->len / 2, [CW_LOAD_LINES] = scanner.count}};
            cw_load_check(&load, error);
            return NULL;
        }
    }
    if (cw_piece_index_is_cave(pieces->len - 1))
        add_piece(pieces, bytes, cw_span_end(text));
    return g_steal_pointer(&pieces);
}

GBytes *cw_pieces_join(const GPtrArray *pieces)
{
    gsize size = 0;
    for (guint i = 0; i < pieces->len; i++)
        size += ((const CwPiece *)pieces->pdata[i])->text.length;

    /* The NUL after the end lets callers take the bytes as a string. */
    char *data = g_malloc(size + 1);
    char *end = data;
    for (guint i = 0; i < pieces->len; i++) {
        CwSpan text = ((const CwPiece *)pieces->pdata[i])->text;
        memcpy(end, text.text, text.length);
        end += text.length;
    }
    *end = '\0';
    return g_bytes_new_take(data, size);
}

void cw_pieces_replace(GPtrArray *pieces, guint index, CwPiece *piece)
{
    cw_piece_unref(pieces->pdata[index]);
    pieces->pdata[index] = piece;
}
