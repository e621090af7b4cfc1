/* The notes about a cave as a whole: lines that do nothing, and features that GDash lacks. */
#include "validate/lint/inspection.h"

#include "bdcff/tidy.h"

#include <glib/gi18n-lib.h>

enum { NEARBY_CAVES = 20 };

static gboolean is_set(const CwCave *cave, const CwAttribute *attribute)
{
    if (attribute->key == NULL || cw_attribute_is_text(attribute))
        return FALSE;
    int n_levels = attribute->flags & CW_ATTRIBUTE_PER_LEVEL ? CW_N_LEVELS : 1;
    for (int i = 0; i < n_levels; i++) {
        if (cw_attribute_get(attribute, &cave->settings[i]) != attribute->defaults[i])
            return TRUE;
    }
    return FALSE;
}

/* Converters and templates give cave after cave the same idle lines, and the C64 games had one
 * number for the times of amoeba and magic wall. Neither says what the designer meant. */
static gboolean is_boilerplate(const CwPack *pack, guint index, const CwAttribute *attribute)
{
    const CwSettings *settings = cw_pack_get_cave(pack, index)->settings;
    if ((attribute->offset == offsetof(CwSettings, magic_seconds) ||
         attribute->offset == offsetof(CwSettings, amoeba_slow_seconds)) &&
        settings->magic_seconds == settings->amoeba_slow_seconds)
        return TRUE;
    guint end = MIN(index + NEARBY_CAVES + 1, cw_pack_count_caves(pack));
    for (guint other = index - MIN(index, NEARBY_CAVES); other < end; other++) {
        if (other != index &&
            cw_attribute_get(attribute, cw_pack_get_cave(pack, other)->settings) ==
                cw_attribute_get(attribute, settings))
            return TRUE;
    }
    return FALSE;
}

void cw_check_attributes(CwInspection *inspection, const CwPack *pack, guint index,
                         const gboolean present[CW_N_ELEMENTS], guint levels)
{
    const CwCave *cave = inspection->survey->cave;
    g_autoptr(GString) keys = g_string_new(NULL);
    int first_line = G_MAXINT;
    int last_line = 0;
    guint count = 0;
    const CwAttribute *attributes = cw_cave_attributes(&count);
    for (const CwAttribute *attribute = attributes; attribute < attributes + count; attribute++) {
        if ((attribute->flags & CW_ATTRIBUTE_COSMETIC) || !is_set(cave, attribute) ||
            cw_attribute_applies(attribute, cave->settings, present) ||
            is_boilerplate(pack, index, attribute))
            continue;
        /* A value with no line comes from an engine or from the pack, and one line can hold
         * several. */
        int line = cw_cave_find_attribute_line(cave, attribute);
        if (line == 0 || line == last_line)
            continue;
        g_string_append_printf(keys, keys->len > 0 ? ", %s" : "%s", attribute->key);
        first_line = MIN(first_line, line);
        last_line = line;
    }
    if (keys->len == 0)
        return;
    CwFinding *note = cw_inspection_report(inspection, CW_LINT_IDLE_ATTRIBUTE,
                                           _("Nothing in this cave is affected by %s."), keys->str);
    note->line = first_line;
    note->levels = levels;
}

static void note_feature(CwInspection *inspection, const char *sentence, int line, guint levels)
{
    CwFinding *note = cw_inspection_report(inspection, CW_LINT_NOT_IN_GDASH, "%s", sentence);
    note->line = line;
    note->levels = levels;
}

void cw_check_features(CwInspection *inspection, guint levels)
{
    g_autofree char *gaps = cw_cave_describe_gdash_gaps(inspection->survey->cave);
    g_autofree char *excess = cw_cave_describe_gdash_excess(inspection->survey->cave);
    if (gaps != NULL)
        note_feature(inspection, gaps, 0, levels);
    if (excess != NULL)
        note_feature(inspection, excess, cw_inspection_find_line(inspection, "width"), levels);
}
