#include "editor/widgets/chooser.h"
#include "editor/widgets/colour-chooser.h"
#include "editor/widgets/field-private.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/item-image.h"
#include "render/shapes.h"

#include <glib/gi18n-lib.h>

enum { PICTURE_SIZE = 18, CHOOSER_WIDTH = 230, CHOOSER_HEIGHT = 330 };

G_DEFINE_FINAL_TYPE(CwField, cw_field, GTK_TYPE_BOX)

static guint edited_signal;

void cw_field_end_step(CwField *field)
{
    cw_document_end_merging(cw_context_get_document(field->context));
}

void cw_field_edit(CwField *field, gint32 value)
{
    if (field->showing || (value == field->value && !field->mixed))
        return;
    field->value = value;
    field->mixed = FALSE;
    g_signal_emit(field, edited_signal, 0);
}

static void edit_once(CwField *self, gint32 value)
{
    if (self->showing)
        return;
    cw_field_edit(self, value);
    cw_field_show(self);
    cw_field_end_step(self);
}

static void on_toggled(CwField *self, GtkToggleButton *check)
{
    edit_once(self, gtk_toggle_button_get_active(check));
}

static GtkWidget *build_flag(CwField *self)
{
    GtkWidget *check = gtk_check_button_new();
    gtk_widget_set_halign(check, GTK_ALIGN_END);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
    return check;
}

static void show_flag(CwField *self)
{
    g_object_set(self->control, "active", self->value && !self->mixed, "inconsistent", self->mixed,
                 NULL);
}

/* The popover of the last time goes now, since it cannot be destroyed while it closes. */
static void pop_up(CwField *self, GtkWidget *content)
{
    GtkWidget *popover = gtk_popover_new(self->control);
    g_object_set_data_full(G_OBJECT(self), "popup", popover, (GDestroyNotify)gtk_widget_destroy);
    gtk_popover_set_position(GTK_POPOVER(popover), GTK_POS_BOTTOM);
    cw_container_add(popover, content);
    g_signal_connect_object(popover, "closed", G_CALLBACK(cw_field_end_step), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_show(popover);
}

static void pop_down_with(CwField *self, gint32 value)
{
    gtk_widget_hide(g_object_get_data(G_OBJECT(self), "popup"));
    edit_once(self, value);
}

static void on_element_chosen(gpointer data, CwItem element, CwHand)
{
    pop_down_with(data, (gint32)element);
}

static void choose_element(CwField *self)
{
    GtkWidget *chooser = cw_chooser_new(self->context, CW_CHOOSE_A_VALUE, on_element_chosen, self);
    gtk_widget_set_size_request(chooser, CHOOSER_WIDTH, CHOOSER_HEIGHT);
    cw_chooser_mark(CW_CHOOSER(chooser), (CwItem[]){self->value, CW_NO_ITEM});
    pop_up(self, chooser);
    cw_chooser_start_search(CW_CHOOSER(chooser));
}

static GtkWidget *build_button(CwField *self, GtkWidget *picture, void (*on_click)(CwField *field))
{
    GtkWidget *button = gtk_button_new();
    GtkWidget *box = cw_container_add(button, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 5, NULL));
    self->picture = cw_container_add(box, picture);
    self->label = cw_container_add(box, cw_label_new("", NULL));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_click), self);
    return button;
}

static void show_button(CwField *self, const char *text)
{
    cw_label_update(self->label, self->mixed ? _("mixed") : text);
    gtk_widget_set_tooltip_text(self->control, self->mixed ? NULL : text);
    atk_object_set_description(gtk_widget_get_accessible(self->control), text);
    gtk_widget_set_visible(self->picture, !self->mixed);
    gtk_widget_queue_draw(self->picture);
}

typedef struct {
    gint32 value;
    char *label;
} Choice;

static void clear_choice(gpointer choice)
{
    g_free(((Choice *)choice)->label);
}

void cw_field_add_choice(CwField *field, gint32 value, const char *label)
{
    Choice choice = {value, g_strdup(label)};
    g_array_append_val(field->choices, choice);
    if (value == field->value)
        cw_field_show(field);
}

void cw_field_clear_choices(CwField *field)
{
    g_array_set_size(field->choices, 0);
}

static void on_choice_made(CwField *self, GObject *item)
{
    edit_once(self, GPOINTER_TO_INT(g_object_get_data(item, "value")));
}

/* The menu is made only now: a combo box would make it for every prop that is selected. */
static void offer_choices(CwField *self)
{
    GtkWidget *menu = gtk_menu_new();
    g_object_set_data_full(G_OBJECT(self), "popup", menu, (GDestroyNotify)gtk_widget_destroy);
    gtk_menu_attach_to_widget(GTK_MENU(menu), GTK_WIDGET(self), NULL);
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        GtkWidget *item = cw_container_add(
            menu, g_object_new(GTK_TYPE_CHECK_MENU_ITEM, "label", choice->label, "draw-as-radio",
                               TRUE, "active", !self->mixed && choice->value == self->value, NULL));
        g_object_set_data(G_OBJECT(item), "value", GINT_TO_POINTER(choice->value));
        g_signal_connect_swapped(item, "activate", G_CALLBACK(on_choice_made), self);
    }
    gtk_menu_popup_at_widget(GTK_MENU(menu), self->control, GDK_GRAVITY_SOUTH_EAST,
                             GDK_GRAVITY_NORTH_EAST, NULL);
}

