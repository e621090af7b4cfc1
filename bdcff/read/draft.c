#include "bdcff/read/draft.h"

#include "bdcff/engine.h"
#include "bdcff/error.h"
#include "bdcff/text/value.h"

#include <glib/gi18n-lib.h>

#define SET_ON_ALL_LEVELS(draft, field, value)        \
    for (int level = 0; level < CW_N_LEVELS; level++) \
    (draft)->settings[level].field = (value)

static void report_value(const CwEntry *entry, const CwAttribute *attribute, CwWord word,
                         GError *error, CwFaults *faults)
{
    const CwLine *line = &entry->line;
    gboolean above_one = g_error_matches(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_ABOVE_ONE);
    if (above_one && attribute->type == CW_TYPE_RATIO) {
        cw_faults_add(faults, CW_SEVERITY_WARNING, "ratio-above-one", line, word.text,
                      _("%s is a share of the cave, from 0 to 1. As in GDash, this is ignored."),
                      entry->key->name);
    } else if (above_one && entry->key->rank == CW_RANK_SLIME_CHANCE) {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "foreign-rule", line, word.text,
                      _("SlimePermeability above 1 is a rule of the Acorn, VIC-20, C16 and Oric "
                        "ports, which Cavewright does not have."));
    } else {
        gboolean is_element =
            attribute->type == CW_TYPE_ELEMENT || attribute->type == CW_TYPE_EFFECT;
        gboolean matters = !(attribute->flags & CW_ATTRIBUTE_COSMETIC);
        cw_faults_add_error(faults, matters ? CW_SEVERITY_ERROR : CW_SEVERITY_WARNING,
                            is_element ? "unknown-element" : "bad-value", line, word.text,
                            g_steal_pointer(&error));
    }
    g_clear_error(&error);
}

static void check_end(const CwEntry *entry, CwWords *words, CwFaults *faults)
{
    CwWord word;
    cw_words_next(words, &word);
    cw_faults_check_end(faults, &entry->line, entry->key->name, word);
}

static void store(const CwEntry *entry, const CwAttribute *attribute, gpointer settings,
                  guint first_level, gint32 value)
{
    guint n_levels = entry->key->flags & CW_KEY_PACK ? 1 : CW_N_LEVELS;
    for (guint level = first_level; level < n_levels; level++)
        cw_attribute_set(attribute, (CwSettings *)settings + level, value);
}

static void read_positions(const CwEntry *entry, guint first, gpointer settings, int area,
                           CwFaults *faults)
{
    const CwKey *key = entry->key;
    gboolean per_level = key->attributes[0]->flags & CW_ATTRIBUTE_PER_LEVEL;
    CwWords words = cw_span_words(entry->value);
    CwWord word;
    for (guint i = first; i < (per_level ? CW_N_LEVELS : key->count); i++) {
        const CwAttribute *attribute = key->attributes[per_level ? 0 : i];
        GError *error = NULL;
        GError **wanted_error = faults->deaf ? NULL : &error;
        gint32 value = 0;
        if (!cw_words_next(&words, &word))
            return;
        if (attribute->flags & CW_ATTRIBUTE_SEED
                ? cw_word_to_int(word, G_MININT32, G_MAXINT32, &value, wanted_error)
                : cw_value_parse(attribute->type, word, area, &value, wanted_error)) {
            store(entry, attribute, settings, per_level ? i : 0, value);
            continue;
        }
        if (error != NULL)
            report_value(entry, attribute, word, error, faults);
        if (attribute->type == CW_TYPE_RATIO)
            return;
    }
    check_end(entry, &words, faults);
}

void cw_entry_read_values(const CwEntry *entry, gpointer settings, int area, CwFaults *faults)
{
    read_positions(entry, 0, settings, area, faults);
}

void cw_draft_set_size(CwDraft *draft, int width, int height, CwBox visible)
{
    CwPoint corners[] = {
        {CLAMP(visible.left, 0, width - 1), CLAMP(visible.top, 0, height - 1)},
        {CLAMP(visible.right, 0, width - 1), CLAMP(visible.bottom, 0, height - 1)}};
    visible = cw_box_between(corners[0], corners[1]);
    for (CwSettings *settings = draft->settings; settings < draft->settings + CW_N_LEVELS;
         settings++) {
        settings->width = width;
        settings->height = height;
        settings->view_left = visible.left;
        settings->view_top = visible.top;
        settings->view_right = visible.right;
        settings->view_bottom = visible.bottom;
    }
}

