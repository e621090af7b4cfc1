#include "editor/model/mending.h"

#include "bdcff/raw-lines.h"
#include "editor/model/command.h"

#include <glib/gi18n-lib.h>

/* A mended tag can join two caves or part one. Those that both packs have keep their places. */
static GArray *list_origins(guint before, guint after)
{
    GArray *origins = g_array_sized_new(FALSE, FALSE, sizeof(int), after);
    for (guint i = 0; i < after; i++) {
        int origin = i < before ? (int)i : CW_NO_CAVE;
        g_array_append_val(origins, origin);
    }
    return origins;
}

gboolean cw_context_set_line(CwContext *context, int number, const char *text)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    guint before = cw_pack_count_caves(proposal.pack);
    cw_proposal_advance(&proposal, cw_pack_set_line(proposal.pack, number, text, &proposal.error));
    guint after = proposal.pack ? cw_pack_count_caves(proposal.pack) : before;
    g_autoptr(GArray) origins = after != before ? list_origins(before, after) : NULL;
    CwEdit edit = {
        .label = _("Mend a Line"), .cave = (int)MIN(proposal.cave, after - 1), .origins = origins};
    return cw_context_commit_edit(context, &proposal, &edit);
}
