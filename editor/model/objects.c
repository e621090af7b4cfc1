#include "editor/model/objects.h"

#include "editor/model/command.h"
#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"

#include <glib/gi18n-lib.h>

static void change_selected(CwContext *context, CwObjectFunc change, gconstpointer data,
                            const char *label)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_change_objects(&proposal, cw_context_get_selected_objects(context), change, data);
    cw_context_commit(context, &proposal, label, NULL);
}

static void replace_object(CwObject *object, gconstpointer other)
{
    *object = *(const CwObject *)other;
}

gboolean cw_context_set_object(CwContext *context, guint index, const CwObject *object)
{
    g_return_val_if_fail(index < cw_context_get_cave(context)->objects->len, FALSE);
    g_autoptr(GArray) indices = cw_index_list_new_range(index, 1);
    g_autofree char *merge_key = g_strdup_printf("object %u", index);
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_change_objects(&proposal, indices, replace_object, object);
    return cw_context_commit(context, &proposal, _("Change Object"), merge_key);
}

static void set_levels(CwObject *object, gconstpointer levels)
{
    object->levels = *(const guint *)levels;
}

void cw_context_set_object_levels(CwContext *context, guint levels)
{
    levels &= CW_ALL_LEVELS;
    if (levels == 0)
        cw_context_refuse(context, _("An object has to be on at least one level."));
    else
        change_selected(context, set_levels, &levels, _("Change Levels"));
}

static void set_element(CwObject *object, gconstpointer data)
{
    gint32 element = *(const CwElement *)data;
    if (object->kind == CW_OBJECT_FILL_RECT && object->other == object->element)
        object->other = element;
    if (cw_object_is_random_fill(object->kind) && object->element == CW_ELEMENT_NONE)
        object->scatter_elements[0] = element;
    else
        object->element = element;
}

void cw_context_set_object_element(CwContext *context, CwElement element)
{
    change_selected(context, set_element, &element, _("Change Element"));
}

/* Takes the selected objects out, and puts `objects` in their place at `position`. */
static void gather(CwContext *context, const GArray *objects, guint position, const char *label)
{
    const GArray *selected = cw_context_get_selected_objects(context);
    position = MIN(position, cw_context_get_cave(context)->objects->len);
    position -= cw_index_list_count_below(selected, position);

    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    if (cw_proposal_remove_objects(&proposal, selected))
        cw_proposal_insert_objects(&proposal, position, cw_object_at(objects, 0), objects->len);
    if (cw_context_commit(context, &proposal, label, NULL))
        cw_context_select_object_range(context, position, objects->len);
}

void cw_context_reorder_objects(CwContext *context, guint position)
{
    const CwCave *cave = cw_context_get_cave(context);
    const GArray *selected = cw_context_get_selected_objects(context);
    if (selected->len == 0)
        return;
    guint first = cw_index_at(selected, 0);
    guint end = cw_index_at(selected, selected->len - 1) + 1;
    position = MIN(position, cave->objects->len);
    if (end - first == selected->len && position >= first && position <= end)
        return;
    g_autoptr(GArray) objects = cw_cave_dup_objects(cave, selected);
    gather(context, objects, position, _("Reorder Objects"));
}

void cw_context_raise_objects(CwContext *context)
{
    cw_context_reorder_objects(context, G_MAXUINT);
}

void cw_context_lower_objects(CwContext *context)
{
    cw_context_reorder_objects(context, 0);
}

void cw_context_group_objects(CwContext *context)
{
    const GArray *selected = cw_context_get_selected_objects(context);
    if (selected->len < 2)
        return;
    g_autoptr(GArray) objects = cw_cave_dup_objects(cw_context_get_cave(context), selected);
    for (guint i = 1; i < objects->len; i++)
        cw_object_at(objects, i)->grouped = TRUE;
    gather(context, objects, cw_index_at(selected, selected->len - 1), _("Group Objects"));
}

static void leave_group(CwObject *object, gconstpointer)
{
    object->grouped = FALSE;
}

void cw_context_ungroup_objects(CwContext *context)
{
    change_selected(context, leave_group, NULL, _("Ungroup Objects"));
}
