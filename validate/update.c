#include "validate/update.h"

#include <glib/gi18n-lib.h>

#include "bdcff/edit.h"
#include "bdcff/file.h"
#include "validate/checks.h"

static gboolean is_drifted_win(const CwReplayResult *played)
{
    return played->verdict == CW_VERDICT_DRIFTED && played->run.outcome == CW_OUTCOME_EXITED;
}

/* Each replay keeps its set of claims, so no line of the file moves. */
static void list_changes(GArray *changes, const CwPack *pack, const CwCaveResult *cave)
{
    const GPtrArray *replays = cw_pack_get_cave(pack, cave->index)->replays;
    for (guint i = 0; i < cave->replays->len; i++) {
        const CwReplayResult *played = &g_array_index(cave->replays, CwReplayResult, i);
        if (!is_drifted_win(played))
            continue;
        guint index = played->number - 1;
        CwReplayChange change = {cave->index, index, *(const CwReplay *)replays->pdata[index]};
        change.replay.success = TRUE;
        change.replay.score = played->run.score;
        if (change.replay.checksum != 0)
            change.replay.checksum = played->run.checksum;
        g_array_append_val(changes, change);
    }
}

static void turn_into_note(CwFinding *warning)
{
    const CwLintCheck *check = &cw_checks[CW_CHECK_UPDATED_REPLAY];
    g_free(warning->message);
    warning->message =
        g_strdup_printf(_("Replay %d had drifted, and now says what it plays."), warning->replay);
    warning->code = check->code;
    warning->severity = check->severity;
    warning->advice = NULL;
}

static void mark_updated(const CwCaveResult *cave)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < cave->replays->len; i++) {
        CwReplayResult *played = &g_array_index(cave->replays, CwReplayResult, i);
        if (is_drifted_win(played)) {
            played->verdict = CW_VERDICT_OK;
            g_hash_table_add(numbers, GINT_TO_POINTER(played->number));
        }
    }
    for (guint i = 0; i < cave->findings->len; i++) {
        CwFinding *finding = cave->findings->pdata[i];
        if (g_str_equal(finding->code, cw_checks[CW_CHECK_DRIFTED_REPLAY].code) &&
            g_hash_table_contains(numbers, GINT_TO_POINTER(finding->replay)))
            turn_into_note(finding);
    }
}

/* Playing takes time, in which an editor or another shard may have saved the file. A pack that is
 * named twice is found to be up to date the second time. */
static gboolean save_unless_changed(const CwPackResult *result, const CwPack *updated,
                                    GError **error)
{
    g_autoptr(GBytes) present = cw_file_read(result->path, error);
    g_autoptr(GBytes) played = cw_pack_dup_bytes(result->pack);
    g_autoptr(GBytes) wanted = cw_pack_dup_bytes(updated);
    if (present == NULL)
        return FALSE;
    if (g_bytes_equal(present, played) || g_bytes_equal(present, wanted))
        return cw_file_replace(result->path, wanted, error);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                _("%s changed while it was checked, and is left as it is. Run the command again."),
                result->path);
    return FALSE;
}

void cw_pack_result_update_wins(CwPackResult *result)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(CwReplayChange));
    for (guint i = 0; i < result->caves->len; i++)
        list_changes(changes, result->pack, result->caves->pdata[i]);
    if (changes->len == 0)
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) updated = cw_pack_set_replays(
        result->pack, &g_array_index(changes, CwReplayChange, 0), changes->len, &error);
    if (updated == NULL || !save_unless_changed(result, updated, &error)) {
        cw_pack_result_add_trouble(result, error);
        return;
    }
    for (guint i = 0; i < result->caves->len; i++)
        mark_updated(result->caves->pdata[i]);
}
