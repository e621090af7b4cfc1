#include "editor/play/screen/bars.h"

#include "editor/play/look/style.h"
#include "editor/play/look/widgets.h"
#include "editor/play/look/words.h"
#include "editor/play/picture/status-bar.h"
#include "editor/play/screen/panels.h"
#include "editor/widgets/helpers.h"
#include "sim/goal.h"

#include <glib/gi18n-lib.h>

#define BARS_KEY "cw-bars"

enum { STATUS_BAR_HEIGHT = 36, TALLEST_STORY = 56 };

typedef struct {
    CwPlaytest *playtest;
    GSettings *settings;
    GtkWidget *status_bar;
    GtkWidget *story_view;
    GtkLabel *story;
    GtkWidget *transport;
    GtkWidget *variables;
} Bars;

static void free_bars(gpointer data)
{
    Bars *bars = data;
    g_object_unref(bars->playtest);
    g_object_unref(bars->settings);
    g_free(bars);
}

static gboolean draw_status_bar(GtkWidget *area, cairo_t *cr, const Bars *bars)
{
    const CwPlaytestView *view = cw_playtest_get_view(bars->playtest);
    if (!view->timeline)
        return GDK_EVENT_STOP;
    CwContext *context = cw_playtest_get_context(bars->playtest);
    const CwState *state = cw_timeline_get_state(view->timeline);
    const CwVariables *variables = cw_state_get_variables(state);
    g_autofree char *title = cw_dup_cave_title(view->cave, cw_context_get_cave_index(context));
    g_autofree char *level = g_strdup_printf(_("Level %d"), view->level);
    CwStatusBar bar = {
        .state = state,
        .title = title,
        .caption = level,
        .clock = cw_attempt_read_clock(state),
        .score = variables->score,
        .shows_quota =
            cw_goal_find(cw_context_get_grid(context), view->cave->props) == CW_GOAL_QUOTA,
    };
    if (variables->status == CW_STATUS_EXITED)
        bar.score += cw_state_get_time_bonus(state);
    cw_status_bar_draw(&bar, cr, gtk_widget_get_allocated_width(area), STATUS_BAR_HEIGHT);
    return GDK_EVENT_STOP;
}

static void update(GObject *overlay)
{
    const Bars *bars = g_object_get_data(overlay, BARS_KEY);
    const CwPlaytestView *view = cw_playtest_get_view(bars->playtest);
    gboolean playing = view->timeline != NULL;
    const char *story = playing ? view->cave->texts.story : "";
    cw_label_update(GTK_WIDGET(bars->story), story);
    gtk_widget_set_visible(bars->story_view, *story != '\0');
    gtk_widget_set_visible(bars->status_bar, playing);
    gtk_widget_set_visible(bars->transport, playing);
    gtk_widget_set_visible(bars->variables,
                           playing && g_settings_get_boolean(bars->settings, "show-variables"));
    gtk_widget_queue_draw(bars->status_bar);
}

static GtkWidget *hide_until_play(GtkWidget *bar)
{
    gtk_widget_show_all(bar);
    g_object_set(bar, "no-show-all", TRUE, "visible", FALSE, NULL);
    return bar;
}

/* It stays for the whole run, so that the cave does not jump at the first move. */
static GtkWidget *new_story_view(GtkLabel **story)
{
    GtkWidget *view = cw_story_view_new(TALLEST_STORY, story);
    /* It takes the width that it is given, and leaves the keys with the canvas. */
    g_object_set(view, "propagate-natural-width", FALSE, "can-focus", FALSE, NULL);
    return cw_play_style(view, "cw-story");
}

static void surround_child(GtkOverlay *overlay, const Bars *bars)
{
    g_autoptr(GtkWidget) cave = g_object_ref(gtk_bin_get_child(GTK_BIN(overlay)));
    GtkBox *column =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", TRUE, NULL);
    gtk_container_remove(GTK_CONTAINER(overlay), cave);
    gtk_box_pack_start(column, bars->status_bar, FALSE, FALSE, 0);
    gtk_box_pack_start(column, bars->story_view, FALSE, FALSE, 0);
    gtk_box_pack_start(column, cave, TRUE, TRUE, 0);
    gtk_box_pack_start(column, bars->transport, FALSE, FALSE, 0);
    gtk_container_add(GTK_CONTAINER(overlay), GTK_WIDGET(column));
}

void cw_add_playtest_bars(GtkOverlay *overlay, CwPlaytest *playtest, GSettings *settings)
{
    Bars *bars = g_new(Bars, 1);
    bars->playtest = g_object_ref(playtest);
    bars->settings = g_object_ref(settings);
    bars->status_bar = hide_until_play(gtk_drawing_area_new());
    bars->story_view = hide_until_play(new_story_view(&bars->story));
    bars->variables = hide_until_play(cw_variables_panel_new(playtest));
    bars->transport = hide_until_play(cw_transport_new(playtest, settings));
    g_object_set_data_full(G_OBJECT(overlay), BARS_KEY, bars, free_bars);

    gtk_widget_set_size_request(bars->status_bar, -1, STATUS_BAR_HEIGHT);
    surround_child(overlay, bars);
    g_object_set(bars->variables, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "margin-top",
                 STATUS_BAR_HEIGHT, NULL);
    gtk_overlay_add_overlay(overlay, bars->variables);

    g_signal_connect(bars->status_bar, "draw", G_CALLBACK(draw_status_bar), bars);
    g_signal_connect_object(playtest, "changed", G_CALLBACK(update), overlay, G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::show-variables", G_CALLBACK(update), overlay,
                            G_CONNECT_SWAPPED);
}
