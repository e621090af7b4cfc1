#include "bdcff/read/texts.h"

#include "bdcff/text/value.h"

void cw_texts_init(gpointer texts, gsize size)
{
    for (gsize offset = 0; offset < size; offset += sizeof(const char *))
        G_STRUCT_MEMBER(const char *, texts, offset) = "";
}

static const char *keep(GStringChunk *strings, CwAttributeType type, CwSpan value)
{
    g_autofree char *text = cw_value_parse_text(type, value);
    return g_string_chunk_insert(strings, text);
}

void cw_texts_read(gpointer texts, const CwEntry *entry, GStringChunk *strings)
{
    const CwAttribute *attribute = entry->key->attributes[0];
    G_STRUCT_MEMBER(const char *, texts, attribute->offset) =
        keep(strings, attribute->type, entry->value);
}

void cw_extras_add(GArray *extras, const CwEntry *entry, GStringChunk *strings)
{
    const CwLine *line = &entry->line;
    CwExtra extra = {keep(strings, CW_TYPE_TEXT, line->key),
                     keep(strings, CW_TYPE_TEXT, line->value), line->number};
    g_array_append_val(extras, extra);
}

const char *cw_extras_find(const GArray *extras, const char *key)
{
    for (guint i = extras->len; i-- > 0;) {
        if (g_ascii_strcasecmp(g_array_index(extras, CwExtra, i).key, key) == 0)
            return g_array_index(extras, CwExtra, i).value;
    }
    return NULL;
}
