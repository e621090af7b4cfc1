/* Keys have side effects on one another, depend on the size and on [game], and have several
 * spellings. Rather than know all that a second time, we write what differs, read the cave again
 * and repeat until nothing does. */
#include "bdcff/write/settings.h"

#include "bdcff/error.h"
#include "bdcff/text/value.h"

#include <glib/gi18n-lib.h>

enum { MAX_ROUNDS = 12, PATIENT_ROUNDS = 5 };

static gboolean stands_for(const CwKey *other, const CwKey *key)
{
    for (guint i = 0; i < key->count; i++) {
        if (cw_key_sets(other, key->attributes[i]))
            return TRUE;
    }
    return other == key;
}

gboolean cw_sheet_update_key(CwSheet *sheet, const CwKey *key, CwScope scope, const char *value)
{
    gboolean placed = FALSE;
    for (guint i = sheet->n_lines; i-- > 0;) {
        const CwLine *line = &sheet->lines[i];
        if (scope == CW_SCOPE_CAVE ? !cw_line_is_in(line, CW_SECTION_CAVE)
                                   : !cw_line_is_in_header(line))
            continue;
        CwEntry entry = cw_entry_read(line, scope);
        if (entry.key == NULL || !stands_for(entry.key, key))
            continue;
        if (entry.key == key && value != NULL && !placed && entry.value.length > 0) {
            cw_sheet_replace(sheet, entry.value, value);
            placed = TRUE;
        } else if (entry.key->kind == CW_KEY_TEXT) {
            cw_sheet_remove(sheet, i);
        } else {
            cw_sheet_remove_entry(sheet, i);
        }
    }
    return placed;
}

void cw_sheet_set_key(CwSheet *sheet, const CwKey *key, const char *value)
{
    if (cw_sheet_update_key(sheet, key, CW_SCOPE_CAVE, value) || value == NULL)
        return;
    /* People look for a cave's name at its head. */
    gboolean is_name = cw_key_sets(key, cw_cave_attribute("name"));
    cw_sheet_insert(sheet, is_name ? 1 : cw_sheet_find_section_end(sheet, 0),
                    cw_key_is_effect(key) ? "Effect=%s %s" : "%s=%s", key->name, value);
}

static guint count_levels(const CwAttribute *attribute, const CwSettings *settings)
{
    for (int level = 1; level < CW_N_LEVELS && attribute->flags & CW_ATTRIBUTE_PER_LEVEL; level++) {
        if (cw_attribute_get(attribute, &settings[level]) != cw_attribute_get(attribute, settings))
            return CW_N_LEVELS;
    }
    return 1;
}

char *cw_key_format_value(const CwKey *key, gconstpointer settings)
{
    const CwSettings *levels = settings;
    int area = key->flags & CW_KEY_PACK ? 0 : levels->width * levels->height;
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < key->count; i++) {
        const CwAttribute *attribute = key->attributes[i];
        for (guint level = 0; level < count_levels(attribute, levels); level++) {
            g_string_append(out, out->len > 0 ? " " : "");
            cw_value_format(attribute->type, cw_attribute_get(attribute, &levels[level]), area,
                            out);
        }
    }
    return g_string_free(out, FALSE);
}

static void write_key(CwSheet *sheet, const char *name, const CwSettings *wanted)
{
    const CwKey *key = cw_key_find(name, CW_SCOPE_CAVE);
    g_autofree char *value = cw_key_format_value(key, wanted);
    cw_sheet_set_key(sheet, key, value);
}

static gboolean differs(const CwAttribute *attribute, const CwSettings *have,
                        const CwSettings *wanted)
{
    if (cw_attribute_is_text(attribute))
        return FALSE;
    /* The line that would hold the mask would also make the slime predictable. */
    if (attribute->offset == offsetof(CwSettings, slime_pass_mask) && !wanted->slime_predictable)
        return FALSE;
    gint32 most = attribute->type == CW_TYPE_RATIO ? wanted->width * wanted->height : G_MAXINT32;
    for (int level = 0; level < CW_N_LEVELS; level++) {
        if (MIN(cw_attribute_get(attribute, &have[level]), most) !=
            MIN(cw_attribute_get(attribute, &wanted[level]), most))
            return TRUE;
    }
    return FALSE;
}

static gboolean key_differs(const CwKey *key, const CwSettings *have, const CwSettings *wanted)
{
    for (guint i = 0; i < key->count; i++) {
        if (differs(key->attributes[i], have, wanted))
            return TRUE;
    }
    return FALSE;
}

/* What others follow is settled first, and alone: an intermission can have another size, and ratios
 * are shares of the size. NULL if these agree. */
static const char *find_leading_key(const CwSettings *have, const CwSettings *wanted)
{
    if (have->intermission != wanted->intermission)
        return "Intermission";
    return key_differs(cw_key_find("Size", CW_SCOPE_CAVE), have, wanted) ? "Size" : NULL;
}

