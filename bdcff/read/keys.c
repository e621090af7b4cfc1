#include "bdcff/read/keys.h"

#include "bdcff/text/object-line.h"

#include <glib/gi18n-lib.h>

#define K(flag) CW_KEY_##flag
#define BOULDER_CAVES (K(ALIAS) | K(DIALECT) | K(LATE) | K(NOT_IN_GDASH))
#define DEFAULT_SIZE (K(ALIAS) | K(NOT_IN_GDASH))

/* What the attribute tables do not say: more keys, and more about some of theirs. */
typedef struct {
    const char *name;
    CwKeyKind kind;
    guint flags;
    CwKeyRank rank;
    const char *attributes[2];
} Special;

static const Special cave_specials[] = {
    {"Engine", K(ENGINE), 0, CW_RANK_ENGINE},
    {"Size", K(SIZE), 0, CW_RANK_SIZE},
    {"SlimePermeability", K(VALUES), 0, CW_RANK_SLIME_CHANCE},
    {"SlimePermeabilityC64", K(VALUES), 0, CW_RANK_SLIME_MASK},
    {"CaveDelay", K(VALUES), 0, CW_RANK_CAVE_DELAY},
    {"FrameTime", K(VALUES), 0, CW_RANK_FRAME_TIME},
    {"Colors", K(COLOURS)},

    {"SnapExplosions", K(SNAP_EXPLOSIONS), K(ALIAS), 0, {"snap_leaves"}},
    {"BD1Scheduling", K(BD1_SCHEDULING), K(ALIAS), 0, {"timing"}},
    {"AmoebaProperties",
     K(VALUES),
     K(ALIAS),
     0,
     {"amoeba_overgrown_becomes", "amoeba_trapped_becomes"}},
    {"BOUNCING_BOULDER", K(VALUES), K(ALIAS), 0, {"boulder_lands_as"}},
    {"STARTING_FALING_DIAMOND", K(VALUES), K(ALIAS), 0, {"diamond_starts_as"}},
    {"DIRT", K(VALUES), K(ALIAS), 0, {"dirt_shown_as"}},

    {"TargetFps", K(FRAME_RATE), BOULDER_CAVES, 0, {"frame_ms", "timing"}},
    {"RockfordBirthTime", K(VALUES), BOULDER_CAVES, 0, {"hatch_frames"}},
    {"AmoebaLimit", K(AMOEBA_LIMIT), BOULDER_CAVES, 0, {"amoeba_threshold"}},
    {"MagicWallStopsAmoeba", K(VALUES), BOULDER_CAVES, 0, {"magic_traps_amoeba"}},
    {"KrisszSlimePermeability",
     K(SLIME_GRADE),
     BOULDER_CAVES,
     0,
     {"slime_pass_mask", "slime_predictable"}},
    {"ValueOfASecond", K(VALUES), BOULDER_CAVES, 0, {"points_per_second"}},
    {"BorderProperties.wraparound", K(VALUES), BOULDER_CAVES, 0, {"ends_join"}},
    {"AmoebaGrowsBeforeSpawn", K(VALUES), K(DIALECT)},
    {"OpenHorizontalBorders", K(VALUES), K(DIALECT)},
    {"OpenVerticalBorders", K(VALUES), K(DIALECT)},
    {"NoTimeLimit", K(VALUES), K(DIALECT)},
    {"ReverseTime", K(VALUES), K(DIALECT)},
    {"SingleLife", K(VALUES), K(DIALECT)},

    {"DiamondExtraValue",
     K(VALUES),
     K(ALIAS) | K(LATE) | K(NOT_IN_GDASH),
     0,
     {"points_per_spare_diamond"}},
    {"Bombs", K(FOREIGN)},
    {"ZeroGravityTime", K(FOREIGN)},
    {"BorderTile", K(FOREIGN)},

    {"Room", K(EXTRA), K(NOT_IN_GDASH)},
    {"Link", K(EXTRA), K(NOT_IN_GDASH)},
    {"Prop", K(EXTRA), K(NOT_IN_GDASH)},
    {"Wire", K(EXTRA), K(NOT_IN_GDASH)},
};

static const Special game_specials[] = {
    {"Version", K(VERSION)},
    {"Caves", K(IGNORED)},
    {"CaveSize", K(SIZE), DEFAULT_SIZE | K(CAVES_ONLY)},
    {"IntermissionSize", K(SIZE), DEFAULT_SIZE | K(INTERMISSIONS_ONLY)},
};

