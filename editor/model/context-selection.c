/* What is selected in the shown cave: cells, objects, props or a room, and never two of these. */
#include "editor/model/context-private.h"

#include "editor/model/index-list.h"
#include "editor/model/props.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/selection.h"

/* Each of these changes one thing, and returns what is to be announced. */

static CwContextChanges put_objects(CwContext *context, const guint *objects, guint count)
{
    GArray *list = cw_index_list_new(objects, count, context->cave->objects->len);
    if (!cw_index_list_replace(&context->selected_objects, list))
        return 0;
    return CW_CHANGED_SELECTED_OBJECTS | CW_CHANGED_PICTURE;
}

static CwContextChanges put_props(CwContext *context, const guint *props, guint count, int room)
{
    GArray *list = cw_index_list_new(props, count, cw_props_count(context->cave->props));
    if (room < 0 || (guint)room >= cw_props_count_rooms(context->cave->props))
        room = CW_NO_INDEX;
    if (!cw_index_list_replace(&context->selected_props, list) && room == context->selected_room)
        return 0;
    context->selected_room = room;
    return CW_CHANGED_SELECTED_PROPS | CW_CHANGED_PICTURE;
}

static CwContextChanges put_cells(CwContext *context, const CwBox *box)
{
    g_clear_pointer(&context->clipping, cw_clipping_free);
    if (!box && !context->has_selected_cells)
        return 0;
    if (box)
        context->selected_cells = cw_box_intersect(*box, cw_cave_get_box(context->cave));
    context->has_selected_cells = box && !cw_box_is_empty(context->selected_cells);
    return CW_CHANGED_SELECTED_CELLS | CW_CHANGED_PICTURE;
}

CwContextChanges cw_context_drop_selection(CwContext *context, CwContextChanges kinds)
{
    CwContextChanges changes = 0;
    if (kinds & CW_CHANGED_SELECTED_CELLS)
        changes |= put_cells(context, NULL);
    if (kinds & CW_CHANGED_SELECTED_OBJECTS)
        changes |= put_objects(context, NULL, 0);
    if (kinds & CW_CHANGED_SELECTED_PROPS)
        changes |= put_props(context, NULL, 0, CW_NO_INDEX);
    return changes;
}

CwContextChanges cw_context_prune_selection(CwContext *context, const CwCave *old)
{
    const CwCave *cave = context->cave;
    CwContextChanges stale = 0;
    if (!cw_box_equal(cw_cave_get_box(cave), cw_cave_get_box(old)))
        stale |= CW_CHANGED_SELECTED_CELLS;
    if (cave->objects->len != old->objects->len)
        stale |= CW_CHANGED_SELECTED_OBJECTS;
    if (cw_props_count(cave->props) != cw_props_count(old->props) ||
        cw_props_count_rooms(cave->props) != cw_props_count_rooms(old->props))
        stale |= CW_CHANGED_SELECTED_PROPS;
    return cw_context_drop_selection(context, stale);
}

/* `kind` is what has just been selected, or 0 if something was only unselected. */
static void announce(CwContext *context, CwContextChanges changes, CwContextChanges kind)
{
    if (kind)
        changes |= cw_context_drop_selection(context, CW_ANY_SELECTION & ~kind);
    /* Moving cells selects them anew, and that must not part one step of a move from the next. */
    if (changes & (CW_CHANGED_SELECTED_OBJECTS | CW_CHANGED_SELECTED_PROPS))
        cw_document_end_merging(context->document);
    cw_context_announce(context, changes);
}

void cw_context_select_none(CwContext *context)
{
    announce(context, cw_context_drop_selection(context, CW_ANY_SELECTION), 0);
}

gboolean cw_context_get_selected_cells(CwContext *context, CwBox *box)
{
    if (box && context->has_selected_cells)
        *box = context->selected_cells;
    return context->has_selected_cells;
}

void cw_context_select_cells(CwContext *context, const CwBox *box)
{
    announce(context, put_cells(context, box), box ? CW_CHANGED_SELECTED_CELLS : 0);
}

const GArray *cw_context_get_selected_objects(CwContext *context)
{
    return context->selected_objects;
}

void cw_context_select_objects(CwContext *context, const guint *objects, guint count)
{
    announce(context, put_objects(context, objects, count),
             count > 0 ? CW_CHANGED_SELECTED_OBJECTS : 0);
}

const GArray *cw_context_get_selected_props(CwContext *context)
{
    return context->selected_props;
}

void cw_context_select_props(CwContext *context, const guint *props, guint count)
{
    announce(context, put_props(context, props, count, CW_NO_INDEX),
             count > 0 ? CW_CHANGED_SELECTED_PROPS : 0);
}

int cw_context_get_selected_room(CwContext *context)
{
    return context->selected_room;
}

void cw_context_select_room(CwContext *context, int room)
{
    announce(context, put_props(context, NULL, 0, room),
             room != CW_NO_INDEX ? CW_CHANGED_SELECTED_PROPS : 0);
}
