#include "editor/inspector/prop-form.h"

#include "editor/model/index-list.h"
#include "editor/model/props.h"
#include "editor/widgets/field.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/item-image.h"
#include "editor/widgets/text-field.h"

enum { ROOM = CW_N_PROP_KINDS, SEVERAL, NOTHING, PICTURE_SIZE = 32 };

/* A copy of what is selected, to read fields from and to change. Both begin with their names. */
typedef union {
    CwProp prop;
    CwRoom room;
} Selected;

typedef struct {
    CwField *field;
    gsize offset; /* of a gint32 in Selected */
    CwPropOptionType type;
    CwSightKind sight; /* if not 0, the field is shown only for this kind of sight */
} Binding;

struct _CwPropForm {
    GtkBox parent;
    CwContext *context;
    int kind; /* that the rows were built for: a CwPropKind, ROOM, SEVERAL or NOTHING */
    GtkWidget *rows;
    GArray *bindings;
    CwTextField *name;
    CwTextField *text; /* of a sign, or NULL */
};

G_DEFINE_FINAL_TYPE(CwPropForm, cw_prop_form, GTK_TYPE_BOX)

static void refresh(CwPropForm *self);

/* Returns its kind. */
static int read_selected(CwPropForm *self, Selected *selected)
{
    const CwProps *props = cw_context_get_cave(self->context)->props;
    const GArray *indices = cw_context_get_selected_props(self->context);
    if (cw_context_get_selected_room(self->context) != CW_NO_INDEX) {
        selected->room = *cw_props_room(props, cw_context_get_selected_room(self->context));
        return ROOM;
    }
    if (indices->len != 1)
        return indices->len ? SEVERAL : NOTHING;
    selected->prop = *cw_props_prop(props, (int)cw_index_at(indices, 0));
    return selected->prop.kind;
}

static gboolean write_selected(CwPropForm *self, const Selected *selected)
{
    if (self->kind == ROOM)
        return cw_context_set_room(self->context, cw_context_get_selected_room(self->context),
                                   &selected->room);
    return cw_context_set_prop(self->context,
                               cw_index_at(cw_context_get_selected_props(self->context), 0),
                               &selected->prop);
}

static Binding *find_binding(CwPropForm *self, CwField *field)
{
    Binding *binding = &g_array_index(self->bindings, Binding, 0);
    while (binding->field != field)
        binding++;
    return binding;
}

static void on_edited(CwPropForm *self, CwField *field)
{
    Selected selected;
    if (read_selected(self, &selected) != self->kind || !gtk_widget_get_mapped(GTK_WIDGET(field)))
        return;
    gsize offset = find_binding(self, field)->offset;
    G_STRUCT_MEMBER(gint32, &selected, offset) = cw_field_get_value(field);
    if (self->kind != ROOM && offset == offsetof(CwProp, sees.kind))
        selected.prop.sees.value = selected.prop.sees.kind == CW_SEES_COLOUR
                                       ? cw_prop_make(CW_PROP_KEY, (CwPoint){0, 0}).colour
                                       : CW_ELEMENT_BOULDER;
    write_selected(self, &selected);
    refresh(self);
}

static gboolean on_text_edited(CwPropForm *self, const char *text, CwTextField *field)
{
    Selected selected;
    if (read_selected(self, &selected) != self->kind)
        return FALSE;
    if (field == self->text)
        selected.prop.text = (char *)text;
    else if (g_strlcpy(selected.prop.name, text, CW_PROP_NAME_SIZE) >= CW_PROP_NAME_SIZE)
        return FALSE;
    return write_selected(self, &selected);
}

static CwTextField *add_text(CwPropForm *self, CwTextLines lines, const char *label)
{
    CwTextField *field = cw_text_field_new(self->context, lines, label);
    GtkWidget *line = cw_form_add_line(self->rows, label);
    cw_container_add(lines == CW_TEXT_ONE_LINE ? line : self->rows, GTK_WIDGET(field));
    g_signal_connect_swapped(field, "edited", G_CALLBACK(on_text_edited), self);
    return field;
}

static CwField *add_field(CwPropForm *self, const CwPropOption *option, CwFieldKind kind,
                          const char *label, gsize offset)
{
    Binding binding = {cw_field_new(self->context, kind, label, option->min, option->max), offset,
                       option->type};
    GtkWidget *line = cw_form_add_line(self->rows, label);
    gtk_widget_set_tooltip_text(line, option->help ? _(option->help) : NULL);
    cw_container_add(line, GTK_WIDGET(binding.field));
    g_signal_connect_swapped(binding.field, "edited", G_CALLBACK(on_edited), self);
    g_array_append_val(self->bindings, binding);
    return binding.field;
}

