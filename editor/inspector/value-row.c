/* A number, flag, choice, element or colour: one field, and one for each level when split. */
#include "editor/inspector/row.h"
#include "editor/widgets/field.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

struct _CwValueRow {
    CwRow parent;
    CwField *fields[1 + CW_N_LEVELS]; /* for all levels, and once it has been split for each */
    GtkWidget *levels;
    GtkWidget *split_button;
    guint split_cave; /* the id of the cave whose levels the user has opened, though alike */
    gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(CwValueRow, cw_value_row, CW_TYPE_ROW)

static const struct {
    CwAttributeType type;
    gint32 value;
    const char *label;
} choices[] = {
    {CW_TYPE_DIRECTION, CW_DIRECTION_DOWN, N_("Down")},
    {CW_TYPE_DIRECTION, CW_DIRECTION_UP, N_("Up")},
    {CW_TYPE_DIRECTION, CW_DIRECTION_LEFT, N_("Left")},
    {CW_TYPE_DIRECTION, CW_DIRECTION_RIGHT, N_("Right")},
    {CW_TYPE_TIMING, CW_TIMING_MS, N_("Milliseconds")},
    {CW_TYPE_TIMING, CW_TIMING_BD1, N_("C64, first game")},
    {CW_TYPE_TIMING, CW_TIMING_BD2, N_("C64, second game")},
    {CW_TYPE_TIMING, CW_TIMING_PLCK, N_("C64, Construction Kit")},
    {CW_TYPE_TIMING, CW_TIMING_CRDR7, N_("C64, Crazy Dream 7")},
    {CW_TYPE_TIMING, CW_TIMING_BD1_ATARI, N_("Atari, first game")},
    {CW_TYPE_TIMING, CW_TIMING_BD2_ATARI, N_("Atari, second game")},
    {CW_TYPE_RULES, CW_RULES_GDASH, N_("GDash")},
    {CW_TYPE_RULES, CW_RULES_BROADRIBB, N_("Broadribb")},
};

static CwFieldKind choose_kind(const CwAttribute *attribute)
{
    switch (attribute->type) {
    case CW_TYPE_BOOL:
        return CW_FIELD_FLAG;
    case CW_TYPE_CHANCE:
        return CW_FIELD_PERCENT;
    case CW_TYPE_ELEMENT:
    case CW_TYPE_EFFECT:
        return CW_FIELD_ELEMENT;
    case CW_TYPE_COLOUR:
        return CW_FIELD_COLOUR;
    case CW_TYPE_INT:
    case CW_TYPE_RATIO:
        return attribute->topic == CW_TOPIC_SIZE ? CW_FIELD_SIZE : CW_FIELD_NUMBER;
    default:
        return CW_FIELD_CHOICE;
    }
}

static guint get_shown_id(CwValueRow *self)
{
    CwContext *context = cw_row_get_subject(CW_ROW(self)).context;
    return cw_document_get_cave_id(cw_context_get_document(context),
                                   cw_context_get_cave_index(context));
}

static void on_edited(CwValueRow *self, CwField *field)
{
    CwRow *row = CW_ROW(self);
    int level = 0;
    while (self->fields[level] != field)
        level++;
    /* The row stays split while it is typed in, even if the levels become alike on the way. */
    self->split_cave = level > 0 ? get_shown_id(self) : 0;
    cw_subject_write(cw_row_get_subject(row), cw_row_get_attribute(row), level,
                     cw_field_get_value(field));
    cw_row_refresh(row);
}

static GtkWidget *make_field(CwValueRow *self, int level)
{
    const CwAttribute *attribute = cw_row_get_attribute(CW_ROW(self));
    CwFieldKind kind = choose_kind(attribute);
    gint32 max = kind == CW_FIELD_PERCENT ? CW_CERTAIN : attribute->max;
    g_autofree char *name = level ? g_strdup_printf(_("%s on level %d"), _(attribute->label), level)
                                  : g_strdup(_(attribute->label));
    CwField *field = cw_field_new(cw_row_get_subject(CW_ROW(self)).context, kind, name,
                                  attribute->min, kind == CW_FIELD_SIZE ? CW_MAX_SIDE : max);
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++)
        if (choices[i].type == attribute->type)
            cw_field_add_choice(field, choices[i].value, _(choices[i].label));
    g_signal_connect_swapped(field, "edited", G_CALLBACK(on_edited), self);
    self->fields[level] = field;
    return GTK_WIDGET(field);
}

