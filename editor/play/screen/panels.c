#include "editor/play/screen/panels.h"

#define PLAYTEST_KEY "cw-playtest"

typedef struct {
    CwPlaytest *playtest;
    void (*update)(GtkWidget *panel);
} Follower;

static void free_follower(gpointer data)
{
    Follower *follower = data;
    g_object_unref(follower->playtest);
    g_free(follower);
}

static void update_if_shown(GtkWidget *panel)
{
    const Follower *follower = g_object_get_data(G_OBJECT(panel), PLAYTEST_KEY);
    if (gtk_widget_get_mapped(panel) && cw_playtest_get_view(follower->playtest)->timeline)
        follower->update(panel);
}

void cw_panel_follow(GtkWidget *panel, CwPlaytest *playtest, void (*update)(GtkWidget *panel))
{
    Follower *follower = g_new(Follower, 1);
    *follower = (Follower){g_object_ref(playtest), update};
    g_object_set_data_full(G_OBJECT(panel), PLAYTEST_KEY, follower, free_follower);
    g_signal_connect_object(playtest, "changed", G_CALLBACK(update_if_shown), panel,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(panel, "map", G_CALLBACK(update_if_shown), NULL);
}

CwPlaytest *cw_panel_get_playtest(gpointer panel)
{
    const Follower *follower = g_object_get_data(panel, PLAYTEST_KEY);
    return follower->playtest;
}
