/* Each pack is loaded, has its caves dealt, has them verified, and is handed over. Every thread
 * takes whichever of those steps is nearest to the end. Dealing and handing over go in order. */
#include "validate/batch.h"

#include <pthread.h>

enum { PACKS_PER_THREAD = 3 }; /* how far loading may run ahead of a slow pack */

typedef struct {
    CwPackResult *result; /* NULL until it is loaded */
    CwVerifyOptions options;
    GArray *caves; /* the indices to verify, once they are dealt */
    guint started;
    guint finished;
} Slot;

/* handed_over <= dealt <= loading, which count packs from the first. */
typedef struct {
    const CwBatch *batch;
    pthread_mutex_t lock; /* POSIX's, because ThreadSanitizer cannot see into GLib's */
    pthread_cond_t changed;
    Slot *slots;
    guint loading;
    guint dealt;
    guint handed_over;
    gboolean is_handing_over;
} Queue;

static void deal(Slot *slot, const CwBatch *batch)
{
    CwPack *pack = slot->result->pack;
    if (pack == NULL) {
        slot->caves = g_array_new(FALSE, FALSE, sizeof(guint));
        return;
    }
    slot->caves = cw_selection_take(batch->selection, pack);
    slot->options = *batch->options;

    /* Trying each win on each level can multiply the work. Unless levels must be proven, that is
     * only for the table, and a pack near the limit does without. */
    if (slot->options.borrow && slot->options.require != CW_REQUIRE_LEVEL)
        slot->options.borrow = cw_pack_get_playing_work(pack) <= CW_MAX_PLAYING_WORK / CW_N_LEVELS;
    slot->result->has_borrowed = slot->options.borrow;
    g_ptr_array_set_size(slot->result->caves, slot->caves->len);
}

/* Each step is entered and left with the lock held, and returns FALSE if there is none to take. */
static gboolean try_loading(Queue *queue)
{
    const CwBatch *batch = queue->batch;
    if (queue->loading == batch->paths->len ||
        queue->loading - queue->handed_over >= (guint)batch->threads * PACKS_PER_THREAD)
        return FALSE;
    guint position = queue->loading++;

    pthread_mutex_unlock(&queue->lock);
    g_autoptr(GError) error = NULL;
    CwPackResult *result = cw_pack_result_new(batch->paths->pdata[position]);
    result->pack = batch->load(result->path, &error);
    if (result->pack == NULL)
        cw_pack_result_add_trouble(result, error);
    pthread_mutex_lock(&queue->lock);

    queue->slots[position].result = result;
    while (queue->dealt < queue->loading && queue->slots[queue->dealt].result != NULL)
        deal(&queue->slots[queue->dealt++], batch);
    pthread_cond_broadcast(&queue->changed);
    return TRUE;
}

static gboolean try_verifying(Queue *queue)
{
    Slot *slot = queue->slots + queue->handed_over + queue->is_handing_over;
    Slot *end = queue->slots + queue->dealt;
    while (slot < end && slot->started == slot->caves->len)
        slot++;
    if (slot == end)
        return FALSE;
    guint position = slot->started++;

    pthread_mutex_unlock(&queue->lock);
    slot->result->caves->pdata[position] = cw_verify_cave(
        slot->result->pack, g_array_index(slot->caves, guint, position), &slot->options);
    pthread_mutex_lock(&queue->lock);

    slot->finished++;
    if (slot == queue->slots + queue->handed_over)
        queue->batch->on_progress(slot->result->path, slot->finished, slot->caves->len,
                                  queue->batch->data);
    return TRUE;
}

static gboolean try_handing_over(Queue *queue)
{
    Slot *slot = queue->slots + queue->handed_over;
    if (queue->is_handing_over || queue->handed_over == queue->dealt ||
        slot->finished < slot->caves->len)
        return FALSE;
    queue->is_handing_over = TRUE;

    pthread_mutex_unlock(&queue->lock);
    cw_pack_result_add_diagnostics(slot->result, &slot->options);
    queue->batch->on_pack(slot->result, queue->batch->data);
    cw_pack_result_free(slot->result);
    g_array_unref(slot->caves);
    pthread_mutex_lock(&queue->lock);

    queue->is_handing_over = FALSE;
    queue->handed_over++;
    pthread_cond_broadcast(&queue->changed);
    return TRUE;
}

static gpointer work(gpointer data)
{
    Queue *queue = data;
    pthread_mutex_lock(&queue->lock);
    while (queue->handed_over < queue->batch->paths->len)
        if (!try_handing_over(queue) && !try_verifying(queue) && !try_loading(queue))
            pthread_cond_wait(&queue->changed, &queue->lock);
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void cw_batch_run(const CwBatch *batch)
{
    g_autofree Slot *slots = g_new0(Slot, batch->paths->len);
    Queue queue = {.batch = batch, .slots = slots};
    pthread_mutex_init(&queue.lock, NULL);
    pthread_cond_init(&queue.changed, NULL);

    /* If the system has no more threads to give, those that there are do all the work. */
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    for (int i = 1; i < batch->threads; i++) {
        GThread *helper = g_thread_try_new("verify", work, &queue, NULL);
        if (helper != NULL)
            g_ptr_array_add(helpers, helper);
    }
    work(&queue);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(helpers->pdata[i]);

    pthread_cond_destroy(&queue.changed);
    pthread_mutex_destroy(&queue.lock);
}
