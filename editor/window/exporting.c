/* Pictures of the shown cave and of the whole pack, drawn and written on another thread. */
#include "bdcff/file.h"
#include "editor/widgets/file-dialog.h"
#include "editor/window/window-private.h"
#include "render/export.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwPack *pack;
    CwSnapshot snapshot; /* with no cave, a sheet of all caves */
    char *path;
} Export;

static void export_free(gpointer data)
{
    Export *export = data;
    cw_pack_unref(export->pack);
    g_free(export->path);
    g_free(export);
}

static GBytes *draw(const Export *export, GError **error)
{
    if (!export->snapshot.cave)
        return cw_export_sheet(export->pack, export->snapshot.level, export->snapshot.seed, 0,
                               error);
    g_autofree char *lower = g_ascii_strdown(export->path, -1);
    return g_str_has_suffix(lower, ".svg") ? cw_export_svg(&export->snapshot, 0, error)
                                           : cw_export_png(&export->snapshot, 0, error);
}

static void run(GTask *task, gpointer, gpointer data, GCancellable *)
{
    const Export *export = data;
    GError *error = NULL;
    g_autoptr(GBytes) bytes = draw(export, &error);
    if (bytes && cw_file_replace(export->path, bytes, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_done(GObject *source, GAsyncResult *task, gpointer application)
{
    CwWindow *self = CW_WINDOW(source);
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(task), &error);
    g_application_release(application);
    if (!gtk_widget_get_realized(GTK_WIDGET(self)))
        return;
    if (error)
        cw_notices_show(self->notices, "export", GTK_MESSAGE_ERROR,
                        _("The picture has not been exported."), error->message);
    else
        cw_status_line_say(self->status, _("The picture is exported."));
}

static void start(CwWindow *self, const CwCave *cave, const char *path)
{
    Export *export = g_new(Export, 1);
    *export = (Export){
        cw_pack_ref(cw_context_get_pack(self->context)),
        {cave, cw_context_get_level(self->context), cw_context_get_seed(self->context),
         CW_LOOK_PLAY},
        cw_path_complete(path, ".png"),
    };
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    g_application_hold(G_APPLICATION(application));
    g_autoptr(GTask) task = g_task_new(self, NULL, on_done, application);
    g_task_set_task_data(task, export, export_free);
    g_task_run_in_thread(task, run);
}

static void start_cave(gpointer window, const char *path)
{
    start(window, cw_context_get_cave(cw_window_get_context(window)), path);
}

static void start_sheet(gpointer window, const char *path)
{
    start(window, NULL, path);
}

static GtkFileChooser *make_dialog(CwWindow *self, const char *name)
{
    GtkFileChooser *dialog =
        cw_file_dialog_new(GTK_WIDGET(self), _("Export a Picture"), GTK_FILE_CHOOSER_ACTION_SAVE);
    cw_file_dialog_start_beside(dialog, cw_pack_file_get_path(self->file));
    cw_file_dialog_suggest_name(dialog, *name ? name : _("Untitled"), ".png");
    return dialog;
}

void cw_window_export_cave(CwWindow *window)
{
    GtkFileChooser *dialog = make_dialog(window, cw_context_get_cave(window->context)->texts.name);
    cw_file_dialog_add_filter(dialog, _("PNG and SVG pictures"), "png;svg");
    cw_file_dialog_show(dialog, start_cave, window);
}

void cw_window_export_sheet(CwWindow *window)
{
    GtkFileChooser *dialog =
        make_dialog(window, cw_pack_get_texts(cw_context_get_pack(window->context))->name);
    cw_file_dialog_add_filter(dialog, _("PNG pictures"), "png");
    cw_file_dialog_show(dialog, start_sheet, window);
}
