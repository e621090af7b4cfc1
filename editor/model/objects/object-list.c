#include "editor/model/objects/object-list.h"

#include "editor/model/index-list.h"
#include "editor/model/objects/object-shape.h"

/* Each splice reads the cave again, so past this many runs all between them is rewritten at once.
 */
enum { MOST_SPLICES = 16 };

GArray *cw_cave_dup_objects(const CwCave *cave, const GArray *indices)
{
    GArray *objects = g_array_sized_new(FALSE, FALSE, sizeof(CwObject), indices->len);
    for (guint i = 0; i < indices->len; i++) {
        CwObject object = *cw_object_at(cave->objects, cw_index_at(indices, i));
        /* It stays with the copy before it only if both come from one group. */
        object.grouped &= i > 0;
        for (guint j = cw_index_at(indices, i); object.grouped && j > cw_index_at(indices, i - 1);
             j--)
            object.grouped = cw_object_at(cave->objects, j)->grouped;
        g_array_append_val(objects, object);
    }
    return objects;
}

CwBox cw_cave_measure_objects(const CwCave *cave, const GArray *indices)
{
    CwBox box = CW_EMPTY_BOX;
    for (guint i = 0; i < indices->len; i++)
        box = cw_box_union(
            box, cw_object_get_extent(cw_object_at(cave->objects, cw_index_at(indices, i))));
    return box;
}

static gboolean splice(CwProposal *proposal, guint position, guint removed, const CwObject *objects,
                       guint count)
{
    return cw_proposal_advance(proposal,
                               cw_pack_splice_objects(proposal->pack, proposal->cave, position,
                                                      removed, objects, count, &proposal->error));
}

gboolean cw_proposal_insert_objects(CwProposal *proposal, guint position, const CwObject *objects,
                                    guint count)
{
    const GArray *present = cw_proposal_get_cave(proposal)->objects;
    if (position < present->len && cw_object_at(present, position)->grouped) {
        CwObject next = *cw_object_at(present, position);
        next.grouped = FALSE;
        if (!splice(proposal, position, 1, &next, 1))
            return FALSE;
    }
    return splice(proposal, position, 0, objects, count);
}

/* Makes `objects` the cave's. `origins` has the ascending index that each of them has now. */
static gboolean rewrite(CwProposal *proposal, const GArray *objects, const GArray *origins)
{
    g_autoptr(CwPack) before = cw_pack_ref(proposal->pack);
    const GArray *old = cw_pack_get_cave(before, proposal->cave)->objects;
    guint old_end = old->len;
    guint end = objects->len;
    int splices = 0;
    /* From the back, so that a splice leaves the indices of the next one as they are. */
    for (int i = (int)objects->len - 1; i >= -1; i--) {
        guint old_start = i >= 0 ? cw_index_at(origins, i) + 1 : 0;
        guint start = i + 1;
        if (i >= 0 &&
            (splices >= MOST_SPLICES ||
             !cw_object_equal(cw_object_at(objects, i), cw_object_at(old, old_start - 1))))
            continue;
        if (old_start < old_end) {
            if (!splice(proposal, old_start, old_end - old_start, cw_object_at(objects, start),
                        end - start))
                return FALSE;
            splices++;
        }
        old_end = old_start - 1;
        end = start - 1;
    }
    return TRUE;
}

gboolean cw_proposal_remove_objects(CwProposal *proposal, const GArray *indices)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    g_autoptr(GArray) kept = cw_index_list_new_others(indices, cave->objects->len);
    g_autoptr(GArray) objects = cw_cave_dup_objects(cave, kept);
    return rewrite(proposal, objects, kept);
}

gboolean cw_proposal_change_objects(CwProposal *proposal, const GArray *indices,
                                    CwObjectFunc change, gconstpointer data)
{
    g_autoptr(GArray) objects = g_array_copy(cw_proposal_get_cave(proposal)->objects);
    g_autoptr(GArray) all = cw_index_list_new_range(0, objects->len);
    if (!indices)
        indices = all;
    for (guint i = 0; i < indices->len; i++)
        change(cw_object_at(objects, cw_index_at(indices, i)), data);
    return rewrite(proposal, objects, all);
}

static void move_object(CwObject *object, gconstpointer offset)
{
    cw_object_move(object, *(const CwPoint *)offset);
}

gboolean cw_proposal_move_objects(CwProposal *proposal, const GArray *indices, CwPoint offset)
{
    return cw_proposal_change_objects(proposal, indices, move_object, &offset);
}

gboolean cw_proposal_copy_objects(CwProposal *proposal, const GArray *indices, CwPoint offset)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    g_autoptr(GArray) copies = cw_cave_dup_objects(cave, indices);
    for (guint i = 0; i < copies->len; i++)
        cw_object_move(cw_object_at(copies, i), offset);
    return cw_proposal_insert_objects(proposal, cave->objects->len, cw_object_at(copies, 0),
                                      copies->len);
}
