#include "editor/model/command.h"

#include "editor/model/index-list.h"

CwProposal cw_proposal_begin_from(CwContext *context, CwPack *pack)
{
    return (CwProposal){cw_pack_ref(pack), cw_context_get_cave_index(context), NULL};
}

CwProposal cw_proposal_begin(CwContext *context)
{
    return cw_proposal_begin_from(context, cw_context_get_pack(context));
}

gboolean cw_context_commit_edit(CwContext *context, const CwProposal *proposal, const CwEdit *edit)
{
    if (!proposal->pack) {
        cw_context_refuse(context, proposal->error->message);
        return FALSE;
    }
    cw_document_commit(cw_context_get_document(context), cw_pack_ref(proposal->pack), edit);
    return TRUE;
}

gboolean cw_context_commit(CwContext *context, const CwProposal *proposal, const char *label,
                           const char *merge_key)
{
    CwEdit edit = {.label = label, .cave = (int)proposal->cave, .merge_key = merge_key};
    return cw_context_commit_edit(context, proposal, &edit);
}

void cw_context_commit_objects(CwContext *context, const CwProposal *proposal, const char *label)
{
    guint first = cw_context_get_cave(context)->objects->len;
    if (!cw_context_commit(context, proposal, label, NULL))
        return;
    guint end = cw_context_get_cave(context)->objects->len;
    if (end > first)
        cw_context_select_object_range(context, first, end - first);
}

guint cw_context_get_target_levels(CwContext *context)
{
    if (cw_context_has_mode(context, CW_MODE_THIS_LEVEL))
        return cw_level_bit(cw_context_get_level(context));
    return CW_ALL_LEVELS;
}

CwPaintTarget cw_context_get_paint_target(CwContext *context)
{
    return (CwPaintTarget){
        .level = cw_context_get_level(context),
        .seed = cw_context_get_seed(context),
        .levels = cw_context_get_target_levels(context),
        .spares_map = cw_context_has_mode(context, CW_MODE_MAKE_OBJECTS) ||
                      cw_context_has_mode(context, CW_MODE_THIS_LEVEL),
    };
}

void cw_context_select_object_range(CwContext *context, guint first, guint count)
{
    g_autoptr(GArray) objects = cw_index_list_new_range(first, count);
    cw_context_select_objects(context, cw_index_list_data(objects), count);
}

void cw_context_select_cave_range(CwContext *context, guint first, guint count)
{
    g_autoptr(GArray) caves = cw_index_list_new_range(first, count);
    cw_context_select_caves(context, cw_index_list_data(caves), count);
}

gint32 cw_seed_new(void)
{
    return g_random_int_range(1, G_MAXUINT16 + 1);
}