typedef struct {
    GHashTable *by_name; /* CwSpan to CwKey */
    GPtrArray *keys;     /* in table order, which decides between equally near spellings */
} Index;

static guint hash_name(gconstpointer data)
{
    const CwSpan *name = data;
    guint hash = 0;
    for (gsize i = 0; i < name->length; i++)
        hash = hash * 33 + (name->text[i] | 0x20);
    return hash;
}

static gboolean equal_names(gconstpointer first, gconstpointer second)
{
    const CwSpan *a = first;
    const CwSpan *b = second;
    return a->length == b->length && (memcmp(a->text, b->text, a->length) == 0 ||
                                      g_ascii_strncasecmp(a->text, b->text, a->length) == 0);
}

static CwKey *intern(Index *index, const char *name)
{
    CwSpan span = cw_span_of(name);
    CwKey *key = g_hash_table_lookup(index->by_name, &span);
    if (key == NULL) {
        key = g_new0(CwKey, 1);
        key->name = name;
        g_hash_table_insert(index->by_name, g_memdup2(&span, sizeof span), key);
        g_ptr_array_add(index->keys, key);
    }
    return key;
}

static void add_attributes(Index *index, const CwAttribute *table, guint count, guint flags)
{
    for (const CwAttribute *row = table; row < table + count; row++) {
        if (row->key == NULL)
            continue;
        CwKey *key = intern(index, row->key);
        key->kind = cw_attribute_is_text(row) ? CW_KEY_TEXT : CW_KEY_VALUES;
        key->flags = flags | (row->flags & CW_ATTRIBUTE_NOT_IN_GDASH ? CW_KEY_NOT_IN_GDASH : 0);
        key->attributes[row->position - 1] = row;
        key->count = MAX(key->count, (guint)row->position);
    }
}

static void add_specials(Index *index, const Special *table, gsize count)
{
    for (const Special *row = table; row < table + count; row++) {
        CwKey *key = intern(index, row->name);
        key->kind = row->kind;
        key->flags |= row->flags;
        key->rank = row->rank;
        for (gsize i = 0; i < G_N_ELEMENTS(row->attributes) && row->attributes[i] != NULL; i++)
            key->attributes[key->count++] = cw_cave_attribute(row->attributes[i]);
    }
}

static gpointer build_index(gpointer scope)
{
    Index *index = g_new(Index, 1);
    *index = (Index){g_hash_table_new(hash_name, equal_names), g_ptr_array_new()};
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    add_attributes(index, table, count, 0);
    add_specials(index, cave_specials, G_N_ELEMENTS(cave_specials));
    if (GPOINTER_TO_UINT(scope) == CW_SCOPE_GAME) {
        table = cw_pack_attributes(&count);
        add_attributes(index, table, count, CW_KEY_PACK);
        add_specials(index, game_specials, G_N_ELEMENTS(game_specials));
    }
    return index;
}

static const Index *get_index(CwScope scope)
{
    static GOnce once[] = {G_ONCE_INIT, G_ONCE_INIT};
    return g_once(&once[scope], build_index, GUINT_TO_POINTER(scope));
}

static const CwKey *look_up(CwSpan name, CwScope scope)
{
    return g_hash_table_lookup(get_index(scope)->by_name, &name);
}

static gboolean is_effect_line(const CwLine *line)
{
    return cw_word_is(line->key, "Effect");
}

CwEntry cw_entry_read(const CwLine *line, CwScope scope)
{
    CwEntry entry = {.line = *line, .name = line->key, .value = line->value};
    if (!line->has_value)
        return entry;
    gboolean is_effect = is_effect_line(line);
    if (is_effect) {
        CwWords words = cw_span_words(line->value);
        cw_words_next(&words, &entry.name);
        entry.value = cw_span_between(words.next, words.end);
    }
    entry.key = look_up(entry.name, scope);
    if (entry.key != NULL && is_effect && !cw_key_is_effect(entry.key))
        entry.key = NULL;
    if (entry.key != NULL && entry.key->kind != CW_KEY_TEXT && entry.key->kind != CW_KEY_EXTRA)
        entry.value = cw_span_before_comment(entry.value);
    return entry;
}

const CwKey *cw_key_find(const char *name, CwScope scope)
{
    return look_up(cw_span_of(name), scope);
}

gboolean cw_key_sets(const CwKey *key, const CwAttribute *attribute)
{
    for (guint i = 0; i < key->count; i++) {
        if (key->attributes[i] == attribute)
            return TRUE;
    }
    return FALSE;
}

