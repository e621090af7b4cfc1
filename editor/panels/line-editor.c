#include "editor/panels/line-editor.h"

#include "bdcff/raw-lines.h"
#include "editor/model/mending.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { ENTRY_CHARS = 60 };

struct _CwLineEditor {
    GtkPopover parent;
    CwContext *context;
    GtkWidget *entry;
    int line;
};

G_DEFINE_FINAL_TYPE(CwLineEditor, cw_line_editor, GTK_TYPE_POPOVER)

static void on_activated(CwLineEditor *self)
{
    if (cw_context_set_line(self->context, self->line, gtk_entry_get_text(GTK_ENTRY(self->entry))))
        gtk_widget_hide(GTK_WIDGET(self));
}

void cw_line_editor_open(CwLineEditor *editor, int line, int column)
{
    g_autofree char *text = cw_pack_dup_line(cw_context_get_pack(editor->context), line);
    /* An entry would cut it short, and Enter would then lose the rest. */
    if (strlen(text) >= GTK_ENTRY_BUFFER_MAX_SIZE)
        return;
    editor->line = line;
    gtk_entry_set_text(GTK_ENTRY(editor->entry), text);
    gtk_widget_show(GTK_WIDGET(editor));
    gtk_widget_grab_focus(editor->entry);
    gtk_editable_set_position(GTK_EDITABLE(editor->entry), column - 1);
}

static void cw_line_editor_class_init(CwLineEditorClass *)
{
}

static void cw_line_editor_init(CwLineEditor *self)
{
    GtkWidget *box = cw_container_add(self, cw_box_new(GTK_ORIENTATION_VERTICAL, 6, "line-editor"));
    self->entry =
        cw_container_add(box, g_object_new(GTK_TYPE_ENTRY, "width-chars", ENTRY_CHARS, NULL));
    cw_widget_set_accessible_name(self->entry, _("Line of the file"));
    const char *hint = _("Mend the line and press Enter. An empty line is removed.");
    cw_container_add(box, cw_label_new(hint, "dim-label"));
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_activated), self);
}

CwLineEditor *cw_line_editor_new(GtkWidget *owner, CwContext *context)
{
    CwLineEditor *self =
        g_object_new(CW_TYPE_LINE_EDITOR, "relative-to", owner, "position", GTK_POS_LEFT, NULL);
    self->context = context;
    /* After any change, the number may be that of another line. */
    g_signal_connect_object(cw_context_get_document(context), "changed",
                            G_CALLBACK(gtk_widget_hide), self, G_CONNECT_SWAPPED);
    return self;
}
