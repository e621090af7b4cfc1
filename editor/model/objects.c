#include "editor/model/objects.h"

#include "editor/model/fragment.h"
#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/objects/object-shape.h"
#include "editor/model/selection-kind.h"

#include <glib/gi18n-lib.h>

static gboolean change_selected(CwContext *context, CwObjectFunc change, gconstpointer data,
                                const char *label)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_change_objects(&proposal, cw_context_get_selected_objects(context), change, data);
    return cw_context_commit(context, &proposal, label, NULL);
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

static void leave_group(CwObject *object, G_GNUC_UNUSED gconstpointer data)
{
    object->grouped = FALSE;
}

void cw_context_ungroup_objects(CwContext *context)
{
    change_selected(context, leave_group, NULL, _("Ungroup Objects"));
}

static gboolean objects_are_selected(CwContext *context)
{
    return cw_context_get_selected_objects(context)->len > 0;
}

static void remove_objects(CwContext *context)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_remove_objects(&proposal, cw_context_get_selected_objects(context));
    cw_context_commit(context, &proposal, _("Delete Objects"), NULL);
}

static void duplicate_objects(CwContext *context)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_copy_objects(&proposal, cw_context_get_selected_objects(context), (CwPoint){1, 1});
    cw_context_commit_objects(context, &proposal, _("Duplicate Objects"));
}

static void move_objects(CwContext *context, CwPoint offset)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_move_objects(&proposal, cw_context_get_selected_objects(context), offset);
    cw_context_commit(context, &proposal, _("Move Objects"), "move objects");
}

typedef struct {
    CwTransform transform;
    CwBox box;
} Turn;

static void transform_object(CwObject *object, gconstpointer data)
{
    const Turn *turn = data;
    cw_object_transform(object, turn->transform, turn->box);
}

static void transform_objects(CwContext *context, CwTransform transform)
{
    Turn turn = {transform, cw_cave_measure_objects(cw_context_get_cave(context),
                                                    cw_context_get_selected_objects(context))};
    change_selected(context, transform_object, &turn, cw_transform_get_label(transform));
}

static char *copy_objects(CwContext *context)
{
    g_autoptr(GArray) objects =
        cw_cave_dup_objects(cw_context_get_cave(context), cw_context_get_selected_objects(context));
    return cw_fragment_format_objects(objects);
}

const CwSelectionKind cw_selected_objects = {
    .is_selected = objects_are_selected,
    .remove = remove_objects,
    .duplicate = duplicate_objects,
    .move = move_objects,
    .transform = transform_objects,
    .copy = copy_objects,
};
