#include "editor/play/replays/commands.h"

#include <glib/gi18n-lib.h>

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

/* Takes over the pack. */
static void commit(CwContext *context, CwPack *pack, const char *label)
{
    CwEdit edit = {label, (int)cw_context_get_cave_index(context), .replays_only = TRUE};
    cw_document_commit(cw_context_get_document(context), pack, &edit);
}

gboolean cw_context_put_replay(CwContext *context, int index, const CwReplay *replay,
                               const char *label)
{
    CwPack *pack = cw_context_get_pack(context);
    guint cave = cw_context_get_cave_index(context);
    g_autoptr(GError) error = NULL;
    CwPack *changed = index < 0 ? cw_pack_add_replay(pack, cave, replay, &error)
                                : cw_pack_set_replay(pack, cave, index, replay, &error);
    if (!changed) {
        cw_context_refuse(context, error->message);
        return FALSE;
    }
    commit(context, changed, label);
    return TRUE;
}

void cw_context_remove_replay(CwContext *context, guint index)
{
    guint cave = cw_context_get_cave_index(context);
    commit(context, cw_pack_remove_replay(cw_context_get_pack(context), cave, index),
           _("Delete Replay"));
}
