#include "bdcff/pack/private.h"
#include "bdcff/tidy.h"

#include <glib/gi18n-lib.h>

enum { GDASH_MAX_SIDE = 128, GDASH_MAX_BYTES = 2 * 1024 * 1024 };

/* Takes the message; NULL is no gap. */
static void add_gap(GPtrArray *gaps, const CwPack *pack, int cave, char *message)
{
    if (message == NULL)
        return;
    CwDiagnostic *gap = g_new(CwDiagnostic, 1);
    *gap = (CwDiagnostic){CW_SEVERITY_WARNING,
                          "not-in-gdash",
                          cave,
                          cave >= 0 ? cw_pack_get_cave_line(pack, cave) : 1,
                          0,
                          message,
                          NULL};
    g_ptr_array_add(gaps, gap);
}

static void name_once(GPtrArray *names, const char *name)
{
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
        g_ptr_array_add(names, (gpointer)name);
}

static void name_element(GPtrArray *names, gint32 element)
{
    if (element == CW_MAP_RANDOM)
        name_once(names, _("the map code “-”"));
    else if (cw_element_info(element)->traits & CW_TRAIT_NOT_IN_GDASH)
        name_once(names, cw_element_get_name(element));
}

static void name_attributes(GPtrArray *names, const CwCave *cave)
{
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    for (const CwAttribute *row = table; row < table + count; row++) {
        if (cw_attribute_is_text(row))
            continue;
        gint32 value = cw_attribute_get(row, cave->settings);
        if (row->flags & CW_ATTRIBUTE_NOT_IN_GDASH && value != row->defaults[0])
            name_once(names, row->key);
        if (row->type == CW_TYPE_ELEMENT || row->type == CW_TYPE_EFFECT)
            name_element(names, value);
    }
    for (guint i = 0; i < cave->extras->len; i++) {
        const CwKey *key = cw_key_find(g_array_index(cave->extras, CwExtra, i).key, CW_SCOPE_CAVE);
        if (key != NULL && key->flags & CW_KEY_NOT_IN_GDASH)
            name_once(names, key->name);
    }
}

static void name_elements(GPtrArray *names, const CwCave *cave)
{
    for (int i = 0; cave->map != NULL && i < cw_grid_count(cave->map); i++)
        name_element(names, cave->map->cells[i]);
    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        const CwObjectInfo *kind = &cw_object_kinds[object->kind];
        for (guint k = 0; k < kind->n_parameters; k++) {
            if (kind->parameters[k].type == CW_PARAMETER_ELEMENT)
                name_element(names, cw_object_get(object, &kind->parameters[k]));
        }
    }
}

char *cw_cave_describe_gdash_gaps(const CwCave *cave)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    name_attributes(names, cave);
    name_elements(names, cave);
    if (names->len == 0)
        return NULL;
    g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
    return g_strdup_printf(_("GDash will play this cave differently, since it does not know: %s."),
                           list);
}

char *cw_cave_describe_gdash_excess(const CwCave *cave)
{
    if (MAX(cave->settings->width, cave->settings->height) <= GDASH_MAX_SIDE)
        return NULL;
    return g_strdup_printf(_("GDash cannot play a cave of more than %d cells across or down."),
                           GDASH_MAX_SIDE);
}

GPtrArray *cw_pack_list_gdash_gaps(const CwPack *tidy)
{
    GPtrArray *gaps = g_ptr_array_new_with_free_func((GDestroyNotify)cw_diagnostic_free);
    gsize size = 0;
    for (guint i = 0; i < tidy->pieces->len; i++)
        size += ((const CwPiece *)tidy->pieces->pdata[i])->text.length;
    if (size > GDASH_MAX_BYTES)
        add_gap(gaps, tidy, -1, g_strdup(_("GDash cannot open a file of more than 2 MiB.")));
    if (tidy->header->codes.length > 1)
        add_gap(gaps, tidy, -1,
                g_strdup(_("GDash cannot read map codes of two characters, and "
                           "these maps cannot be written with one.")));
    for (guint i = 0; i < tidy->caves->len; i++) {
        add_gap(gaps, tidy, (int)i, cw_cave_describe_gdash_excess(tidy->caves->pdata[i]));
        add_gap(gaps, tidy, (int)i, cw_cave_describe_gdash_gaps(tidy->caves->pdata[i]));
    }
    return gaps;
}