/* Joining gives all levels the value of the one that is shown. */
static void on_split_toggled(CwValueRow *self, GtkToggleButton *button)
{
    if (self->refreshing)
        return;
    CwRow *row = CW_ROW(self);
    CwSubject subject = cw_row_get_subject(row);
    CwReading reading = cw_subject_read(subject, cw_row_get_attribute(row));
    self->split_cave = gtk_toggle_button_get_active(button) ? get_shown_id(self) : 0;
    if (!self->split_cave && reading.split) {
        cw_subject_write(subject, cw_row_get_attribute(row), 0,
                         reading.values[cw_context_get_level(subject.context) - 1]);
        cw_document_end_merging(cw_context_get_document(subject.context));
    }
    cw_row_refresh(row);
}

static gboolean on_key(CwValueRow *self, const GdkEventKey *event)
{
    if (event->keyval != GDK_KEY_Return || !(event->state & GDK_MOD1_MASK))
        return GDK_EVENT_PROPAGATE;
    gtk_button_clicked(GTK_BUTTON(self->split_button));
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
    return GDK_EVENT_STOP;
}

static void build(CwRow *row, GtkWidget *line)
{
    CwValueRow *self = CW_VALUE_ROW(row);
    if (cw_row_get_attribute(row)->flags & CW_ATTRIBUTE_PER_LEVEL) {
        self->split_button = cw_button_dress(gtk_toggle_button_new(), "cw-split-levels-symbolic",
                                             _("A value for each level"), NULL);
        gtk_widget_set_can_focus(self->split_button, FALSE);
        cw_container_add(line, self->split_button);
        g_signal_connect_swapped(self->split_button, "toggled", G_CALLBACK(on_split_toggled), self);
        g_signal_connect(self, "key-press-event", G_CALLBACK(on_key), NULL);
    }
    cw_container_add(line, make_field(self, 0));
}

static void refresh_levels(CwValueRow *self, const CwReading *reading)
{
    if (!self->levels) {
        self->levels = cw_container_add(self, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 2, "levels"));
        gtk_box_set_homogeneous(GTK_BOX(self->levels), TRUE);
        for (int level = 1; level <= CW_N_LEVELS; level++)
            cw_container_add(self->levels, make_field(self, level));
    }
    int shown = cw_context_get_level(cw_row_get_subject(CW_ROW(self)).context);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        CwField *field = self->fields[level];
        gtk_widget_set_visible(GTK_WIDGET(field), level <= reading->n_levels);
        cw_field_set_value(field, reading->values[level - 1], reading->mixed[level - 1]);
        cw_widget_set_class(GTK_WIDGET(field), "shown-level", level == shown);
    }
}

static void refresh(CwRow *row)
{
    CwValueRow *self = CW_VALUE_ROW(row);
    CwReading reading = cw_subject_read(cw_row_get_subject(row), cw_row_get_attribute(row));
    cw_field_set_value(self->fields[0], reading.values[0], reading.mixed[0] || reading.split);
    if (!self->split_button)
        return;

    gboolean can_split = reading.n_levels > 1;
    gboolean split = reading.split || (can_split && self->split_cave == get_shown_id(self));
    gtk_widget_set_visible(self->split_button, can_split);
    if (split)
        refresh_levels(self, &reading);
    if (self->levels)
        gtk_widget_set_visible(self->levels, split);
    self->refreshing = TRUE;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->split_button), split);
    self->refreshing = FALSE;
}

static void cw_value_row_class_init(CwValueRowClass *class)
{
    CW_ROW_CLASS(class)->build = build;
    CW_ROW_CLASS(class)->refresh = refresh;
}

static void cw_value_row_init(CwValueRow *)
{
}
