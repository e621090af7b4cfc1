/* What a palette offers and a picture shows: an element, or a kind of prop. */
#pragma once

#include "bdcff/props.h"

#include <glib/gi18n-lib.h>

/* A CwElement as it is, or cw_item_from_prop(). */
typedef guint CwItem;

enum { CW_FIRST_PROP_ITEM = 2 * CW_ELEMENT_MARK, CW_NO_ITEM = CW_N_ELEMENTS };

static inline CwItem cw_item_from_prop(CwPropKind kind)
{
    return CW_FIRST_PROP_ITEM + kind;
}

static inline gboolean cw_item_is_prop(CwItem item)
{
    return item >= CW_FIRST_PROP_ITEM;
}

static inline CwPropKind cw_item_get_prop(CwItem item)
{
    return item - CW_FIRST_PROP_ITEM;
}

/* The translated name for people. */
static inline const char *cw_item_get_label(CwItem item)
{
    return cw_item_is_prop(item) ? _(cw_prop_kinds[cw_item_get_prop(item)].label)
                                 : cw_element_get_label(item);
}

/* The name in files. */
static inline const char *cw_item_get_name(CwItem item)
{
    return cw_item_is_prop(item) ? cw_prop_kinds[cw_item_get_prop(item)].name
                                 : cw_element_get_name(item);
}
