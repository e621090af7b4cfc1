/* Numbers are plain entries: five of them must fit in a row, show that several caves differ, and
 * show a file's value even if it is out of range. A spin button can do none of that. */
#include "editor/widgets/field-private.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static int get_unit(CwField *self)
{
    return self->kind == CW_FIELD_PERCENT ? CW_CERTAIN / 100 : 1;
}

static gboolean read_entry(CwField *self, double *value)
{
    const char *text = gtk_entry_get_text(GTK_ENTRY(self->control));
    char *end = NULL;
    *value = round(g_strtod(text, &end) * get_unit(self));
    return end != text && isfinite(*value) && end[strspn(end, " %")] == '\0';
}

void cw_number_field_show(CwField *field)
{
    g_autofree char *text = field->kind == CW_FIELD_PERCENT
                                ? g_strdup_printf("%.7g%%", (double)field->value / get_unit(field))
                                : g_strdup_printf("%d", field->value);
    gtk_entry_set_text(GTK_ENTRY(field->control), field->mixed ? "" : text);
    cw_widget_set_class(field->control, "error", FALSE);
    field->typed = FALSE;
}

static void on_text_changed(CwField *self)
{
    if (self->showing)
        return;
    double value = 0;
    gboolean valid = read_entry(self, &value) && value >= self->min && value <= self->max;
    self->typed = TRUE;
    cw_widget_set_class(self->control, "error", !valid);
    if (valid && self->kind != CW_FIELD_SIZE)
        cw_field_edit(self, (gint32)value);
}

static void finish(CwField *self)
{
    double value = 0;
    if (self->typed && read_entry(self, &value))
        cw_field_edit(self, (gint32)CLAMP(value, self->min, self->max));
    cw_field_show(self);
    cw_field_end_step(self);
}

void cw_field_finish_typing(GtkWidget *widget)
{
    if (widget && GTK_IS_ENTRY(widget) && CW_IS_FIELD(gtk_widget_get_parent(widget)))
        finish(CW_FIELD(gtk_widget_get_parent(widget)));
}

static void on_focus_changed(CwField *self)
{
    if (!gtk_widget_is_focus(self->control) && gtk_widget_get_mapped(self->control))
        finish(self);
}

static void step(CwField *self, int steps, guint modifiers)
{
    gint64 value =
        self->value + (gint64)steps * get_unit(self) * (modifiers & GDK_SHIFT_MASK ? 10 : 1);
    cw_field_edit(self, (gint32)CLAMP(value, self->min, self->max));
    cw_field_show(self);
    gtk_editable_select_region(GTK_EDITABLE(self->control), 0, -1);
}

static gboolean on_key(CwField *self, const GdkEventKey *event)
{
    if (event->keyval != GDK_KEY_Up && event->keyval != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    step(self, event->keyval == GDK_KEY_Up ? 1 : -1, event->state);
    return GDK_EVENT_STOP;
}

/* The first click selects the number, so that typing replaces it. */
static gboolean on_pressed(GtkWidget *entry)
{
    if (gtk_widget_is_focus(entry))
        return GDK_EVENT_PROPAGATE;
    gtk_widget_grab_focus(entry);
    return GDK_EVENT_STOP;
}

GtkWidget *cw_number_field_build(CwField *field)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 1, "max-width-chars", 1,
                                    "xalign", 1.0, "input-purpose", GTK_INPUT_PURPOSE_NUMBER,
                                    "placeholder-text", _("mixed"), NULL);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_text_changed), field);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(finish), field);
    g_signal_connect_swapped(entry, "notify::is-focus", G_CALLBACK(on_focus_changed), field);
    g_signal_connect_swapped(entry, "key-press-event", G_CALLBACK(on_key), field);
    g_signal_connect(entry, "button-press-event", G_CALLBACK(on_pressed), NULL);
    return entry;
}
