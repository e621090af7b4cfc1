#include "bdcff/write/code-book.h"

#include "bdcff/text/sheet.h"

#include <glib/gi18n-lib.h>

enum { NO_CODE = 0, RANDOM_SLOT = 2 * CW_ELEMENT_MARK };

/* What the format allows for a new code. Those that mean something to other programs come last, and
 * "-" not at all, since nothing else can stand for a random cell. */
static const char alphabet[] = "123456789ABCDEFGHIJKLMNOPQRSTUWXYZabcdefghijklmnopqrstuvwxyz0"
                               "#$+:?@^_~(){}|,'`\"V%*!";

struct CwCodeBook {
    CwMapCodes codes;
    CwCodeSet used;
    GArray *added;                                /* guint */
    guint16 found[CW_N_LETTERS][RANDOM_SLOT + 1]; /* the code for each cell, once looked for */
};

CwCodeBook *cw_code_book_new(const CwMapCodes *codes, const CwPack *pack)
{
    CwCodeBook *book = g_new0(CwCodeBook, 1);
    book->codes = *codes;
    book->codes.defined = g_memdup2(codes->defined, cw_map_codes_count(codes) * sizeof(guint16));
    book->added = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < pack->caves->len && pack->header->codes.length == codes->length; i++) {
        CwCodeSet used = cw_pack_get_cave(pack, i)->source->used_codes;
        for (gsize code = 0; code < sizeof used; code++)
            book->used.has[code] |= used.has[code];
    }
    return book;
}

void cw_code_book_free(CwCodeBook *book)
{
    cw_map_codes_clear(&book->codes);
    g_array_unref(book->added);
    g_free(book);
}

const CwMapCodes *cw_code_book_get_codes(const CwCodeBook *book)
{
    return &book->codes;
}

static gboolean means(const CwCodeBook *book, guint code, guint16 cell, CwLetters letters)
{
    return (letters == CW_LETTERS_DIALECT ||
            cw_map_codes_look_up(&book->codes, code, FALSE) == cell) &&
           (letters == CW_LETTERS_PLAIN || cw_map_codes_look_up(&book->codes, code, TRUE) == cell);
}

gboolean cw_code_book_claim(CwCodeBook *book, guint code, guint16 cell, CwLetters letters)
{
    if (book->codes.faulty || !means(book, code, cell, letters))
        return FALSE;
    book->used.has[code & 0xff] = TRUE;
    return TRUE;
}

/* Other characters could make a row look like a tag, or be lost at its end. */
static gboolean is_safe(guint code, int length)
{
    return g_ascii_isprint(code & 0xff) && (code & 0xff) != '[' &&
           (length == 1 || (g_ascii_isprint(code >> 8) && code >> 8 != '['));
}

static guint find_existing(const CwCodeBook *book, guint16 cell, CwLetters letters)
{
    guint usual = cell < CW_N_ELEMENTS ? (guchar)cw_elements[cell].map_code : NO_CODE;
    if (usual != NO_CODE && book->codes.length == 1 && means(book, usual, cell, letters))
        return usual;
    for (guint code = ' '; code < cw_map_codes_count(&book->codes); code++) {
        if (is_safe(code, book->codes.length) && means(book, code, cell, letters))
            return code;
    }
    return NO_CODE;
}

/* A code that means nothing yet, or else one of the file's own that no map uses any more. */
static guint find_free_character(const CwCodeBook *book)
{
    guint idle = NO_CODE;
    for (const char *c = alphabet; *c != '\0'; c++) {
        guint code = (guchar)*c;
        if (book->used.has[code])
            continue;
        if (means(book, code, CW_CODE_UNDEFINED, CW_LETTERS_PLAIN))
            return code;
        if (idle == NO_CODE && cw_code_is_known(book->codes.defined[code]))
            idle = code;
    }
    return idle;
}

static guint find_free_pair(const CwCodeBook *book, guint16 cell)
{
    guint usual = cell < CW_N_ELEMENTS ? (guchar)cw_elements[cell].map_code * 0x101U : NO_CODE;
    if (usual != NO_CODE && cell != CW_ELEMENT_SPACE &&
        book->codes.defined[usual] == CW_CODE_UNDEFINED)
        return usual;
    for (const char *first = alphabet; *first != '\0'; first++) {
        for (const char *second = alphabet; *second != '\0'; second++) {
            guint code = cw_map_code_at((char[]){*first, *second}, 2);
            if (book->codes.defined[code] == CW_CODE_UNDEFINED)
                return code;
        }
    }
    return NO_CODE;
}

