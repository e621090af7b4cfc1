#include "editor/widgets/text-field.h"

#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { MANY_LINES_HEIGHT = 84 };

struct _CwTextField {
    GtkBox parent;
    CwContext *context;
    GObject *holder; /* the entry or the text buffer; both have the property "text" */
    char *stored;    /* the text as it was taken, which may lack spaces that are being typed */
    gboolean busy;
};

G_DEFINE_FINAL_TYPE(CwTextField, cw_text_field, GTK_TYPE_BOX)

static guint edited_signal;

static void show_stored(CwTextField *self)
{
    self->busy = TRUE;
    g_object_set(self->holder, "text", self->stored ? self->stored : "", NULL);
    cw_widget_set_class(GTK_WIDGET(self), "refused", FALSE);
    self->busy = FALSE;
}

void cw_text_field_set(CwTextField *field, const char *text)
{
    if (g_strcmp0(text, field->stored) == 0)
        return;
    g_free(field->stored);
    field->stored = g_strdup(text);
    if (GTK_IS_ENTRY(field->holder))
        gtk_entry_set_placeholder_text(GTK_ENTRY(field->holder), text ? NULL : _("mixed"));
    if (!field->busy)
        show_stored(field);
}

static void on_changed(CwTextField *self)
{
    if (self->busy)
        return;
    g_autofree char *text = NULL;
    g_object_get(self->holder, "text", &text, NULL);
    if (GTK_IS_ENTRY(self->holder))
        g_strstrip(g_strdelimit(text, "\r\n", ' '));
    gboolean taken = FALSE;
    self->busy = TRUE;
    g_signal_emit(self, edited_signal, 0, text, &taken);
    self->busy = FALSE;
    cw_widget_set_class(GTK_WIDGET(self), "refused", !taken);
}

static gboolean on_focus_out(CwTextField *self)
{
    cw_document_end_merging(cw_context_get_document(self->context));
    return GDK_EVENT_PROPAGATE;
}

static void cw_text_field_finalize(GObject *object)
{
    g_free(CW_TEXT_FIELD(object)->stored);
    G_OBJECT_CLASS(cw_text_field_parent_class)->finalize(object);
}

static void cw_text_field_class_init(CwTextFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_text_field_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "textfield");
    edited_signal = g_signal_new("edited", CW_TYPE_TEXT_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
}

static void cw_text_field_init(CwTextField *self)
{
    self->stored = g_strdup("");
}

CwTextField *cw_text_field_new(CwContext *context, CwTextLines lines, const char *name)
{
    CwTextField *self = g_object_new(CW_TYPE_TEXT_FIELD, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    self->context = context;
    GtkWidget *editor = NULL;
    if (lines == CW_TEXT_ONE_LINE) {
        editor = cw_container_add(self, g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, NULL));
        self->holder = G_OBJECT(editor);
    } else {
        editor = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                              FALSE, "left-margin", 4, "right-margin", 4, "top-margin", 3, NULL);
        g_object_set(cw_container_add(self, cw_scroller_new(editor)), "shadow-type", GTK_SHADOW_IN,
                     "vexpand", FALSE, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                     "min-content-height", MANY_LINES_HEIGHT, NULL);
        self->holder = G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(editor)));
    }
    cw_widget_set_accessible_name(editor, name);
    g_signal_connect_object(self->holder, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(editor, "focus-out-event", G_CALLBACK(on_focus_out), self);
    return self;
}
