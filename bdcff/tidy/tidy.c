/* Tidying has two steps. First the lines are laid out and respelled, and those that GDash would not
 * understand are dropped. Then each cave is given back, in GDash's keys and codes, whatever meaning
 * that took from it. */
#include "bdcff/tidy.h"

#include "bdcff/tidy/entries.h"
#include "bdcff/write/objects.h"
#include "bdcff/write/revision.h"

typedef struct {
    const CwPack *pack;
    GString *top;       /* the comments ahead of [BDCFF] */
    GString *map_codes; /* these two gather their lines from the whole file */
    GString *game;
    GString *out;      /* the piece that is being written */
    GString *comments; /* that wait for the next line, and go where it goes */
    GString *line;
    CwSection open; /* the inner section, or CW_SECTION_CAVE for none */
    gboolean in_cave;
    gboolean in_mistyped_section;
    guint levels;
    guint dropped; /* the flags of a dialect's keys that go */
} Tidier;

static void hold_comment(Tidier *tidier, CwSpan comment)
{
    if (comment.length > 0)
        g_string_append_printf(tidier->comments, "%s%.*s\n", comment.text[0] == ';' ? "" : "; ",
                               (int)comment.length, comment.text);
}

/* A comment in a map would be a row. */
static void release_comments(Tidier *tidier, GString *to)
{
    if (tidier->open == CW_SECTION_MAP)
        return;
    g_string_append(to, tidier->comments->str);
    g_string_truncate(tidier->comments, 0);
}

static void emit(Tidier *tidier, GString *to, CwSpan text)
{
    release_comments(tidier, to);
    cw_span_append_to(text, to);
    g_string_append(to, text.length > 0 ? "\n" : "");
}

static void close_section(Tidier *tidier)
{
    CwSection section = tidier->open;
    release_comments(tidier, section == CW_SECTION_MAP_CODES ? tidier->map_codes : tidier->out);
    if (section == CW_SECTION_OBJECTS && tidier->levels != CW_ALL_LEVELS)
        g_string_append(tidier->out, "[/Level]\n");
    if (section != CW_SECTION_MAP_CODES)
        g_string_append_printf(tidier->out, "[/%s]\n",
                               section == CW_SECTION_UNKNOWN ? "unknown"
                                                             : cw_section_get_name(section));
    tidier->open = CW_SECTION_CAVE;
}

static void tidy_level_tag(Tidier *tidier, const CwLine *line)
{
    CwFaults faults = {};
    tidier->levels = cw_read_level_tag(line, &faults);
    g_autofree char *tag = cw_format_level_tag(tidier->levels);
    hold_comment(tidier, cw_span_comment(line->text));
    emit(tidier, tidier->out,
         faults.n_errors > 0 ? cw_span_before_comment(line->text) : cw_span_of(tag));
    cw_faults_clear(&faults);
}

static void tidy_tag(Tidier *tidier, const CwLine *line)
{
    gboolean opens = line->kind == CW_LINE_OPEN;
    if (line->section == CW_SECTION_UNKNOWN) {
        emit(tidier, tidier->out, line->text);
        tidier->open = opens ? CW_SECTION_UNKNOWN : CW_SECTION_CAVE;
        tidier->in_mistyped_section =
            cw_faults_check_tag(&(CwFaults){.deaf = TRUE}, line) != CW_SECTION_UNKNOWN;
        return;
    }
    if (tidier->open != CW_SECTION_CAVE)
        close_section(tidier);
    hold_comment(tidier, cw_span_comment(line->text));
    if (opens && line->section == CW_SECTION_BDCFF)
        release_comments(tidier, tidier->top);
    if (!opens || line->section <= CW_SECTION_CAVE)
        return;
    if (line->section != CW_SECTION_MAP_CODES) {
        release_comments(tidier, tidier->out);
        g_string_append_printf(tidier->out, "[%s]\n", cw_section_get_name(line->section));
    }
    tidier->open = line->section;
    tidier->levels = CW_ALL_LEVELS;
}