static void read_size(CwDraft *draft, const CwEntry *entry, CwFaults *faults)
{
    gint32 numbers[] = {
        draft->settings->width, draft->settings->height, 0, 0, CW_MAX_SIDE, CW_MAX_SIDE};
    CwWords words = cw_span_words(entry->value);
    CwWord word;
    for (gsize i = 0; i < G_N_ELEMENTS(numbers) && cw_words_next(&words, &word); i++) {
        gboolean is_side = i < 2;
        GError *error = NULL;
        if (!cw_word_to_int(word, is_side ? 1 : G_MININT32, is_side ? CW_MAX_SIDE : G_MAXINT32,
                            &numbers[i], &error)) {
            cw_faults_add_error(faults, is_side ? CW_SEVERITY_ERROR : CW_SEVERITY_WARNING,
                                "bad-value", &entry->line, word.text, error);
        }
    }
    check_end(entry, &words, faults);
    cw_draft_set_size(draft, numbers[0], numbers[1],
                      (CwBox){numbers[2], numbers[3], numbers[4], numbers[5]});
    draft->size_given = TRUE;
}

static void read_colours(CwDraft *draft, const CwEntry *entry, CwFaults *faults)
{
    enum { FOREGROUND_ONLY = 3, WITH_BORDER = 5, WITH_LIQUIDS = 7 };
    guint count = 0;
    CwWords words = cw_span_words(entry->value);
    for (CwWord word; cw_words_next(&words, &word);)
        count++;
    if (count < FOREGROUND_ONLY || (count > WITH_BORDER && count != WITH_LIQUIDS)) {
        cw_faults_add(faults, CW_SEVERITY_WARNING, "bad-value", &entry->line, entry->value.text,
                      _("Colors takes three, five or seven colours, so this line is ignored."));
        return;
    }

    guint first = count < WITH_BORDER ? WITH_BORDER - count : 0;
    for (guint i = 0; i < first; i++)
        store(entry, entry->key->attributes[i], draft->settings, 0, CW_COLOUR_C64(0));
    read_positions(entry, first, draft->settings, 0, faults);
    if (count < WITH_LIQUIDS) {
        SET_ON_ALL_LEVELS(draft, colour_amoeba, draft->settings->colour_brick);
        SET_ON_ALL_LEVELS(draft, colour_slime, draft->settings->colour_dirt);
    }
}

static gboolean read_engine(CwDraft *draft, CwWord word, GError **error)
{
    gint32 engine = 0;
    if (!cw_value_parse_choice(cw_engine_names(), word, &engine, error))
        return FALSE;
    cw_engine_apply(cw_engine_names()[engine], draft->settings);
    return TRUE;
}

static gboolean read_old_switch(CwDraft *draft, CwKeyKind kind, CwWord word, GError **error)
{
    gint32 on = FALSE;
    if (!cw_value_parse(CW_TYPE_BOOL, word, 0, &on, error))
        return FALSE;
    if (kind == CW_KEY_SNAP_EXPLOSIONS) {
        SET_ON_ALL_LEVELS(draft, snap_leaves, on ? CW_ELEMENT_EXPLOSION_1 : CW_ELEMENT_SPACE);
    } else if (on && draft->settings->timing == CW_TIMING_PLCK) {
        SET_ON_ALL_LEVELS(draft, timing, CW_TIMING_BD1);
    }
    return TRUE;
}

static gboolean read_frame_rate(CwDraft *draft, CwWord word, GError **error)
{
    double rate = 0;
    if (!cw_value_parse_decimal(word, &rate, error))
        return FALSE;
    if (rate < 0.001 || rate > 1000) {
        g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                            _("A frame rate must be from 0.001 to 1000."));
        return FALSE;
    }
    SET_ON_ALL_LEVELS(draft, frame_ms, (gint32)(1000 / rate + 0.5));
    if (!draft->timing_given)
        SET_ON_ALL_LEVELS(draft, timing, CW_TIMING_MS);
    return TRUE;
}

