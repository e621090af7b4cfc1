#include "editor/inspector/inspector.h"
#include "editor/model/cave-list.h"
#include "editor/model/tool.h"
#include "editor/panels/cave-strip.h"
#include "editor/panels/palette.h"
#include "editor/panels/problems.h"
#include "editor/panels/proof.h"
#include "editor/play/replays/wins.h"
#include "editor/widgets/field.h"
#include "editor/widgets/helpers.h"
#include "editor/window/geometry.h"
#include "editor/window/level-switch.h"
#include "editor/window/objects-page.h"
#include "editor/window/tool-bar.h"
#include "editor/window/welcome.h"
#include "editor/window/window-private.h"

#include <glib/gi18n-lib.h>

enum { TABS_MARGIN = 4 };

G_DEFINE_FINAL_TYPE(CwWindow, cw_window, GTK_TYPE_APPLICATION_WINDOW)

CwContext *cw_window_get_context(CwWindow *window)
{
    return window->context;
}

CwCanvas *cw_window_get_canvas(CwWindow *window)
{
    return window->canvas;
}

gboolean cw_window_is_editing(CwWindow *window)
{
    return gtk_stack_get_visible_child(window->views) == window->editor;
}

char *cw_window_dup_name(CwWindow *window)
{
    const char *path = cw_pack_file_get_path(window->file);
    const char *name = cw_pack_get_texts(cw_document_get_pack(window->document))->name;
    return path ? g_filename_display_basename(path) : g_strdup(*name ? name : _("Untitled"));
}

static void update_title(CwWindow *self)
{
    g_autofree char *name = cw_window_dup_name(self);
    g_autofree char *title =
        g_strconcat(cw_document_is_modified(self->document) ? "• " : "", name, NULL);
    const char *wanted = cw_window_is_editing(self) ? title : g_get_application_name();
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), wanted) != 0)
        gtk_window_set_title(GTK_WINDOW(self), wanted);
}

static void on_file_moved(CwWindow *self)
{
    cw_play_set_path(self->play, cw_pack_file_get_path(self->file));
    update_title(self);
}

void cw_window_show_editor(CwWindow *window)
{
    gtk_stack_set_visible_child(window->views, window->editor);
    gtk_widget_show(window->header_buttons);
    gtk_widget_grab_focus(GTK_WIDGET(window->canvas));
    update_title(window);
    cw_window_update_actions(window);
}

void cw_window_show_page(CwWindow *window, const char *page)
{
    gtk_widget_show(window->sidebar);
    gtk_stack_set_visible_child_name(window->pages, page);
}

/* This runs after every edit, and each call to the desktop waits for its answer. */
static void inhibit_logout(CwWindow *self, gboolean inhibit)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    if (inhibit && !self->logout_inhibitor) {
        self->logout_inhibitor =
            gtk_application_inhibit(application, GTK_WINDOW(self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                    _("A pack is not saved."));
    } else if (!inhibit && self->logout_inhibitor) {
        gtk_application_uninhibit(application, self->logout_inhibitor);
        self->logout_inhibitor = 0;
    }
}

static void on_modified_changed(CwWindow *self)
{
    inhibit_logout(self, cw_document_is_modified(self->document));
    update_title(self);
}

static void on_document_changed(CwWindow *self)
{
    const char *undo = cw_document_get_undo_label(self->document);
    const char *redo = cw_document_get_redo_label(self->document);
    g_autofree char *undo_text = undo ? g_strdup_printf(_("Undo “%s”"), undo) : g_strdup(_("Undo"));
    g_autofree char *redo_text = redo ? g_strdup_printf(_("Redo “%s”"), redo) : g_strdup(_("Redo"));
    cw_widget_describe(self->undo_button, undo_text);
    cw_widget_describe(self->redo_button, redo_text);
    update_title(self);
    cw_window_update_actions(self);
}

