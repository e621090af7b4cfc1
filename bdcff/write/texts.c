/* The edits that store what people type. */
#include "bdcff/edit.h"
#include "bdcff/text/value.h"
#include "bdcff/write/revision.h"
#include "bdcff/write/settings.h"

#include <glib/gi18n-lib.h>

/* A text that is the same is not written again, so bytes that are not UTF-8 survive a form. */
static gboolean is_unchanged(const CwAttribute *attribute, gconstpointer texts, const char *text)
{
    return strcmp(cw_attribute_get_text(attribute, texts), text) == 0;
}

CwPack *cw_pack_set_cave_text(const CwPack *pack, guint cave, const CwAttribute *attribute,
                              const char *text, GError **error)
{
    g_return_val_if_fail(cw_attribute_is_text(attribute), NULL);
    g_autofree char *value = cw_value_format_text(attribute->type, text, error);
    if (value == NULL)
        return NULL;
    g_autoptr(CwSheet) sheet = cw_pack_open_cave(pack, cave);
    if (!is_unchanged(attribute, &cw_pack_get_cave(pack, cave)->texts, text))
        cw_sheet_set_key(sheet, cw_key_find(attribute->key, CW_SCOPE_CAVE),
                         *value != '\0' ? value : NULL);
    return cw_pack_with_cave_sheet(pack, cave, sheet, error);
}

CwPack *cw_pack_set_text(const CwPack *pack, const CwAttribute *attribute, const char *text,
                         GError **error)
{
    g_return_val_if_fail(cw_attribute_is_text(attribute), NULL);
    g_autofree char *value = cw_value_format_text(attribute->type, text, error);
    if (value == NULL)
        return NULL;
    GPtrArray *pieces = cw_pieces_copy(pack->pieces);
    if (!is_unchanged(attribute, &pack->header->texts, text))
        cw_pieces_set_key(pieces, cw_key_find(attribute->key, CW_SCOPE_GAME),
                          *value != '\0' ? value : NULL, pack->header->line_end);
    return cw_pack_assemble(pieces, pack, error);
}

static gboolean is_free_key(const char *key)
{
    const CwKey *known = cw_key_find(key, CW_SCOPE_CAVE);
    return g_ascii_isalpha(key[0]) && strpbrk(key, "=; \t\r\n") == NULL &&
           (known == NULL || known->kind == CW_KEY_EXTRA);
}

static void write_list(CwSheet *sheet, const GPtrArray *old, const char *key,
                       const char *const *values, guint count)
{
    const CwExtra *const *extras = (const CwExtra *const *)old->pdata;
    guint n_old = old->len;
    guint end =
        n_old > 0 ? (guint)extras[n_old - 1]->line + 1 : cw_sheet_find_section_end(sheet, 0);

    /* Lines that stay at the end are left alone, and so stay with their comments. */
    for (; n_old > 0 && count > 0 && strcmp(extras[n_old - 1]->value, values[count - 1]) == 0;
         count--)
        end = extras[--n_old]->line;
    for (guint i = 0; i < MAX(n_old, count); i++) {
        if (i >= n_old)
            cw_sheet_insert(sheet, end, "%s=%s", key, values[i]);
        else if (i >= count)
            cw_sheet_remove(sheet, extras[i]->line);
        else if (strcmp(extras[i]->value, values[i]) != 0)
            cw_sheet_replace(sheet, sheet->lines[extras[i]->line].value, values[i]);
    }
}

CwPack *cw_pack_set_cave_lines(const CwPack *pack, guint cave, const char *key,
                               const char *const *values, GError **error)
{
    g_return_val_if_fail(is_free_key(key), NULL);
    guint count = 0;
    for (; values != NULL && values[count] != NULL; count++) {
        g_autofree char *value = cw_value_format_text(CW_TYPE_TEXT, values[count], error);
        if (value == NULL)
            return NULL;
    }

    GArray *extras = cw_pack_get_cave(pack, cave)->extras;
    g_autoptr(GPtrArray) old = g_ptr_array_new();
    for (guint i = 0; i < extras->len; i++) {
        if (g_ascii_strcasecmp(g_array_index(extras, CwExtra, i).key, key) == 0)
            g_ptr_array_add(old, &g_array_index(extras, CwExtra, i));
    }
    g_autoptr(CwSheet) sheet = cw_pack_open_cave(pack, cave);
    write_list(sheet, old, key, values, count);
    return cw_pack_with_cave_sheet(pack, cave, sheet, error);
}
