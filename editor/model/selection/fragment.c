/* Fragments are written and read as parts of a pack of one cave, so that they need no second
 * writer or reader. */
#include "editor/model/selection/fragment.h"

#include "bdcff/edit.h"
#include "editor/model/objects/object-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Forums drop the spaces at the end of a line, so short rows are padded with space. */
#define HEAD "[BDCFF]\nVersion=0.5\n[game]\nInitialBorder=SPACE\n"

static gboolean find_line(const char *text, const char *pattern, int *start)
{
    g_autofree char *anchored = g_strconcat("^[ \\t]*(?:", pattern, ")", NULL);
    g_autoptr(GRegex) regex =
        g_regex_new(anchored, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) && g_match_info_fetch_pos(match, 0, start, NULL);
}

gboolean cw_text_has_caves(const char *text)
{
    return find_line(text, "\\[cave\\]", NULL);
}

static void append_section(GString *fragment, const CwPack *pack, const char *name)
{
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(pack);
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    g_autofree char *opening = g_strdup_printf("[%s]\n", name);
    g_autofree char *closing = g_strdup_printf("[/%s]\n", name);
    const char *start = g_strstr_len(text, (gssize)size, opening);
    const char *end = g_strstr_len(text, (gssize)size, closing);
    if (start && end)
        g_string_append_len(fragment, start, end + strlen(closing) - start);
}

static CwPack *new_empty_cave(void)
{
    return cw_pack_new_from_text(HEAD "[cave]\n[/cave]\n[/game]\n[/BDCFF]\n", NULL);
}

char *cw_fragment_format_cells(const CwGrid *cells, GError **error)
{
    g_autoptr(CwPack) empty = new_empty_cave();
    g_autoptr(CwPack) pack = cw_pack_set_map(empty, 0, cells, error);
    if (!pack)
        return NULL;
    GString *fragment = g_string_new(NULL);
    append_section(fragment, pack, "mapcodes");
    append_section(fragment, pack, "map");
    return g_string_free(fragment, FALSE);
}

char *cw_fragment_format_objects(const GArray *objects)
{
    g_autoptr(CwPack) empty = new_empty_cave();
    g_autoptr(CwPack) pack =
        cw_pack_splice_objects(empty, 0, 0, 0, cw_object_at(objects, 0), objects->len, NULL);
    if (!pack)
        return NULL;
    GString *fragment = g_string_new(NULL);
    append_section(fragment, pack, "objects");
    return g_string_free(fragment, FALSE);
}

char *cw_fragment_format_props(const CwProps *props)
{
    GString *fragment = g_string_new(NULL);
    for (CwPropList list = 0; list < CW_N_PROP_LISTS; list++) {
        g_auto(GStrv) values = cw_props_format(props, list);
        for (char **value = values; *value; value++)
            g_string_append_printf(fragment, "%s=%s\n", cw_prop_list_keys[list], *value);
    }
    return g_string_free(fragment, FALSE);
}

static char *wrap_in_cave(const char *text)
{
    int start = 0;
    if (find_line(text, "\\[(?:map|objects)\\]", &start))
        return g_strdup_printf(HEAD "%.*s[cave]\n%s\n[/cave]\n", start, text, text + start);
    if (find_line(text, "(?:room|prop)[ \\t]*=", NULL))
        return g_strdup_printf(HEAD "[cave]\nSize=%d %d\n%s\n[/cave]\n", CW_MAX_SIDE, CW_MAX_SIDE,
                               text);
    /* No row of a map has an equals sign. */
    const char *section = strchr(text, '=') ? "objects" : "map";
    return g_strdup_printf(HEAD "[cave]\n[%s]\n%s\n[/%s]\n[/cave]\n", section, text, section);
}

static const char *find_first_error(const GPtrArray *diagnostics)
{
    for (guint i = 0; i < diagnostics->len; i++) {
        const CwDiagnostic *diagnostic = g_ptr_array_index(diagnostics, i);
        if (diagnostic->severity == CW_SEVERITY_ERROR)
            return diagnostic->message;
    }
    return NULL;
}

CwPack *cw_fragment_parse(const char *text, GError **error)
{
    g_autofree char *wrapped = wrap_in_cave(text);
    g_autoptr(CwPack) pack = cw_pack_new_from_text(wrapped, error);
    if (!pack)
        return NULL;
    g_autoptr(GPtrArray) diagnostics = cw_pack_list_diagnostics(pack);
    const char *fault = find_first_error(diagnostics);
    if (!fault)
        return g_steal_pointer(&pack);
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE,
                /* Translators: %s is a sentence that says what is wrong with the text. */
                _("The clipboard holds no cave, map or objects that can be read. %s"), fault);
    return NULL;
}
