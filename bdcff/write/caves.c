/* The edits that add, remove and move whole caves. */
#include "bdcff/edit.h"
#include "bdcff/write/revision.h"

static void append_line(GString *out, CwSpan line, const char *line_end)
{
    cw_span_append_to(line, out);
    g_string_append(out, line_end);
}

/* A cave's lines with a closing tag and without map codes, which belong to the whole file. */
static void append_cave(GString *out, const CwPiece *piece, const char *line_end)
{
    CwScanner scanner = cw_scanner_begin(piece->text);
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        if (line.section != CW_SECTION_MAP_CODES)
            append_line(out, line.raw, line_end);
        else if (cw_line_opens(&line, CW_SECTION_MAP_CODES))
            g_string_append_printf(out, "[mapcodes]%s[/mapcodes]%s", line_end, line_end);
    }
    if (!piece->closes_cave)
        append_line(out, cw_span_of("[/cave]"), line_end);
}

static void append_map_codes(GString *out, const CwPiece *piece, const char *line_end)
{
    if (!piece->has_map_codes)
        return;
    append_line(out, cw_span_of("[mapcodes]"), line_end);
    CwScanner scanner = cw_scanner_begin(piece->text);
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        if (cw_line_is_in(&line, CW_SECTION_MAP_CODES))
            append_line(out, line.raw, line_end);
    }
    append_line(out, cw_span_of("[/mapcodes]"), line_end);
}

static void append_defaults(GString *out, const CwPiece *piece)
{
    CwScanner scanner = cw_scanner_begin(piece->text);
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        const CwKey *key =
            cw_line_is_in_header(&line) ? cw_entry_read(&line, CW_SCOPE_GAME).key : NULL;
        if (key != NULL && !(key->flags & CW_KEY_PACK) && key->kind < CW_KEY_VERSION)
            append_line(out, line.text, "\n");
    }
}

char *cw_pack_export_caves(const CwPack *pack, const guint *caves, guint count)
{
    g_autoptr(GString) out = g_string_new("[BDCFF]\n");
    g_string_append(out, pack->header->defaults.old_version ? "Version=0.32\n" : "Version=0.5\n");
    for (guint i = 0; i < pack->pieces->len; i++)
        append_map_codes(out, pack->pieces->pdata[i], "\n");
    g_string_append(out, "[game]\n");
    for (guint i = 0; i < pack->pieces->len; i += 2)
        append_defaults(out, pack->pieces->pdata[i]);
    for (guint i = 0; i < count; i++)
        append_cave(g_string_append_c(out, '\n'), cw_pack_get_cave(pack, caves[i])->source->piece,
                    "\n");
    g_string_append(out, "[/game]\n[/BDCFF]\n");
    return g_utf8_make_valid(out->str, (gssize)out->len);
}

static gboolean starts_with_outer_tag(const CwPiece *piece)
{
    CwLine line = cw_scan_to_line(piece->text, 0);
    return cw_line_is_tag(&line) && line.section < CW_SECTION_CAVE;
}

/* Ends each cave that would otherwise swallow what now follows it. */
static void seal_caves(GPtrArray *pieces, const char *line_end)
{
    for (guint i = 1; i < pieces->len; i += 2) {
        const CwPiece *piece = pieces->pdata[i];
        const CwPiece *next = pieces->pdata[i + 1];
        gboolean followed = next->text.length > 0 || i + 2 < pieces->len;
        gboolean end_line = followed && cw_text_lacks_line_end(piece->text);
        gboolean close =
            !piece->closes_cave && next->text.length > 0 && !starts_with_outer_tag(next);
        if (!end_line && !close)
            continue;
        GString *text = g_string_new_len(piece->text.text, (gssize)piece->text.length);
        g_string_append(text, end_line ? line_end : "");
        if (close)
            append_line(text, cw_span_of("[/cave]"), line_end);
        cw_pieces_replace(pieces, i, cw_piece_new(text));
    }
}

/* Cuts the only piece of a pack with no caves in two, where a cave would go. */
static void make_room_for_first_cave(GPtrArray *pieces, const char *line_end)
{
    g_autoptr(CwSheet) sheet = cw_sheet_new(pieces->pdata[0], line_end);
    CwSpan text = sheet->piece->text;
    const char *cut = cw_span_end(text);
    for (guint i = sheet->n_lines; i-- > 0;) {
        if (sheet->lines[i].kind == CW_LINE_CLOSE && sheet->lines[i].section < CW_SECTION_CAVE)
            cut = sheet->lines[i].raw.text;
    }
    GString *head = g_string_new_len(text.text, cut - text.text);
    if (cw_text_lacks_line_end(cw_span_between(text.text, cut)))
        g_string_append(head, line_end);
    cw_pieces_replace(pieces, 0, cw_piece_new(head));
    g_ptr_array_add(pieces, cw_piece_new_from_span(cw_span_between(cut, cw_span_end(text))));
}

