/* The edits of a cave's replays. */
#include "bdcff/edit.h"
#include "bdcff/read/replay-keys.h"
#include "bdcff/text/value.h"
#include "bdcff/write/revision.h"

#include <glib/gi18n-lib.h>

/* NULL if the replay leaves the key out. */
static char *format_value(const CwReplayKey *key, const CwReplay *replay)
{
    if (key->type == CW_TYPE_TEXT)
        return g_strdup(G_STRUCT_MEMBER(char *const, replay, key->offset));
    gint32 value = G_STRUCT_MEMBER(const gint32, replay, key->offset);
    if ((replay->claims & key->claim) != key->claim || (key->optional && value <= key->least))
        return NULL;
    GString *out = g_string_new(NULL);
    cw_value_format(key->type, key->type == CW_TYPE_BOOL ? value != FALSE : value, 0, out);
    return g_string_free(out, FALSE);
}

static gboolean check_replay(const CwReplay *replay, GError **error)
{
    if (cw_replay_count_frames(replay) > CW_MAX_REPLAY_FRAMES) {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                    _("This replay is past the limit of %d frames."), CW_MAX_REPLAY_FRAMES);
        return FALSE;
    }
    for (const CwReplayKey *key = cw_replay_keys; key->name != NULL; key++) {
        g_autofree char *value = format_value(key, replay);
        gint32 number = 0;
        if (value == NULL)
            continue;
        g_autofree char *text = cw_value_format_text(CW_TYPE_TEXT, value, error);
        if (text == NULL || (key->type != CW_TYPE_TEXT &&
                             !cw_replay_key_parse(key, cw_span_of(value), &number, error)))
            return FALSE;
    }
    return TRUE;
}

static void insert_replay(CwSheet *sheet, guint at, const CwReplay *replay)
{
    cw_sheet_insert(sheet, at, "[replay]");
    for (const CwReplayKey *key = cw_replay_keys; key->name != NULL; key++) {
        g_autofree char *value = format_value(key, replay);
        if (value != NULL)
            cw_sheet_insert(sheet, at, "%s=%s", key->name, value);
    }
    g_autofree char *moves = cw_replay_format_moves(replay);
    cw_sheet_insert(sheet, at, CW_KEY_MOVEMENTS "=%s", moves);
    cw_sheet_insert(sheet, at, "[/replay]");
}

static void remove_replay(CwSheet *sheet, const CwReplay *replay)
{
    CwSection section = sheet->lines[replay->line].section;
    guint end = replay->line + 1;
    while (end < sheet->n_lines &&
           (sheet->lines[end].section == CW_SECTION_LEVEL || !cw_line_is_tag(&sheet->lines[end])))
        end++;
    end += end < sheet->n_lines && cw_line_closes(&sheet->lines[end], section);
    for (guint i = replay->line; i < end; i++)
        cw_sheet_remove(sheet, i);
}

/* Gives the first line of a key, or of the moves if `key` is NULL, the value and removes the rest.
 */
static void set_value(CwSheet *sheet, guint open, const CwReplayKey *key, const char *value)
{
    guint end = cw_sheet_find_section_end(sheet, open);
    guint first_moves = end;
    for (guint i = open + 1; i < end; i++) {
        const CwLine *line = &sheet->lines[i];
        gboolean holds_moves = cw_line_holds_moves(line);
        first_moves = holds_moves ? MIN(first_moves, i) : first_moves;
        if (line->kind != CW_LINE_ENTRY ||
            (key == NULL ? !holds_moves : holds_moves || !cw_word_is(line->key, key->name)))
            continue;
        CwSpan old = holds_moves ? cw_line_get_moves(line) : line->value;
        if (key == NULL || key->type != CW_TYPE_TEXT)
            old = cw_span_before_comment(old);
        if (value != NULL)
            cw_sheet_replace(sheet, old, g_steal_pointer(&value));
        else
            cw_sheet_remove(sheet, i);
    }
    if (value != NULL)
        cw_sheet_insert(sheet, first_moves, "%s=%s", key != NULL ? key->name : CW_KEY_MOVEMENTS,
                        value);
}

static void update_replay(CwSheet *sheet, const CwReplay *old, const CwReplay *replay)
{
    for (const CwReplayKey *key = cw_replay_keys; key->name != NULL; key++) {
        g_autofree char *before = format_value(key, old);
        g_autofree char *after = format_value(key, replay);
        if (g_strcmp0(before, after) != 0)
            set_value(sheet, old->line, key, after);
    }
    g_autofree char *before = cw_replay_format_moves(old);
    g_autofree char *after = cw_replay_format_moves(replay);
    if (strcmp(before, after) != 0)
        set_value(sheet, old->line, NULL, after);
}

CwPack *cw_pack_add_replay(const CwPack *pack, guint cave, const CwReplay *replay, GError **error)
{
    if (!check_replay(replay, error))
        return NULL;
    g_autoptr(CwSheet) sheet = cw_pack_open_cave(pack, cave);
    insert_replay(sheet, cw_sheet_find_place_for_section(sheet, CW_SECTION_REPLAY), replay);
    return cw_pack_with_cave_sheet(pack, cave, sheet, error);
}

static void change_replay(CwSheet *sheet, const CwReplay *old, const CwReplay *replay)
{
    if (old->is_demo) {
        /* A demo has no place for anything but moves, so it becomes the last replay. */
        remove_replay(sheet, old);
        insert_replay(sheet, cw_sheet_find_place_for_section(sheet, CW_SECTION_REPLAY), replay);
    } else {
        update_replay(sheet, old, replay);
    }
}

CwPack *cw_pack_set_replays(const CwPack *pack, const CwReplayChange *changes, guint count,
                            GError **error)
{
    g_autoptr(GPtrArray) pieces = cw_pieces_copy(pack->pieces);
    for (guint i = 0; i < count;) {
        guint cave = changes[i].cave;
        const GPtrArray *replays = cw_pack_get_cave(pack, cave)->replays;
        g_autoptr(CwSheet) sheet = cw_pack_open_cave(pack, cave);
        for (; i < count && changes[i].cave == cave; i++) {
            g_return_val_if_fail(changes[i].index < replays->len, NULL);
            if (!check_replay(&changes[i].replay, error))
                return NULL;
            change_replay(sheet, replays->pdata[changes[i].index], &changes[i].replay);
        }
        cw_pieces_replace(pieces, cw_piece_index_of_cave(cave), cw_sheet_to_piece(sheet));
    }
    return cw_pack_assemble(g_steal_pointer(&pieces), pack, error);
}

CwPack *cw_pack_set_replay(const CwPack *pack, guint cave, guint index, const CwReplay *replay,
                           GError **error)
{
    return cw_pack_set_replays(pack, &(CwReplayChange){cave, index, *replay}, 1, error);
}

CwPack *cw_pack_remove_replay(const CwPack *pack, guint cave, guint index)
{
    const GPtrArray *replays = cw_pack_get_cave(pack, cave)->replays;
    g_return_val_if_fail(index < replays->len, NULL);
    g_autoptr(CwSheet) sheet = cw_pack_open_cave(pack, cave);
    remove_replay(sheet, replays->pdata[index]);
    return cw_pack_with_cave_sheet(pack, cave, sheet, NULL);
}
