/* Rooms, links, props and wires as the values of their lines. */
#include "bdcff/props/private.h"
#include "bdcff/text/value.h"

static const char *word_for(CwPropOptionType type, gint32 value)
{
    const CwPropChoice *choice = cw_prop_option_get_choices(type);
    while (choice[1].word != NULL && choice->value != value)
        choice++;
    return choice->word;
}

static char *format_sight(const CwSight *sight)
{
    if (sight->kind == CW_SEES_COLOUR)
        return cw_colour_format(sight->value);
    return g_strdup(sight->kind == CW_SEES_ELEMENT ? cw_element_get_name(sight->value)
                                                   : word_for(CW_OPTION_TYPE_SIGHT, sight->kind));
}

static char *format_value(const CwProps *props, CwPropOptionType type, gconstpointer field)
{
    const gint32 *number = field;
    switch (type) {
    case CW_OPTION_TYPE_BOOL:
        return g_strdup(*number ? "true" : "false");
    case CW_OPTION_TYPE_INT:
        return g_strdup_printf("%d", *number);
    case CW_OPTION_TYPE_COLOUR:
        return *number == CW_NO_COLOUR ? NULL : cw_colour_format(*number);
    case CW_OPTION_TYPE_PROP:
        return g_strdup(cw_props_prop(props, *number)->name);
    case CW_OPTION_TYPE_ROOM:
        return g_strdup(cw_props_room(props, *number)->name);
    case CW_OPTION_TYPE_SIGHT:
        return format_sight(field);
    case CW_OPTION_TYPE_SIZE:
        return g_strdup_printf("%d,%d", number[0], number[1]);
    case CW_OPTION_TYPE_TEXT:
        return cw_value_escape_text(*(char *const *)field);
    default:
        return g_strdup(word_for(type, *number));
    }
}

static gsize size_of_field(CwPropOptionType type)
{
    if (type == CW_OPTION_TYPE_TEXT)
        return sizeof(char *);
    return type == CW_OPTION_TYPE_SIGHT  ? sizeof(CwSight)
           : type == CW_OPTION_TYPE_SIZE ? sizeof(CwPoint)
                                         : sizeof(gint32);
}

static void append_option(GString *line, const CwProps *props, const CwProp *prop,
                          CwPropOptionId id)
{
    const CwPropOption *option = &cw_prop_options[id];
    CwProp plain = cw_prop_make(prop->kind, prop->position);
    gconstpointer field = G_STRUCT_MEMBER_P(prop, option->offset);
    if (!(cw_prop_kinds[prop->kind].options >> id & 1) ||
        memcmp(field, G_STRUCT_MEMBER_P(&plain, option->offset), size_of_field(option->type)) == 0)
        return;
    g_autofree char *value = format_value(props, option->type, field);
    if (option->type == CW_OPTION_TYPE_BOOL && *(const gint32 *)field)
        g_string_append_printf(line, " %s", option->name);
    else if (value != NULL)
        g_string_append_printf(line, " %s:%s", option->name, value);
}

static char *format_prop(const CwProps *props, const CwProp *prop)
{
    GString *line = g_string_new(prop->name);
    g_string_append_printf(line, " %s %d %d", cw_prop_kinds[prop->kind].name, prop->position.x,
                           prop->position.y);
    for (CwPropOptionId id = 0; id < CW_N_PROP_OPTIONS; id++)
        append_option(line, props, prop, id);
    if (prop->unread_options != NULL && prop->text == NULL)
        g_string_append_printf(line, " %s", prop->unread_options);
    return g_string_free(line, FALSE);
}

static char *format_room(const CwRoom *room)
{
    g_autofree char *colour =
        room->colour == CW_NO_COLOUR ? g_strdup("") : cw_colour_format(room->colour);
    return g_strchomp(g_strdup_printf("%s %d %d %d %d %s", room->name, room->box.left,
                                      room->box.top, room->box.right, room->box.bottom, colour));
}

static char *format_link(const CwProps *props, const CwLink *link)
{
    return g_strjoin(" ", cw_props_room(props, link->from)->name,
                     word_for(CW_OPTION_TYPE_SIDE, link->side),
                     cw_props_room(props, link->to)->name, NULL);
}

static char *format_wire(const CwProps *props, const CwWire *wire)
{
    const CwProp *target = cw_props_prop(props, wire->to);
    const char *pin = cw_prop_kinds[target->kind].inputs[wire->input];
    return g_strconcat(cw_props_prop(props, wire->from)->name, " ", target->name,
                       *pin != '\0' ? "." : "", pin, NULL);
}

char *cw_props_format_item(const CwProps *props, CwPropList list, int index)
{
    switch (list) {
    case CW_LIST_ROOM:
        return format_room(cw_props_room(props, index));
    case CW_LIST_LINK:
        return format_link(props, cw_props_link(props, index));
    case CW_LIST_PROP:
        return format_prop(props, cw_props_prop(props, index));
    default:
        return format_wire(props, cw_props_wire(props, index));
    }
}

/* A wire typed without its input takes the first that is free. For the second input, that spelling
 * holds only as long as the first has its wire, so an edit spells it out. */
static gboolean spelling_may_stay(const CwProps *props, CwPropList list, int index,
                                  const char *typed)
{
    return list != CW_LIST_WIRE || cw_props_wire(props, index)->input == 0 ||
           strchr(typed, '.') != NULL;
}

GStrv cw_props_format(const CwProps *props, CwPropList list)
{
    const GArray *items[CW_N_PROP_LISTS] = {props->rooms, props->links, props->props, props->wires};
    g_autoptr(GStrvBuilder) values = g_strv_builder_new();
    for (int i = 0; i < (int)items[list]->len; i++) {
        g_autofree char *ours = cw_props_format_item(props, list, i);
        const char *typed = g_hash_table_lookup(props->spellings, ours);
        g_strv_builder_add(
            values, typed != NULL && spelling_may_stay(props, list, i, typed) ? typed : ours);
    }
    for (guint i = 0; i < props->unread[list]->len; i++)
        g_strv_builder_add(values, props->unread[list]->pdata[i]);
    return g_strv_builder_end(values);
}
