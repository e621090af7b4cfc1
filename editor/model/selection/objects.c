/* The commands of selection.h, when objects are selected. */
#include "editor/model/objects/object-list.h"
#include "editor/model/objects/object-shape.h"
#include "editor/model/selection/fragment.h"
#include "editor/model/selection/kind.h"

#include <glib/gi18n-lib.h>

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
    const GArray *selected = cw_context_get_selected_objects(context);
    Turn turn = {transform, cw_cave_measure_objects(cw_context_get_cave(context), selected)};
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_change_objects(&proposal, selected, transform_object, &turn);
    cw_context_commit(context, &proposal, cw_transform_get_label(transform), NULL);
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
