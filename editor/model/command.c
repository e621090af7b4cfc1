#include "editor/model/command.h"

#include "editor/model/index-list.h"

CwDraft cw_draft_begin_from(CwContext *context, CwPack *pack)
{
    return (CwDraft){cw_pack_ref(pack), cw_context_get_cave_index(context), NULL};
}

CwDraft cw_draft_begin(CwContext *context)
{
    return cw_draft_begin_from(context, cw_context_get_pack(context));
}

void cw_draft_clear(CwDraft *draft)
{
    g_clear_pointer(&draft->pack, cw_pack_unref);
    g_clear_error(&draft->error);
}

gboolean cw_draft_advance(CwDraft *draft, CwPack *next)
{
    cw_pack_unref(draft->pack);
    draft->pack = next;
    return next != NULL;
}

gboolean cw_draft_set_settings(CwDraft *draft, const CwSettings settings[CW_N_LEVELS])
{
    return cw_draft_advance(
        draft, cw_pack_set_cave_settings(draft->pack, draft->cave, settings, &draft->error));
}

gboolean cw_draft_set_map(CwDraft *draft, const CwGrid *map)
{
    return cw_draft_advance(draft, cw_pack_set_map(draft->pack, draft->cave, map, &draft->error));
}

void cw_context_refuse(CwContext *context, const char *message)
{
    g_signal_emit_by_name(context, "refused", message);
}

gboolean cw_context_commit_edit(CwContext *context, const CwDraft *draft, const CwEdit *edit)
{
    if (!draft->pack) {
        cw_context_refuse(context, draft->error->message);
        return FALSE;
    }
    cw_document_commit(cw_context_get_document(context), cw_pack_ref(draft->pack), edit);
    return TRUE;
}

gboolean cw_context_commit(CwContext *context, const CwDraft *draft, const char *label,
                           const char *merge_key)
{
    CwEdit edit = {.label = label, .cave = (int)draft->cave, .merge_key = merge_key};
    return cw_context_commit_edit(context, draft, &edit);
}

void cw_context_commit_objects(CwContext *context, const CwDraft *draft, const char *label)
{
    guint first = cw_context_get_cave(context)->objects->len;
    if (!cw_context_commit(context, draft, label, NULL))
        return;
    guint end = cw_context_get_cave(context)->objects->len;
    if (end > first)
        cw_context_select_object_range(context, first, end - first);
}

guint cw_context_get_target_levels(CwContext *context)
{
    if (cw_context_has_option(context, CW_OPTION_THIS_LEVEL))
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