static gboolean read_amoeba_limit(CwDraft *draft, CwWord word, GError **error)
{
    gint32 cells = 0;
    if (!cw_word_to_int(word, 0, CW_MAX_NUMBER, &cells, error))
        return FALSE;
    SET_ON_ALL_LEVELS(draft, amoeba_threshold, cells);
    return TRUE;
}

static gboolean read_slime_grade(CwDraft *draft, CwWord word, GError **error)
{
    static const gint32 masks[] = {0, 16, 24, 56, 60, 124, 126, 254, 255};
    gint32 grade = 0;
    if (!cw_word_to_int(word, 0, G_N_ELEMENTS(masks) - 1, &grade, error))
        return FALSE;
    SET_ON_ALL_LEVELS(draft, slime_pass_mask, masks[grade]);
    SET_ON_ALL_LEVELS(draft, slime_predictable, TRUE);
    return TRUE;
}

static gboolean read_special_word(CwDraft *draft, CwKeyKind kind, CwWord word, GError **error)
{
    switch (kind) {
    case CW_KEY_ENGINE:
        return read_engine(draft, word, error);
    case CW_KEY_SNAP_EXPLOSIONS:
    case CW_KEY_BD1_SCHEDULING:
        return read_old_switch(draft, kind, word, error);
    case CW_KEY_FRAME_RATE:
        return read_frame_rate(draft, word, error);
    case CW_KEY_AMOEBA_LIMIT:
        return read_amoeba_limit(draft, word, error);
    default:
        return read_slime_grade(draft, word, error);
    }
}

static void read_special(CwDraft *draft, const CwEntry *entry, CwFaults *faults)
{
    CwWords words = cw_span_words(entry->value);
    CwWord word;
    GError *error = NULL;
    cw_words_next(&words, &word);
    if (!read_special_word(draft, entry->key->kind, word, &error))
        cw_faults_add_error(faults, CW_SEVERITY_ERROR, "bad-value", &entry->line, word.text, error);
    check_end(entry, &words, faults);
}

static void read_values(CwDraft *draft, const CwEntry *entry, CwFaults *faults)
{
    const CwKey *key = entry->key;
    gboolean ends_joined = draft->ends_given && draft->settings->ends_join;
    read_positions(entry, 0, draft->settings, draft->settings->width * draft->settings->height,
                   faults);

    /* Either of the dialect's two keys is enough to join the top to the bottom. */
    gboolean sets_ends = cw_key_sets_only(key, offsetof(CwSettings, ends_join));
    if (sets_ends && ends_joined && key->flags & CW_KEY_ALIAS)
        SET_ON_ALL_LEVELS(draft, ends_join, TRUE);
    draft->ends_given |= sets_ends;
    draft->timing_given |= cw_key_sets_only(key, offsetof(CwSettings, timing));
    draft->line_shift_given |= cw_key_sets_only(key, offsetof(CwSettings, line_shift));
}

static gboolean is_not_given(const CwEntry *entry)
{
    double number = 0;
    return entry->key->flags & CW_KEY_DIALECT &&
           cw_value_parse_decimal(entry->value, &number, NULL) && number == -1;
}

static void apply(CwDraft *draft, const CwEntry *entry, CwFaults *faults)
{
    const CwKey *key = entry->key;
    faults->piece = entry->piece;
    draft->dialect |= (key->flags & CW_KEY_DIALECT) != 0;
    if (key->kind == CW_KEY_TEXT || key->kind >= CW_KEY_EXTRA || is_not_given(entry) ||
        cw_faults_overflow(faults))
        return;

    if (key->kind == CW_KEY_FOREIGN) {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "foreign-rule", &entry->line, entry->name.text,
                      _("%s is a rule of the Acorn, VIC-20, C16 and Oric ports, which Cavewright "
                        "does not have."),
                      key->name);
    } else if (entry->value.length == 0) {
        cw_faults_add(faults, CW_SEVERITY_WARNING, "missing-value", &entry->line, entry->name.text,
                      _("%s has no value, so it stays as it was."), key->name);
    } else if (key->kind == CW_KEY_VALUES) {
        read_values(draft, entry, faults);
    } else if (key->kind == CW_KEY_SIZE) {
        read_size(draft, entry, faults);
    } else if (key->kind == CW_KEY_COLOURS) {
        read_colours(draft, entry, faults);
    } else {
        read_special(draft, entry, faults);
    }
}