/* Puts a cave at a position, with a blank line between it and its neighbour. */
static void insert_piece(GPtrArray *pieces, guint position, CwPiece *piece, const char *line_end)
{
    int index = (int)cw_piece_index_of_cave(position);
    if (pieces->len == 1) {
        make_room_for_first_cave(pieces, line_end);
    } else {
        gboolean is_last = (guint)index == pieces->len;
        g_ptr_array_insert(pieces, index - is_last, cw_piece_new_from_span(cw_span_of(line_end)));
    }
    g_ptr_array_insert(pieces, index, piece);
}

typedef struct {
    guint position;
    const CwPack *from;
} Insertion;

static gboolean insert_caves(CwRevision *revision, gconstpointer data, GError **error)
{
    const Insertion *job = data;
    const CwHeader *header = revision->pack->header;
    for (guint i = 0; i < job->from->caves->len; i++) {
        const CwCave *cave = cw_pack_get_cave(job->from, i);
        GString *text = g_string_new(NULL);
        append_cave(text, cave->source->piece, header->line_end);
        g_autoptr(CwPiece) piece = cw_piece_new(text);
        if (!cw_piece_adopt(&piece, cave, job->from->header, header, revision->book, FALSE, error))
            return FALSE;
        insert_piece(revision->pieces, job->position + i, g_steal_pointer(&piece),
                     header->line_end);
    }
    seal_caves(revision->pieces, header->line_end);
    return TRUE;
}

static gboolean would_be_padded(const CwPack *from, const CwHeader *header)
{
    for (guint i = 0; i < from->caves->len && header->defaults.old_version; i++) {
        const CwCave *cave = cw_pack_get_cave(from, i);
        if (cave->settings->intermission && cave->map == NULL && !cave->padded_intermission)
            return TRUE;
    }
    return FALSE;
}

CwPack *cw_pack_insert_caves(const CwPack *pack, guint position, const CwPack *from, GError **error)
{
    g_return_val_if_fail(position <= pack->caves->len, NULL);
    Insertion job = {position, from};
    if (!would_be_padded(from, pack->header))
        return cw_pack_revise(pack, insert_caves, &job, error);
    g_autoptr(CwPack) upgraded = cw_pack_upgrade(pack, error);
    return upgraded != NULL ? cw_pack_revise(upgraded, insert_caves, &job, error) : NULL;
}

/* What stays of the text round a cave when it goes: all but the blank lines that set it apart. */
static CwPiece *join_neighbours(const GPtrArray *pieces, guint index, const char *line_end)
{
    const CwPiece *before = pieces->pdata[index - 1];
    const CwPiece *cave = pieces->pdata[index];
    const CwPiece *after = pieces->pdata[index + 1];
    gboolean is_last = index + 2 == pieces->len;
    if (!cave->has_map_codes && !is_last && cw_span_trim(after->text).length == 0)
        return cw_piece_ref(before);
    if (!cave->has_map_codes && index > 1 && cw_span_trim(before->text).length == 0)
        return cw_piece_ref(after);

    GString *text = g_string_new_len(before->text.text, (gssize)before->text.length);
    append_map_codes(text, cave, line_end);
    /* A section that only the cave's tag ended must not run on into what followed the cave. */
    CwScanner scanner = cw_scanner_begin((CwSpan){text->str, text->len});
    for (CwLine line; cw_scanner_next(&scanner, &line);)
        continue;
    if (scanner.section > CW_SECTION_CAVE)
        append_line(text, cw_span_of("[game]"), line_end);
    cw_span_append_to(after->text, text);
    return cw_piece_new(text);
}

CwPack *cw_pack_remove_cave(const CwPack *pack, guint cave)
{
    g_return_val_if_fail(cave < pack->caves->len, NULL);
    GPtrArray *pieces = cw_pieces_copy(pack->pieces);
    guint index = cw_piece_index_of_cave(cave);
    cw_pieces_replace(pieces, index - 1, join_neighbours(pieces, index, pack->header->line_end));
    g_ptr_array_remove_range(pieces, index, 2);
    seal_caves(pieces, pack->header->line_end);
    return cw_pack_assemble(pieces, pack, NULL);
}

CwPack *cw_pack_move_cave(const CwPack *pack, guint cave, guint position)
{
    g_return_val_if_fail(cave < pack->caves->len && position < pack->caves->len, NULL);
    GPtrArray *pieces = cw_pieces_copy(pack->pieces);
    gpointer moved = pieces->pdata[cw_piece_index_of_cave(cave)];
    for (guint slot = cave; slot != position;) {
        guint next = slot < position ? slot + 1 : slot - 1;
        pieces->pdata[cw_piece_index_of_cave(slot)] = pieces->pdata[cw_piece_index_of_cave(next)];
        slot = next;
    }
    pieces->pdata[cw_piece_index_of_cave(position)] = moved;
    seal_caves(pieces, pack->header->line_end);
    return cw_pack_assemble(pieces, pack, NULL);
}
