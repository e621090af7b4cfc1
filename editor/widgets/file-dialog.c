#include "editor/widgets/file-dialog.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwFileFunc chosen;
    gpointer data;
} Listener;

/* A slash gives the focus to GTK's entry for paths, which is not realized until the next frame.
 * Keys that come sooner would be lost, each with a critical warning. */
static void realize_focus(GtkWidget *dialog, GtkWidget *focus)
{
    if (focus && gtk_widget_get_mapped(dialog))
        gtk_widget_realize(focus);
}

GtkFileChooser *cw_file_dialog_new(GtkWidget *widget, const char *title,
                                   GtkFileChooserAction action)
{
    GtkWidget *dialog = gtk_file_chooser_dialog_new(
        title, GTK_WINDOW(gtk_widget_get_toplevel(widget)), action, _("_Cancel"),
        GTK_RESPONSE_CANCEL, action == GTK_FILE_CHOOSER_ACTION_SAVE ? _("_Save") : _("_Open"),
        GTK_RESPONSE_ACCEPT, NULL);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_ACCEPT);
    g_object_set(dialog, "modal", TRUE, "destroy-with-parent", TRUE, "do-overwrite-confirmation",
                 TRUE, NULL);
    g_signal_connect_after(dialog, "set-focus", G_CALLBACK(realize_focus), NULL);
    return GTK_FILE_CHOOSER(dialog);
}

void cw_file_dialog_add_filter(GtkFileChooser *dialog, const char *name, const char *suffixes)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    g_auto(GStrv) list = g_strsplit(suffixes ? suffixes : "", ";", -1);
    for (char **suffix = list; *suffix; suffix++) {
        g_autoptr(GString) pattern = g_string_new("*.");
        for (const char *letter = *suffix; *letter; letter++)
            g_string_append_printf(pattern, "[%c%c]", *letter, g_ascii_toupper(*letter));
        gtk_file_filter_add_pattern(filter, pattern->str);
    }
    if (!suffixes)
        gtk_file_filter_add_pattern(filter, "*");
    gtk_file_chooser_add_filter(dialog, filter);
}

void cw_file_dialog_start_beside(GtkFileChooser *dialog, const char *path)
{
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (folder)
        gtk_file_chooser_set_current_folder(dialog, folder);
}

void cw_file_dialog_suggest_name(GtkFileChooser *dialog, const char *name, const char *suffix)
{
    g_autofree char *whole = g_strconcat(name, suffix, NULL);
    gtk_file_chooser_set_current_name(dialog, g_strdelimit(whole, G_DIR_SEPARATOR_S, '-'));
}

char *cw_path_complete(const char *path, const char *suffix)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *complete = g_strconcat(path, suffix, NULL);
    gboolean as_chosen = strchr(name, '.') || g_file_test(path, G_FILE_TEST_EXISTS) ||
                         g_file_test(complete, G_FILE_TEST_EXISTS);
    return g_strdup(as_chosen ? path : complete);
}

static void on_response(GtkFileChooser *dialog, int response, const Listener *stored)
{
    Listener listener = *stored;
    GSList *paths = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_filenames(dialog) : NULL;
    gtk_widget_destroy(GTK_WIDGET(dialog));
    for (GSList *link = paths; link; link = link->next)
        listener.chosen(listener.data, link->data);
    g_slist_free_full(paths, g_free);
}

void cw_file_dialog_show(GtkFileChooser *dialog, CwFileFunc chosen, gpointer data)
{
    Listener *listener = g_new(Listener, 1);
    *listener = (Listener){chosen, data};
    g_object_set_data_full(G_OBJECT(dialog), "listener", listener, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), listener);
    gtk_window_present(GTK_WINDOW(dialog));
}
