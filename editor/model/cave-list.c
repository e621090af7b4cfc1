#include "editor/model/cave-list.h"

#include "editor/model/cells/pieces.h"
#include "editor/model/command.h"
#include "editor/model/index-list.h"
#include "editor/model/selection.h"

#include <glib/gi18n-lib.h>

/* One word serves all five levels, where the defaults of these keys would tell them apart. */
#define NEW_CAVE                                                                    \
    "[BDCFF]\nVersion=0.5\n[game]\n[cave]\nName=\nSize=40 22\nDiamondsRequired=3\n" \
    "DiamondValue=10 15\nCaveTime=150\nTimeValue=1\nFrameTime=160\nRandSeed=0\n"

/* Nothing can fall into the top row, so a way along it is safe whatever is below. */
#define NEW_OBJECTS                                                             \
    "RandomFill=SPACE 60 BOULDER 40 DIAMOND 8\n[objects]\nLine=1 1 38 1 DIRT\n" \
    "Point=1 1 INBOX\nLine=4 1 6 1 DIAMOND\nLine=4 2 6 2 DIRT\nPoint=38 1 OUTBOX\n[/objects]\n"

#define END_OF_CAVE "[/cave]\n[/game]\n[/BDCFF]\n"

static CwPack *new_named_cave(const char *text, guint number)
{
    g_autoptr(CwPack) pack = cw_pack_new_from_text(text, NULL);
    g_autofree char *name = g_strdup_printf(_("Cave %u"), number);
    return cw_pack_set_cave_text(pack, 0, cw_cave_attribute("name"), name, NULL);
}

static CwPack *new_map_cave(guint number)
{
    g_autoptr(CwPack) pack = new_named_cave(NEW_CAVE END_OF_CAVE, number);
    const CwSettings *settings = cw_pack_get_cave(pack, 0)->settings;
    g_autoptr(CwGrid) map = cw_grid_new(settings->width, settings->height, CW_ELEMENT_STEEL);
    cw_grid_fill(map, cw_box_grow(cw_grid_get_box(map), -1), CW_ELEMENT_DIRT);
    cw_grid_set(map, 2, 2, CW_ELEMENT_INBOX);
    cw_grid_fill(map, (CwBox){4, 2, 6, 2}, CW_ELEMENT_DIAMOND);
    cw_grid_set(map, 8, 2, CW_ELEMENT_OUTBOX);
    return cw_pack_set_map(pack, 0, map, NULL);
}

CwPack *cw_pack_new_starter(void)
{
    return new_map_cave(1);
}

/* Where each cave comes from, as long as none is added, removed or moved. */
static GArray *list_origins(CwContext *context)
{
    return cw_index_list_new_range(0, cw_pack_count_caves(cw_context_get_pack(context)));
}

static gboolean insert_caves(CwProposal *proposal, GArray *origins, guint position,
                             const CwPack *from)
{
    const int none = CW_NO_CAVE;
    for (guint i = 0; i < cw_pack_count_caves(from); i++)
        g_array_insert_val(origins, position + i, none);
    return cw_proposal_advance(
        proposal, cw_pack_insert_caves(proposal->pack, position, from, &proposal->error));
}

static void commit_list(CwContext *context, const CwProposal *proposal, const GArray *origins,
                        const char *label, guint first, guint count)
{
    CwEdit edit = {.label = label, .cave = (int)first, .origins = origins};
    if (cw_context_commit_edit(context, proposal, &edit))
        cw_context_select_cave_range(context, first, count);
}

static void add_after_selection(CwContext *context, const CwPack *from, const char *label)
{
    const GArray *selected = cw_context_get_selected_caves(context);
    guint position = cw_index_at(selected, selected->len - 1) + 1;
    g_autoptr(GArray) origins = list_origins(context);
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    insert_caves(&proposal, origins, position, from);
    commit_list(context, &proposal, origins, label, position, cw_pack_count_caves(from));
}

static guint get_next_number(CwContext *context)
{
    return cw_pack_count_caves(cw_context_get_pack(context)) + 1;
}

void cw_context_add_cave(CwContext *context)
{
    g_autoptr(CwPack) cave = new_map_cave(get_next_number(context));
    add_after_selection(context, cave, _("New Cave"));
}

void cw_context_add_object_cave(CwContext *context)
{
    g_autoptr(CwPack) cave =
        new_named_cave(NEW_CAVE NEW_OBJECTS END_OF_CAVE, get_next_number(context));
    add_after_selection(context, cave, _("New Cave"));
}

void cw_context_insert_caves(CwContext *context, const CwPack *from)
{
    add_after_selection(context, from, _("Paste Caves"));
}

void cw_context_duplicate_caves(CwContext *context)
{
    g_autofree char *text = cw_context_copy_caves(context);
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) copies = cw_pack_new_from_text(text, &error);
    if (copies)
        add_after_selection(context, copies, _("Duplicate Caves"));
    else
        cw_context_refuse(context, error->message);
}

void cw_context_delete_caves(CwContext *context)
{
    const GArray *selected = cw_context_get_selected_caves(context);
    g_autoptr(GArray) origins = list_origins(context);
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    if (selected->len == origins->len) {
        g_autoptr(CwPack) fresh = cw_pack_new_starter();
        insert_caves(&proposal, origins, origins->len, fresh);
    }
    for (guint i = selected->len; i-- > 0 && proposal.pack;) {
        cw_proposal_advance(&proposal,
                            cw_pack_remove_cave(proposal.pack, cw_index_at(selected, i)));
        g_array_remove_index(origins, cw_index_at(selected, i));
    }
    commit_list(context, &proposal, origins, _("Delete Caves"),
                MIN(cw_index_at(selected, 0), origins->len - 1), 1);
}

static void move_cave(CwProposal *proposal, GArray *origins, guint from, guint to)
{
    if (from == to)
        return;
    int origin = g_array_index(origins, int, from);
    g_array_remove_index(origins, from);
    g_array_insert_val(origins, to, origin);
    cw_proposal_advance(proposal, cw_pack_move_cave(proposal->pack, from, to));
}

void cw_context_move_caves(CwContext *context, guint position)
{
    const GArray *selected = cw_context_get_selected_caves(context);
    g_autoptr(GArray) origins = list_origins(context);
    position = MIN(position, origins->len);
    guint above = cw_index_list_count_below(selected, position);
    guint first = position - above;

    /* The nearest first, on both sides, so that no move shifts a cave that has yet to move. */
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    for (guint i = above; i-- > 0;)
        move_cave(&proposal, origins, cw_index_at(selected, i), first + i);
    for (guint i = above; i < selected->len; i++)
        move_cave(&proposal, origins, cw_index_at(selected, i), first + i);
    commit_list(context, &proposal, origins, _("Move Caves"), first, selected->len);
}