gboolean cw_key_bears_on_play(const CwKey *key)
{
    if (key->count > 0)
        return !(key->attributes[0]->flags & CW_ATTRIBUTE_COSMETIC);
    return key->kind != CW_KEY_IGNORED && key->kind != CW_KEY_FOREIGN;
}

/* Returns whether the nearest key bears on play. */
static gboolean find_nearest(CwSpelling *spelling, CwScope scope, gboolean effects_only)
{
    const GPtrArray *keys = get_index(scope)->keys;
    gboolean matters = TRUE;
    cw_spelling_consider(spelling, effects_only ? NULL : "Effect");
    for (guint i = 0; i < keys->len; i++) {
        const CwKey *key = keys->pdata[i];
        if (cw_key_is_effect(key) || !effects_only)
            cw_spelling_consider(spelling, key->name);
        if (spelling->nearest == key->name)
            matters = cw_key_bears_on_play(key);
    }
    return matters;
}

static void report_unknown_effect(const CwEntry *entry, CwScope scope, CwFaults *faults)
{
    if (cw_span_before_comment(entry->value).length == 0) {
        cw_faults_add(faults, CW_SEVERITY_WARNING, "missing-value", &entry->line, entry->name.text,
                      _("An effect needs a name and an element, so this line is ignored."));
        return;
    }
    CwSpelling spelling = cw_spelling_begin(entry->name.text, (gssize)entry->name.length);
    gboolean matters = find_nearest(&spelling, scope, TRUE) || !cw_spelling_is_slip(&spelling);
    g_autofree char *quoted = cw_word_dup_for_message(entry->name);
    g_autofree char *sentence = g_strdup_printf(_("There is no effect “%s”."), quoted);
    g_autofree char *message = cw_spelling_advise(&spelling, sentence);
    cw_faults_add(faults, matters ? CW_SEVERITY_ERROR : CW_SEVERITY_WARNING, "unknown-effect",
                  &entry->line, entry->name.text, "%s", message);
}

/* A line with no "=": prose, or an attribute typed as "CaveTime 90" or "CaveTime: 90". */
static void report_loose_text(const CwLine *line, CwScope scope, CwFaults *faults)
{
    CwSpan name = {line->text.text, 0};
    while (name.length < line->text.length && strchr(" \t:", name.text[name.length]) == NULL)
        name.length++;
    const CwKey *key = look_up(name, scope);
    if (key != NULL || cw_word_is(name, "Effect")) {
        cw_faults_add(faults,
                      key == NULL || cw_key_bears_on_play(key) ? CW_SEVERITY_ERROR
                                                               : CW_SEVERITY_WARNING,
                      "missing-equals", line, cw_span_end(name), _("“=” is missing after “%s”."),
                      key != NULL ? key->name : "Effect");
    } else {
        cw_faults_add(faults, scope == CW_SCOPE_CAVE ? CW_SEVERITY_WARNING : CW_SEVERITY_NOTE,
                      "stray-line", line, NULL,
                      _("This line means nothing here. Start it with “;” if it is a comment."));
    }
}

void cw_entry_report_unknown(const CwEntry *entry, CwScope scope, CwFaults *faults)
{
    const CwLine *line = &entry->line;
    CwObject object;
    CwWord stop;
    if (!line->has_value) {
        report_loose_text(line, scope, faults);
    } else if (is_effect_line(line)) {
        report_unknown_effect(entry, scope, faults);
    } else if (cw_object_parse(&object, line->text, &stop, NULL)) {
        cw_faults_add(faults, CW_SEVERITY_ERROR, "misplaced", line, line->text.text,
                      _("An object must stand between [objects] and [/objects]."));
    } else {
        CwSpelling spelling = cw_spelling_begin_for_slip(entry->name);
        gboolean matters = find_nearest(&spelling, scope, FALSE);
        cw_faults_add_unknown_key(faults, line, entry->name, &spelling, matters);
    }
}

gboolean cw_report_swallowed_key(const CwLine *line, CwFaults *faults)
{
    const CwKey *key = cw_entry_read(line, CW_SCOPE_CAVE).key;
    if (key == NULL || !cw_key_bears_on_play(key))
        return FALSE;
    cw_faults_add(faults, CW_SEVERITY_ERROR, "misplaced", line, line->text.text,
                  _("%s means nothing here. Is “[/%s]” missing before it?"), key->name,
                  cw_section_get_name(line->section));
    return TRUE;
}