static guint define(CwCodeBook *book, guint16 cell)
{
    guint code = book->codes.length == 1 ? find_free_character(book) : find_free_pair(book, cell);
    if (code == NO_CODE || cell == CW_MAP_RANDOM)
        return NO_CODE;
    book->codes.defined[code] = cell;
    g_array_append_val(book->added, code);
    return code;
}

gboolean cw_code_book_append(CwCodeBook *book, guint16 cell, CwLetters letters, GString *row,
                             GError **error)
{
    if (book->codes.faulty) {
        g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_MAP_CODE,
                            _("No map can be written until Length in [mapcodes] is 1 or 2."));
        return FALSE;
    }
    guint16 *code = &book->found[letters][MIN(cell, RANDOM_SLOT)];
    if (*code == NO_CODE)
        *code = find_existing(book, cell, letters);
    if (*code == NO_CODE)
        *code = define(book, cell);
    if (*code == NO_CODE) {
        g_set_error_literal(
            error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_MAP_CODE,
            cell == CW_MAP_RANDOM
                ? _("This pack has no map code for cells that keep the random fill.")
                : _("This pack has no map code left for another element."));
        return FALSE;
    }
    book->used.has[*code & 0xff] = TRUE;
    g_string_append_c(row, (char)(*code & 0xff));
    if (book->codes.length == 2)
        g_string_append_c(row, (char)(*code >> 8));
    return TRUE;
}

static gboolean redefines(const CwCodeBook *book, const CwLine *line)
{
    guint code = 0;
    CwSpan value;
    if (!cw_map_codes_split_line(line, book->codes.length, &code, &value))
        return FALSE;
    for (guint i = 0; i < book->added->len; i++) {
        if (g_array_index(book->added, guint, i) == code)
            return TRUE;
    }
    return FALSE;
}

/* Removes the lines of [mapcodes] that a book replaces, or all of them if there is no book. */
static void remove_definitions(const CwCodeBook *book, GPtrArray *pieces, const char *line_end)
{
    for (guint i = 0; i < pieces->len; i++) {
        if (!((const CwPiece *)pieces->pdata[i])->has_map_codes)
            continue;
        g_autoptr(CwSheet) sheet = cw_sheet_new(pieces->pdata[i], line_end);
        for (guint n = 0; n < sheet->n_lines; n++) {
            if (cw_line_is_in(&sheet->lines[n], CW_SECTION_MAP_CODES) &&
                (book == NULL || redefines(book, &sheet->lines[n])))
                cw_sheet_remove_entry(sheet, n);
        }
        cw_pieces_replace(pieces, i, cw_sheet_to_piece(sheet));
    }
}

static void add_lines(GPtrArray *pieces, const GPtrArray *lines, gboolean with_length,
                      const char *line_end)
{
    g_autoptr(CwSheet) sheet = cw_sheet_new(pieces->pdata[0], line_end);
    guint open = cw_sheet_find_section(sheet, CW_SECTION_MAP_CODES);
    gboolean is_new = open == sheet->n_lines;
    guint at = is_new ? cw_sheet_find_section(sheet, CW_SECTION_GAME)
                      : cw_sheet_find_section_end(sheet, open);
    if (is_new)
        cw_sheet_insert(sheet, at, "[mapcodes]");
    if (is_new && with_length)
        cw_sheet_insert(sheet, at, "Length=1");
    for (guint i = 0; i < lines->len; i++)
        cw_sheet_insert(sheet, at, "%s", (const char *)lines->pdata[i]);
    if (is_new)
        cw_sheet_insert(sheet, at, "[/mapcodes]");
    cw_pieces_replace(pieces, 0, cw_sheet_to_piece(sheet));
}

void cw_code_book_write(const CwCodeBook *book, GPtrArray *pieces, const char *line_end)
{
    if (book->added->len == 0)
        return;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < book->added->len; i++) {
        guint code = g_array_index(book->added, guint, i);
        char text[] = {(char)(code & 0xff), (char)(code >> 8), '\0'};
        g_ptr_array_add(
            lines, g_strconcat(text, "=", cw_element_get_name(book->codes.defined[code]), NULL));
    }
    remove_definitions(book, pieces, line_end);
    add_lines(pieces, lines, book->codes.length == 1, line_end);
}

void cw_pieces_reset_map_codes(GPtrArray *pieces, int length, const char *line_end)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(lines, g_strdup_printf("Length=%d", length));
    remove_definitions(NULL, pieces, line_end);
    add_lines(pieces, lines, FALSE, line_end);
}
