#include "editor/inspector/subject.h"

#include "editor/model/cave-settings.h"
#include "editor/model/index-list.h"

const CwAttribute *cw_subject_list_attributes(CwSubject subject, guint *count)
{
    return subject.scope == CW_SCOPE_PACK ? cw_pack_attributes(count) : cw_cave_attributes(count);
}

static int count_levels(CwSubject subject, const CwAttribute *attribute)
{
    if (!(attribute->flags & CW_ATTRIBUTE_PER_LEVEL))
        return 1;
    int used = cw_pack_count_levels(cw_context_get_pack(subject.context));
    return MAX(used, cw_context_get_level(subject.context));
}

CwReading cw_subject_read(CwSubject subject, const CwAttribute *attribute)
{
    const CwPack *pack = cw_context_get_pack(subject.context);
    const CwCave *shown = cw_context_get_cave(subject.context);
    CwReading reading = {count_levels(subject, attribute)};
    for (int i = 0; i < reading.n_levels; i++)
        reading.values[i] = subject.scope == CW_SCOPE_PACK
                                ? cw_attribute_get(attribute, cw_pack_get_settings(pack))
                                : cw_attribute_get(attribute, &shown->settings[i]);

    const GArray *selected = cw_context_get_selected_caves(subject.context);
    for (guint n = 0; subject.scope == CW_SCOPE_CAVES && n < selected->len; n++) {
        const CwSettings *settings = cw_pack_get_cave(pack, cw_index_at(selected, n))->settings;
        for (int i = 0; i < reading.n_levels; i++) {
            gint32 value = cw_attribute_get(attribute, &settings[i]);
            reading.mixed[i] |= value != reading.values[i];
            reading.split |= value != cw_attribute_get(attribute, settings);
        }
    }
    return reading;
}

const char *cw_subject_read_text(CwSubject subject, const CwAttribute *attribute)
{
    const CwPack *pack = cw_context_get_pack(subject.context);
    if (subject.scope == CW_SCOPE_PACK)
        return cw_attribute_get_text(attribute, cw_pack_get_texts(pack));

    const char *text =
        cw_attribute_get_text(attribute, &cw_context_get_cave(subject.context)->texts);
    const GArray *selected = cw_context_get_selected_caves(subject.context);
    for (guint n = 0; n < selected->len; n++) {
        const CwCave *cave = cw_pack_get_cave(pack, cw_index_at(selected, n));
        if (!g_str_equal(text, cw_attribute_get_text(attribute, &cave->texts)))
            return NULL;
    }
    return text;
}

gboolean cw_subject_has_changed(CwSubject subject, const CwAttribute *attribute)
{
    if (cw_attribute_is_text(attribute))
        return g_strcmp0(cw_subject_read_text(subject, attribute), "") != 0;

    CwReading reading = cw_subject_read(subject, attribute);
    for (int i = 0; i < reading.n_levels; i++)
        if (reading.mixed[i] || reading.values[i] != attribute->defaults[i])
            return TRUE;
    return FALSE;
}

gboolean cw_subject_write(CwSubject subject, const CwAttribute *attribute, int level, gint32 value)
{
    return subject.scope == CW_SCOPE_PACK
               ? cw_context_set_pack_value(subject.context, attribute, value)
               : cw_context_set_value(subject.context, attribute, level, value);
}

gboolean cw_subject_write_text(CwSubject subject, const CwAttribute *attribute, const char *text)
{
    return subject.scope == CW_SCOPE_PACK
               ? cw_context_set_pack_text(subject.context, attribute, text)
               : cw_context_set_text(subject.context, attribute, text);
}

void cw_subject_reset(CwSubject subject, const CwAttribute *attribute)
{
    CwDocument *document = cw_context_get_document(subject.context);
    cw_document_end_merging(document);
    if (cw_attribute_is_text(attribute))
        cw_subject_write_text(subject, attribute, "");
    else if (attribute->flags & CW_ATTRIBUTE_PER_LEVEL)
        cw_context_set_values(subject.context, attribute, attribute->defaults);
    else
        cw_subject_write(subject, attribute, 0, attribute->defaults[0]);
    cw_document_end_merging(document);
}
