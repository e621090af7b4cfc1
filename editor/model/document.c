#include "editor/model/document.h"

#include "editor/model/index-list.h"

enum { NEVER_SAVED = -1 };

typedef struct {
    char *label;
    CwPatch *patch;
    int cave_before; /* to show after undoing */
    int cave_after;
    GArray *ids_before; /* the same array as ids_after unless the list of caves changed */
    GArray *ids_after;
    GArray *edited_ids;
} Step;

struct _CwDocument {
    GObject parent;
    CwPack *pack;
    GArray *ids; /* guint for each cave; shared with the steps, so never changed in place */
    guint last_id;
    GHashTable *edit_counts; /* cave id to the number of done steps that edited it */
    GPtrArray *steps;
    guint done;
    int saved; /* the value of `done` at which the pack is what is on disk */

    char *merge_key;    /* while the last step takes in more edits; */
    CwPack *merge_base; /* this is the pack before it */
};

G_DEFINE_FINAL_TYPE(CwDocument, cw_document, G_TYPE_OBJECT)

static guint changed_signal;
static GParamSpec *modified_property;

static void step_free(gpointer data)
{
    Step *step = data;
    g_free(step->label);
    g_clear_pointer(&step->patch, cw_patch_free);
    g_array_unref(step->ids_before);
    g_array_unref(step->ids_after);
    g_array_unref(step->edited_ids);
    g_free(step);
}

static guint get_edit_count(CwDocument *document, guint id)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(document->edit_counts, GUINT_TO_POINTER(id)));
}

static void count_edits(CwDocument *document, const Step *step, int delta)
{
    for (guint i = 0; i < step->edited_ids->len; i++) {
        guint id = cw_index_at(step->edited_ids, i);
        g_hash_table_insert(document->edit_counts, GUINT_TO_POINTER(id),
                            GUINT_TO_POINTER(get_edit_count(document, id) + delta));
    }
}

static void find_changed_range(CwChange *change, const CwPack *after)
{
    guint old_end = cw_pack_count_caves(change->before);
    guint new_end = cw_pack_count_caves(after);
    guint start = 0;
    while (start < MIN(old_end, new_end) &&
           cw_pack_get_cave(change->before, start) == cw_pack_get_cave(after, start))
        start++;
    while (start < MIN(old_end, new_end) &&
           cw_pack_get_cave(change->before, old_end - 1) == cw_pack_get_cave(after, new_end - 1)) {
        old_end--;
        new_end--;
    }
    change->position = start;
    change->removed = old_end - start;
    change->added = new_end - start;
}

/* Takes the pack over, and announces it. */
static void switch_pack(CwDocument *document, CwPack *pack, GArray *ids, CwChange change)
{
    g_autoptr(CwPack) before = document->pack;
    g_autoptr(GArray) ids_before = document->ids;
    document->pack = pack;
    document->ids = g_array_ref(ids);

    change.before = before;
    change.list_changed = ids != ids_before;
    find_changed_range(&change, pack);
    g_signal_emit(document, changed_signal, 0, &change);
    g_object_notify_by_pspec(G_OBJECT(document), modified_property);
}

/* The ids of the caves of a new pack. With no origins, all caves are new. */
static GArray *assign_ids(CwDocument *document, const CwPack *pack, const GArray *origins)
{
    guint count = cw_pack_count_caves(pack);
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(guint), count);
    for (guint i = 0; i < count; i++) {
        int origin = origins ? g_array_index(origins, int, i) : CW_NO_CAVE;
        guint id = origin == CW_NO_CAVE ? ++document->last_id : cw_index_at(document->ids, origin);
        g_array_append_val(ids, id);
    }
    return ids;
}

static GArray *list_edited_ids(const CwEdit *edit, const GArray *ids)
{
    GArray *edited = g_array_new(FALSE, FALSE, sizeof(guint));
    if (edit->replays_only)
        return edited;
    if (edit->origins) {
        for (guint i = 0; i < ids->len; i++) {
            if (g_array_index(edit->origins, int, i) == CW_NO_CAVE)
                g_array_append_vals(edited, cw_index_list_data(ids) + i, 1);
        }
    } else if (edit->caves) {
        for (guint i = 0; i < edit->caves->len; i++)
            g_array_append_vals(edited, cw_index_list_data(ids) + cw_index_at(edit->caves, i), 1);
    } else if (edit->cave != CW_NO_CAVE) {
        g_array_append_vals(edited, cw_index_list_data(ids) + edit->cave, 1);
    }
    return edited;
}

