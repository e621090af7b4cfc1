#include "editor/play/game/game-window.h"

#include "editor/play/devices/devices.h"
#include "editor/play/game/cave-page.h"
#include "editor/play/game/masthead.h"
#include "editor/play/game/title-page.h"
#include "editor/play/input/keyboard.h"
#include "editor/play/look/style.h"
#include "editor/play/replays/wins.h"

#include <glib/gi18n-lib.h>

constexpr double FAST_SPEED = 4.0;

enum { DEFAULT_WIDTH = 1120, DEFAULT_HEIGHT = 680 };

#define CW_TYPE_GAME_WINDOW (cw_game_window_get_type())
G_DECLARE_FINAL_TYPE(CwGameWindow, cw_game_window, CW, GAME_WINDOW, GtkApplicationWindow)

struct _CwGameWindow {
    GtkApplicationWindow parent;
    CwPack *pack;
    GSettings *settings;
    CwControls *controls;
    CwDevices *devices;
    GtkStack *pages;
    CwTitlePage *title;
    CwCavePage *cave;

    CwGame *game; /* NULL on the title page */
    gboolean paused;
    gint64 last_time_us;
};

G_DEFINE_FINAL_TYPE(CwGameWindow, cw_game_window, GTK_TYPE_APPLICATION_WINDOW)

static CwInput read_input(gpointer data)
{
    CwGameWindow *self = data;
    return cw_controls_read(self->controls,
                            cw_game_get_view(self->game)->cave->settings->diagonals_allowed);
}

static void on_cave_loaded(gpointer data)
{
    CwGameWindow *self = data;
    cw_cave_page_load(self->cave, cw_game_get_view(self->game));
}

static void on_frame_run(gpointer data)
{
    cw_cave_page_show_frame(CW_GAME_WINDOW(data)->cave);
}

static void play_sounds(const guint8 sounds[CW_N_SOUND_SLOTS], gpointer data)
{
    cw_devices_play(CW_GAME_WINDOW(data)->devices, sounds);
}

static void on_attempt_ended(guint cave, const CwReplay *replay, gpointer window)
{
    if (replay->success)
        g_signal_emit_by_name(window, "won", cave, replay);
}

static void set_paused(CwGameWindow *self, gboolean paused)
{
    GdkWindow *window = gtk_widget_get_window(GTK_WIDGET(self->pages));
    g_autoptr(GdkCursor) none =
        gdk_cursor_new_for_display(gtk_widget_get_display(GTK_WIDGET(self)), GDK_BLANK_CURSOR);
    self->paused = paused;
    cw_devices_play(self->devices, NULL);
    cw_controls_forget_taps(self->controls);
    if (window)
        gdk_window_set_cursor(window, self->game && !paused ? none : NULL);
}

static void explain_no_game(CwGameWindow *self)
{
    GtkWidget *dialog = gtk_message_dialog_new(
        GTK_WINDOW(self), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, GTK_MESSAGE_ERROR,
        GTK_BUTTONS_CLOSE, "%s",
        _("Every cave of this pack has a fault. Open it in the editor to see them."));
    g_signal_connect(dialog, "response", G_CALLBACK(gtk_widget_destroy), NULL);
    gtk_widget_show(dialog);
}

static void begin_game(CwGameWindow *self)
{
    static const CwGameHost host = {read_input, on_cave_loaded, on_frame_run, play_sounds,
                                    on_attempt_ended};
    CwGameOptions options = cw_title_page_get_options(self->title);
    options.seed = g_random_int();
    self->game = cw_game_new(self->pack, &options, &host, self);
    if (!self->game) {
        explain_no_game(self);
        return;
    }
    set_paused(self, FALSE);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->cave));
}

static void end_game(CwGameWindow *self)
{
    g_autoptr(CwGame) game = g_steal_pointer(&self->game);
    const CwGameView *view = cw_game_get_view(game);
    set_paused(self, FALSE);
    cw_cave_page_load(self->cave, NULL);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->title));

    for (int i = 0; i < view->players; i++) {
        g_autofree char *name =
            i == 0 ? cw_dup_player_name(self->settings) : g_strdup_printf(_("Player %d"), i + 1);
        if (view->standings[i].score > 0)
            cw_score_table_enter(cw_title_page_get_scores(self->title), name,
                                 view->standings[i].score);
    }
}

static void toggle(CwGameWindow *self, const char *key)
{
    g_settings_set_boolean(self->settings, key, !g_settings_get_boolean(self->settings, key));
}

static void obey_in_game(CwGameWindow *self, CwCommand command)
{
    gboolean running = cw_game_get_view(self->game)->stage == CW_STAGE_RUN;
    if (command == CW_COMMAND_LEAVE && self->paused)
        end_game(self);
    else if (command == CW_COMMAND_LEAVE)
        set_paused(self, TRUE);
    else if (command == CW_COMMAND_PAUSE && (running || self->paused))
        set_paused(self, !self->paused);
    else if (command == CW_COMMAND_PAUSE || command == CW_COMMAND_TAKE_OVER)
        cw_game_skip(self->game);
    else if (command == CW_COMMAND_RESTART && !self->paused)
        cw_game_give_up(self->game);
}

