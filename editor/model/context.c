#include "editor/model/context-private.h"

#include "bdcff/drawing.h"
#include "editor/model/index-list.h"
#include "editor/model/props.h"

G_DEFINE_FINAL_TYPE(CwContext, cw_context, G_TYPE_OBJECT)

/* In the order of the bits of CwMode. */
static const char *const mode_names[] = {"make-objects", "mirror-across", "mirror-down",
                                         "this-level"};
static guint changed_signal;

void cw_context_announce(CwContext *context, CwContextChanges changes)
{
    if (changes)
        g_signal_emit(context, changed_signal, 0, changes);
}

void cw_context_refuse(CwContext *context, const char *message)
{
    g_signal_emit_by_name(context, "refused", message);
}

/* Each of the next functions changes one thing, and returns what is to be announced. */

static CwContextChanges drop_picture(CwContext *context)
{
    g_clear_pointer(&context->gesture, cw_gesture_free);
    g_clear_pointer(&context->clipping, cw_clipping_free);
    g_clear_pointer(&context->grid, cw_grid_free);
    g_clear_pointer(&context->owners, g_free);
    return CW_CHANGED_PICTURE;
}

static CwContextChanges put_selected_caves(CwContext *context, GArray *caves)
{
    return cw_index_list_replace(&context->selected_caves, caves) ? CW_CHANGED_SELECTED_CAVES : 0;
}

static CwContextChanges put_cave(CwContext *context, guint index)
{
    const CwCave *old = context->cave;
    const CwCave *cave = cw_pack_get_cave(cw_context_get_pack(context), index);
    guint id = cw_document_get_cave_id(context->document, index);
    gboolean is_other = id != context->cave_id;
    context->cave_index = index;
    context->cave_id = id;
    if (cave == old && !is_other)
        return 0;

    context->cave = cw_cave_ref(cave);
    CwContextChanges changes = CW_CHANGED_CONTENT | CW_CHANGED_DESIGN | drop_picture(context);
    changes |= is_other ? cw_context_drop_selection(context, CW_ANY_SELECTION)
                        : cw_context_prune_selection(context, old);
    if (old)
        cw_cave_unref(old);
    return is_other ? changes | CW_CHANGED_CAVE : changes;
}

static guint clamp_cave_index(CwContext *context, int index)
{
    return CLAMP(index, 0, (int)cw_pack_count_caves(cw_context_get_pack(context)) - 1);
}

static guint choose_cave_after(CwContext *context, const CwChange *change)
{
    if (change->cause != CW_CAUSE_EDIT && change->cave != CW_NO_CAVE)
        return clamp_cave_index(context, change->cave);
    int index = cw_document_find_cave(context->document, context->cave_id);
    return clamp_cave_index(context, index != CW_NO_CAVE ? index : (int)context->cave_index);
}

static void on_document_changed(CwContext *context, const CwChange *change)
{
    /* Gestures and clippings start from the pack as it was, whichever cave has changed. */
    CwContextChanges changes = context->gesture ? CW_CHANGED_PICTURE : 0;
    g_clear_pointer(&context->gesture, cw_gesture_free);
    g_autoptr(CwClipping) clipping = g_steal_pointer(&context->clipping);

    changes |= put_cave(context, choose_cave_after(context, change));
    if (change->replays_only)
        changes &= ~CW_CHANGED_DESIGN;
    if (clipping && change->replays_only && cw_clipping_renew_base(clipping, context))
        context->clipping = g_steal_pointer(&clipping);
    if (change->list_changed || (changes & CW_CHANGED_CAVE))
        changes |= put_selected_caves(context, cw_index_list_new_range(context->cave_index, 1));
    if (change->cause != CW_CAUSE_EDIT)
        changes |= cw_context_drop_selection(context, CW_CHANGED_SELECTED_CELLS);
    cw_context_announce(context, changes);
}

CwDocument *cw_context_get_document(CwContext *context)
{
    return context->document;
}

CwPack *cw_context_get_pack(CwContext *context)
{
    return cw_document_get_pack(context->document);
}

const CwCave *cw_context_get_cave(CwContext *context)
{
    return context->cave;
}

guint cw_context_get_cave_index(CwContext *context)
{
    return context->cave_index;
}

CwBox cw_context_get_bounds(CwContext *context)
{
    return cw_cave_get_box(context->cave);
}

guint cw_context_get_cave_id(CwContext *context)
{
    return context->cave_id;
}

void cw_context_show_cave(CwContext *context, int index)
{
    cw_context_select_cave_range(context, clamp_cave_index(context, index), 1);
}

const GArray *cw_context_get_selected_caves(CwContext *context)
{
    return context->selected_caves;
}

void cw_context_select_caves(CwContext *context, const guint *caves, guint count)
{
    g_autoptr(GArray) list =
        cw_index_list_new(caves, count, cw_pack_count_caves(cw_context_get_pack(context)));
    if (list->len == 0)
        return;
    CwContextChanges changes = put_selected_caves(context, g_array_ref(list));
    if (!cw_index_list_contains(list, context->cave_index))
        changes |= put_cave(context, cw_index_at(list, 0));
    if (changes)
        cw_document_end_merging(context->document);
    cw_context_announce(context, changes);
}

int cw_context_get_level(CwContext *context)
{
    return context->level;
}

void cw_context_set_level(CwContext *context, int level)
{
    g_return_if_fail(level >= 1 && level <= CW_N_LEVELS);
    if (level == context->level)
        return;
    context->level = level;
    cw_context_announce(context, CW_CHANGED_LEVEL | drop_picture(context));
}

