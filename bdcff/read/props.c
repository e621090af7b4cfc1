/* A name may be used above the line that gives it, so the lines are read in passes. */
#include "bdcff/read/props.h"

#include "bdcff/props/private.h"
#include "bdcff/read/prop-words.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwPropReader reader;
    GPtrArray *lines[CW_N_PROP_LISTS]; /* the CwLine of each item that was read */
    GArray *options;                   /* for each prop, the CwWords after its position */
    guint8 *linked_sides;              /* for each room, a bit for each side */
    guint8 *wired_inputs;              /* for each prop, a bit for each input */
} Reading;

static CwWord next_word(CwPropReader *reader)
{
    CwWord word;
    cw_words_next(&reader->words, &word);
    return word;
}

static gboolean read_end(CwPropReader *reader)
{
    CwWord word = next_word(reader);
    return word.length == 0 || cw_prop_reader_fail(reader, word, "bad-prop-value",
                                                   _("The line should end before this word."));
}

static gboolean read_new_name(CwPropReader *reader, GHashTable *names, char name[CW_PROP_NAME_SIZE])
{
    CwWord word = next_word(reader);
    if (!cw_prop_name_is_valid(word)) {
        g_autofree char *quoted = cw_word_dup_for_message(word);
        return cw_prop_reader_fail(reader, word, "bad-prop-name",
                                   _("“%s” is not a name. That is one word of up to %d bytes, with "
                                     "none of . : ; = [ ] in it."),
                                   quoted, CW_PROP_NAME_SIZE - 1);
    }
    memcpy(name, word.text, word.length);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return !g_hash_table_contains(names, lower) ||
           cw_prop_reader_fail(reader, word, "bad-prop-name", _("The name “%s” is taken already."),
                               name);
}

static void add_name(GHashTable *names, const char *name)
{
    g_hash_table_insert(names, g_ascii_strdown(name, -1),
                        GUINT_TO_POINTER(g_hash_table_size(names)));
}

static gboolean read_point(CwPropReader *reader, CwPoint *point)
{
    return cw_prop_reader_number(reader, next_word(reader), -CW_MAX_SIDE, CW_MAX_SIDE, &point->x) &&
           cw_prop_reader_number(reader, next_word(reader), -CW_MAX_SIDE, CW_MAX_SIDE, &point->y);
}

static gboolean check_inside(CwPropReader *reader, CwPoint point)
{
    return cw_box_contains(reader->grid, point) ||
           cw_prop_reader_fail(reader, reader->line->value, "prop-outside",
                               _("%d,%d lies outside the cave, which ends at %d,%d."), point.x,
                               point.y, reader->grid.right, reader->grid.bottom);
}

static gboolean read_room(Reading *reading)
{
    CwPropReader *reader = &reading->reader;
    CwRoom room = {.colour = CW_NO_COLOUR, .line = reader->line->number};
    CwPoint corner;
    CwPoint opposite;
    if (!read_new_name(reader, reader->rooms_by_name, room.name) || !read_point(reader, &corner) ||
        !read_point(reader, &opposite) || !check_inside(reader, corner) ||
        !check_inside(reader, opposite))
        return FALSE;
    CwWord colour = next_word(reader);
    if ((colour.length > 0 && !cw_prop_reader_colour(reader, colour, &room.colour)) ||
        !read_end(reader))
        return FALSE;
    room.box = cw_box_between(corner, opposite);
    add_name(reader->rooms_by_name, room.name);
    g_array_append_val(reader->props->rooms, room);
    return TRUE;
}

static gboolean read_link(Reading *reading)
{
    CwPropReader *reader = &reading->reader;
    CwLink link = {.line = reader->line->number};
    gint32 side = 0;
    if (!cw_prop_reader_room(reader, next_word(reader), &link.from) ||
        !cw_prop_reader_choice(reader, next_word(reader), CW_OPTION_TYPE_SIDE, &side) ||
        !cw_prop_reader_room(reader, next_word(reader), &link.to) || !read_end(reader))
        return FALSE;
    if (reading->linked_sides[link.from] >> side & 1)
        return cw_prop_reader_fail(reader, reader->line->value, "two-links",
                                   _("An earlier link leaves this room by the same side."));
    reading->linked_sides[link.from] |= 1 << side;
    link.side = side;
    g_array_append_val(reader->props->links, link);
    return TRUE;
}

