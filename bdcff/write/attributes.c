/* The edits that change attributes or the map, which are one job because each bears on the other.
 */
#include "bdcff/drawing.h"
#include "bdcff/edit.h"
#include "bdcff/text/value.h"
#include "bdcff/write/map.h"
#include "bdcff/write/objects.h"
#include "bdcff/write/revision.h"

#include <glib/gi18n-lib.h>

typedef struct {
    guint cave;
    CwDraft wanted;
    const CwGrid *map; /* NULL for none; the cave's own if its rows are to stay */
} Change;

static gboolean check_value(const CwAttribute *attribute, gint32 value, GError **error)
{
    if (attribute->flags & CW_ATTRIBUTE_SEED || cw_value_is_valid(attribute->type, value))
        return TRUE;
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT, _("“%s” cannot have the value %d."),
                _(attribute->label), value);
    return FALSE;
}

static gboolean check_size(int width, int height, GError **error)
{
    if (MIN(width, height) >= 1 && MAX(width, height) <= CW_MAX_SIDE)
        return TRUE;
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                _("A cave must be from 1 to %d cells across and down."), CW_MAX_SIDE);
    return FALSE;
}

/* Gives the draft the settings as a file could hold them. */
static gboolean take_settings(CwDraft *draft, const CwSettings *settings, GError **error)
{
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    for (const CwAttribute *row = table; row < table + count; row++) {
        for (int level = 0; level < CW_N_LEVELS && !cw_attribute_is_text(row); level++) {
            gint32 value =
                cw_attribute_get(row, &settings[row->flags & CW_ATTRIBUTE_PER_LEVEL ? level : 0]);
            if (row->type == CW_TYPE_EFFECT && value >= 0)
                value = cw_element_plain(value);
            if (!check_value(row, value, error))
                return FALSE;
            cw_attribute_set(row, &draft->settings[level], value);
        }
    }
    if (!check_size(settings->width, settings->height, error))
        return FALSE;
    cw_draft_set_size(draft, settings->width, settings->height,
                      cw_settings_get_visible_box(settings));
    return TRUE;
}

static CwDraft resize(const CwCave *cave, int width, int height)
{
    CwDraft draft = {};
    memcpy(draft.settings, cave->settings, sizeof draft.settings);
    CwBox visible = cw_cave_get_visible_box(cave);
    if (cw_box_width(visible) == cave->settings->width &&
        cw_box_height(visible) == cave->settings->height)
        visible = (CwBox){0, 0, width - 1, height - 1};
    cw_draft_set_size(&draft, width, height, visible);
    return draft;
}

static gboolean make_change(CwRevision *revision, gconstpointer data, GError **error)
{
    const Change *change = data;
    const CwHeader *header = revision->pack->header;
    const CwCave *cave = cw_pack_get_cave(revision->pack, change->cave);
    CwPiece **piece = (CwPiece **)&revision->pieces->pdata[cw_piece_index_of_cave(change->cave)];

    g_autoptr(CwSheet) sheet = cw_sheet_new(*piece, header->line_end);
    if (change->map == NULL && cave->map != NULL)
        cw_sheet_remove_map(sheet);
    else if (change->map != NULL &&
             !cw_sheet_write_map(sheet, cave, change->map, revision->book, error))
        return FALSE;
    cw_piece_update(piece, sheet);

    gboolean dialect = FALSE;
    if (!cw_piece_conform(piece, header, change->wanted.settings, CW_FAULTY_LINES_MAY_GO, &dialect,
                          error))
        return FALSE;
    if (dialect == cave->boulder_caves_dialect)
        return TRUE;

    g_autoptr(CwSheet) conformed = cw_sheet_new(*piece, header->line_end);
    if (!cw_sheet_translate_map(conformed, cave, cw_code_book_get_codes(revision->book),
                                revision->book, cw_letters_of(dialect), error))
        return FALSE;
    cw_piece_update(piece, conformed);
    return TRUE;
}

/* Version 0.32 dictates the size and the padding of an intermission that has no map. */
static gboolean needs_upgrade(const CwPack *pack, const Change *change)
{
    const CwCave *cave = cw_pack_get_cave(pack, change->cave);
    const CwSettings *wanted = change->wanted.settings;
    if (!pack->header->defaults.old_version || change->map != NULL)
        return FALSE;
    if (!cave->padded_intermission || !wanted->intermission)
        return cave->padded_intermission || wanted->intermission;
    const CwKey *size = cw_key_find("Size", CW_SCOPE_CAVE);
    g_autofree char *before = cw_key_format_value(size, cave->settings);
    g_autofree char *after = cw_key_format_value(size, wanted);
    return strcmp(before, after) != 0;
}

static CwPack *change_cave(const CwPack *pack, const Change *change, GError **error)
{
    if (!needs_upgrade(pack, change))
        return cw_pack_revise(pack, make_change, change, error);
    g_autoptr(CwPack) upgraded = cw_pack_upgrade(pack, error);
    return upgraded != NULL ? cw_pack_revise(upgraded, make_change, change, error) : NULL;
}