gint32 cw_context_get_seed(CwContext *context)
{
    return context->seed;
}

void cw_context_set_seed(CwContext *context, gint32 seed)
{
    if (seed == context->seed)
        return;
    context->seed = seed;
    cw_context_announce(context, CW_CHANGED_SEED | drop_picture(context));
}

const CwGrid *cw_context_get_grid(CwContext *context)
{
    const CwCave *cave = context->cave;
    if (!context->grid && cave->objects->len > 0) {
        context->owners = g_new(gint32, cave->settings->width * cave->settings->height);
        context->grid =
            cw_cave_draw_with_owners(cave, context->level, context->seed, context->owners);
    } else if (!context->grid) {
        context->grid = cw_cave_draw(cave, context->level, context->seed, NULL);
    }
    return context->grid;
}

int cw_context_get_owner(CwContext *context, CwPoint cell)
{
    const CwGrid *grid = cw_context_get_grid(context);
    if (!context->owners || !cw_grid_contains(grid, cell.x, cell.y))
        return -1;
    return context->owners[cell.y * grid->width + cell.x];
}

const CwTool *cw_context_get_tool(CwContext *context)
{
    return context->tool;
}

void cw_context_set_tool(CwContext *context, const CwTool *tool)
{
    g_return_if_fail(tool != NULL);
    if (tool == context->tool)
        return;
    g_clear_pointer(&context->gesture, cw_gesture_free);
    context->tool = tool;
    if (tool->behaviour->uses_element)
        context->painting_tool = tool;
    if (tool->behaviour->take_up)
        tool->behaviour->take_up(context);
    cw_context_announce(context, CW_CHANGED_TOOL | CW_CHANGED_PICTURE);
}

CwElement cw_context_get_element(CwContext *context, CwHand hand)
{
    return context->elements[hand];
}

void cw_context_set_element(CwContext *context, CwHand hand, CwElement element)
{
    if (hand == CW_HAND_DRAWING)
        cw_context_set_tool(context, context->painting_tool);
    if (element == context->elements[hand])
        return;
    context->elements[hand] = element;
    cw_context_announce(context, CW_CHANGED_ELEMENTS | CW_CHANGED_PICTURE);
}

CwPropKind cw_context_get_prop_kind(CwContext *context)
{
    return context->prop_kind;
}

void cw_context_set_prop_kind(CwContext *context, CwPropKind kind)
{
    context->prop_kind = kind;
    cw_context_set_tool(context, cw_tool_find("prop"));
    cw_context_announce(context, CW_CHANGED_ELEMENTS | CW_CHANGED_PICTURE);
}

gboolean cw_context_has_mode(CwContext *context, CwMode mode)
{
    return (context->modes & mode) != 0;
}

void cw_context_set_mode(CwContext *context, CwMode mode, gboolean on)
{
    if (cw_context_has_mode(context, mode) == !!on)
        return;
    context->modes ^= mode;
    g_object_notify(G_OBJECT(context), mode_names[g_bit_nth_lsf(mode, -1)]);
    cw_context_announce(context, CW_CHANGED_MODES | CW_CHANGED_PICTURE);
}

CwContext *cw_context_new(CwDocument *document)
{
    CwContext *context = g_object_new(CW_TYPE_CONTEXT, NULL);
    context->document = g_object_ref(document);
    put_cave(context, 0);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), context,
                            G_CONNECT_SWAPPED);
    return context;
}

static void cw_context_init(CwContext *context)
{
    context->level = 1;
    context->selected_caves = cw_index_list_new_range(0, 1);
    context->selected_objects = cw_index_list_new_range(0, 0);
    context->selected_props = cw_index_list_new_range(0, 0);
    context->selected_room = CW_NO_INDEX;
    context->tool = cw_tool_find("pencil");
    context->painting_tool = context->tool;
    context->elements[CW_HAND_DRAWING] = CW_ELEMENT_BOULDER;
    context->elements[CW_HAND_FILL] = CW_ELEMENT_DIRT;
}

static void cw_context_finalize(GObject *object)
{
    CwContext *context = CW_CONTEXT(object);
    drop_picture(context);
    g_clear_pointer(&context->stamp, cw_grid_free);
    g_array_unref(context->selected_caves);
    g_array_unref(context->selected_objects);
    g_array_unref(context->selected_props);
    cw_cave_unref(context->cave);
    g_object_unref(context->document);
    G_OBJECT_CLASS(cw_context_parent_class)->finalize(object);
}

static void cw_context_get_property(GObject *object, guint id, GValue *value, GParamSpec *)
{
    g_value_set_boolean(value, cw_context_has_mode(CW_CONTEXT(object), 1U << (id - 1)));
}

static void cw_context_set_property(GObject *object, guint id, const GValue *value, GParamSpec *)
{
    cw_context_set_mode(CW_CONTEXT(object), 1U << (id - 1), g_value_get_boolean(value));
}

static void cw_context_class_init(CwContextClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->finalize = cw_context_finalize;
    object_class->get_property = cw_context_get_property;
    object_class->set_property = cw_context_set_property;

    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    for (guint i = 0; i < G_N_ELEMENTS(mode_names); i++)
        g_object_class_install_property(
            object_class, i + 1, g_param_spec_boolean(mode_names[i], NULL, NULL, FALSE, flags));

    changed_signal = g_signal_new("changed", CW_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    g_signal_new("refused", CW_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("wants-text", CW_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_UINT);
}