static CwSpan tidy_attribute(Tidier *tidier, const CwLine *line, CwScope scope)
{
    CwEntry entry = cw_entry_read(line, scope);
    guint flags = entry.key != NULL ? entry.key->flags : 0;
    gboolean is_foreign_alias = (flags & CW_KEY_ALIAS) && (flags & CW_KEY_NOT_IN_GDASH);
    if ((flags & tidier->dropped & CW_KEY_DIALECT) ||
        (is_foreign_alias && tidier->dropped & CW_KEY_ALIAS) ||
        (entry.key != NULL && entry.key->kind == CW_KEY_VERSION))
        return cw_span_comment(line->value);
    return cw_tidy_attribute(&entry, tidier->line);
}

static CwSpan spell_entry(Tidier *tidier, const CwLine *line)
{
    const CwMapCodes *codes = &tidier->pack->header->codes;
    switch (line->section) {
    case CW_SECTION_BDCFF:
    case CW_SECTION_GAME:
        return tidy_attribute(tidier, line, CW_SCOPE_GAME);
    case CW_SECTION_CAVE:
        return tidy_attribute(tidier, line, CW_SCOPE_CAVE);
    case CW_SECTION_MAP_CODES:
        if (cw_word_is(line->key, "Length") && !codes->faulty)
            return cw_span_comment(line->value);
        return cw_tidy_map_code(line, codes, tidier->line);
    case CW_SECTION_OBJECTS:
        return cw_tidy_object(line, tidier->line);
    case CW_SECTION_REPLAY:
    case CW_SECTION_DEMO:
        return cw_tidy_replay_line(line, tidier->line);
    default:
        cw_span_append_to(line->text, tidier->line);
        return cw_span_of("");
    }
}

/* GDash refuses a file with prose outside its caves, and obeys the lines of unknown sections. */
static gboolean misleads_gdash(const Tidier *tidier, const CwLine *line)
{
    if (line->section != CW_SECTION_UNKNOWN)
        return cw_line_is_in_header(line) && !line->has_value &&
               !tidier->pack->header->defaults.faulty;
    return !tidier->in_mistyped_section &&
           (line->has_value ? cw_entry_read(line, CW_SCOPE_CAVE).key != NULL : !tidier->in_cave);
}

static void tidy_entry(Tidier *tidier, const CwLine *line)
{
    if (misleads_gdash(tidier, line)) {
        hold_comment(tidier, line->text);
        return;
    }
    g_string_truncate(tidier->line, 0);
    hold_comment(tidier, spell_entry(tidier, line));
    GString *to = line->section == CW_SECTION_MAP_CODES ? tidier->map_codes
                  : cw_line_is_in_header(line)          ? tidier->game
                                                        : tidier->out;
    emit(tidier, to, (CwSpan){tidier->line->str, tidier->line->len});
}

static void tidy_lines(Tidier *tidier, const CwPiece *piece)
{
    CwScanner scanner = cw_scanner_begin(piece->text);
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        if (line.kind == CW_LINE_COMMENT)
            hold_comment(tidier, line.text);
        else if (line.kind == CW_LINE_ENTRY)
            tidy_entry(tidier, &line);
        else if (line.section == CW_SECTION_LEVEL)
            tidy_level_tag(tidier, &line);
        else if (line.kind != CW_LINE_BLANK)
            tidy_tag(tidier, &line);
    }
    if (tidier->open != CW_SECTION_CAVE)
        close_section(tidier);
}

/* Whether the cave has a rule that only the dialect's keys can state. */
static gboolean needs_dialect(const CwCave *cave)
{
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    for (const CwAttribute *row = table; row < table + count; row++) {
        if (row->flags & CW_ATTRIBUTE_NOT_IN_GDASH && !cw_attribute_is_text(row) &&
            cw_key_find(row->key, CW_SCOPE_CAVE)->flags & CW_KEY_DIALECT &&
            cw_attribute_get(row, cave->settings) != row->defaults[0])
            return TRUE;
    }
    return FALSE;
}

/* GDash's default for this key may not be ours. */
static void spell_out(CwPiece **piece, const CwCave *cave, const char *name)
{
    g_autoptr(CwSheet) sheet = cw_sheet_new(*piece, "\n");
    const CwKey *key = cw_key_find(name, CW_SCOPE_CAVE);
    g_autofree char *value = cw_key_format_value(key, cave->settings);
    cw_sheet_set_key(sheet, key, value);
    cw_piece_update(piece, sheet);
}

