#include "editor/play/play.h"

#include "editor/play/replays/wins.h"
#include "editor/play/review/panels.h"
#include "editor/play/screen/bars.h"
#include "editor/play/screen/screen.h"
#include "sim/game/solutions.h"

#include <glib/gi18n-lib.h>

#define CAVE_IDS_KEY "cw-cave-ids"

struct _CwPlay {
    GObject parent;
    GtkWindow *window; /* which outlives it */
    CwCanvas *canvas;
    CwContext *context;
    CwChecker *checker;
    GSettings *settings;
    CwPlaytest *playtest;
    CwPlaytestScreen *screen;
    CwTraces *traces;
    GSimpleActionGroup *actions;
    char *path;
    gboolean playing;
};

G_DEFINE_FINAL_TYPE(CwPlay, cw_play, G_TYPE_OBJECT)

enum { PROPERTY_PLAYING = 1 };

static void test(CwPlay *self)
{
    cw_playtest_start(self->playtest);
}

static void test_here(CwPlay *self)
{
    CwPoint cell;
    if (cw_canvas_get_pointer(self->canvas, &cell))
        cw_playtest_start_at(self->playtest, cell);
    else
        cw_context_refuse(self->context,
                          _("Point at the cell to start from, and press Ctrl+Shift+T."));
}

static void stop(CwPlay *self)
{
    cw_playtest_stop(self->playtest);
}

/* The level's best win, which may be borrowed from another level, or else its broken replay. */
static void watch_solution(CwPlay *self)
{
    int level = cw_context_get_level(self->context);
    const CwCaveResult *result =
        cw_checker_get_result(self->checker, cw_context_get_cave_index(self->context));
    int number = result ? result->levels[level - 1].replay : 0;
    if (number == 0) {
        cw_context_refuse(self->context, _("This level has no solution to watch."));
        return;
    }
    g_autoptr(CwReplay) replay =
        cw_replay_copy(cw_context_get_cave(self->context)->replays->pdata[number - 1]);
    replay->level = level;
    cw_playtest_watch(self->playtest, replay);
}

static void fit(CwPlay *self)
{
    g_autofree char *user = cw_dup_player_name(self->settings);
    cw_context_fit_to_run(self->context, cw_playtest_get_last_win(self->playtest), user);
}

/* The pack may have been edited since the game began. */
static void on_game_won(CwPlay *self, guint cave, const CwReplay *replay, GObject *game_window)
{
    const guint *ids = g_object_get_data(game_window, CAVE_IDS_KEY);
    int index = cw_document_find_cave(cw_context_get_document(self->context), ids[cave]);
    if (index == CW_NO_CAVE)
        return;
    g_autofree char *user = cw_dup_player_name(self->settings);
    g_autoptr(CwReplay) win = cw_replay_copy(replay);
    cw_replay_sign(win, user);
    cw_context_keep_win(self->context, index, win, user, NULL, NULL);
}

static void play_game(CwPlay *self)
{
    CwPack *pack = cw_context_get_pack(self->context);
    guint *ids = g_new(guint, cw_pack_count_caves(pack));
    for (guint i = 0; i < cw_pack_count_caves(pack); i++)
        ids[i] = cw_document_get_cave_id(cw_context_get_document(self->context), i);

    stop(self);
    GtkWidget *game = cw_game_window_new(gtk_window_get_application(self->window), pack, self->path,
                                         self->settings);
    g_object_set_data_full(G_OBJECT(game), CAVE_IDS_KEY, ids, g_free);
    g_signal_connect_object(game, "won", G_CALLBACK(on_game_won), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(game));
}