static gboolean read_kind(CwPropReader *reader, CwPropKind *kind)
{
    CwWord word = next_word(reader);
    for (*kind = 0; *kind < CW_N_PROP_KINDS; ++*kind) {
        if (cw_word_is(word, cw_prop_kinds[*kind].name))
            return TRUE;
    }
    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    for (int i = 0; i < CW_N_PROP_KINDS; i++)
        cw_spelling_consider(&spelling, cw_prop_kinds[i].name);
    g_autofree char *quoted = cw_word_dup_for_message(word);
    cw_prop_reader_refuse(reader, &spelling, "unknown-prop-kind",
                          _("There is no kind of prop “%s”."), quoted);
    return FALSE;
}

static gboolean read_prop(Reading *reading)
{
    CwPropReader *reader = &reading->reader;
    char name[CW_PROP_NAME_SIZE] = "";
    CwPropKind kind = 0;
    CwPoint position;
    if (!read_new_name(reader, reader->props_by_name, name) || !read_kind(reader, &kind) ||
        !read_point(reader, &position))
        return FALSE;
    CwProp prop = cw_prop_make(kind, position);
    memcpy(prop.name, name, sizeof name);
    prop.line = reader->line->number;
    add_name(reader->props_by_name, name);
    g_array_append_val(reader->props->props, prop);
    g_array_append_val(reading->options, reader->words);
    return TRUE;
}

/* A wire that names no input takes the first that is free. */
static gboolean choose_input(Reading *reading, CwWord target, CwWord pin, CwWire *wire)
{
    CwPropReader *reader = &reading->reader;
    const CwProp *prop = cw_props_prop(reader->props, wire->to);
    const char *const *inputs = cw_prop_kinds[prop->kind].inputs;
    int count = cw_prop_count_inputs(prop);
    guint8 *wired = &reading->wired_inputs[wire->to];
    if (count == 0)
        return cw_prop_reader_fail(reader, target, "wire-to-nowhere", _("This prop has no input."));

    if (pin.length == 0)
        wire->input = count > 1 && (*wired & 1);
    else if (count > 1 && (cw_word_is(pin, inputs[0]) || cw_word_is(pin, inputs[1])))
        wire->input = cw_word_is(pin, inputs[1]);
    else if (count > 1)
        return cw_prop_reader_fail(reader, pin, "wire-to-nowhere",
                                   _("The inputs of this prop are “%s” and “%s”."), inputs[0],
                                   inputs[1]);
    else
        return cw_prop_reader_fail(reader, pin, "wire-to-nowhere",
                                   _("This prop has one input, which needs no name."));

    if (*wired >> wire->input & 1)
        return cw_prop_reader_fail(reader, target, "two-sources",
                                   _("An earlier wire feeds this input. Join the two with an OR."));
    *wired |= 1 << wire->input;
    return TRUE;
}

static gboolean read_wire(Reading *reading)
{
    CwPropReader *reader = &reading->reader;
    CwWire wire = {.line = reader->line->number};
    CwWord source = next_word(reader);
    CwWord target = next_word(reader);
    CwWord pin = cw_word_split(&target, '.');
    if (!cw_prop_reader_prop(reader, source, "wire-to-nowhere", &wire.from) ||
        !cw_prop_reader_prop(reader, target, "wire-to-nowhere", &wire.to) || !read_end(reader))
        return FALSE;
    if (!cw_prop_is(cw_props_prop(reader->props, wire.from), CW_PROP_IS_OUTPUT))
        return cw_prop_reader_fail(reader, source, "wire-to-nowhere",
                                   _("This prop has no output."));
    if (!choose_input(reading, target, pin, &wire))
        return FALSE;
    g_array_append_val(reader->props->wires, wire);
    return TRUE;
}

static const struct {
    gboolean (*read)(Reading *reading);
    guint most;
} lists[CW_N_PROP_LISTS] = {
    [CW_LIST_ROOM] = {read_room, CW_MAX_ROOMS},
    [CW_LIST_LINK] = {read_link, 4 * CW_MAX_ROOMS},
    [CW_LIST_PROP] = {read_prop, CW_MAX_PROPS},
    [CW_LIST_WIRE] = {read_wire, CW_MAX_PROP_INPUTS * CW_MAX_PROPS},
};