/* An unreadable cave loses no line, since any of them may be the faulty one. */
static CwPiece *tidy_cave(Tidier *tidier, const CwCave *cave)
{
    gboolean dialect = needs_dialect(cave);
    tidier->dropped = !cave->readable ? 0 : CW_KEY_ALIAS | (dialect ? 0 : CW_KEY_DIALECT);
    tidier->out = g_string_new("[cave]\n");
    tidy_lines(tidier, cave->source->piece);
    emit(tidier, tidier->out, cw_span_of("[/cave]"));

    CwPiece *piece = cw_piece_new(g_steal_pointer(&tidier->out));
    if (cave->readable)
        spell_out(&piece, cave, "Size");
    if (cave->readable && dialect)
        spell_out(&piece, cave, "BorderProperties.lineshift");
    return piece;
}

static CwPiece *tidy_gap(Tidier *tidier, const CwPiece *gap, gboolean is_last)
{
    tidier->dropped = tidier->pack->header->defaults.faulty ? 0 : CW_KEY_ALIAS | CW_KEY_DIALECT;
    tidier->out = g_string_new(NULL);
    tidy_lines(tidier, gap);
    g_string_append(tidier->out, is_last ? "" : "\n");
    emit(tidier, tidier->out, cw_span_of(is_last ? "[/game]\n[/BDCFF]" : ""));
    return cw_piece_new(g_steal_pointer(&tidier->out));
}

static CwPiece *make_head(const Tidier *tidier, const CwPiece *first_gap)
{
    const CwMapCodes *codes = &tidier->pack->header->codes;
    GString *head = g_string_new(tidier->top->str);
    g_string_append(head, "[BDCFF]\nVersion=0.5\n");
    if (tidier->map_codes->len > 0 || codes->length > 1) {
        g_string_append(head, "[mapcodes]\n");
        if (!codes->faulty)
            g_string_append_printf(head, "Length=%d\n", codes->length);
        g_string_append_printf(head, "%s[/mapcodes]\n", tidier->map_codes->str);
    }
    g_string_append_printf(head, "[game]\n%s", tidier->game->str);
    cw_span_append_to(first_gap->text, head);
    return cw_piece_new(head);
}

static GPtrArray *lay_out(const CwPack *pack)
{
    g_autoptr(GString) top = g_string_new(NULL);
    g_autoptr(GString) map_codes = g_string_new(NULL);
    g_autoptr(GString) game = g_string_new(NULL);
    g_autoptr(GString) comments = g_string_new(NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    Tidier tidier = {pack, top, map_codes, game, NULL, comments, line, CW_SECTION_CAVE};

    GPtrArray *pieces = cw_pieces_new();
    for (guint i = 0; i < pack->pieces->len; i++) {
        tidier.in_cave = cw_piece_index_is_cave(i);
        g_ptr_array_add(pieces, tidier.in_cave ? tidy_cave(&tidier, cw_pack_get_cave(pack, i / 2))
                                               : tidy_gap(&tidier, pack->pieces->pdata[i],
                                                          i + 1 == pack->pieces->len));
    }
    cw_pieces_replace(pieces, 0, make_head(&tidier, pieces->pdata[0]));
    return pieces;
}

static gboolean gdash_reads_codes(const CwMapCodes *codes)
{
    for (guint code = 0; code <= G_MAXUINT8; code++) {
        if (codes->defined[code] != CW_CODE_UNDEFINED && (!g_ascii_isgraph(code) || code == '='))
            return FALSE;
    }
    return codes->length == 1;
}

static CwPack *tidy_once(const CwPack *pack, GError **error)
{
    GPtrArray *pieces = lay_out(pack);
    if (!gdash_reads_codes(&pack->header->codes) && !pack->header->codes.has_errors) {
        GPtrArray *narrow = cw_pieces_copy(pieces);
        cw_pieces_reset_map_codes(narrow, 1, "\n");
        CwPack *result = cw_pack_assemble_adopting(narrow, pack, TRUE, NULL);
        if (result != NULL) {
            g_ptr_array_unref(pieces);
            return result;
        }
    }
    return cw_pack_assemble_adopting(pieces, pack, TRUE, error);
}

CwPack *cw_pack_tidy(const CwPack *pack, GError **error)
{
    /* The second step writes lines where an editor would, so they are laid out once more. */
    g_autoptr(CwPack) first = tidy_once(pack, error);
    return first != NULL ? cw_pack_assemble(lay_out(first), NULL, error) : NULL;
}