static void on_command(CwCommand command, gpointer data)
{
    CwGameWindow *self = data;
    if (command == CW_COMMAND_MUTE)
        toggle(self, "mute");
    else if (command == CW_COMMAND_FOLLOW)
        toggle(self, "game-follow");
    else if (self->game)
        obey_in_game(self, command);
    else
        cw_title_page_obey(self->title, command);
}

static gboolean on_tick(GtkWidget *window, GdkFrameClock *clock, gpointer)
{
    CwGameWindow *self = CW_GAME_WINDOW(window);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    gint64 elapsed = self->paused ? 0 : now - self->last_time_us;
    self->last_time_us = now;
    cw_devices_poll(self->devices, self->controls);
    if (!self->game)
        return G_SOURCE_CONTINUE;

    gboolean fast = cw_controls_is_held(self->controls, CW_COMMAND_FAST);
    cw_game_advance(self->game, elapsed, fast ? FAST_SPEED : 1);
    if (cw_game_get_view(self->game)->stage == CW_STAGE_OVER)
        end_game(self);
    else
        cw_cave_page_animate(self->cave, now, self->paused);
    return G_SOURCE_CONTINUE;
}

static void follow_fullscreen(CwGameWindow *self)
{
    if (g_settings_get_boolean(self->settings, "game-fullscreen"))
        gtk_window_fullscreen(GTK_WINDOW(self));
    else
        gtk_window_unfullscreen(GTK_WINDOW(self));
}

static gboolean on_key(CwGameWindow *self, const GdkEventKey *event)
{
    gboolean pressed = event->type == GDK_KEY_PRESS;
    if (pressed && event->keyval == GDK_KEY_F11) {
        toggle(self, "game-fullscreen");
        return GDK_EVENT_STOP;
    }
    if (pressed && GTK_IS_ENTRY(gtk_window_get_focus(GTK_WINDOW(self))))
        return gtk_window_propagate_key_event(GTK_WINDOW(self), (GdkEventKey *)event);
    /* Unlike the pad's button, the key leaves the title page too. */
    gboolean closes = pressed && !self->game && event->keyval == GDK_KEY_Escape &&
                      !cw_controls_is_held(self->controls, CW_COMMAND_LEAVE);
    if (closes)
        gtk_window_close(GTK_WINDOW(self));
    return cw_keyboard_feed(self->controls, self->settings, event);
}

static gboolean on_focus_out(CwGameWindow *self)
{
    cw_controls_release_all(self->controls);
    if (self->game)
        set_paused(self, TRUE);
    return GDK_EVENT_PROPAGATE;
}

/* A game that is cut short still has its score. */
static void cw_game_window_dispose(GObject *object)
{
    if (CW_GAME_WINDOW(object)->game)
        end_game(CW_GAME_WINDOW(object));
    G_OBJECT_CLASS(cw_game_window_parent_class)->dispose(object);
}

GtkWidget *cw_game_window_new(GtkApplication *application, CwPack *pack, const char *path,
                              GSettings *settings)
{
    g_autofree char *title = cw_pack_dup_title(pack, path);
    CwGameWindow *self = g_object_new(CW_TYPE_GAME_WINDOW, "application", application, "title",
                                      title, "default-width", DEFAULT_WIDTH, "default-height",
                                      DEFAULT_HEIGHT, "show-menubar", FALSE, NULL);
    self->pack = cw_pack_ref(pack);
    self->settings = g_object_ref(settings);
    self->devices = cw_devices_new(settings);
    self->title = CW_TITLE_PAGE(cw_title_page_new(pack, path, settings));
    self->cave = CW_CAVE_PAGE(cw_cave_page_new(settings));
    gtk_container_add(GTK_CONTAINER(self->pages), GTK_WIDGET(self->title));
    gtk_container_add(GTK_CONTAINER(self->pages), GTK_WIDGET(self->cave));
    gtk_widget_show_all(GTK_WIDGET(self->pages));

    g_signal_connect_swapped(self->title, "start", G_CALLBACK(begin_game), self);
    g_signal_connect_object(settings, "changed::game-fullscreen", G_CALLBACK(follow_fullscreen),
                            self, G_CONNECT_SWAPPED);
    follow_fullscreen(self);
    cw_devices_set_open(self->devices, TRUE);
    return GTK_WIDGET(self);
}

static void cw_game_window_finalize(GObject *object)
{
    CwGameWindow *self = CW_GAME_WINDOW(object);
    cw_devices_free(self->devices);
    cw_controls_free(self->controls);
    g_object_unref(self->settings);
    cw_pack_unref(self->pack);
    G_OBJECT_CLASS(cw_game_window_parent_class)->finalize(object);
}

static void cw_game_window_class_init(CwGameWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cw_game_window_dispose;
    G_OBJECT_CLASS(class)->finalize = cw_game_window_finalize;
    g_signal_new("won", CW_TYPE_GAME_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_UINT, G_TYPE_POINTER);
}

static void cw_game_window_init(CwGameWindow *self)
{
    self->controls = cw_controls_new(on_command, self);
    self->pages = GTK_STACK(cw_play_style(gtk_stack_new(), "cw-game"));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->pages));

    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    g_signal_connect(self, "key-press-event", G_CALLBACK(on_key), NULL);
    g_signal_connect(self, "key-release-event", G_CALLBACK(on_key), NULL);
    g_signal_connect(self, "focus-out-event", G_CALLBACK(on_focus_out), NULL);
}
