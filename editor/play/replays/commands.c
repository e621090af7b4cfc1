#include "editor/play/replays/commands.h"

#include "sim/game/solutions.h"

#include <glib/gi18n-lib.h>

char *cw_dup_player_name(GSettings *settings)
{
    g_autofree char *name = g_strstrip(g_settings_get_string(settings, "player-name"));
    return *name ? g_steal_pointer(&name) : g_utf8_make_valid(g_get_user_name(), -1);
}

static gboolean have_same_moves(const CwReplay *a, const CwReplay *b)
{
    g_autofree char *first = cw_replay_format_moves(a);
    g_autofree char *second = cw_replay_format_moves(b);
    return g_str_equal(first, second);
}

int cw_cave_find_replay(const CwCave *cave, const CwReplay *replay)
{
    for (guint i = 0; i < cave->replays->len; i++) {
        const CwReplay *other = cave->replays->pdata[i];
        if (other->level == replay->level && other->seed == replay->seed &&
            g_strcmp0(other->player, replay->player) == 0 && have_same_moves(other, replay))
            return (int)i;
    }
    return -1;
}

/* Takes over the pack, which is NULL if there is an error. */
static gboolean commit(CwContext *context, CwPack *pack, const GError *error, CwEdit edit)
{
    if (error)
        cw_context_refuse(context, error->message);
    return cw_document_commit(cw_context_get_document(context), pack, &edit);
}

static CwEdit describe_edit(const char *label, guint cave)
{
    return (CwEdit){.label = label, .cave = (int)cave, .replays_only = TRUE};
}

/* Stamps the replay, and returns whether it wins. */
static gboolean prove(CwReplay *replay, const CwCave *cave)
{
    CwRun run = cw_replay_play(replay, cave, NULL, NULL);
    cw_replay_stamp(replay, &run);
    return run.outcome == CW_OUTCOME_EXITED;
}

CwWinFate cw_context_keep_win(CwContext *context, guint cave, CwReplay *win, const char *user)
{
    CwPack *pack = cw_context_get_pack(context);
    if (!prove(win, cw_pack_get_cave(pack, cave)))
        return CW_FATE_NO_PROOF;
    g_autoptr(GError) error = NULL;
    CwPack *changed = cw_pack_keep_win(pack, cave, win, user, &error);
    if (commit(context, changed, error, describe_edit(_("Keep Solution"), cave)))
        return CW_FATE_KEPT;
    return error ? CW_FATE_REFUSED : CW_FATE_OUTDONE;
}

gboolean cw_context_put_replay(CwContext *context, int index, const CwReplay *replay,
                               const char *label)
{
    CwPack *pack = cw_context_get_pack(context);
    guint cave = cw_context_get_cave_index(context);
    g_autoptr(GError) error = NULL;
    CwPack *changed = index < 0 ? cw_pack_add_replay(pack, cave, replay, &error)
                                : cw_pack_set_replay(pack, cave, index, replay, &error);
    commit(context, changed, error, describe_edit(label, cave));
    return error == NULL;
}

void cw_context_remove_replay(CwContext *context, guint index)
{
    guint cave = cw_context_get_cave_index(context);
    commit(context, cw_pack_remove_replay(cw_context_get_pack(context), cave, index), NULL,
           describe_edit(_("Delete Replay"), cave));
}

static CwReplay *dup_if_winning(const CwReplay *replay, const CwCave *cave)
{
    g_autoptr(CwReplay) copy = cw_replay_copy(replay);
    return prove(copy, cave) ? g_steal_pointer(&copy) : NULL;
}

static CwReplay *dup_own_win(CwContext *context, const CwReplay *last_win, const char *user)
{
    const CwCave *cave = cw_context_get_cave(context);
    CwReplay *win = last_win ? dup_if_winning(last_win, cave) : NULL;
    for (guint i = 0; !win && i < cave->replays->len; i++) {
        const CwReplay *replay = cave->replays->pdata[i];
        if (replay->level == cw_context_get_level(context) && cw_replay_is_by(replay, user))
            win = dup_if_winning(replay, cave);
    }
    return win;
}

gboolean cw_context_fit_to_run(CwContext *context, const CwReplay *last_win, const char *user)
{
    g_autoptr(CwReplay) win =
        cw_context_get_cave(context)->readable ? dup_own_win(context, last_win, user) : NULL;
    if (!win) {
        cw_context_refuse(context, _("Win this level first; the cave is then fitted to that run."));
        return FALSE;
    }
    guint cave = cw_context_get_cave_index(context);
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) fitted = cw_pack_fit_to_win(cw_context_get_pack(context), cave, win, &error);

    /* The run scores differently now, and a faster one of the user's may no longer win. */
    CwPack *changed = NULL;
    if (fitted && prove(win, cw_pack_get_cave(fitted, cave)))
        changed = cw_pack_keep_win(fitted, cave, win, user, &error);
    commit(context, changed, error, (CwEdit){.label = _("Fit to My Run"), .cave = (int)cave});
    return TRUE;
}
