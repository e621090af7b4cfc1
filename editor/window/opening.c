/* All the ways in which a pack gets into a window. */
#include "editor/model/cave-list.h"
#include "editor/play/replays/wins.h"
#include "editor/widgets/file-dialog.h"
#include "editor/window/recent.h"
#include "editor/window/samples.h"
#include "editor/window/window-private.h"

#include <glib/gi18n-lib.h>

enum { RESPONSE_RESTORE = 1, RESPONSE_DISCARD, RESPONSE_RELOAD };
enum { SECOND_LOOK_SECONDS = 4 };

static GtkApplication *get_application(CwWindow *self)
{
    return gtk_window_get_application(GTK_WINDOW(self));
}

/* This window if it holds nothing of the user's, or else a new one. */
static CwWindow *find_room(CwWindow *self)
{
    cw_context_finish_wins(self->context);
    gboolean vacant = !cw_pack_file_get_path(self->file) &&
                      !cw_document_is_modified(self->document) &&
                      !cw_document_get_redo_label(self->document);
    return vacant ? self : cw_window_new(get_application(self), self->settings);
}

static void present(CwWindow *self)
{
    cw_notices_close(self->notices, "open");
    cw_window_show_editor(self);
    gtk_window_present(GTK_WINDOW(self));
}

/* `path` is NULL for a pack that is in no file. */
static void open_pack(CwWindow *window, CwPack *pack, const char *path)
{
    CwWindow *room = find_room(window);
    cw_pack_file_adopt(room->file, pack, path);
    present(room);
    if (path)
        cw_recent_add(cw_pack_file_get_path(room->file));
}

static void tell_of_failure(CwWindow *self, const char *path, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *title = g_strdup_printf(_("“%s” could not be opened."), name);
    cw_notices_show(self->notices, "open", GTK_MESSAGE_ERROR, title, error->message);
    gtk_window_present(GTK_WINDOW(self));
}

static CwWindow *find_window_of(CwWindow *self, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    for (GList *link = gtk_application_get_windows(get_application(self)); link; link = link->next)
        if (CW_IS_WINDOW(link->data) &&
            g_strcmp0(cw_pack_file_get_path(CW_WINDOW(link->data)->file), absolute) == 0)
            return link->data;
    return NULL;
}

