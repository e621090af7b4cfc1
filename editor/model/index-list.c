#include "editor/model/index-list.h"

#include <string.h>

static int compare_indices(gconstpointer a, gconstpointer b)
{
    guint first = *(const guint *)a;
    guint second = *(const guint *)b;
    return (first > second) - (first < second);
}

GArray *cw_index_list_new(const guint *indices, guint count, guint limit)
{
    GArray *list = g_array_sized_new(FALSE, FALSE, sizeof(guint), count);
    g_array_append_vals(list, indices, count);
    g_array_sort(list, compare_indices);

    guint kept = 0;
    for (guint i = 0; i < count && cw_index_at(list, i) < limit; i++) {
        if (kept == 0 || cw_index_at(list, i) != cw_index_at(list, kept - 1))
            g_array_index(list, guint, kept++) = cw_index_at(list, i);
    }
    return g_array_set_size(list, kept);
}

GArray *cw_index_list_new_range(guint first, guint count)
{
    GArray *list = g_array_sized_new(FALSE, FALSE, sizeof(guint), count);
    for (guint index = first; index < first + count; index++)
        g_array_append_val(list, index);
    return list;
}

guint cw_index_list_count_below(const GArray *list, guint index)
{
    guint low = 0;
    guint high = list->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (cw_index_at(list, middle) < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

gboolean cw_index_list_contains(const GArray *list, guint index)
{
    guint position = cw_index_list_count_below(list, index);
    return position < list->len && cw_index_at(list, position) == index;
}

gboolean cw_index_list_replace(GArray **list, GArray *next)
{
    g_autoptr(GArray) old = *list;
    *list = next;
    return old->len != next->len ||
           (old->len > 0 && memcmp(old->data, next->data, old->len * sizeof(guint)) != 0);
}

GArray *cw_index_list_new_others(const GArray *list, guint limit)
{
    GArray *others = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint index = 0; index < limit; index++) {
        if (!cw_index_list_contains(list, index))
            g_array_append_val(others, index);
    }
    return others;
}

GArray *cw_index_list_toggle(const GArray *list, const GArray *others, gboolean put_in)
{
    GArray *result = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < list->len; i++) {
        if (!cw_index_list_contains(others, cw_index_at(list, i)))
            g_array_append_vals(result, cw_index_list_data(list) + i, 1);
    }
    if (put_in)
        g_array_append_vals(result, others->data, others->len);
    g_array_sort(result, compare_indices);
    return result;
}