static void on_context_changed(CwWindow *self, guint changes)
{
    if (changes & ~CW_CHANGED_PICTURE)
        cw_window_update_actions(self);
    /* A closed side panel is never opened for this, since that would move the canvas. */
    if (changes & (CW_CHANGED_SELECTED_OBJECTS | CW_CHANGED_SELECTED_PROPS) &&
        cw_objects_page_show_selection(CW_OBJECTS_PAGE(self->objects_page)))
        gtk_stack_set_visible_child(self->pages, self->objects_page);
}

static void on_playing_changed(CwWindow *self)
{
    gboolean playing = FALSE;
    g_object_get(self->play, "playing", &playing, NULL);
    g_object_set(self->prover, "held", playing, NULL);
    cw_status_line_set_playing(self->status, playing);
    cw_widget_set_class(self->test_button, "suggested-action", !playing);
    g_object_set(self->test_button, "label", playing ? _("Edit") : _("Test"), "action-name",
                 playing ? "play.stop" : "play.test", "tooltip-text",
                 playing ? _("Go back to editing (Escape)") : _("Play this cave (Ctrl+T)"), NULL);
    g_object_set(gtk_button_get_image(GTK_BUTTON(self->test_button)), "icon-name",
                 playing ? "cw-pencil-symbolic" : "media-playback-start-symbolic", NULL);
}

static void on_recovery_failed(CwWindow *self, const char *message)
{
    cw_notices_show(self->notices, "recovery", GTK_MESSAGE_WARNING,
                    _("Unsaved work would be lost in a crash, because no copy can be kept."),
                    message);
}

