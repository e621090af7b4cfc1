#include "validate/solver/search/heap.h"

typedef struct {
    gint64 wear;
    gpointer item;
} Entry;

GArray *cw_heap_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Entry));
}

void cw_heap_add(GArray *heap, gpointer item, gint64 wear)
{
    guint at = heap->len;
    Entry *entries = &g_array_index(g_array_set_size(heap, at + 1), Entry, 0);
    for (; at > 0 && entries[(at - 1) / 2].wear > wear; at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = (Entry){wear, item};
}

gpointer cw_heap_wear_top(GArray *heap, int wear)
{
    Entry *entries = &g_array_index(heap, Entry, 0);
    Entry top = {entries->wear + wear, entries->item};
    guint at = 0;
    for (guint child = 1; child < heap->len; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->len && entries[child + 1].wear < entries[child].wear;
        if (entries[child].wear >= top.wear)
            break;
        entries[at] = entries[child];
    }
    entries[at] = top;
    return top.item;
}
