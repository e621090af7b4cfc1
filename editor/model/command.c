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

void cw_proposal_clear(CwProposal *proposal)
{
    g_clear_pointer(&proposal->pack, cw_pack_unref);
    g_clear_error(&proposal->error);
}

gboolean cw_proposal_advance(CwProposal *proposal, CwPack *next)
{
    cw_pack_unref(proposal->pack);
    proposal->pack = next;
    return next != NULL;
}

gboolean cw_proposal_fail(CwProposal *proposal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    proposal->error = g_error_new_valist(CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE, format, arguments);
    va_end(arguments);
    return cw_proposal_advance(proposal, NULL);
}

gboolean cw_proposal_set_settings(CwProposal *proposal, const CwSettings settings[CW_N_LEVELS])
{
    return cw_proposal_advance(proposal, cw_pack_set_cave_settings(proposal->pack, proposal->cave,
                                                                   settings, &proposal->error));
}

gboolean cw_proposal_set_map(CwProposal *proposal, const CwGrid *map)
{
    return cw_proposal_advance(
        proposal, cw_pack_set_map(proposal->pack, proposal->cave, map, &proposal->error));
}

void cw_context_refuse(CwContext *context, const char *message)
{
    g_signal_emit_by_name(context, "refused", message);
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
        return 1U << (cw_context_get_level(context) - 1);
    return CW_ALL_LEVELS;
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
