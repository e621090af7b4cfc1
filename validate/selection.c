#include "validate/selection.h"

#include <glib/gi18n-lib.h>

#include "validate/finding.h"

static gboolean parse_number(char *word, guint max, guint *number)
{
    guint64 value = 0;
    gboolean valid = g_ascii_string_to_unsigned(g_strstrip(word), 10, 1, max, &value, NULL);
    *number = value;
    return valid;
}

/* Reads "A", or "A" and "B" round the separator, with 1 <= A <= B <= max. */
static gboolean parse_pair(const char *text, const char *separator, guint max, CwRange *pair)
{
    g_auto(GStrv) words = g_strsplit(text, separator, 2);
    return words[0] != NULL && parse_number(words[0], max, &pair->first) &&
           parse_number(words[1] != NULL ? words[1] : words[0], max, &pair->last) &&
           pair->first <= pair->last;
}

static gboolean parse_ranges(const char *text, guint max, GArray *ranges)
{
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    for (char **item = items; *item != NULL; item++) {
        CwRange range;
        if (!parse_pair(*item, "-", max, &range))
            return FALSE;
        g_array_append_val(ranges, range);
    }
    return items[0] != NULL;
}

void cw_selection_clear(CwSelection *selection)
{
    g_clear_pointer(&selection->caves, g_array_unref);
}

gboolean cw_selection_parse_caves(CwSelection *selection, const char *text, GError **error)
{
    if (selection->caves == NULL)
        selection->caves = g_array_new(FALSE, FALSE, sizeof(CwRange));
    if (parse_ranges(text, G_MAXINT, selection->caves))
        return TRUE;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--cave takes numbers from 1, as in 3 or 1,4-6, and not “%s”"), text);
    return FALSE;
}

gboolean cw_selection_parse_levels(CwSelection *selection, const char *text, GError **error)
{
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(CwRange));
    if (!parse_ranges(text, CW_N_LEVELS, ranges)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("--level takes numbers from 1 to 5, as in 3 or 1,3-5, and not “%s”"), text);
        return FALSE;
    }
    selection->levels = 0;
    for (guint i = 0; i < ranges->len; i++) {
        CwRange range = g_array_index(ranges, CwRange, i);
        for (guint level = range.first; level <= range.last; level++)
            selection->levels |= cw_level_bit(level);
    }
    return TRUE;
}

gboolean cw_selection_parse_shard(CwSelection *selection, const char *text, GError **error)
{
    CwRange pair;
    if (strchr(text, '/') == NULL || !parse_pair(text, "/", G_MAXINT, &pair)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("--shard takes I/N with I from 1 to N, as in 2/4, and not “%s”"), text);
        return FALSE;
    }
    selection->shard = pair.first - 1;
    selection->shards = pair.last;
    return TRUE;
}

static gboolean names_cave(const CwSelection *selection, guint number)
{
    if (selection->caves == NULL)
        return TRUE;
    for (guint i = 0; i < selection->caves->len; i++) {
        CwRange range = g_array_index(selection->caves, CwRange, i);
        if (number >= range.first && number <= range.last)
            return TRUE;
    }
    return FALSE;
}

GArray *cw_selection_take(CwSelection *selection, const CwPack *pack)
{
    guint count = cw_pack_count_caves(pack);
    selection->most_caves = MAX(selection->most_caves, count);
    selection->known_levels |= cw_pack_get_levels(pack);

    GArray *indices = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint index = 0; index < count; index++)
        if (names_cave(selection, index + 1) &&
            selection->dealt++ % selection->shards == selection->shard)
            g_array_append_val(indices, index);
    return indices;
}

gboolean cw_selection_check_met(const CwSelection *selection, GError **error)
{
    if (selection->known_levels == 0)
        return TRUE; /* no pack could be read, which has been said */
    for (guint i = 0; selection->caves != NULL && i < selection->caves->len; i++) {
        guint number = g_array_index(selection->caves, CwRange, i).first;
        if (number <= selection->most_caves)
            continue;
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("there is no cave %u; give --cave a number from 1 to %u"), number,
                    selection->most_caves);
        return FALSE;
    }
    if (selection->levels & selection->known_levels)
        return TRUE;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("there is no such level; give --level a number from 1 to %u"),
                g_bit_storage(selection->known_levels));
    return FALSE;
}

guint cw_pack_get_levels(const CwPack *pack)
{
    return (1U << cw_pack_count_levels(pack)) - 1;
}
