#include "editor/inspector/object-form.h"

#include "editor/model/index-list.h"
#include "editor/model/objects.h"
#include "editor/widgets/field.h"
#include "editor/widgets/helpers.h"
#include "validate/finding.h"

#include <glib/gi18n-lib.h>

enum { SEVERAL = CW_N_OBJECT_KINDS, NOTHING };

struct _CwObjectForm {
    GtkBox parent;
    CwContext *context;
    int kind; /* that the rows were built for: a CwObjectKind, SEVERAL or NOTHING */
    gboolean refreshing;
    GtkWidget *level_line;
    GtkWidget *level_buttons[CW_N_LEVELS];
    GtkWidget *rows;
    GPtrArray *fields; /* CwField, one for each parameter */
};

G_DEFINE_FINAL_TYPE(CwObjectForm, cw_object_form, GTK_TYPE_BOX)

static void refresh(CwObjectForm *self);

static const CwObject *get_selected(CwObjectForm *self, guint n)
{
    guint index = cw_index_at(cw_context_get_selected_objects(self->context), n);
    return &g_array_index(cw_context_get_cave(self->context)->objects, CwObject, index);
}

static void on_edited(CwObjectForm *self, CwField *field)
{
    guint position = 0;
    if (self->kind == NOTHING || !g_ptr_array_find(self->fields, field, &position))
        return;
    if (self->kind == SEVERAL) {
        cw_context_set_object_element(self->context, cw_field_get_value(field));
    } else {
        CwObject object = *get_selected(self, 0);
        cw_object_set(&object, &cw_object_kinds[object.kind].parameters[position],
                      cw_field_get_value(field));
        cw_context_set_object(
            self->context, cw_index_at(cw_context_get_selected_objects(self->context), 0), &object);
    }
    refresh(self);
}

static void add_field(CwObjectForm *self, const CwParameter *parameter)
{
    static const CwFieldKind kinds[] = {
        [CW_PARAMETER_NUMBER] = CW_FIELD_NUMBER,   [CW_PARAMETER_SEED] = CW_FIELD_NUMBER,
        [CW_PARAMETER_ELEMENT] = CW_FIELD_ELEMENT, [CW_PARAMETER_FLAG] = CW_FIELD_FLAG,
        [CW_PARAMETER_CHOICE] = CW_FIELD_CHOICE,
    };
    CwField *field = cw_field_new(self->context, kinds[parameter->type], _(parameter->label),
                                  parameter->min, parameter->max);
    for (int i = 0; parameter->type == CW_PARAMETER_CHOICE && parameter->choices[i].word; i++)
        cw_field_add_choice(field, i, _(parameter->choices[i].label));
    cw_container_add(cw_form_add_line(self->rows, _(parameter->label)), GTK_WIDGET(field));
    gtk_widget_set_name(GTK_WIDGET(field), parameter->name);
    g_signal_connect_swapped(field, "edited", G_CALLBACK(on_edited), self);
    g_ptr_array_add(self->fields, field);
}

static void build_rows(CwObjectForm *self, int kind)
{
    self->kind = kind;
    g_ptr_array_set_size(self->fields, 0);
    cw_container_clear(self->rows);
    gtk_widget_set_visible(self->level_line, kind != NOTHING);
    if (kind == SEVERAL)
        add_field(self, &(CwParameter){"element", .label = N_("Element"), CW_PARAMETER_ELEMENT});
    for (guint i = 0; kind < SEVERAL && i < cw_object_kinds[kind].n_parameters; i++)
        add_field(self, &cw_object_kinds[kind].parameters[i]);
}

static void refresh(CwObjectForm *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    guint count = cw_context_get_selected_objects(self->context)->len;
    int kind = count == 1 ? (int)get_selected(self, 0)->kind : count ? SEVERAL : NOTHING;
    if (kind != self->kind)
        build_rows(self, kind);
    if (kind == NOTHING)
        return;

    const CwObject *first = get_selected(self, 0);
    guint levels = 0;
    gboolean mixed = FALSE;
    for (guint n = 0; n < count; n++) {
        levels |= get_selected(self, n)->levels;
        mixed |= get_selected(self, n)->element != first->element;
    }
    for (guint i = 0; i < self->fields->len; i++) {
        gint32 value = kind == SEVERAL ? first->element
                                       : cw_object_get(first, &cw_object_kinds[kind].parameters[i]);
        cw_field_set_value(self->fields->pdata[i], value, mixed);
    }
    self->refreshing = TRUE;
    for (int level = 1; level <= CW_N_LEVELS; level++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->level_buttons[level - 1]),
                                     (levels & cw_level_bit(level)) != 0);
    self->refreshing = FALSE;
}

static void on_level_toggled(CwObjectForm *self)
{
    if (self->refreshing)
        return;
    guint levels = 0;
    for (int level = 1; level <= CW_N_LEVELS; level++)
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->level_buttons[level - 1])))
            levels |= cw_level_bit(level);
    if (levels)
        cw_context_set_object_levels(self->context, levels);
    refresh(self);
}

static void on_context_changed(CwObjectForm *self, guint changes)
{
    if (changes & (CW_CHANGED_CONTENT | CW_CHANGED_SELECTED_OBJECTS))
        refresh(self);
}

static void cw_object_form_finalize(GObject *object)
{
    g_ptr_array_unref(CW_OBJECT_FORM(object)->fields);
    G_OBJECT_CLASS(cw_object_form_parent_class)->finalize(object);
}

static void cw_object_form_class_init(CwObjectFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_object_form_finalize;
}

static void cw_object_form_init(CwObjectForm *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    cw_widget_set_class(GTK_WIDGET(self), "form", TRUE);
    self->fields = g_ptr_array_new();
    self->level_line = cw_form_add_line(GTK_WIDGET(self), _("On levels"));
    GtkWidget *buttons =
        cw_container_add(self->level_line, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        g_autofree char *digit = g_strdup_printf("%d", level);
        g_autofree char *name = g_strdup_printf(_("Shown on level %d"), level);
        GtkWidget *button = cw_container_add(buttons, gtk_toggle_button_new_with_label(digit));
        cw_widget_describe(button, name);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_level_toggled), self);
        self->level_buttons[level - 1] = button;
    }
    self->rows = cw_container_add(self, cw_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
    build_rows(self, NOTHING);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *cw_object_form_new(CwContext *context)
{
    CwObjectForm *self = g_object_new(CW_TYPE_OBJECT_FORM, NULL);
    self->context = context;
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