static GtkWidget *build_choice(CwField *self)
{
    GtkWidget *arrow = gtk_image_new_from_icon_name("pan-down-symbolic", GTK_ICON_SIZE_MENU);
    GtkWidget *button = build_button(self, arrow, offer_choices);
    gtk_box_reorder_child(GTK_BOX(gtk_widget_get_parent(arrow)), arrow, -1);
    return button;
}

static void show_choice(CwField *self)
{
    const char *label = "";
    for (guint i = 0; i < self->choices->len; i++)
        if (g_array_index(self->choices, Choice, i).value == self->value)
            label = g_array_index(self->choices, Choice, i).label;
    show_button(self, label);
}

static GtkWidget *build_element(CwField *self)
{
    return build_button(self, cw_item_image_new(self->context, 0, PICTURE_SIZE), choose_element);
}

static void show_element(CwField *self)
{
    cw_item_image_set(self->picture, self->value);
    show_button(self, cw_element_get_label(self->value));
}

static void on_colour_chosen(CwField *self, CwColour colour)
{
    cw_field_edit(self, colour);
    cw_field_show(self);
}

static void on_no_colour_chosen(CwField *self)
{
    pop_down_with(self, CW_NO_COLOUR);
}

static void choose_colour(CwField *self)
{
    GtkWidget *chooser =
        cw_colour_chooser_new(self->value == CW_NO_COLOUR ? CW_COLOUR_C64(0) : self->value);
    g_signal_connect_swapped(chooser, "chosen", G_CALLBACK(on_colour_chosen), self);
    if (self->kind == CW_FIELD_OPTIONAL_COLOUR) {
        GtkWidget *none = cw_container_add(chooser, gtk_button_new_with_label(_("None")));
        g_signal_connect_swapped(none, "clicked", G_CALLBACK(on_no_colour_chosen), self);
    }
    pop_up(self, chooser);
}

static gboolean draw_swatch(GtkWidget *swatch, cairo_t *cr, CwField *self)
{
    cw_rounded(cr, 0.5, 0.5, PICTURE_SIZE - 1, PICTURE_SIZE - 1, 3);
    if (self->value != CW_NO_COLOUR) {
        cw_cairo_set_cave_colour(cr, self->value);
        cairo_fill_preserve(cr);
    }
    cw_cairo_set_theme_colour(cr, swatch, "theme_fg_color", 0.35);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    return GDK_EVENT_PROPAGATE;
}

static GtkWidget *build_colour(CwField *self)
{
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_IMAGE, "width-request", PICTURE_SIZE, "height-request", PICTURE_SIZE,
                     "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect(swatch, "draw", G_CALLBACK(draw_swatch), self);
    return build_button(self, swatch, choose_colour);
}

static void show_colour(CwField *self)
{
    g_autofree char *word = self->value == CW_NO_COLOUR ? NULL : cw_colour_format(self->value);
    show_button(self, word ? word : _("None"));
}

static const struct {
    GtkWidget *(*build)(CwField *field);
    void (*show)(CwField *field);
    const char *style_class; /* gives it its width */
} kinds[CW_N_FIELD_KINDS] = {
    [CW_FIELD_NUMBER] = {cw_number_field_build, cw_number_field_show, "number"},
    [CW_FIELD_SIZE] = {cw_number_field_build, cw_number_field_show, "number"},
    [CW_FIELD_PERCENT] = {cw_number_field_build, cw_number_field_show, "number"},
    [CW_FIELD_FLAG] = {build_flag, show_flag, "flag"},
    [CW_FIELD_CHOICE] = {build_choice, show_choice, "wide"},
    [CW_FIELD_ELEMENT] = {build_element, show_element, "wide"},
    [CW_FIELD_COLOUR] = {build_colour, show_colour, "wide"},
    [CW_FIELD_OPTIONAL_COLOUR] = {build_colour, show_colour, "wide"},
};

void cw_field_show(CwField *field)
{
    field->showing = TRUE;
    kinds[field->kind].show(field);
    field->showing = FALSE;
}

gint32 cw_field_get_value(CwField *field)
{
    return field->value;
}

void cw_field_set_value(CwField *field, gint32 value, gboolean mixed)
{
    if (field->value == value && field->mixed == mixed)
        return;
    field->value = value;
    field->mixed = mixed;
    cw_field_show(field);
}

static void cw_field_dispose(GObject *object)
{
    g_object_set_data(object, "popup", NULL);
    G_OBJECT_CLASS(cw_field_parent_class)->dispose(object);
}

static void cw_field_finalize(GObject *object)
{
    g_array_unref(CW_FIELD(object)->choices);
    G_OBJECT_CLASS(cw_field_parent_class)->finalize(object);
}

static void cw_field_class_init(CwFieldClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cw_field_dispose;
    G_OBJECT_CLASS(class)->finalize = cw_field_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "field");
    edited_signal = g_signal_new("edited", CW_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void cw_field_init(CwField *self)
{
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    g_array_set_clear_func(self->choices, clear_choice);
    self->mixed = TRUE;
}

CwField *cw_field_new(CwContext *context, CwFieldKind kind, const char *name, gint32 min,
                      gint32 max)
{
    CwField *self = g_object_new(CW_TYPE_FIELD, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
    self->context = context;
    self->kind = kind;
    self->min = min;
    self->max = max;
    self->control = cw_container_add(self, kinds[kind].build(self));
    gtk_widget_set_hexpand(self->control, TRUE);
    cw_widget_set_accessible_name(self->control, name);
    cw_widget_set_class(GTK_WIDGET(self), kinds[kind].style_class, TRUE);
    cw_field_show(self);
    return self;
}