/* A search entry would keep Escape to itself, and do nothing with it. */
static void leave_search(CwWindow *self, GtkWidget *entry)
{
    GtkWidget *popover = gtk_widget_get_ancestor(entry, GTK_TYPE_POPOVER);
    gtk_entry_set_text(GTK_ENTRY(entry), "");
    if (popover)
        gtk_widget_hide(popover);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

/* Tools have plain letters for keys, and entries have their own Copy and Delete, so an entry gets
 * each key before the shortcuts do. */
static gboolean key_press(GtkWidget *widget, GdkEventKey *event)
{
    CwWindow *self = CW_WINDOW(widget);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (focus && GTK_IS_SEARCH_ENTRY(focus) && event->keyval == GDK_KEY_Escape) {
        leave_search(self, focus);
        return GDK_EVENT_STOP;
    }
    if (focus && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus))) {
        if (gtk_window_propagate_key_event(GTK_WINDOW(self), event))
            return GDK_EVENT_STOP;
        if (!event->is_modifier)
            cw_field_finish_typing(focus);
    }
    if (GTK_WIDGET_CLASS(cw_window_parent_class)->key_press_event(widget, event))
        return GDK_EVENT_STOP;
    if (event->keyval != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    cw_notices_close(self->notices, NULL);
    if (cw_window_is_editing(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    return GDK_EVENT_STOP;
}

/* Text that stayed selected would look as if typing still went there. */
static void set_focus(GtkWindow *window, GtkWidget *focus)
{
    GtkWidget *old = gtk_window_get_focus(window);
    if (old && old != focus && GTK_IS_EDITABLE(old) && gtk_widget_get_mapped(old))
        gtk_editable_set_position(GTK_EDITABLE(old), 0);
    GTK_WINDOW_CLASS(cw_window_parent_class)->set_focus(window, focus);
}

static gboolean delete_event(GtkWidget *widget, GdkEventAny *)
{
    CwWindow *self = CW_WINDOW(widget);
    cw_field_finish_typing(gtk_window_get_focus(GTK_WINDOW(self)));
    cw_context_finish_wins(self->context);
    cw_geometry_remember(GTK_WINDOW(self), self->settings);
    if (!cw_document_is_modified(self->document))
        return GDK_EVENT_PROPAGATE;
    cw_window_ask_before_closing(self);
    return GDK_EVENT_STOP;
}

void cw_window_secure_work(CwWindow *window)
{
    cw_context_finish_wins(window->context);
    cw_recovery_flush(window->recovery);
}

static void make_models(CwWindow *self)
{
    g_autoptr(CwPack) pack = cw_pack_new_starter();
    self->document = cw_document_new(pack);
    self->context = cw_context_new(self->document);
    self->checker = cw_checker_new(self->context);
    self->prover = cw_prover_new(self->context, self->checker);
    self->file = cw_pack_file_new(self->document);
    self->recovery = cw_recovery_new(self->file);
    g_settings_bind(self->settings, "solve-when-idle", self->prover, "when-idle",
                    G_SETTINGS_BIND_GET);
    g_settings_bind(self->settings, "solve-seconds", self->prover, "seconds", G_SETTINGS_BIND_GET);
}

static void add_page(CwWindow *self, const char *name, const char *title, GtkWidget *page)
{
    gtk_widget_show(page);
    gtk_stack_add_titled(self->pages, page, name, title);
}

/* The side panel clips what is wider than itself, as the tabs are in some languages and fonts. */
static void fit_tabs(CwWindow *self)
{
    g_autoptr(GList) tabs = gtk_container_get_children(self->tabs);
    for (GList *link = tabs; link; link = link->next)
        gtk_widget_set_hexpand(link->data, TRUE);
    int needed = 0;
    int usual = 0;
    gtk_widget_get_preferred_width(GTK_WIDGET(self->tabs), &needed, NULL);
    gtk_widget_get_size_request(self->sidebar, &usual, NULL);
    gtk_widget_set_size_request(self->sidebar, MAX(needed + TABS_MARGIN, usual), -1);
}

static void fill_sidebar(CwWindow *self)
{
    self->inspector = cw_inspector_new((CwSubject){self->context, CW_SCOPE_CAVES}, self->checker);
    add_page(self, "cave", _("Cave"), self->inspector);
    self->objects_page = cw_objects_page_new(self->context);
    add_page(self, "objects", _("Objects"), self->objects_page);
    add_page(self, "replays", _("Replays"), cw_play_new_replay_list(self->play));
    add_page(self, "pack", _("Pack"),
             cw_inspector_new((CwSubject){self->context, CW_SCOPE_PACK}, self->checker));
    fit_tabs(self);

    cw_container_add(self->side_box,
                     cw_proof_panel_new(self->context, self->checker, self->prover));
    self->problems = cw_container_add(self->side_box, cw_problems_new(self->canvas, self->checker));
}

static void fill_window(CwWindow *self, GtkApplication *application)
{
    GMenu *menus = gtk_application_get_menu_by_id(application, "main");
    cw_container_add(self->menu_place, gtk_menu_bar_new_from_model(G_MENU_MODEL(menus)));
    self->canvas = CW_CANVAS(cw_container_add(self->canvas_place, cw_canvas_new(self->context)));
    self->play =
        cw_play_new(GTK_APPLICATION_WINDOW(self), self->canvas, self->checker, self->settings);
    cw_play_add_overlays(self->play, self->canvas_overlay);
    cw_window_add_actions(self);

    cw_container_add(self->tool_place, cw_tool_bar_new());
    cw_container_add(self->tool_place, cw_level_switch_new(self->context, self->prover));
    self->palette = cw_container_add(self->palette_place,
                                     cw_palette_panel_new(self->context, GTK_WIDGET(self->canvas)));
    self->strip = cw_container_add(self->strip_place,
                                   cw_cave_strip_new(self->context, self->checker, self->prover));
    fill_sidebar(self);
    self->status = cw_status_line_new(self->canvas);
    cw_container_add(self->editor, GTK_WIDGET(self->status));
    self->notices = cw_notices_new();
    gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->notices));
    gtk_stack_set_visible_child(self->views, cw_container_add(self->views, cw_welcome_new()));
}