/* Undoing shows a cave that comes back, or else the one that moved, or else the neighbour of the
 * one that goes. */
static int find_cave_before(const CwEdit *edit, guint count_before)
{
    if (!edit->origins || edit->cave == CW_NO_CAVE)
        return edit->cave;
    g_autofree gboolean *kept = g_new0(gboolean, count_before);
    for (guint i = 0; i < edit->origins->len; i++) {
        if (g_array_index(edit->origins, int, i) != CW_NO_CAVE)
            kept[g_array_index(edit->origins, int, i)] = TRUE;
    }
    for (guint i = 0; i < count_before; i++) {
        if (!kept[i])
            return (int)i;
    }
    int origin = g_array_index(edit->origins, int, edit->cave);
    return origin != CW_NO_CAVE ? origin : MAX(edit->cave - 1, 0);
}

static Step *get_last_step(CwDocument *document)
{
    return document->done > 0 ? g_ptr_array_index(document->steps, document->done - 1) : NULL;
}

static void drop_steps_from(CwDocument *document, guint first)
{
    g_ptr_array_set_size(document->steps, (int)first);
    document->done = first;
    if (document->saved > (int)first)
        document->saved = NEVER_SAVED;
}

/* Returns the ids of the new pack, which the step holds. */
static GArray *add_step(CwDocument *document, const CwPack *pack, CwPatch *patch,
                        const CwEdit *edit)
{
    Step *step = g_new0(Step, 1);
    step->label = g_strdup(edit->label);
    step->patch = patch;
    step->cave_before = find_cave_before(edit, document->ids->len);
    step->cave_after = edit->cave;
    step->ids_before = g_array_ref(document->ids);
    step->ids_after =
        edit->origins ? assign_ids(document, pack, edit->origins) : g_array_ref(document->ids);
    step->edited_ids = list_edited_ids(edit, step->ids_after);

    drop_steps_from(document, document->done);
    g_ptr_array_add(document->steps, step);
    document->done++;
    count_edits(document, step, +1);

    cw_document_end_merging(document);
    if (edit->merge_key) {
        document->merge_key = g_strdup(edit->merge_key);
        document->merge_base = cw_pack_ref(document->pack);
    }
    return step->ids_after;
}

/* Makes the last step end in `pack`. A step that has come back to where it began is no step. */
static void extend_last_step(CwDocument *document, const CwPack *pack)
{
    Step *step = get_last_step(document);
    g_autoptr(CwPack) base = document->merge_base ? cw_pack_ref(document->merge_base)
                                                  : cw_patch_revert(step->patch, document->pack);
    cw_patch_free(step->patch);
    step->patch = cw_patch_new(base, pack);
    if (document->saved == (int)document->done)
        document->saved = NEVER_SAVED;
    if (!step->patch) {
        count_edits(document, step, -1);
        drop_steps_from(document, document->done - 1);
        cw_document_end_merging(document);
    }
}

static gboolean would_merge(CwDocument *document, const char *merge_key, int cave)
{
    return merge_key && g_strcmp0(merge_key, document->merge_key) == 0 &&
           get_last_step(document)->cave_after == cave;
}

gboolean cw_document_commit(CwDocument *document, CwPack *pack, const CwEdit *edit)
{
    g_autoptr(CwPack) next = pack;
    if (!next || (edit->unasked && cw_document_get_redo_label(document)))
        return FALSE;
    g_return_val_if_fail(cw_pack_count_caves(next) ==
                             (edit->origins ? edit->origins->len : document->ids->len),
                         FALSE);
    g_autoptr(CwPatch) patch = cw_patch_new(document->pack, next);
    if (!patch)
        return FALSE;

    GArray *ids = document->ids;
    if (edit->unasked && document->done > 0) {
        /* Otherwise an edit that starts from the merge base would throw this one away. */
        cw_document_end_merging(document);
        extend_last_step(document, next);
    } else if (would_merge(document, edit->merge_key, edit->cave)) {
        extend_last_step(document, next);
    } else {
        ids = add_step(document, next, g_steal_pointer(&patch), edit);
    }
    switch_pack(document, g_steal_pointer(&next), ids,
                (CwChange){CW_CAUSE_EDIT, .cave = edit->cave, .replays_only = edit->replays_only});
    return TRUE;
}

CwPack *cw_document_get_merge_base(CwDocument *document, const char *merge_key, int cave)
{
    return would_merge(document, merge_key, cave) ? document->merge_base : document->pack;
}

void cw_document_end_merging(CwDocument *document)
{
    g_clear_pointer(&document->merge_key, g_free);
    g_clear_pointer(&document->merge_base, cw_pack_unref);
}

