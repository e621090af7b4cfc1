#include "editor/app/application.h"

#include "bdcff/engine.h"
#include "config.h"
#include "editor/app/manual.h"
#include "editor/app/preferences.h"
#include "editor/app/settings.h"
#include "editor/app/shortcuts.h"
#include "editor/play/play.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/menus.h"
#include "editor/window/recent.h"
#include "editor/window/window.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>

enum { EXIT_TROUBLE = 2 };

struct _CwApplication {
    GtkApplication parent;
    GSettings *settings;
    gboolean play;
    int status;
};

G_DEFINE_FINAL_TYPE(CwApplication, cw_application, GTK_TYPE_APPLICATION)

GSettings *cw_application_get_settings(CwApplication *application)
{
    return application->settings;
}

static void complain(CwApplication *self, const char *message)
{
    g_printerr("%s: %s\n", g_get_prgname(), message);
    self->status = EXIT_TROUBLE;
}

static GtkWidget *make_preferences(CwApplication *self)
{
    return cw_preferences_new(self->settings);
}

static GtkWidget *make_manual(CwApplication *)
{
    return cw_manual_new();
}

static GtkWidget *make_shortcuts(CwApplication *self)
{
    return cw_shortcuts_window_new(self->settings);
}

static GtkWidget *make_about(CwApplication *)
{
    GtkWidget *dialog = g_object_new(GTK_TYPE_ABOUT_DIALOG, "version", CW_VERSION, "logo-icon-name",
                                     CW_APP_ID, "license-type", GTK_LICENSE_MIT_X11, "comments",
                                     _("Design, play and prove Boulder Dash caves."), NULL);
    g_signal_connect(dialog, "response", G_CALLBACK(gtk_widget_destroy), NULL);
    return dialog;
}

/* The windows of which there is one at most, each with the action of its name. */
typedef struct {
    const char *name;
    GtkWidget *(*make)(CwApplication *application);
    GtkWindowPosition position;
} SideWindow;

static const SideWindow side_windows[] = {
    {"preferences", make_preferences, GTK_WIN_POS_CENTER_ON_PARENT},
    {"help", make_manual, GTK_WIN_POS_CENTER_ON_PARENT},
    /* This one finds its size only once it is on the screen. */
    {"shortcuts", make_shortcuts, GTK_WIN_POS_CENTER_ALWAYS},
    {"about", make_about, GTK_WIN_POS_CENTER_ON_PARENT},
};

static void show_side_window(GSimpleAction *action, GVariant *, gpointer data)
{
    const SideWindow *kind = g_object_get_data(G_OBJECT(action), "kind");
    GtkWindow *parent = gtk_application_get_active_window(data);
    g_autoptr(GList) toplevels = gtk_window_list_toplevels();
    GList *link = toplevels;
    while (link && !g_str_equal(gtk_widget_get_name(link->data), kind->name))
        link = link->next;
    GtkWidget *window = link ? link->data : kind->make(data);
    gtk_window_set_position(GTK_WINDOW(window), kind->position);
    g_object_set(window, "name", kind->name, "transient-for", parent, "destroy-with-parent", TRUE,
                 NULL);
    gtk_window_present(GTK_WINDOW(window));
}

/* Each window asks about its own unsaved work, and the program ends with the last. */
static void quit(GSimpleAction *, GVariant *, gpointer data)
{
    for (GList *link = gtk_application_get_windows(data); link; link = link->next)
        gtk_window_close(link->data);
}