static CwField *add_choices(CwPropForm *self, const CwPropOption *option)
{
    CwField *field = add_field(self, option, CW_FIELD_CHOICE, _(option->label), option->offset);
    for (const CwPropChoice *choice = cw_prop_option_get_choices(option->type); choice->word;
         choice++)
        cw_field_add_choice(field, choice->value, _(choice->label));
    return field;
}

/* Of the two fields for what is seen, the one that fits the kind of sight is shown. */
static void add_sight(CwPropForm *self, const CwPropOption *option)
{
    CwField *kind = add_choices(self, option);
    cw_field_add_choice(kind, CW_SEES_ELEMENT, _("An element"));
    cw_field_add_choice(kind, CW_SEES_COLOUR, _("Props of a colour"));
    gsize offset = option->offset + offsetof(CwSight, value);
    CwField *element = add_field(self, option, CW_FIELD_ELEMENT, _("Element"), offset);
    CwField *colour = add_field(self, option, CW_FIELD_COLOUR, _("Colour sought"), offset);
    find_binding(self, element)->sight = CW_SEES_ELEMENT;
    find_binding(self, colour)->sight = CW_SEES_COLOUR;
}

/* Keys and gates cannot be without one. */
static void add_colour(CwPropForm *self, const CwPropOption *option)
{
    gboolean needed = (cw_prop_kinds[self->kind].traits & CW_PROP_IS_COLOURED) != 0;
    add_field(self, option, needed ? CW_FIELD_COLOUR : CW_FIELD_OPTIONAL_COLOUR, _(option->label),
              option->offset);
}

static void add_option(CwPropForm *self, const CwPropOption *option)
{
    static const CwFieldKind plain_kinds[] = {
        [CW_OPTION_TYPE_BOOL] = CW_FIELD_FLAG,
        [CW_OPTION_TYPE_INT] = CW_FIELD_NUMBER,
        [CW_OPTION_TYPE_PROP] = CW_FIELD_CHOICE,
        [CW_OPTION_TYPE_ROOM] = CW_FIELD_CHOICE,
    };
    switch (option->type) {
    case CW_OPTION_TYPE_SIDE:
    case CW_OPTION_TYPE_SWITCH:
        add_choices(self, option);
        break;
    case CW_OPTION_TYPE_COLOUR:
        add_colour(self, option);
        break;
    case CW_OPTION_TYPE_SIGHT:
        add_sight(self, option);
        break;
    case CW_OPTION_TYPE_SIZE:
        add_field(self, option, CW_FIELD_NUMBER, _("Width"), option->offset + offsetof(CwPoint, x));
        add_field(self, option, CW_FIELD_NUMBER, _("Height"),
                  option->offset + offsetof(CwPoint, y));
        break;
    case CW_OPTION_TYPE_TEXT:
        self->text = add_text(self, CW_TEXT_MANY_LINES, _(option->label));
        break;
    default:
        add_field(self, option, plain_kinds[option->type], _(option->label), option->offset);
    }
}

static void add_title(CwPropForm *self, const char *title, GtkWidget *picture, const char *help)
{
    GtkWidget *line =
        cw_container_add(self->rows, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 8, "form-title"));
    cw_container_add(line, picture);
    cw_container_add(line, cw_label_new(title, "title"));
    cw_container_add(self->rows, cw_paragraph_new(help, "dim-label"));
}

static void build_prop(CwPropForm *self)
{
    const CwPropKindInfo *info = &cw_prop_kinds[self->kind];
    add_title(self, _(info->label),
              cw_item_image_new(self->context, cw_item_from_prop(self->kind), PICTURE_SIZE),
              _(info->help));
    self->name = add_text(self, CW_TEXT_ONE_LINE, _("Name"));
    for (CwPropOptionId option = 0; option < CW_N_PROP_OPTIONS; option++)
        if (info->options & 1U << option)
            add_option(self, &cw_prop_options[option]);
}