/* CW_N_PROP_LISTS for a line with another key. */
static CwPropList list_of(const CwLine *line)
{
    CwPropList list = 0;
    while (list < CW_N_PROP_LISTS && !cw_word_is(line->key, cw_prop_list_keys[list]))
        list++;
    return list;
}

gboolean cw_line_is_of_props(const CwLine *line)
{
    return line->has_value && list_of(line) < CW_N_PROP_LISTS;
}

static void read_list(Reading *reading, CwPropList list, const GArray *lines)
{
    CwPropReader *reader = &reading->reader;
    guint seen = 0;
    for (guint i = 0; i < lines->len; i++) {
        const CwLine *line = &g_array_index(lines, CwLine, i);
        if (list_of(line) != list)
            continue;
        reader->line = line;
        reader->words = cw_span_words(line->value);
        if (seen++ == lists[list].most)
            cw_prop_reader_fail(reader, line->value, "too-many-props",
                                _("A cave can have at most %u %s lines."), lists[list].most,
                                cw_prop_list_keys[list]);
        if (seen <= lists[list].most && lists[list].read(reading))
            g_ptr_array_add(reading->lines[list], (gpointer)line);
        else
            g_ptr_array_add(reader->props->unread[list],
                            g_strndup(line->value.text, line->value.length));
    }
}

static CwProp *turn_to_prop(Reading *reading, guint index)
{
    reading->reader.line = reading->lines[CW_LIST_PROP]->pdata[index];
    return cw_props_prop(reading->reader.props, index);
}

/* Each walk up the masters stamps what it passes. Meeting its own stamp, it has found a loop. */
static void break_loops_of_masters(Reading *reading)
{
    CwPropReader *reader = &reading->reader;
    guint count = reader->props->props->len;
    g_autofree guint *stamps = g_new0(guint, count);
    for (guint start = 0; start < count; start++) {
        int at = (int)start;
        for (; at != CW_NO_INDEX && stamps[at] == 0; at = cw_props_prop(reader->props, at)->master)
            stamps[at] = start + 1;
        if (at == CW_NO_INDEX || stamps[at] != start + 1)
            continue;
        turn_to_prop(reading, at)->master = CW_NO_INDEX;
        cw_prop_reader_fail(reader, reader->line->value, "loop-of-masters",
                            _("Through its masters, this prop is glued to itself."));
    }
}

static void finish_props(Reading *reading)
{
    CwPropReader *reader = &reading->reader;
    for (guint i = 0; i < reading->options->len; i++) {
        reader->words = g_array_index(reading->options, CwWords, i);
        cw_prop_reader_options(reader, turn_to_prop(reading, i));
    }
    break_loops_of_masters(reading);
    g_autofree CwPropPlace *places = cw_props_locate(reader->props);
    for (guint i = 0; i < reading->options->len; i++) {
        if (turn_to_prop(reading, i)->unread_options == NULL)
            check_inside(reader, places[i].cell);
    }
}

static void remember_spellings(Reading *reading, CwPropList list)
{
    CwProps *props = reading->reader.props;
    for (guint i = 0; i < reading->lines[list]->len; i++) {
        const CwLine *line = reading->lines[list]->pdata[i];
        g_hash_table_insert(props->spellings, cw_props_format_item(props, list, (int)i),
                            g_strndup(line->value.text, line->value.length));
    }
}

CwProps *cw_props_read(const GArray *lines, int width, int height, CwFaults *faults)
{
    g_autoptr(GHashTable) rooms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) props = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof(CwWords));
    g_autofree guint8 *linked_sides = g_new0(guint8, lines->len);
    g_autofree guint8 *wired_inputs = g_new0(guint8, lines->len);
    Reading reading = {
        .reader = {cw_props_new(), {0, 0, width - 1, height - 1}, rooms, props, .faults = faults},
        .options = options,
        .linked_sides = linked_sides,
        .wired_inputs = wired_inputs,
    };

    for (CwPropList list = 0; list < CW_N_PROP_LISTS; list++) {
        reading.lines[list] = g_ptr_array_new();
        read_list(&reading, list, lines);
        if (list == CW_LIST_PROP)
            finish_props(&reading);
        remember_spellings(&reading, list);
        g_ptr_array_unref(reading.lines[list]);
    }
    return reading.reader.props;
}