void cw_window_open_file(CwWindow *window, const char *path)
{
    CwWindow *holder = find_window_of(window, path);
    if (holder) {
        gtk_window_present(GTK_WINDOW(holder));
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = cw_pack_load(path, &error);
    if (pack)
        open_pack(window, pack, path);
    else
        tell_of_failure(window, path, error);
}

void cw_window_new_pack(CwWindow *window)
{
    g_autoptr(CwPack) pack = cw_pack_new_starter();
    open_pack(window, pack, NULL);
}

void cw_window_open_sample(CwWindow *window, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = cw_sample_load(name, &error);
    if (pack)
        open_pack(window, pack, NULL);
    else
        tell_of_failure(window, name, error);
}

GtkFileChooser *cw_window_make_pack_dialog(CwWindow *window, const char *title,
                                           GtkFileChooserAction action)
{
    GtkFileChooser *dialog = cw_file_dialog_new(GTK_WIDGET(window), title, action);
    cw_file_dialog_add_filter(dialog, _("Cave packs"), "bd;bdcff");
    cw_file_dialog_add_filter(dialog, _("All files"), NULL);
    cw_file_dialog_start_beside(dialog, cw_pack_file_get_path(window->file));
    return dialog;
}

static void choose_packs(CwWindow *self, const char *title, CwFileFunc chosen)
{
    GtkFileChooser *dialog = cw_window_make_pack_dialog(self, title, GTK_FILE_CHOOSER_ACTION_OPEN);
    gtk_file_chooser_set_select_multiple(dialog, TRUE);
    cw_file_dialog_show(dialog, chosen, self);
}

static void open_chosen(gpointer window, const char *path)
{
    cw_window_open_file(window, path);
}

void cw_window_choose_pack(CwWindow *window)
{
    choose_packs(window, _("Open a Pack"), open_chosen);
}

static void import_chosen(gpointer window, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = cw_pack_load(path, &error);
    if (pack)
        cw_context_insert_caves(cw_window_get_context(window), pack);
    else
        tell_of_failure(window, path, error);
}

void cw_window_import_caves(CwWindow *window)
{
    choose_packs(window, _("Import Caves"), import_chosen);
}

static void on_drop(CwWindow *self, GdkDragContext *, [[maybe_unused]] int x,
                    [[maybe_unused]] int y, GtkSelectionData *data)
{
    g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
    for (char **uri = uris; uri && *uri; uri++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *path = g_filename_from_uri(*uri, NULL, &error);
        if (path)
            cw_window_open_file(self, path);
        else
            tell_of_failure(self, *uri, error);
    }
}

void cw_window_accept_drops(CwWindow *window)
{
    gtk_drag_dest_set(GTK_WIDGET(window), GTK_DEST_DEFAULT_MOTION | GTK_DEST_DEFAULT_DROP, NULL, 0,
                      GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(GTK_WIDGET(window));
    g_signal_connect(window, "drag-data-received", G_CALLBACK(on_drop), NULL);
}

static void on_disk_change_answered(CwWindow *self, int response)
{
    if (response != RESPONSE_RELOAD)
        return;
    /* A win that was still being checked is a change which the button did not offer to drop. */
    gboolean drops_changes = cw_document_is_modified(self->document);
    cw_context_finish_wins(self->context);
    if (!drops_changes && cw_document_is_modified(self->document)) {
        cw_window_tell_of_disk_change(self);
        return;
    }
    g_autofree char *path = g_strdup(cw_pack_file_get_path(self->file));
    g_autoptr(GError) error = NULL;
    int cave = (int)cw_context_get_cave_index(self->context);
    if (cw_pack_file_load(self->file, path, &error))
        cw_context_show_cave(self->context, cave);
    else
        tell_of_failure(self, path, error);
}

static void relabel_reload(GtkButton *button, GParamSpec *, CwDocument *document)
{
    gtk_button_set_label(button, cw_document_is_modified(document)
                                     ? _("_Drop My Changes and Reload")
                                     : _("_Reload"));
}

void cw_window_tell_of_disk_change(CwWindow *window)
{
    g_autofree char *name = cw_window_dup_name(window);
    if (!g_file_test(cw_pack_file_get_path(window->file), G_FILE_TEST_EXISTS)) {
        g_autofree char *title = g_strdup_printf(_("“%s” has been moved or deleted."), name);
        cw_notices_show(window->notices, "disk", GTK_MESSAGE_WARNING, title,
                        _("Save the pack to keep it."));
        return;
    }
    g_autofree char *title = g_strdup_printf(_("Another program has changed “%s”."), name);
    GtkInfoBar *bar = cw_notices_show(window->notices, "disk", GTK_MESSAGE_WARNING, title, NULL);
    GtkWidget *button = gtk_info_bar_add_button(bar, "", RESPONSE_RELOAD);
    relabel_reload(GTK_BUTTON(button), NULL, window->document);
    g_signal_connect_object(window->document, "notify::modified", G_CALLBACK(relabel_reload),
                            button, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(bar, "response", G_CALLBACK(on_disk_change_answered), window);
}

static void on_recovery_answered(CwWindow *self, int response, GObject *bar)
{
    CwOrphan *orphan = g_object_get_data(bar, "orphan");
    if (response == RESPONSE_DISCARD) {
        cw_orphan_discard(orphan);
    } else if (response == RESPONSE_RESTORE) {
        CwWindow *room = orphan->path ? find_window_of(self, orphan->path) : NULL;
        if (!room || cw_document_is_modified(room->document))
            room = find_room(self);
        cw_recovery_restore(room->recovery, orphan);
        present(room);
    }
}

static gboolean offer_orphans(CwWindow *window)
{
    g_autoptr(GPtrArray) orphans = cw_recovery_find_orphans();
    while (orphans->len > 0) {
        CwOrphan *orphan = g_ptr_array_steal_index(orphans, 0);
        g_autofree char *name = orphan->path ? g_filename_display_basename(orphan->path)
                                             : g_strdup(cw_pack_get_texts(orphan->pack)->name);
        g_autofree char *title = g_strdup_printf(_("Unsaved work on “%s” was found."), name);
        g_autofree char *time = g_date_time_format(orphan->time, "%x %X");
        g_autofree char *detail = g_strdup_printf(_("It is from %s."), time);
        GtkInfoBar *bar =
            cw_notices_show(window->notices, orphan->copy, GTK_MESSAGE_QUESTION, title, detail);
        gtk_info_bar_add_buttons(bar, _("_Discard"), RESPONSE_DISCARD, _("_Restore"),
                                 RESPONSE_RESTORE, NULL);
        g_object_set_data_full(G_OBJECT(bar), "orphan", orphan, (GDestroyNotify)cw_orphan_free);
        g_signal_connect_swapped(bar, "response", G_CALLBACK(on_recovery_answered), window);
    }
    return G_SOURCE_REMOVE;
}

/* A process that was killed a moment ago may still hold its lock, hence the second look. */
void cw_window_offer_recovery(CwWindow *window)
{
    offer_orphans(window);
    g_autoptr(GSource) timer = g_timeout_source_new_seconds(SECOND_LOOK_SECONDS);
    g_source_set_closure(timer, g_cclosure_new_object(G_CALLBACK(offer_orphans), G_OBJECT(window)));
    g_source_attach(timer, NULL);
}
