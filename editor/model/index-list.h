/* Ascending lists of guint indices without repeats: what is selected in a list. */
#pragma once

#include <glib.h>

/* Sorts the indices, and leaves out repeats and those from `limit` on. */
GArray *cw_index_list_new(const guint *indices, guint count, guint limit);
GArray *cw_index_list_new_range(guint first, guint count);

/* The indices below `limit` that are not in the list. */
GArray *cw_index_list_new_others(const GArray *list, guint limit);

/* The list with the indices of another put in or taken out. */
GArray *cw_index_list_toggle(const GArray *list, const GArray *others, gboolean put_in);

gboolean cw_index_list_contains(const GArray *list, guint index);

/* Takes `next` over in place of `*list`, and returns whether the two differ. */
gboolean cw_index_list_replace(GArray **list, GArray *next);

/* How many of the indices are less than `index`. */
guint cw_index_list_count_below(const GArray *list, guint index);

static inline guint cw_index_at(const GArray *list, guint position)
{
    return ((const guint *)(gconstpointer)list->data)[position];
}

static inline const guint *cw_index_list_data(const GArray *list)
{
    return (const guint *)(gconstpointer)list->data;
}
