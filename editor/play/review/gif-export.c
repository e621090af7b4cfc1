#include "editor/play/review/panels.h"
#include "render/export.h"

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

static void write_gif(GTask *task, gpointer, gpointer data, GCancellable *cancellable)
{
    const Export *export = data;
    GError *error = NULL;
    if (cw_export_gif(export->cave, export->replay, 0, export->path, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *, GAsyncResult *result, gpointer data)
{
    Export *export = data;
    g_autoptr(GError) error = NULL;
    if (!g_task_propagate_boolean(G_TASK(result), &error))
        cw_context_refuse(export->context, error->message);
    free_export(export);
}

void cw_begin_gif_export(GtkWindow *window, CwContext *context, const CwReplay *replay,
                         const char *path)
{
    Export *export = g_new(Export, 1);
    *export =
        (Export){G_APPLICATION(gtk_window_get_application(window)), g_object_ref(context),
                 cw_cave_ref(cw_context_get_cave(context)), cw_replay_copy(replay), g_strdup(path)};
    g_application_hold(export->application);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, export);
    g_task_set_task_data(task, export, NULL);
    g_task_run_in_thread(task, write_gif);
}
