/* A text of one line, or of several. Each key is an edit, and edits in a row are one undo step. */
#include "editor/inspector/row.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { LONG_TEXT_HEIGHT = 84 };

struct _CwTextRow {
    CwRow parent;
    GObject *holder; /* the entry or the text buffer; both have the property "text" */
    char *stored;    /* the subject's text, which may lack the spaces that are being typed */
    gboolean busy;
};

G_DEFINE_FINAL_TYPE(CwTextRow, cw_text_row, CW_TYPE_ROW)

static void refresh(CwRow *row)
{
    CwTextRow *self = CW_TEXT_ROW(row);
    const char *text = cw_subject_read_text(cw_row_get_subject(row), cw_row_get_attribute(row));
    if (g_strcmp0(text, self->stored) == 0)
        return;
    g_free(self->stored);
    self->stored = g_strdup(text);
    if (GTK_IS_ENTRY(self->holder))
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->holder), text ? NULL : _("mixed"));
    if (self->busy)
        return;
    self->busy = TRUE;
    g_object_set(self->holder, "text", text ? text : "", NULL);
    cw_widget_set_class(GTK_WIDGET(row), "refused", FALSE);
    self->busy = FALSE;
}

static void on_changed(CwTextRow *self)
{
    if (self->busy)
        return;
    CwRow *row = CW_ROW(self);
    g_autofree char *text = NULL;
    g_object_get(self->holder, "text", &text, NULL);
    if (GTK_IS_ENTRY(self->holder))
        g_strstrip(g_strdelimit(text, "\r\n", ' '));
    self->busy = TRUE;
    gboolean taken =
        cw_subject_write_text(cw_row_get_subject(row), cw_row_get_attribute(row), text);
    cw_widget_set_class(GTK_WIDGET(row), "refused", !taken);
    refresh(row);
    self->busy = FALSE;
}

static gboolean on_focus_out(CwRow *row)
{
    cw_document_end_merging(cw_context_get_document(cw_row_get_subject(row).context));
    return GDK_EVENT_PROPAGATE;
}

static void build(CwRow *row, GtkWidget *line)
{
    CwTextRow *self = CW_TEXT_ROW(row);
    GtkWidget *editor = NULL;
    if (cw_row_get_attribute(row)->type == CW_TYPE_TEXT) {
        editor = cw_container_add(
            line, g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "valign", GTK_ALIGN_CENTER, NULL));
        cw_widget_set_class(editor, "text", TRUE);
        self->holder = G_OBJECT(editor);
    } else {
        editor = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                              FALSE, "left-margin", 4, "right-margin", 4, "top-margin", 3, NULL);
        g_object_set(cw_container_add(row, cw_scroller_new(editor)), "shadow-type", GTK_SHADOW_IN,
                     "vexpand", FALSE, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                     "min-content-height", LONG_TEXT_HEIGHT, NULL);
        self->holder = G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(editor)));
    }
    cw_widget_set_accessible_name(editor, _(cw_row_get_attribute(row)->label));
    g_signal_connect_object(self->holder, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(editor, "focus-out-event", G_CALLBACK(on_focus_out), self);
}

static void cw_text_row_finalize(GObject *object)
{
    g_free(CW_TEXT_ROW(object)->stored);
    G_OBJECT_CLASS(cw_text_row_parent_class)->finalize(object);
}

static void cw_text_row_class_init(CwTextRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_text_row_finalize;
    CW_ROW_CLASS(class)->build = build;
    CW_ROW_CLASS(class)->refresh = refresh;
}

static void cw_text_row_init(CwTextRow *self)
{
    self->stored = g_strdup("");
}