static void add_actions(CwPlay *self)
{
    static const struct {
        const char *name;
        void (*activate)(CwPlay *self);
        const char *keys[2];
    } commands[] = {
        {"test", test, {"<Primary>t"}},
        {"test-here", test_here, {"<Primary><Shift>t"}},
        {"stop", stop},
        {"watch", watch_solution},
        {"fit", fit},
        {"game", play_game, {"F5"}},
    };
    static const char *const switches[] = {"show-trail", "show-forecast", "follow",
                                           "show-variables", "mute"};

    self->actions = g_simple_action_group_new();
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_autofree char *full_name = g_strconcat("play.", commands[i].name, NULL);
        g_signal_connect_object(action, "activate", G_CALLBACK(commands[i].activate), self,
                                G_CONNECT_SWAPPED);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
        gtk_application_set_accels_for_action(gtk_window_get_application(self->window), full_name,
                                              commands[i].keys);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(switches); i++) {
        g_autoptr(GAction) action = g_settings_create_action(self->settings, switches[i]);
        g_action_map_add_action(G_ACTION_MAP(self->actions), action);
    }
    g_object_bind_property(self, "playing",
                           g_action_map_lookup_action(G_ACTION_MAP(self->actions), "stop"),
                           "enabled", G_BINDING_SYNC_CREATE);
    gtk_widget_insert_action_group(GTK_WIDGET(self->window), "play", G_ACTION_GROUP(self->actions));
}

static void on_playtest_changed(CwPlay *self)
{
    gboolean playing = cw_playtest_get_view(self->playtest)->timeline != NULL;
    if (playing == self->playing)
        return;
    self->playing = playing;
    g_object_notify(G_OBJECT(self), "playing");
}

CwPlay *cw_play_new(GtkApplicationWindow *window, CwCanvas *canvas, CwChecker *checker,
                    GSettings *settings)
{
    CwPlay *self = g_object_new(CW_TYPE_PLAY, NULL);
    self->window = GTK_WINDOW(window);
    self->canvas = g_object_ref(canvas);
    self->context = g_object_ref(cw_canvas_get_context(canvas));
    self->checker = g_object_ref(checker);
    self->settings = g_object_ref(settings);
    self->playtest = cw_playtest_new(self->context, settings);
    self->screen = cw_playtest_screen_new(self->playtest, self->window, canvas, settings);
    self->traces = cw_traces_new(canvas, checker, self->playtest, settings);
    add_actions(self);
    g_signal_connect_object(self->playtest, "changed", G_CALLBACK(on_playtest_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

void cw_play_add_overlays(CwPlay *play, GtkOverlay *overlay)
{
    cw_add_playtest_bars(overlay, play->playtest, play->settings);
    GtkWidget *notice = cw_breakage_notice_new(play->canvas, play->traces, play->playtest);
    gtk_overlay_add_overlay(overlay, notice);
    /* An overlay keeps room for the text at its narrowest, unseen, which must not take clicks. */
    gtk_overlay_set_overlay_pass_through(overlay, notice, TRUE);
}

void cw_play_set_path(CwPlay *play, const char *path)
{
    g_free(play->path);
    play->path = g_strdup(path);
}

GtkWidget *cw_play_new_replay_list(CwPlay *play)
{
    return cw_replay_list_new(play->context, play->checker, play->playtest, play->traces);
}

void cw_play_watch(CwPlay *play, const CwReplay *replay)
{
    cw_playtest_watch(play->playtest, replay);
}

CwPlaytest *cw_play_get_playtest(CwPlay *play)
{
    return play->playtest;
}

static void cw_play_get_property(GObject *object, [[maybe_unused]] guint id, GValue *value,
                                 GParamSpec *)
{
    g_value_set_boolean(value, CW_PLAY(object)->playing);
}

static void cw_play_finalize(GObject *object)
{
    CwPlay *self = CW_PLAY(object);
    g_free(self->path);
    g_object_unref(self->actions);
    g_object_unref(self->screen);
    cw_playtest_stop(self->playtest);
    g_object_unref(self->traces);
    g_object_unref(self->playtest);
    g_object_unref(self->settings);
    g_object_unref(self->checker);
    g_object_unref(self->context);
    g_object_unref(self->canvas);
    G_OBJECT_CLASS(cw_play_parent_class)->finalize(object);
}

static void cw_play_class_init(CwPlayClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = cw_play_get_property;
    object_class->finalize = cw_play_finalize;
    g_object_class_install_property(
        object_class, PROPERTY_PLAYING,
        g_param_spec_boolean("playing", NULL, NULL, FALSE,
                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void cw_play_init(CwPlay *)
{
}