/* NULL if nothing differs. */
static const CwAttribute *find_difference(const CwSettings *have, const CwSettings *wanted)
{
    if (memcmp(have, wanted, CW_N_LEVELS * sizeof *have) == 0)
        return NULL;
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    for (const CwAttribute *row = table; row < table + count; row++) {
        if (differs(row, have, wanted))
            return row;
    }
    return NULL;
}

static void rewrite(CwPiece **piece, const CwHeader *header, const char *name,
                    const CwSettings *wanted)
{
    g_autoptr(CwSheet) sheet = cw_sheet_new(*piece, header->line_end);
    write_key(sheet, name, wanted);
    cw_piece_update(piece, sheet);
}

/* A value that will not settle is overruled by a second Engine line, or is a ratio that stands
 * between two Size lines. */
static void remove_repeats(CwPiece **piece, const CwHeader *header, const CwSettings *wanted)
{
    g_autoptr(CwSheet) sheet = cw_sheet_new(*piece, header->line_end);
    guint count = 0;
    for (guint i = 0; i < sheet->n_lines; i++) {
        const CwLine *line = &sheet->lines[i];
        if (cw_line_is_in(line, CW_SECTION_CAVE) && line->has_value &&
            cw_word_is(line->key, "Engine") && count++ > 0)
            cw_sheet_remove_entry(sheet, i);
    }
    write_key(sheet, "Size", wanted);
    cw_piece_update(piece, sheet);
}

/* Which of the two permeability keys a cave has is all that says how its slime behaves. */
static void write_slime_mode(CwPiece **piece, const CwHeader *header, const CwSettings *wanted)
{
    if (!wanted->slime_predictable) {
        g_autoptr(CwSheet) sheet = cw_sheet_new(*piece, header->line_end);
        cw_sheet_set_key(sheet, cw_key_find("SlimePermeabilityC64", CW_SCOPE_CAVE), NULL);
        cw_piece_update(piece, sheet);
    }
    rewrite(piece, header, wanted->slime_predictable ? "SlimePermeabilityC64" : "SlimePermeability",
            wanted);
}

static void write_differences(CwPiece **piece, const CwHeader *header, const CwSettings *have,
                              const CwSettings *wanted)
{
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    for (const CwAttribute *row = table; row < table + count; row++) {
        if (!differs(row, have, wanted))
            continue;
        if (row->key == NULL)
            write_slime_mode(piece, header, wanted);
        else
            rewrite(piece, header, row->key, wanted);
    }
}

static void leave_key(const CwKey *key, const CwSettings *have, CwSettings *wanted)
{
    for (guint i = 0; i < key->count; i++) {
        for (int level = 0; level < CW_N_LEVELS; level++)
            cw_attribute_set(key->attributes[i], &wanted[level],
                             cw_attribute_get(key->attributes[i], &have[level]));
    }
}

/* Wants what it has of all that could only be written over a line with an error. */
static void leave_faulty_lines(const CwCave *cave, CwSettings *wanted)
{
    const CwFaults *faults = &cave->source->faults;
    for (guint i = 0; i < cw_faults_count(faults); i++) {
        const CwFault *fault = &g_array_index(faults->list, CwFault, i);
        CwLine line = cw_scan_to_line(fault->source, 0);
        const CwKey *key = cw_entry_read(&line, CW_SCOPE_CAVE).key;
        if (key == NULL || key->kind == CW_KEY_TEXT || fault->severity != CW_SEVERITY_ERROR)
            continue;
        for (guint k = 0; k < key->count; k++) {
            const CwAttribute *attribute = key->attributes[k];
            if (attribute->key != NULL)
                leave_key(cw_key_find(attribute->key, CW_SCOPE_CAVE), cave->settings, wanted);
            if (attribute->topic == CW_TOPIC_SLIME)
                leave_key(cw_key_find("KrisszSlimePermeability", CW_SCOPE_CAVE), cave->settings,
                          wanted);
        }
    }
}

gboolean cw_piece_conform(CwPiece **piece, const CwHeader *header,
                          const CwSettings settings[CW_N_LEVELS], CwFaultyLines faulty_lines,
                          gboolean *dialect, GError **error)
{
    const CwAttribute *difference = NULL;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        g_autoptr(CwCave) cave = cw_cave_read(*piece, header);
        gboolean careful = faulty_lines == CW_FAULTY_LINES_STAY;
        CwSettings wanted[CW_N_LEVELS];
        memcpy(wanted, settings, sizeof wanted);
        if (careful)
            leave_faulty_lines(cave, wanted);

        *dialect = cave->boulder_caves_dialect;
        difference = find_difference(cave->settings, wanted);
        if (difference == NULL || (careful && round == PATIENT_ROUNDS))
            return TRUE;
        const char *leading = find_leading_key(cave->settings, wanted);
        if (round == PATIENT_ROUNDS)
            remove_repeats(piece, header, wanted);
        else if (leading != NULL)
            rewrite(piece, header, leading, wanted);
        else
            write_differences(piece, header, cave->settings, wanted);
    }
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE,
                _("This value of “%s” cannot be stored in this cave."), _(difference->label));
    return FALSE;
}
