/* cavecheck info: what is in a pack, without playing it. */
#include <glib/gi18n-lib.h>

#include "bdcff/drawing.h"
#include "validate/cli/console.h"
#include "validate/cli/inputs.h"
#include "validate/report/json-build.h"
#include "validate/report/table.h"

typedef struct {
    CwOutput output;
    guint levels;
    guint packs; /* described so far */
} Describer;

static void add_json_level(json_object *levels, const CwCave *cave, int level)
{
    g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, 0, NULL);
    g_autofree char *hash = g_strdup_printf("%08x", cw_grid_hash(grid));
    json_object *entry = cw_json_append_object(levels);
    cw_json_add_int(entry, "level", level);
    cw_json_add_string(entry, "grid_hash", hash);
    cw_json_add_int(entry, "cave_time", cw_cave_get_settings(cave, level)->cave_time);
    cw_json_add_int(entry, "diamonds_required",
                    cw_cave_get_settings(cave, level)->diamonds_required);
}

static void add_json_cave(json_object *caves, const CwPack *pack, guint index, guint levels)
{
    const CwCave *cave = cw_pack_get_cave(pack, index);
    json_object *entry = cw_json_append_cave(caves, index, cave->texts.name);
    cw_json_add_int(entry, "line", cw_pack_get_cave_line(pack, index));
    cw_json_add_int(entry, "width", cave->settings->width);
    cw_json_add_int(entry, "height", cave->settings->height);
    cw_json_add_bool(entry, "intermission", cave->settings->intermission);
    cw_json_add_bool(entry, "readable", cave->readable);
    cw_json_add_int(entry, "replay_count", cave->replays->len);
    json_object *list = cw_json_add_array(entry, "levels");
    for (int level = 1; level <= CW_N_LEVELS && cave->readable; level++)
        if (levels & cw_level_bit(level))
            add_json_level(list, cave, level);
    cw_json_seal_last(caves);
}

static CwExit describe_as_json(const char *path, CwPack *pack, const GArray *caves, gpointer data)
{
    Describer *describer = data;
    g_autoptr(json_object) entry = cw_json_new_pack(path, pack);
    cw_json_add_string(entry, "author", cw_pack_get_texts(pack)->author);
    cw_json_add_int(entry, "level_count", g_bit_storage(cw_pack_get_levels(pack)));
    json_object *list = cw_json_add_array(entry, "caves");
    for (guint i = 0; i < caves->len; i++)
        add_json_cave(list, pack, g_array_index(caves, guint, i), describer->levels);
    cw_json_write_item(describer->output.text.out, entry, describer->packs++);
    cw_output_flush(&describer->output);
    return CW_EXIT_OK;
}

/* One number if the levels agree, and else one for each. */
static void add_per_level(CwTable *table, const CwCave *cave, const char *id, guint levels)
{
    const CwAttribute *attribute = cw_cave_attribute(id);
    g_autoptr(GString) values = g_string_new(NULL);
    gboolean alike = TRUE;
    gint32 first = 0;
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        if (!(levels & cw_level_bit(level)))
            continue;
        gint32 value = cw_attribute_get(attribute, cw_cave_get_settings(cave, level));
        first = values->len == 0 ? value : first;
        alike = alike && value == first;
        g_string_append_printf(values, "%s%d", values->len > 0 ? " " : "", value);
    }
    cw_table_add(table, CW_STYLE_PLAIN, "%.*s",
                 (int)(alike ? strcspn(values->str, " ") : values->len), values->str);
}

static const char *describe_kind(const CwCave *cave)
{
    if (!cave->readable)
        return _("unreadable");
    if (cave->settings->decorative)
        return _("decorative");
    return cave->settings->intermission ? _("intermission") : "";
}

static void add_pack_facts(const CwText *text, const char *path, const CwPack *pack)
{
    cw_text_add(text, CW_STYLE_BOLD, path);
    cw_text_end_line(text);
    guint count;
    const CwAttribute *attributes = cw_pack_attributes(&count);
    for (const CwAttribute *attribute = attributes; attribute < attributes + count; attribute++) {
        if (attribute->type != CW_TYPE_TEXT)
            continue;
        const char *value = cw_attribute_get_text(attribute, cw_pack_get_texts(pack));
        if (*value == '\0')
            continue;
        cw_text_printf(text, CW_STYLE_PLAIN, "  %s: %s", _(attribute->label), value);
        cw_text_end_line(text);
    }
}

static CwExit describe_as_text(const char *path, CwPack *pack, const GArray *caves, gpointer data)
{
    Describer *describer = data;
    const CwText *text = &describer->output.text;
    guint levels = describer->levels & cw_pack_get_levels(pack);
    if (caves->len == 0)
        return CW_EXIT_OK;
    if (describer->packs++ > 0)
        cw_text_end_line(text);
    add_pack_facts(text, path, pack);

    const char *const titles[] = {_("Cave"), _("Name"),    _("Size"), _("Diamonds"),
                                  _("Time"), _("Replays"), "",        NULL};
    g_autoptr(CwTable) table = cw_table_new(titles, "rlrllrl");
    for (guint i = 0; i < caves->len; i++) {
        guint index = g_array_index(caves, guint, i);
        const CwCave *cave = cw_pack_get_cave(pack, index);
        cw_table_add(table, CW_STYLE_PLAIN, "%u", index + 1);
        cw_table_add(table, CW_STYLE_PLAIN, "%s", cave->texts.name);
        cw_table_add(table, CW_STYLE_PLAIN, "%d×%d", cave->settings->width, cave->settings->height);
        add_per_level(table, cave, "diamonds_required", levels);
        add_per_level(table, cave, "cave_time", levels);
        cw_table_add(table, CW_STYLE_PLAIN, "%u", cave->replays->len);
        cw_table_add(table, cave->readable ? CW_STYLE_FAINT : CW_STYLE_ERROR, "%s",
                     describe_kind(cave));
    }
    cw_table_write(table, text);
    cw_output_flush(&describer->output);
    return CW_EXIT_OK;
}

static CwExit run(const CwCommand *command, char **argv)
{
    Describer describer = {};
    g_auto(CwArguments) arguments = {};
    if (!cw_arguments_parse(&arguments, command, NULL, argv) ||
        !cw_output_open(&describer.output, arguments.output))
        return CW_EXIT_TROUBLE;
    describer.levels = arguments.selection.levels;

    gboolean as_json = g_str_equal(arguments.format, "json");
    if (as_json)
        cw_json_write_head(describer.output.text.out);
    CwExit status =
        cw_for_each_pack(&arguments, as_json ? describe_as_json : describe_as_text, &describer);
    if (as_json)
        cw_json_write_tail(describer.output.text.out, NULL);
    return cw_output_close(&describer.output) ? status : CW_EXIT_TROUBLE;
}

const CwCommand cw_info_command = {
    .name = "info",
    .operands = N_("PACK…"),
    .summary = N_("Describe packs and their caves"),
    .shared_options = CW_OPTION_CAVE | CW_OPTION_LEVEL | CW_OPTION_OUTPUT,
    .formats = "text|json",
    .run = run,
};
