#include "bdcff/read/header.h"

#include "bdcff/read/texts.h"
#include "bdcff/text/value.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwHeader *header;
    GArray *defaults;           /* CwEntry */
    GArray *map_codes;          /* CwEntry */
    gboolean has_stray_section; /* of a cave, outside any */
} Reader;

static void read_version(CwHeader *header, const CwEntry *entry)
{
    header->defaults.old_version = cw_word_is(entry->value, "0.32");
    if (!header->defaults.old_version && !cw_word_is(entry->value, "0.5")) {
        cw_faults_add(&header->faults, CW_SEVERITY_WARNING, "unknown-version", &entry->line,
                      entry->value.text, _("This version is not known, and is read as 0.5."));
    }
}

static void read_pack_values(CwHeader *header, const CwEntry *entry)
{
    cw_entry_read_values(entry, &header->settings, 0, &header->faults);
    if (header->settings.levels < 1 || header->settings.levels > CW_N_LEVELS) {
        cw_faults_add(&header->faults, CW_SEVERITY_WARNING, "bad-value", &entry->line,
                      entry->value.text, _("Levels must be from 1 to 5, so all five are used."));
        header->settings.levels = CW_N_LEVELS;
    }
}

static void read_entry(Reader *reader, const CwLine *line)
{
    CwHeader *header = reader->header;
    CwEntry entry = cw_entry_read(line, CW_SCOPE_GAME);
    entry.piece = header->faults.piece;
    if (entry.key == NULL) {
        cw_entry_report_unknown(&entry, CW_SCOPE_GAME, &header->faults);
    } else if (entry.key->kind == CW_KEY_EXTRA) {
        cw_faults_add(&header->faults, CW_SEVERITY_ERROR, "misplaced", line, line->text.text,
                      _("%s belongs in a cave, and cannot be a default for all."), entry.key->name);
    } else if (entry.key->kind == CW_KEY_VERSION) {
        read_version(header, &entry);
    } else if (entry.key->kind == CW_KEY_TEXT) {
        cw_texts_read(&header->texts, &entry, header->strings, &header->faults);
    } else if (entry.key->flags & CW_KEY_PACK) {
        read_pack_values(header, &entry);
    } else {
        g_array_append_val(reader->defaults, entry);
        if (entry.piece > 0 && cw_key_bears_on_play(entry.key))
            cw_faults_add(&header->faults, CW_SEVERITY_WARNING, "late-default", line,
                          line->text.text,
                          _("%s stands outside the caves, so it is a default for all, also for "
                            "those above it."),
                          entry.key->name);
    }
}

static void check_tag(Reader *reader, const CwLine *line)
{
    /* A mistyped [cave] hides that cave alone, but these hide what all caves depend on. */
    CwHeader *header = reader->header;
    CwSection meant = cw_faults_check_tag(&header->faults, line);
    if (line->kind == CW_LINE_OPEN && (meant < CW_SECTION_CAVE || meant == CW_SECTION_MAP_CODES))
        header->defaults.faulty = TRUE;

    if (line->kind == CW_LINE_OPEN && line->section >= CW_SECTION_MAP &&
        line->section <= CW_SECTION_DEMO) {
        cw_faults_add(&header->faults, CW_SEVERITY_ERROR, "misplaced", line, line->text.text,
                      _("[%s] must stand between [cave] and [/cave]."),
                      cw_section_get_name(line->section));
        reader->has_stray_section = TRUE;
    }
}

static void read_piece(Reader *reader, const CwPiece *piece, guint index)
{
    CwHeader *header = reader->header;
    CwScanner scanner = cw_scanner_begin(piece->text);
    header->faults.piece = index;
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        if (cw_line_is_in(&line, CW_SECTION_MAP_CODES)) {
            CwEntry entry = {.line = line, .piece = index};
            g_array_append_val(reader->map_codes, entry);
        } else if (cw_line_is_in_header(&line)) {
            guint n_errors = header->faults.n_errors;
            read_entry(reader, &line);
            header->defaults.faulty |= header->faults.n_errors > n_errors;
        } else if (!cw_piece_index_is_cave(index) && cw_line_is_in(&line, CW_SECTION_HIGH_SCORES)) {
            header->defaults.faulty |= cw_report_swallowed_key(&line, &header->faults);
        } else if (!cw_piece_index_is_cave(index)) {
            check_tag(reader, &line);
        }

        cw_faults_weigh(&header->faults, &header->load);
        header->load.of[CW_LOAD_SETTINGS] = reader->defaults->len + reader->map_codes->len;
        if (!cw_load_check(&header->load, NULL))
            return;
    }
}

static const char *find_line_end(const GPtrArray *pieces)
{
    for (guint i = 0; i < pieces->len; i++) {
        CwSpan text = ((const CwPiece *)pieces->pdata[i])->text;
        const char *feed = memchr(text.text, '\n', text.length);
        if (feed != NULL)
            return feed > text.text && feed[-1] == '\r' ? "\r\n" : "\n";
    }
    return "\n";
}

static CwHeader *new_header(void)
{
    CwHeader *header = g_atomic_rc_box_new0(CwHeader);
    header->strings = g_string_chunk_new(256);
    header->defaults.old_version = TRUE;
    cw_texts_init(&header->texts, sizeof header->texts);

    guint count = 0;
    const CwAttribute *table = cw_pack_attributes(&count);
    for (const CwAttribute *row = table; row < table + count; row++) {
        if (!cw_attribute_is_text(row))
            cw_attribute_set(row, &header->settings, row->defaults[0]);
    }
    return header;
}

CwHeader *cw_header_read(const GPtrArray *pieces)
{
    g_autoptr(GArray) defaults = g_array_new(FALSE, FALSE, sizeof(CwEntry));
    g_autoptr(GArray) map_codes = g_array_new(FALSE, FALSE, sizeof(CwEntry));
    CwHeader *header = new_header();
    Reader reader = {header, defaults, map_codes};
    header->line_end = find_line_end(pieces);
    for (guint i = 0; i < pieces->len; i++) {
        if (cw_header_reads(pieces, i))
            read_piece(&reader, pieces->pdata[i], i);
    }

    /* If a cave has lost its tag, what look like defaults may be its own lines. */
    header->defaults.faulty |= reader.has_stray_section && defaults->len > 0;

    guint n_errors = header->faults.n_errors;
    cw_draft_read_defaults(&header->defaults.drafts[FALSE], defaults, FALSE, &header->faults);
    cw_draft_read_defaults(&header->defaults.drafts[TRUE], defaults, TRUE, &header->faults);
    header->defaults.faulty |= header->faults.n_errors > n_errors;
    cw_map_codes_read(&header->codes, map_codes, &header->faults);
    cw_faults_weigh(&header->faults, &header->load);
    return header;
}

CwHeader *cw_header_ref(CwHeader *header)
{
    return g_atomic_rc_box_acquire(header);
}

static void clear_header(gpointer data)
{
    CwHeader *header = data;
    cw_map_codes_clear(&header->codes);
    cw_faults_clear(&header->faults);
    g_string_chunk_free(header->strings);
}

void cw_header_unref(CwHeader *header)
{
    g_atomic_rc_box_release_full(header, clear_header);
}
