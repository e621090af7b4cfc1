/* The notes about a cave as a whole: lines that do nothing, and features that GDash lacks. */
#include "validate/lint/inspection.h"

#include <glib/gi18n-lib.h>

enum { GDASH_MAX_SIDE = 128, NEARBY_CAVES = 20 };

/* The names of things that one note is about, and the first of their lines. */
typedef struct {
    GString *names;
    guint count;
    const char *last;
    int line;
} List;

static void list_add(List *list, const char *name, int line)
{
    if (list->last != NULL && g_str_equal(list->last, name))
        return;
    if (list->count++ == 0)
        list->names = g_string_new(name);
    else
        g_string_append_printf(list->names, ", %s", name);
    list->last = name;
    if (list->line == 0 || (line > 0 && line < list->line))
        list->line = line;
}

static void finish_note(CwFinding *finding, const List *list, guint levels)
{
    finding->line = list->line;
    finding->levels = levels;
    g_string_free(list->names, TRUE);
}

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
    List idle = {0};
    List foreign = {0};
    guint count = 0;
    const CwAttribute *attributes = cw_cave_attributes(&count);
    for (const CwAttribute *attribute = attributes; attribute < attributes + count; attribute++) {
        if (!is_set(cave, attribute))
            continue;
        if (attribute->flags & CW_ATTRIBUTE_NOT_IN_GDASH)
            list_add(&foreign, attribute->key, cw_cave_find_attribute_line(cave, attribute));
        if ((attribute->flags & CW_ATTRIBUTE_COSMETIC) ||
            cw_attribute_applies(attribute, cave->settings, present) ||
            is_boilerplate(pack, index, attribute))
            continue;
        /* A value that comes from an engine or from the pack is not the cave's doing. */
        int line = cw_cave_find_attribute_line(cave, attribute);
        if (line > 0)
            list_add(&idle, attribute->key, line);
    }

    if (cave->props != NULL)
        list_add(&foreign, _("rooms and props"),
                 cave->props->props->len > 0 ? cw_props_prop(cave->props, 0)->line : 0);
    if (present[CW_ELEMENT_LIGHT_BOULDER])
        list_add(&foreign, cw_element_get_name(CW_ELEMENT_LIGHT_BOULDER), 0);
    if (MAX(cave->settings->width, cave->settings->height) > GDASH_MAX_SIDE)
        list_add(&foreign, _("a Size over 128 cells"),
                 cw_inspection_find_line(inspection, "width"));

    if (idle.count > 0) {
        finish_note(cw_inspection_report(inspection, CW_LINT_IDLE_ATTRIBUTE,
                                         _("Nothing in this cave is affected by %s."),
                                         idle.names->str),
                    &idle, levels);
    }
    if (foreign.count > 0) {
        finish_note(cw_inspection_report(inspection, CW_LINT_NOT_IN_GDASH,
                                         _("GDash lacks what this cave uses: %s."),
                                         foreign.names->str),
                    &foreign, levels);
    }
}
