#include "editor/panels/thumbnails.h"

#include "render/snapshot.h"

#include <gio/gio.h>

enum { BATCH = 4, MOST_KEPT = 400 };

typedef struct {
    guint id;
    CwSnapshot snapshot; /* holds a reference to its cave */
    int width;
    int height;
    int scale;
    cairo_surface_t *surface;
    guint64 last_wanted;
} Thumbnail;

struct _CwThumbnails {
    GObject parent;
    CwContext *context;
    int width;
    int height;
    GHashTable *by_id; /* Thumbnail */
    guint64 clock;     /* counts the pictures asked for */
    gboolean busy;
};

G_DEFINE_FINAL_TYPE(CwThumbnails, cw_thumbnails, G_TYPE_OBJECT)

static guint ready_signal;

static void thumbnail_free(gpointer data)
{
    Thumbnail *thumbnail = data;
    cw_cave_unref(thumbnail->snapshot.cave);
    cairo_surface_destroy(thumbnail->surface);
    g_free(thumbnail);
}

static void draw_batch(GTask *task, gpointer, gpointer data, GCancellable *)
{
    GPtrArray *batch = data;
    for (guint i = 0; i < batch->len; i++) {
        Thumbnail *each = batch->pdata[i];
        each->surface = cw_snapshot_render_to_fit(&each->snapshot, each->width * each->scale,
                                                  each->height * each->scale);
        cairo_surface_set_device_scale(each->surface, each->scale, each->scale);
    }
    g_task_return_boolean(task, TRUE);
}

static gboolean is_long_unwanted(gpointer, gpointer value, gpointer data)
{
    return ((Thumbnail *)value)->last_wanted + MOST_KEPT / 2 < CW_THUMBNAILS(data)->clock;
}

static void on_batch_drawn(GObject *source, GAsyncResult *task, gpointer)
{
    CwThumbnails *self = CW_THUMBNAILS(source);
    GPtrArray *batch = g_task_get_task_data(G_TASK(task));
    if (g_hash_table_size(self->by_id) > MOST_KEPT)
        g_hash_table_foreach_remove(self->by_id, is_long_unwanted, self);
    while (batch->len > 0) {
        Thumbnail *thumbnail = g_ptr_array_steal_index(batch, batch->len - 1);
        g_hash_table_insert(self->by_id, GUINT_TO_POINTER(thumbnail->id), thumbnail);
    }
    self->busy = FALSE;
    g_signal_emit(self, ready_signal, 0);
}

static guint get_id(CwThumbnails *self, guint cave)
{
    return cw_document_get_cave_id(cw_context_get_document(self->context), cave);
}

void cw_thumbnails_request(CwThumbnails *thumbnails, guint first, guint last, int scale)
{
    if (thumbnails->busy)
        return;
    CwContext *context = thumbnails->context;
    g_autoptr(GPtrArray) batch = g_ptr_array_new_with_free_func(thumbnail_free);
    for (guint cave = first; cave <= last && batch->len < BATCH; cave++) {
        Thumbnail wanted = {get_id(thumbnails, cave),
                            {cw_pack_get_cave(cw_context_get_pack(context), cave),
                             cw_context_get_level(context), 0, CW_LOOK_PLAY},
                            thumbnails->width,
                            thumbnails->height,
                            scale,
                            .last_wanted = ++thumbnails->clock};
        Thumbnail *held = g_hash_table_lookup(thumbnails->by_id, GUINT_TO_POINTER(wanted.id));
        if (held && held->snapshot.cave == wanted.snapshot.cave &&
            held->snapshot.level == wanted.snapshot.level && held->scale == scale) {
            held->last_wanted = wanted.last_wanted;
            continue;
        }
        cw_cave_ref(wanted.snapshot.cave);
        g_ptr_array_add(batch, g_memdup2(&wanted, sizeof wanted));
    }
    if (batch->len == 0)
        return;

    thumbnails->busy = TRUE;
    g_autoptr(GTask) task = g_task_new(thumbnails, NULL, on_batch_drawn, NULL);
    g_task_set_task_data(task, g_steal_pointer(&batch), (GDestroyNotify)g_ptr_array_unref);
    g_task_run_in_thread(task, draw_batch);
}

cairo_surface_t *cw_thumbnails_get(CwThumbnails *thumbnails, guint cave)
{
    const Thumbnail *held =
        g_hash_table_lookup(thumbnails->by_id, GUINT_TO_POINTER(get_id(thumbnails, cave)));
    return held ? held->surface : NULL;
}

static void cw_thumbnails_finalize(GObject *object)
{
    g_hash_table_unref(CW_THUMBNAILS(object)->by_id);
    G_OBJECT_CLASS(cw_thumbnails_parent_class)->finalize(object);
}

static void cw_thumbnails_class_init(CwThumbnailsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_thumbnails_finalize;
    ready_signal = g_signal_new("ready", CW_TYPE_THUMBNAILS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void cw_thumbnails_init(CwThumbnails *self)
{
    self->by_id = g_hash_table_new_full(NULL, NULL, NULL, thumbnail_free);
}

CwThumbnails *cw_thumbnails_new(CwContext *context, int width, int height)
{
    CwThumbnails *self = g_object_new(CW_TYPE_THUMBNAILS, NULL);
    self->context = context;
    self->width = width;
    self->height = height;
    return self;
}