const char *cw_document_get_undo_label(CwDocument *document)
{
    const Step *step = get_last_step(document);
    return step ? step->label : NULL;
}

const char *cw_document_get_redo_label(CwDocument *document)
{
    if (document->done == document->steps->len)
        return NULL;
    const Step *step = g_ptr_array_index(document->steps, document->done);
    return step->label;
}

void cw_document_undo(CwDocument *document)
{
    const Step *step = get_last_step(document);
    if (!step)
        return;
    cw_document_end_merging(document);
    document->done--;
    count_edits(document, step, -1);
    switch_pack(document, cw_patch_revert(step->patch, document->pack), step->ids_before,
                (CwChange){CW_CAUSE_UNDO, .cave = step->cave_before});
}

void cw_document_redo(CwDocument *document)
{
    if (document->done == document->steps->len)
        return;
    const Step *step = g_ptr_array_index(document->steps, document->done++);
    count_edits(document, step, +1);
    switch_pack(document, cw_patch_apply(step->patch, document->pack), step->ids_after,
                (CwChange){CW_CAUSE_REDO, .cave = step->cave_after});
}

gboolean cw_document_is_modified(CwDocument *document)
{
    return document->saved != (int)document->done;
}

static void set_saved(CwDocument *document, int saved)
{
    cw_document_end_merging(document);
    document->saved = saved;
    g_object_notify_by_pspec(G_OBJECT(document), modified_property);
}

void cw_document_mark_saved(CwDocument *document)
{
    set_saved(document, (int)document->done);
}

void cw_document_mark_unsaved(CwDocument *document)
{
    set_saved(document, NEVER_SAVED);
}

gboolean cw_document_cave_is_edited(CwDocument *document, guint cave)
{
    return get_edit_count(document, cw_document_get_cave_id(document, cave)) > 0;
}

void cw_document_mark_edited(CwDocument *document, guint cave)
{
    guint id = cw_document_get_cave_id(document, cave);
    g_hash_table_insert(document->edit_counts, GUINT_TO_POINTER(id),
                        GUINT_TO_POINTER(get_edit_count(document, id) + 1));
}

guint cw_document_get_cave_id(CwDocument *document, guint cave)
{
    g_return_val_if_fail(cave < document->ids->len, 0);
    return cw_index_at(document->ids, cave);
}

int cw_document_find_cave(CwDocument *document, guint id)
{
    for (guint i = 0; i < document->ids->len; i++) {
        if (cw_index_at(document->ids, i) == id)
            return (int)i;
    }
    return CW_NO_CAVE;
}

CwPack *cw_document_get_pack(CwDocument *document)
{
    return document->pack;
}

void cw_document_reset(CwDocument *document, CwPack *pack)
{
    cw_document_end_merging(document);
    drop_steps_from(document, 0);
    document->saved = 0;
    g_hash_table_remove_all(document->edit_counts);
    g_autoptr(GArray) ids = assign_ids(document, pack, NULL);
    switch_pack(document, cw_pack_ref(pack), ids, (CwChange){CW_CAUSE_RESET, .cave = CW_NO_CAVE});
}

CwDocument *cw_document_new(CwPack *pack)
{
    CwDocument *document = g_object_new(CW_TYPE_DOCUMENT, NULL);
    document->pack = cw_pack_ref(pack);
    document->ids = assign_ids(document, pack, NULL);
    return document;
}

static void cw_document_init(CwDocument *document)
{
    document->steps = g_ptr_array_new_with_free_func(step_free);
    document->edit_counts = g_hash_table_new(NULL, NULL);
}

static void cw_document_finalize(GObject *object)
{
    CwDocument *document = CW_DOCUMENT(object);
    cw_document_end_merging(document);
    g_ptr_array_unref(document->steps);
    g_hash_table_unref(document->edit_counts);
    g_array_unref(document->ids);
    cw_pack_unref(document->pack);
    G_OBJECT_CLASS(cw_document_parent_class)->finalize(object);
}

static void cw_document_get_property(GObject *object, [[maybe_unused]] guint id, GValue *value,
                                     GParamSpec *)
{
    g_value_set_boolean(value, cw_document_is_modified(CW_DOCUMENT(object)));
}

static void cw_document_class_init(CwDocumentClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->finalize = cw_document_finalize;
    object_class->get_property = cw_document_get_property;

    modified_property = g_param_spec_boolean("modified", NULL, NULL, FALSE,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, modified_property);
    changed_signal = g_signal_new("changed", CW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}