static CwGrid *cut_or_pad(const CwGrid *map, const CwSettings *settings)
{
    CwGrid *grid = cw_grid_new(settings->width, settings->height, settings->initial_border);
    for (int y = 0; y < MIN(map->height, grid->height); y++)
        memcpy(&grid->cells[y * grid->width], &map->cells[y * map->width],
               MIN(map->width, grid->width) * sizeof *grid->cells);
    return grid;
}

CwPack *cw_pack_set_cave_settings(const CwPack *pack, guint cave,
                                  const CwSettings settings[CW_N_LEVELS], GError **error)
{
    Change change = {.cave = cave};
    if (!take_settings(&change.wanted, settings, error))
        return NULL;
    const CwGrid *old_map = cw_pack_get_cave(pack, cave)->map;
    g_autoptr(CwGrid) map = old_map != NULL ? cut_or_pad(old_map, settings) : NULL;
    change.map = map;
    return change_cave(pack, &change, error);
}

CwPack *cw_pack_set_cave_value(const CwPack *pack, guint cave, const CwAttribute *attribute,
                               const gint32 values[CW_N_LEVELS], GError **error)
{
    g_return_val_if_fail(!cw_attribute_is_text(attribute), NULL);
    const CwCave *old = cw_pack_get_cave(pack, cave);
    CwSettings first = old->settings[0];
    cw_attribute_set(attribute, &first, values[0]);
    if (!check_size(first.width, first.height, error))
        return NULL;
    if (first.slime_pass_mask != old->settings->slime_pass_mask && !first.slime_predictable) {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE,
                    _("“%s” can only be set for predictable slime."), _(attribute->label));
        return NULL;
    }

    CwDraft draft = resize(old, first.width, first.height);
    for (int level = 0; level < CW_N_LEVELS; level++)
        cw_attribute_set(attribute, &draft.settings[level],
                         values[attribute->flags & CW_ATTRIBUTE_PER_LEVEL ? level : 0]);
    return cw_pack_set_cave_settings(pack, cave, draft.settings, error);
}

CwPack *cw_pack_set_map(const CwPack *pack, guint cave, const CwGrid *map, GError **error)
{
    const CwCave *old = cw_pack_get_cave(pack, cave);
    int width = map != NULL ? map->width : old->settings->width;
    int height = map != NULL ? map->height : old->settings->height;
    if (!check_size(width, height, error))
        return NULL;
    return change_cave(pack, &(Change){cave, resize(old, width, height), map}, error);
}

typedef struct {
    const guint *caves;
    guint count;
    int level;
    gint32 seed;
} Flattening;

static gboolean flatten(CwRevision *revision, gconstpointer data, GError **error)
{
    const Flattening *job = data;
    for (guint i = 0; i < job->count; i++) {
        const CwCave *cave = cw_pack_get_cave(revision->pack, job->caves[i]);
        g_autoptr(CwGrid) map = cw_cave_draw(cave, job->level, job->seed, NULL);
        CwPiece **piece =
            (CwPiece **)&revision->pieces->pdata[cw_piece_index_of_cave(job->caves[i])];
        cw_piece_splice_objects(piece, revision->pack->header->line_end, cave->objects, 0,
                                cave->objects->len, NULL, 0);
        Change change = {job->caves[i], resize(cave, map->width, map->height), map};
        if (!make_change(revision, &change, error))
            return FALSE;
    }
    return TRUE;
}

CwPack *cw_pack_flatten_caves(const CwPack *pack, const guint *caves, guint count, int level,
                              gint32 seed, GError **error)
{
    return cw_pack_revise(pack, flatten, &(Flattening){caves, count, level, seed}, error);
}

CwPack *cw_pack_flatten_cave(const CwPack *pack, guint cave, int level, gint32 seed, GError **error)
{
    return cw_pack_flatten_caves(pack, &cave, 1, level, seed, error);
}

CwPack *cw_pack_set_value(const CwPack *pack, const CwAttribute *attribute, gint32 value,
                          GError **error)
{
    g_return_val_if_fail(!cw_attribute_is_text(attribute), NULL);
    CwPackSettings settings = pack->header->settings;
    cw_attribute_set(attribute, &settings, value);
    if (!check_value(attribute, value, error))
        return NULL;
    if (settings.levels < 1 || settings.levels > CW_N_LEVELS) {
        g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                            _("A pack has from 1 to 5 levels."));
        return NULL;
    }

    const CwKey *key = cw_key_find(attribute->key, CW_SCOPE_GAME);
    g_autofree char *text = cw_key_format_value(key, &settings);
    GPtrArray *pieces = cw_pieces_copy(pack->pieces);
    if (value != cw_attribute_get(attribute, &pack->header->settings))
        cw_pieces_set_key(pieces, key, text, pack->header->line_end);
    return cw_pack_assemble(pieces, pack, error);
}
