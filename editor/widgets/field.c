#include "editor/widgets/chooser.h"
#include "editor/widgets/colour-chooser.h"
#include "editor/widgets/element-image.h"
#include "editor/widgets/field-private.h"
#include "editor/widgets/helpers.h"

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

static void on_choice_changed(CwField *self, GtkComboBox *combo)
{
    if (gtk_combo_box_get_active(combo) >= 0)
        edit_once(self, g_array_index(self->choices, gint32, gtk_combo_box_get_active(combo)));
}

/* The wheel scrolls the form; it must not change what happens to pass under the pointer. */
static gboolean ignore_scroll(GtkWidget *combo)
{
    g_signal_stop_emission_by_name(combo, "scroll-event");
    return GDK_EVENT_PROPAGATE;
}

static GtkWidget *build_choice(CwField *self)
{
    GtkWidget *combo = gtk_combo_box_text_new();
    g_autoptr(GList) cells = gtk_cell_layout_get_cells(GTK_CELL_LAYOUT(combo));
    g_object_set(cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_combo_box_set_popup_fixed_width(GTK_COMBO_BOX(combo), FALSE);
    g_signal_connect_swapped(combo, "changed", G_CALLBACK(on_choice_changed), self);
    g_signal_connect(combo, "scroll-event", G_CALLBACK(ignore_scroll), NULL);
    return combo;
}

void cw_field_add_choice(CwField *field, gint32 value, const char *label)
{
    g_array_append_val(field->choices, value);
    gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(field->control), label);
}

static void show_choice(CwField *self)
{
    int row = (int)self->choices->len - 1;
    while (row >= 0 && (self->mixed || g_array_index(self->choices, gint32, row) != self->value))
        row--;
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->control), row);
}

/* The popover of the last time goes now, since it cannot be destroyed while it closes. */
static void pop_up(CwField *self, GtkWidget *content)
{
    GtkWidget *popover = gtk_popover_new(self->control);
    g_object_set_data_full(G_OBJECT(self), "popover", popover, (GDestroyNotify)gtk_widget_destroy);
    gtk_popover_set_position(GTK_POPOVER(popover), GTK_POS_BOTTOM);
    cw_container_add(popover, content);
    g_signal_connect_object(popover, "closed", G_CALLBACK(cw_field_end_step), self,
                            G_CONNECT_SWAPPED);
    gtk_widget_show(popover);
}

static void on_element_chosen(gpointer data, CwElement element, CwHand hand G_GNUC_UNUSED)
{
    gtk_widget_hide(g_object_get_data(data, "popover"));
    edit_once(data, element);
}

static void choose_element(CwField *self)
{
    GtkWidget *chooser = cw_chooser_new(self->context, CW_CHOOSE_A_VALUE, on_element_chosen, self);
    gtk_widget_set_size_request(chooser, CHOOSER_WIDTH, CHOOSER_HEIGHT);
    cw_chooser_mark(CW_CHOOSER(chooser), (CwElement[]){self->value, CW_N_ELEMENTS});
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

static GtkWidget *build_element(CwField *self)
{
    return build_button(self, cw_element_image_new(self->context, 0, PICTURE_SIZE), choose_element);
}

static void show_element(CwField *self)
{
    cw_element_image_set(self->picture, self->value);
    show_button(self, cw_element_get_label(self->value));
}

static void on_colour_chosen(CwField *self, CwColour colour)
{
    cw_field_edit(self, colour);
    cw_field_show(self);
}

static void choose_colour(CwField *self)
{
    GtkWidget *chooser = cw_colour_chooser_new(self->value);
    g_signal_connect_swapped(chooser, "chosen", G_CALLBACK(on_colour_chosen), self);
    pop_up(self, chooser);
}

static gboolean draw_swatch(GtkWidget *swatch, cairo_t *cr, CwField *self)
{
    cw_cairo_rounded_rectangle(cr, 0.5, 0.5, PICTURE_SIZE - 1, PICTURE_SIZE - 1, 3);
    cw_cairo_set_cave_colour(cr, self->value);
    cairo_fill_preserve(cr);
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
    g_autofree char *word = cw_colour_format(self->value);
    show_button(self, word);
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
    g_object_set_data(object, "popover", NULL);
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
    self->choices = g_array_new(FALSE, FALSE, sizeof(gint32));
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
