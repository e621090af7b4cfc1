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

void cw_texts_read(gpointer texts, const CwEntry *entry, GStringChunk *strings, CwFaults *faults)
{
    const CwAttribute *attribute = entry->key->attributes[0];
    GError *error = NULL;
    if (!cw_value_check_length(attribute->type, entry->value.length, &error)) {
        cw_faults_add_error(faults, CW_SEVERITY_WARNING, "limit", &entry->line, NULL, error);
        return;
    }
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