static void apply_late(CwDraft *draft, const GArray *entries, CwFaults *faults)
{
    for (guint i = 0; i < entries->len; i++) {
        const CwEntry *entry = &g_array_index(entries, CwEntry, i);
        if (entry->key->flags & CW_KEY_LATE)
            apply(draft, entry, faults);
    }
}

/* GDash reads the plain attributes of [game] twice, so that they beat an Engine line. */
static gboolean is_read_again(const CwKey *key)
{
    return key->kind == CW_KEY_SIZE ||
           (key->kind == CW_KEY_VALUES && !(key->flags & CW_KEY_ALIAS) && !cw_key_is_effect(key));
}

void cw_draft_read_defaults(CwDraft *draft, const GArray *entries, gboolean intermission,
                            CwFaults *faults)
{
    guint skipped = CW_KEY_LATE | (intermission ? CW_KEY_CAVES_ONLY : CW_KEY_INTERMISSIONS_ONLY);
    CwFaults unheard = {.deaf = TRUE};
    *draft = (CwDraft){};
    cw_settings_init(draft->settings);
    for (int pass = 1; pass <= 2 && !cw_faults_overflow(faults); pass++) {
        for (guint i = 0; i < entries->len; i++) {
            const CwEntry *entry = &g_array_index(entries, CwEntry, i);
            if (entry->key->flags & skipped || (pass == 2 && !is_read_again(entry->key)))
                continue;
            /* Both kinds of cave read most lines, but each fault is told once. */
            gboolean tell =
                pass == 1 && (!intermission || entry->key->flags & CW_KEY_INTERMISSIONS_ONLY);
            apply(draft, entry, tell ? faults : &unheard);
        }
    }
    apply_late(draft, entries, intermission ? &unheard : faults);
    draft->timing_given = FALSE;
}

static void apply_side_effect(CwDraft *draft, CwKeyRank rank)
{
    if (rank == CW_RANK_SLIME_CHANCE || rank == CW_RANK_SLIME_MASK) {
        SET_ON_ALL_LEVELS(draft, slime_predictable, rank == CW_RANK_SLIME_MASK);
    } else if (rank == CW_RANK_CAVE_DELAY && draft->settings->timing == CW_TIMING_MS) {
        SET_ON_ALL_LEVELS(draft, timing, CW_TIMING_PLCK);
    } else if (rank == CW_RANK_FRAME_TIME) {
        SET_ON_ALL_LEVELS(draft, timing, CW_TIMING_MS);
    }
}

static void fit_to_map(CwDraft *draft, CwPoint map_size)
{
    if (draft->size_given || map_size.x == 0)
        return;
    cw_draft_set_size(draft, CLAMP(map_size.x, draft->settings->width, CW_MAX_SIDE),
                      CLAMP(map_size.y, draft->settings->height, CW_MAX_SIDE),
                      (CwBox){0, 0, map_size.x - 1, map_size.y - 1});
}

void cw_draft_read_cave(CwDraft *draft, const GArray *entries, CwPoint map_size, CwFaults *faults)
{
    const CwEntry *firsts[CW_N_RANKS] = {NULL};
    for (guint i = entries->len; i-- > 0;)
        firsts[g_array_index(entries, CwEntry, i).key->rank] = &g_array_index(entries, CwEntry, i);
    firsts[CW_RANK_NONE] = NULL;

    for (CwKeyRank rank = CW_RANK_ENGINE; rank < CW_N_RANKS; rank++) {
        if (firsts[rank] != NULL) {
            apply(draft, firsts[rank], faults);
            apply_side_effect(draft, rank);
        }
    }
    fit_to_map(draft, map_size);
    for (guint i = 0; i < entries->len; i++) {
        const CwEntry *entry = &g_array_index(entries, CwEntry, i);
        if (entry != firsts[entry->key->rank] && !(entry->key->flags & CW_KEY_LATE))
            apply(draft, entry, faults);
    }
    apply_late(draft, entries, faults);

    if (draft->dialect && !draft->line_shift_given)
        SET_ON_ALL_LEVELS(draft, line_shift, TRUE);
    if (draft->dialect && !draft->ends_given)
        SET_ON_ALL_LEVELS(draft, ends_join, FALSE);
}