static void add_actions(CwApplication *self)
{
    static const GActionEntry entries[] = {{"quit", quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    for (guint i = 0; i < G_N_ELEMENTS(side_windows); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(side_windows[i].name, NULL);
        g_object_set_data(G_OBJECT(action), "kind", (gpointer)&side_windows[i]);
        g_signal_connect(action, "activate", G_CALLBACK(show_side_window), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
    cw_shortcuts_install(GTK_APPLICATION(self));
}

static void fill_menus(GtkApplication *application)
{
    GMenu *engines = gtk_application_get_menu_by_id(application, "engines");
    for (const char *const *name = cw_engine_names(); *name; name++)
        cw_menu_append_text(engines, *name, "win.engine", g_variant_new_string(*name));
    cw_recent_feed_menu(gtk_application_get_menu_by_id(application, "recent"));
}

static void load_style(void)
{
    /* F6 and F8 are the window's, also while a field between the panes has the keys first. The
     * style sheet applies this set, but cannot fill it without a leak in GTK's parser. */
    GtkBindingSet *pane_keys = gtk_binding_set_new("CwPanes");
    gtk_binding_entry_skip(pane_keys, GDK_KEY_F6, 0);
    gtk_binding_entry_skip(pane_keys, GDK_KEY_F8, 0);

    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, CW_RESOURCES "/style.css");
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void startup(GApplication *application)
{
    CwApplication *self = CW_APPLICATION(application);
    G_APPLICATION_CLASS(cw_application_parent_class)->startup(application);
    self->settings = cw_settings_new(application);
    if (!self->settings) {
        complain(self, _("The settings schema is missing. Install the program again."));
        return;
    }
    cw_settings_follow_colour_scheme(self->settings);
    load_style();
    gtk_window_set_default_icon_name(CW_APP_ID);
    add_actions(self);
    fill_menus(GTK_APPLICATION(self));
}

static void play_file(CwApplication *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = cw_pack_load(path, &error);
    if (pack)
        gtk_window_present(
            GTK_WINDOW(cw_game_window_new(GTK_APPLICATION(self), pack, path, self->settings)));
    else
        complain(self, error->message);
}

static void open_files(GApplication *application, GFile **files, int count,
                       [[maybe_unused]] const char *hint)
{
    CwApplication *self = CW_APPLICATION(application);
    if (!self->settings)
        return;
    CwWindow *window = self->play ? NULL : cw_window_new(GTK_APPLICATION(self), self->settings);
    for (int i = 0; i < count; i++) {
        g_autofree char *path =
            g_file_peek_path(files[i]) ? g_file_get_path(files[i]) : g_file_get_uri(files[i]);
        if (window)
            cw_window_open_file(window, path);
        else
            play_file(self, path);
    }
    if (window) {
        cw_window_offer_recovery(window);
        gtk_widget_show(GTK_WIDGET(window));
    }
}

static void activate(GApplication *application)
{
    if (CW_APPLICATION(application)->play)
        complain(CW_APPLICATION(application), _("--play needs the pack to play."));
    else
        open_files(application, NULL, 0, "");
}

static int handle_local_options(GApplication *application, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("cavewright %s\n", CW_VERSION);
        return EXIT_SUCCESS;
    }
    CW_APPLICATION(application)->play = g_variant_dict_contains(options, "play");
    return -1;
}

/* Nobody is there to be asked, so unsaved work is left for the next start to offer. */
static gboolean on_ending_signal(gpointer application)
{
    for (GList *link = gtk_application_get_windows(application); link; link = link->next)
        if (CW_IS_WINDOW(link->data))
            cw_window_secure_work(link->data);
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

int cw_application_run(CwApplication *application, int argc, char **argv)
{
    g_unix_signal_add(SIGHUP, on_ending_signal, application);
    g_unix_signal_add(SIGINT, on_ending_signal, application);
    g_unix_signal_add(SIGTERM, on_ending_signal, application);
    int status = g_application_run(G_APPLICATION(application), argc, argv);
    return status ? status : application->status;
}

static void cw_application_finalize(GObject *object)
{
    g_clear_object(&CW_APPLICATION(object)->settings);
    G_OBJECT_CLASS(cw_application_parent_class)->finalize(object);
}

static void cw_application_class_init(CwApplicationClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_application_finalize;
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    application_class->handle_local_options = handle_local_options;
    application_class->startup = startup;
    application_class->activate = activate;
    application_class->open = open_files;
}

static void cw_application_init(CwApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[PACK…]"));
    g_application_set_option_context_summary(application,
                                             _("Design, play and prove Boulder Dash caves."));
    g_application_add_main_option(application, "play", 0, 0, G_OPTION_ARG_NONE,
                                  _("Play the pack instead of editing it"), NULL);
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
}

/* Each start is a process of its own, so that a crash takes no other pack with it. */
CwApplication *cw_application_new(void)
{
    g_set_application_name("Cavewright");
    return g_object_new(CW_TYPE_APPLICATION, "application-id", CW_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
