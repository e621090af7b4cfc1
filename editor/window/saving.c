/* Saving, and the question that stands between unsaved work and a closed window. */
#include "editor/play/replays/wins.h"
#include "editor/widgets/file-dialog.h"
#include "editor/widgets/helpers.h"
#include "editor/window/recent.h"
#include "editor/window/window-private.h"

#include <glib/gi18n-lib.h>

enum { RESPONSE_SAVE = 1, RESPONSE_SAVE_AS, RESPONSE_OVERWRITE, RESPONSE_DISCARD };

static void write_to(CwWindow *self, const char *path, gboolean then_close);

static void on_failure_answered(CwWindow *self, int response)
{
    if (response == RESPONSE_SAVE_AS) {
        cw_window_save_as(self);
    } else if (response == RESPONSE_OVERWRITE) {
        g_autofree char *path = g_strdup(cw_pack_file_get_path(self->file));
        write_to(self, path, FALSE);
    }
}

static void tell_of_failure(CwWindow *self, const GError *error)
{
    gboolean changed = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    GtkInfoBar *bar = cw_notices_show(self->notices, "save", GTK_MESSAGE_ERROR,
                                      _("The pack has not been saved."), error->message);
    if (changed)
        gtk_info_bar_add_button(bar, _("_Overwrite It"), RESPONSE_OVERWRITE);
    gtk_info_bar_add_button(bar, _("Save _As…"), RESPONSE_SAVE_AS);
    g_signal_connect_swapped(bar, "response", G_CALLBACK(on_failure_answered), self);
}

/* With no path, to the pack's own file unless someone else has changed that. */
static void write_to(CwWindow *self, const char *path, gboolean then_close)
{
    g_autoptr(GError) error = NULL;
    cw_context_finish_wins(self->context);
    if (!(path ? cw_pack_file_save_as(self->file, path, &error)
               : cw_pack_file_save(self->file, &error))) {
        tell_of_failure(self, error);
        return;
    }
    g_autofree char *name = cw_window_dup_name(self);
    g_autofree char *message = g_strdup_printf(_("“%s” is saved."), name);
    cw_notices_close(self->notices, "save");
    cw_notices_close(self->notices, "disk");
    cw_status_line_say(self->status, message);
    cw_recent_add(cw_pack_file_get_path(self->file));
    if (then_close)
        gtk_window_close(GTK_WINDOW(self));
}

static void write_to_chosen(gpointer data, const char *path)
{
    CwWindow *self = data;
    g_autofree char *complete = cw_path_complete(path, ".bd");
    write_to(self, complete, self->close_after_save);
}

static void choose_path(CwWindow *self, gboolean then_close)
{
    const char *path = cw_pack_file_get_path(self->file);
    g_autofree char *name = cw_window_dup_name(self);
    GtkFileChooser *dialog =
        cw_window_make_pack_dialog(self, _("Save the Pack"), GTK_FILE_CHOOSER_ACTION_SAVE);
    cw_file_dialog_suggest_name(dialog, name, path ? "" : ".bd");
    self->close_after_save = then_close;
    cw_file_dialog_show(dialog, write_to_chosen, self);
}

static void save(CwWindow *self, gboolean then_close)
{
    if (cw_pack_file_get_path(self->file))
        write_to(self, NULL, then_close);
    else
        choose_path(self, then_close);
}

void cw_window_save(CwWindow *window)
{
    save(window, FALSE);
}

void cw_window_save_as(CwWindow *window)
{
    choose_path(window, FALSE);
}

static void on_question_answered(GtkWidget *dialog, int response, CwWindow *self)
{
    self->asking_to_close = FALSE;
    gtk_widget_destroy(dialog);
    if (response == RESPONSE_SAVE)
        save(self, TRUE);
    else if (response == RESPONSE_DISCARD)
        gtk_widget_destroy(GTK_WIDGET(self));
}

void cw_window_ask_before_closing(CwWindow *window)
{
    if (window->asking_to_close)
        return;
    g_autofree char *name = cw_window_dup_name(window);
    GtkWidget *dialog = gtk_message_dialog_new(
        GTK_WINDOW(window), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, GTK_MESSAGE_QUESTION,
        GTK_BUTTONS_NONE, _("Save the changes to “%s”?"), name);
    g_object_set(dialog, "secondary-text", _("Without saving, they are lost for good."), NULL);
    cw_widget_set_class(gtk_dialog_add_button(GTK_DIALOG(dialog), _("_Discard"), RESPONSE_DISCARD),
                        "destructive-action", TRUE);
    gtk_dialog_add_buttons(GTK_DIALOG(dialog), _("_Cancel"), GTK_RESPONSE_CANCEL, _("_Save"),
                           RESPONSE_SAVE, NULL);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), RESPONSE_SAVE);
    g_signal_connect(dialog, "response", G_CALLBACK(on_question_answered), window);
    window->asking_to_close = TRUE;
    gtk_window_present(GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(dialog));
}
