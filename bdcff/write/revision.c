#include "bdcff/write/revision.h"

#include "bdcff/write/map.h"
#include "bdcff/write/objects.h"

CwPack *cw_pack_with_cave(const CwPack *pack, guint cave, CwPiece *piece, GError **error)
{
    GPtrArray *pieces = cw_pieces_copy(pack->pieces);
    cw_pieces_replace(pieces, cw_piece_index_of_cave(cave), piece);
    return cw_pack_assemble(pieces, pack, error);
}

CwPack *cw_pack_with_cave_sheet(const CwPack *pack, guint cave, CwSheet *sheet, GError **error)
{
    return cw_pack_with_cave(pack, cave, cw_sheet_to_piece(sheet), error);
}

static void add_key(GPtrArray *pieces, const CwKey *key, const char *value, const char *line_end)
{
    g_autoptr(CwSheet) sheet = cw_sheet_new(pieces->pdata[0], line_end);
    guint open = cw_sheet_find_section(sheet, CW_SECTION_BDCFF);
    if (key->kind != CW_KEY_VERSION || open == sheet->n_lines)
        open = cw_sheet_find_section(sheet, CW_SECTION_GAME);
    if (open == sheet->n_lines)
        cw_sheet_insert(sheet, open, "[game]");
    cw_sheet_insert(sheet, cw_sheet_find_section_end(sheet, open), "%s=%s", key->name, value);
    cw_pieces_replace(pieces, 0, cw_sheet_to_piece(sheet));
}

void cw_pieces_set_key(GPtrArray *pieces, const CwKey *key, const char *value, const char *line_end)
{
    for (guint i = 0; i < pieces->len; i += 2) {
        g_autoptr(CwSheet) sheet = cw_sheet_new(pieces->pdata[i], line_end);
        if (cw_sheet_update_key(sheet, key, CW_SCOPE_GAME, value))
            value = NULL;
        cw_pieces_replace(pieces, i, cw_sheet_to_piece(sheet));
    }
    if (value != NULL)
        add_key(pieces, key, value, line_end);
}

static void spell_out_padding(CwPiece **piece, const CwCave *cave, const char *line_end)
{
    CwObject padding[2];
    for (gsize i = 0; i < G_N_ELEMENTS(padding); i++) {
        padding[i] = cw_object_make(CW_OBJECT_FILL_RECT);
        padding[i].from = i == 0 ? (CwPoint){0, cave->settings->view_bottom}
                                 : (CwPoint){cave->settings->view_right, 0};
        padding[i].to = (CwPoint){cave->settings->width - 1, cave->settings->height - 1};
        padding[i].element = padding[i].other = cave->settings->initial_border;
    }
    cw_piece_splice_objects(piece, line_end, NULL, 0, 0, padding, G_N_ELEMENTS(padding));
}

gboolean cw_piece_adopt(CwPiece **piece, const CwCave *cave, const CwHeader *from,
                        const CwHeader *to, CwCodeBook *book, gboolean portable, GError **error)
{
    gboolean dialect = FALSE;
    CwFaultyLines faulty_lines = cave->readable ? CW_FAULTY_LINES_MAY_GO : CW_FAULTY_LINES_STAY;
    if (cave->padded_intermission && !to->defaults.old_version)
        spell_out_padding(piece, cave, to->line_end);
    if (!cw_piece_conform(piece, to, cave->settings, faulty_lines, &dialect, error))
        return FALSE;
    if (cave->map == NULL || from->codes.faulty)
        return TRUE;

    g_autoptr(CwSheet) sheet = cw_sheet_new(*piece, to->line_end);
    CwLetters letters = portable && dialect ? CW_LETTERS_BOTH : cw_letters_of(dialect);
    if (!cw_sheet_translate_map(sheet, cave, &from->codes, book, letters, error))
        return FALSE;
    if (sheet->changes->len == 0)
        return TRUE;
    /* A cave with no Size takes it from the rows, which may have changed in length. */
    cw_piece_update(piece, sheet);
    return cw_piece_conform(piece, to, cave->settings, faulty_lines, &dialect, error);
}

CwPack *cw_pack_assemble_adopting(GPtrArray *pieces, const CwPack *original, gboolean portable,
                                  GError **error)
{
    g_autoptr(CwHeader) header = cw_header_read(pieces);
    g_autoptr(CwCodeBook) book = cw_code_book_new(&header->codes, original);
    for (guint i = 0; i < original->caves->len; i++) {
        CwPiece **piece = (CwPiece **)&pieces->pdata[cw_piece_index_of_cave(i)];
        if (!cw_piece_adopt(piece, cw_pack_get_cave(original, i), original->header, header, book,
                            portable, error)) {
            g_ptr_array_unref(pieces);
            return NULL;
        }
    }
    cw_code_book_write(book, pieces, header->line_end);
    return cw_pack_assemble(pieces, original, error);
}

CwPack *cw_pack_upgrade(const CwPack *pack, GError **error)
{
    GPtrArray *pieces = cw_pieces_copy(pack->pieces);
    cw_pieces_set_key(pieces, cw_key_find("Version", CW_SCOPE_GAME), "0.5", pack->header->line_end);
    return cw_pack_assemble_adopting(pieces, pack, FALSE, error);
}

static CwPack *revise_once(const CwPack *pack, CwReviseFunc revise, gconstpointer data,
                           GError **error)
{
    g_autoptr(GPtrArray) pieces = cw_pieces_copy(pack->pieces);
    g_autoptr(CwCodeBook) book = cw_code_book_new(&pack->header->codes, pack);
    if (!revise(&(CwRevision){pack, pieces, book}, data, error))
        return NULL;
    cw_code_book_write(book, pieces, pack->header->line_end);
    return cw_pack_assemble(g_steal_pointer(&pieces), pack, error);
}

CwPack *cw_pack_revise(const CwPack *pack, CwReviseFunc revise, gconstpointer data, GError **error)
{
    g_autoptr(GError) failure = NULL;
    CwPack *result = revise_once(pack, revise, data, &failure);
    if (g_error_matches(failure, CW_BDCFF_ERROR, CW_BDCFF_ERROR_MAP_CODE) &&
        pack->header->codes.length == 1 && !pack->header->codes.has_errors) {
        GPtrArray *pieces = cw_pieces_copy(pack->pieces);
        cw_pieces_reset_map_codes(pieces, 2, pack->header->line_end);
        g_autoptr(CwPack) wide = cw_pack_assemble_adopting(pieces, pack, FALSE, NULL);
        result = wide != NULL ? revise_once(wide, revise, data, NULL) : NULL;
    }
    if (result == NULL)
        g_propagate_error(error, g_steal_pointer(&failure));
    return result;
}