static void bind_settings(CwWindow *self)
{
    const struct {
        const char *key;
        gpointer object;
        const char *property;
    } bindings[] = {
        {"show-caves", self->strip_pane, "visible"},
        {"show-palette", self->palette_place, "visible"},
        {"show-sidebar", self->sidebar, "visible"},
        {"show-grid", self->canvas, "show-grid"},
        {"animated", self->canvas, "animated"},
        {"symbolic", self->canvas, "symbolic"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(bindings); i++) {
        g_autoptr(GAction) action = g_settings_create_action(self->settings, bindings[i].key);
        g_action_map_add_action(G_ACTION_MAP(self), action);
        g_settings_bind(self->settings, bindings[i].key, bindings[i].object, bindings[i].property,
                        G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_NO_SENSITIVITY);
    }
}

static void connect_signals(CwWindow *self)
{
    const struct {
        gpointer source;
        const char *signal;
        GCallback handler;
    } connections[] = {
        {self->document, "changed", G_CALLBACK(on_document_changed)},
        {self->document, "notify::modified", G_CALLBACK(on_modified_changed)},
        {self->context, "changed", G_CALLBACK(on_context_changed)},
        {self->file, "moved", G_CALLBACK(on_file_moved)},
        {self->file, "changed-on-disk", G_CALLBACK(cw_window_tell_of_disk_change)},
        {self->recovery, "failed", G_CALLBACK(on_recovery_failed)},
        {self->prover, "changed", G_CALLBACK(cw_window_update_actions)},
        {self->play, "notify::playing", G_CALLBACK(on_playing_changed)},
    };
    for (guint i = 0; i < G_N_ELEMENTS(connections); i++)
        g_signal_connect_object(connections[i].source, connections[i].signal,
                                connections[i].handler, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->prover, "finished", G_CALLBACK(cw_status_line_say), self->status,
                            G_CONNECT_SWAPPED);
}

static void cw_window_dispose(GObject *object)
{
    CwWindow *self = CW_WINDOW(object);
    if (self->play) {
        gpointer sources[] = {self->document, self->context, self->file,
                              self->recovery, self->prover,  self->play};
        for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
            g_signal_handlers_disconnect_by_data(sources[i], self);
        g_object_set(self->prover, "held", TRUE, NULL);
        cw_prover_cancel(self->prover);
    }
    inhibit_logout(self, FALSE);
    g_clear_object(&self->play);
    g_clear_object(&self->recovery);
    G_OBJECT_CLASS(cw_window_parent_class)->dispose(object);
}

/* The panels only borrow these, so they go last. */
static void cw_window_finalize(GObject *object)
{
    CwWindow *self = CW_WINDOW(object);
    g_object_unref(self->file);
    g_object_unref(self->prover);
    g_object_unref(self->checker);
    g_object_unref(self->context);
    g_object_unref(self->document);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(cw_window_parent_class)->finalize(object);
}

static void cw_window_class_init(CwWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cw_window_dispose;
    G_OBJECT_CLASS(class)->finalize = cw_window_finalize;
    GTK_WINDOW_CLASS(class)->set_focus = set_focus;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->key_press_event = key_press;
    widget_class->delete_event = delete_event;

    gtk_widget_class_set_template_from_resource(widget_class, CW_RESOURCES "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CwWindow, menu_place);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, header_buttons);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, test_button);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, overlay);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, views);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, tool_place);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, palette_place);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, canvas_overlay);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, canvas_place);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, strip_pane);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, strip_place);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, side_box);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, CwWindow, editor);
}

static void cw_window_init(CwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cw_widget_name_from_tooltips(GTK_WIDGET(self));

    /* A question about one pack does not block the windows of others. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
}

CwWindow *cw_window_new(GtkApplication *application, GSettings *settings)
{
    CwWindow *self = g_object_new(CW_TYPE_WINDOW, "application", application, NULL);
    self->settings = g_object_ref(settings);
    make_models(self);
    fill_window(self, application);
    bind_settings(self);
    connect_signals(self);
    cw_geometry_restore(GTK_WINDOW(self), self->settings);
    cw_window_accept_drops(self);
    on_document_changed(self);
    return self;
}
