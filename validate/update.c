#include "validate/update.h"

#include <glib/gi18n-lib.h>

#include "bdcff/edit.h"
#include "validate/checks.h"

static gboolean is_drifted_win(const CwReplayResult *played)
{
    return played->verdict == CW_VERDICT_DRIFTED && played->run.outcome == CW_OUTCOME_EXITED;
}

/* The replay's set of claims stays, so no line of the file moves. */
static gboolean update_cave(CwPack **pack, const CwCaveResult *cave, GError **error)
{
    for (guint i = 0; i < cave->replays->len; i++) {
        const CwReplayResult *played = &g_array_index(cave->replays, CwReplayResult, i);
        if (!is_drifted_win(played))
            continue;
        g_autoptr(CwPack) before = *pack;
        const GPtrArray *replays = cw_pack_get_cave(before, cave->index)->replays;
        CwReplay replay = *(const CwReplay *)replays->pdata[played->number - 1];
        replay.success = TRUE;
        replay.score = played->run.score;
        replay.checksum = replay.checksum != 0 ? played->run.checksum : 0;
        *pack = cw_pack_set_replay(before, cave->index, played->number - 1, &replay, error);
        if (*pack == NULL)
            return FALSE;
    }
    return TRUE;
}

static void mark_updated(const CwCaveResult *cave, const CwPack *pack)
{
    const GPtrArray *replays = cw_pack_get_cave(pack, cave->index)->replays;
    for (guint i = 0; i < cave->replays->len; i++) {
        CwReplayResult *played = &g_array_index(cave->replays, CwReplayResult, i);
        if (!is_drifted_win(played))
            continue;
        played->verdict = CW_VERDICT_OK;
        for (guint k = cave->findings->len; k-- > 0;) {
            const CwFinding *finding = cave->findings->pdata[k];
            if (finding->replay == played->number &&
                g_str_equal(finding->code, cw_checks[CW_CHECK_DRIFTED_REPLAY].code))
                g_ptr_array_remove_index(cave->findings, k);
        }
        CwFinding *note = cw_check_new_finding(
            CW_CHECK_UPDATED_REPLAY,
            g_strdup_printf(_("replay %d now says what it plays: a win with a score of %d"),
                            played->number, played->run.score));
        note->cave = cave->index;
        note->levels = cw_level_bit(played->level);
        note->replay = played->number;
        note->line = cave->line + ((const CwReplay *)replays->pdata[played->number - 1])->line;
        g_ptr_array_add(cave->findings, note);
    }
}

void cw_pack_result_update_wins(CwPackResult *result)
{
    if (result->pack == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) updated = cw_pack_ref(result->pack);
    gboolean done = TRUE;
    for (guint i = 0; i < result->caves->len && done; i++)
        done = update_cave(&updated, result->caves->pdata[i], &error);
    if (updated == result->pack)
        return;
    if (!done || !cw_pack_save(updated, result->path, &error)) {
        cw_pack_result_add_trouble(result, error);
        return;
    }
    for (guint i = 0; i < result->caves->len; i++)
        mark_updated(result->caves->pdata[i], updated);
}
