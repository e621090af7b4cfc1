#include "editor/play/look/words.h"
#include "editor/play/review/panels.h"
#include "render/export.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GApplication *application; /* held, so that closing the window does not cut the file short */
    CwContext *context;
    const CwCave *cave;
    CwReplay *replay;
    char *path;
} Export;

static void free_export(Export *export)
{
    g_application_release(export->application);
    g_object_unref(export->context);
    cw_cave_unref(export->cave);
    cw_replay_free(export->replay);
    g_free(export->path);
    g_free(export);
}

static void write_gif(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                      GCancellable *cancellable)
{
    const Export *export = data;
    GError *error = NULL;
    if (cw_export_gif(export->cave, export->replay, 0, export->path, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    Export *export = data;
    g_autoptr(GError) error = NULL;
    if (!g_task_propagate_boolean(G_TASK(result), &error))
        cw_context_refuse(export->context, error->message);
    free_export(export);
}

static void on_response(GtkNativeDialog *dialog, int response, Export *export)
{
    if (response == GTK_RESPONSE_ACCEPT)
        export->path = gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(dialog));
    g_object_unref(dialog);
    if (!export->path) {
        free_export(export);
        return;
    }
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, export);
    g_task_set_task_data(task, export, NULL);
    g_task_run_in_thread(task, write_gif);
}

void cw_ask_to_export_gif(GtkWindow *parent, CwContext *context, const CwReplay *replay)
{
    Export *export = g_new(Export, 1);
    *export = (Export){G_APPLICATION(gtk_window_get_application(parent)), g_object_ref(context),
                       cw_cave_ref(cw_context_get_cave(context)), cw_replay_copy(replay)};
    g_application_hold(export->application);

    g_autofree char *title = cw_dup_cave_title(export->cave, cw_context_get_cave_index(context));
    g_autofree char *name = g_strconcat(g_strdelimit(title, "/", '-'), ".gif", NULL);
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        _("Export as a GIF"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    gtk_file_chooser_set_do_overwrite_confirmation(GTK_FILE_CHOOSER(dialog), TRUE);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), export);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