static void build_room(CwPropForm *self)
{
    static const CwPropOption number = {.type = CW_OPTION_TYPE_INT, .max = CW_MAX_SIDE - 1};
    add_title(self, _("Room"), gtk_image_new_from_icon_name("cw-room-symbolic", GTK_ICON_SIZE_DND),
              _("In play, only the player’s room is shown."));
    self->name = add_text(self, CW_TEXT_ONE_LINE, _("Name"));
    add_field(self, &(CwPropOption){.type = CW_OPTION_TYPE_COLOUR}, CW_FIELD_OPTIONAL_COLOUR,
              _("Colour"), offsetof(CwRoom, colour));
    add_field(self, &number, CW_FIELD_SIZE, _("First column"), offsetof(CwRoom, box.left));
    add_field(self, &number, CW_FIELD_SIZE, _("First row"), offsetof(CwRoom, box.top));
    add_field(self, &number, CW_FIELD_SIZE, _("Last column"), offsetof(CwRoom, box.right));
    add_field(self, &number, CW_FIELD_SIZE, _("Last row"), offsetof(CwRoom, box.bottom));
}

static void build_several(CwPropForm *self)
{
    add_title(self, _("Several props"),
              gtk_image_new_from_icon_name("cw-prop-symbolic", GTK_ICON_SIZE_DND),
              _("Props that are glued together move, and are carried, as one."));
    cw_container_add(self->rows, cw_command_button_new(_("Glue Together"), "win.glue"));
    cw_container_add(self->rows, cw_command_button_new(_("Unglue"), "win.unglue"));
}

static void build_rows(CwPropForm *self, int kind)
{
    self->kind = kind;
    self->name = self->text = NULL;
    cw_container_clear(self->rows);
    g_array_set_size(self->bindings, 0);
    if (kind == ROOM)
        build_room(self);
    else if (kind == SEVERAL)
        build_several(self);
    else if (kind != NOTHING)
        build_prop(self);
}

static void list_rooms(CwField *field, const CwProps *props)
{
    for (int i = 0; i < (int)props->rooms->len; i++)
        cw_field_add_choice(field, i, cw_props_room(props, i)->name);
}

static void list_other_props(CwField *field, const CwProps *props, int own)
{
    for (int i = 0; i < (int)props->props->len; i++)
        if (i != own)
            cw_field_add_choice(field, i, cw_props_prop(props, i)->name);
}

static void list_names(CwPropForm *self, const Binding *binding)
{
    const CwProps *props = cw_context_get_cave(self->context)->props;
    cw_field_clear_choices(binding->field);
    cw_field_add_choice(binding->field, CW_NO_INDEX, _("None"));
    if (binding->type == CW_OPTION_TYPE_ROOM)
        list_rooms(binding->field, props);
    else
        list_other_props(binding->field, props,
                         (int)cw_index_at(cw_context_get_selected_props(self->context), 0));
}

static void refresh(CwPropForm *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    Selected selected = {};
    int kind = read_selected(self, &selected);
    if (kind != self->kind)
        build_rows(self, kind);
    if (self->name)
        cw_text_field_set(self->name, selected.prop.name);
    if (self->text)
        cw_text_field_set(self->text, selected.prop.text ? selected.prop.text : "");

    for (guint i = 0; i < self->bindings->len; i++) {
        const Binding *binding = &g_array_index(self->bindings, Binding, i);
        gboolean applies = !binding->sight || binding->sight == selected.prop.sees.kind;
        gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(binding->field)), applies);
        if (binding->type == CW_OPTION_TYPE_PROP || binding->type == CW_OPTION_TYPE_ROOM)
            list_names(self, binding);
        if (applies)
            cw_field_set_value(binding->field, G_STRUCT_MEMBER(gint32, &selected, binding->offset),
                               FALSE);
    }
}

static void on_context_changed(CwPropForm *self, guint changes)
{
    if (changes & (CW_CHANGED_CONTENT | CW_CHANGED_SELECTED_PROPS))
        refresh(self);
}

static void cw_prop_form_finalize(GObject *object)
{
    g_array_unref(CW_PROP_FORM(object)->bindings);
    G_OBJECT_CLASS(cw_prop_form_parent_class)->finalize(object);
}

static void cw_prop_form_class_init(CwPropFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_prop_form_finalize;
}

static void cw_prop_form_init(CwPropForm *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    cw_widget_set_class(GTK_WIDGET(self), "form", TRUE);
    self->kind = NOTHING;
    self->bindings = g_array_new(FALSE, FALSE, sizeof(Binding));
    self->rows = cw_container_add(self, cw_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *cw_prop_form_new(CwContext *context)
{
    CwPropForm *self = g_object_new(CW_TYPE_PROP_FORM, NULL);
    self->context = context;
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
